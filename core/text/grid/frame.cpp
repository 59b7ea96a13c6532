#include "core/text/grid/frame.h"

#include <span>

namespace pw {
namespace {

using Cells = std::vector<std::string_view>;

std::optional<Axis> axisOf(const Cells& labels) {
    Axis axis;
    int value = 0;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const std::string_view label = labels[index].substr(0, labels[index].find_last_not_of(":.") + 1);
        const bool letter = label.size() == 1 && isLetter(label[0]);
        const int next = letter ? upper(label[0]) - 'A' + 1 : label.size() > 4 ? -1 : parseNumber(label).value_or(-1);
        axis =
            index == 0 ? Axis{letter, next, 0} : Axis{axis.letters, axis.first, index == 1 ? next - value : axis.step};
        if (next < 0 || letter != axis.letters ||
            (index > 0 && (std::abs(axis.step) != 1 || next != value + axis.step))) {
            return std::nullopt;
        }
        value = next;
    }
    return !labels.empty() && std::min(axis.first, value) <= 1 ? std::optional(axis) : std::nullopt;
}

Cells labelsIn(const Row& row) {
    const Cells cells = row.written();
    return cells.size() == 1 && cells[0].size() >= 3 ? unpacked(cells[0]) : cells;
}

bool isDashes(const Row& row) {
    const Cells cells = row.written();
    return !cells.empty() && std::ranges::all_of(cells, [](auto cell) { return stripped(cell, "-_").empty(); });
}

bool anyCell(std::span<const Row> rows, const std::function<bool(std::string_view)>& test) {
    return std::ranges::any_of(rows, [&](const Row& row) { return std::ranges::any_of(row.cells, test); });
}

bool startsWithNumber(const Row& row) {
    return !row.cells.empty() && parseNumber(row.cells.front());
}

/// Returns whether the first row was a Markdown table's header.
bool dropRules(Table& table) {
    std::vector<Row>& rows = table.rows;
    const auto model = std::ranges::find_if(
        rows, [](const Row& row) { return !isBorder(row.line.text) && !isDashes(row) && !parseAxis(row); });
    const Row beside = model == rows.end() ? rows.back() : *model;
    const auto ruled = [&](const Row& row) { return isBorderNextTo(row, beside); };
    // "|-|-|" could as well be an empty row, where it is not what Markdown needs.
    bool markdown = rows.size() > 2 && rows[0].barred && !ruled(rows[0]) && rows[1].barred && ruled(rows[1]);
    if (!markdown && rows.size() > 2 && rows[0].barred && rows[1].barred && !ruled(rows[0]) && isDashes(rows[1])) {
        const auto isOtherMark = [](std::string_view cell) {
            return isEmptyMark(cell) && !isAmong(cell.empty() ? '.' : cell[0], "-_");
        };
        markdown = parseAxis(rows[0]) || rows[0].written().empty() || anyCell(rows, isOtherMark);
        if (markdown) {
            rows.erase(rows.begin() + 1);
        }
    }
    markdown = markdown && std::ranges::count_if(rows, ruled) <= 1;
    if (!std::ranges::all_of(rows, ruled) && (std::erase_if(rows, ruled) > 0 || beside.barred)) {
        table.lostOnSave.push_back(msg("the frame and coordinates"));
    }
    return markdown;
}

/// Finds the coordinates round rows. Where they could be cells, something else must show that they are not.
class Coordinates {
public:
    Coordinates(Table& table, const Alphabet& alphabet, bool markdown)
        : table_(table), rows_(table.rows), alphabet_(alphabet), markdown_(markdown) {}

    void drop() {
        const bool top = rows_.size() > 1 && parseAxis(rows_.front());
        const bool bottom = rows_.size() > (top ? 2U : 1U) && parseAxis(rows_.back());
        const std::span<const Row> body(rows_.data() + (top ? 1 : 0), rows_.data() + rows_.size() - (bottom ? 1 : 0));
        const bool dropsTop = top && namesColumns(rows_.front(), body);
        const bool dropsBottom = bottom && namesColumns(rows_.back(), body);
        if (dropsBottom) {
            table_.columnAxis = parseAxis(rows_.back());
            rows_.pop_back();
        }
        if (dropsTop) {
            table_.columnAxis = parseAxis(rows_.front());
            rows_.erase(rows_.begin());
        } else if (markdown_ && rows_.front().written().empty() && rows_.size() != rows_.front().cells.size()) {
            rows_.erase(rows_.begin());
        }
        dropRowLabels(true);
        dropRowLabels(false);
        if (table_.rowAxis || table_.columnAxis) {
            table_.lostOnSave.push_back(msg("the frame and coordinates"));
        }
    }

private:
    static std::optional<Axis> sideOf(std::span<const Row> rows, bool left) {
        Cells labels;
        for (const Row& row : rows) {
            if (row.cells.size() < 2) {
                return std::nullopt;
            }
            labels.push_back(left ? row.cells.front() : row.cells.back());
        }
        return axisOf(labels);
    }

    /// How many cells a row has beside its coordinates.
    static std::size_t widthOf(const Row& row, bool left, bool right) {
        const Cells cells(row.cells.begin() + (left ? 1 : 0),
                          row.cells.end() - (right && row.cells.size() > 1 ? 1 : 0));
        const bool packed = cells.size() == 1 && !isEmptyMark(cells[0].size() > 2 ? "?" : cells[0]);
        return packed ? unpacked(cells[0]).size() : cells.size();
    }

    bool namesColumns(const Row& row, std::span<const Row> body) {
        const Cells labels = labelsIn(row);
        const bool left = sideOf(body, true).has_value();
        const bool right = sideOf(body, false).has_value();
        const Row& first = body.front();
        const auto fits = [&](bool onLeft, bool onRight) {
            return widthOf(first, onLeft, onRight) == labels.size() || first.inside.size() == labels.size();
        };
        if ((left && fits(true, false)) || (right && fits(false, true)) || (left && right && fits(true, true))) {
            labelledColumns_ = static_cast<int>(labels.size());
            return true;
        }
        if (!fits(false, false)) {
            return false;
        }
        const auto isFirstLabel = [&](std::string_view cell) { return sameWords(cell, labels[0]); };
        if ((first.barred && !row.barred) ||
            !std::ranges::all_of(labels, [&](auto label) { return alphabet_.has(label); }) ||
            (markdown_ && &row == rows_.data() && !anyCell(body, isFirstLabel))) {
            return true;
        }
        return labels.size() >= 3 && parseNumber(labels[0]) && !anyCell(body, hasDigit) &&
               askAbout(row.line, row.line.text);
    }

    /// Whether the cell at one end of a row stands outside its frame.
    static bool isOutside(const Row& row, bool left) {
        return left ? row.closesWithBar && !row.opensWithBar : row.opensWithBar && !row.closesWithBar;
    }

    /// Whether a column that counts up or down is shown to be coordinates.
    bool namesRows(const Axis& axis, bool left) {
        const Row& first = rows_.front();
        const auto width = static_cast<int>(left ? widthOf(first, false, false) : first.cells.size());
        const bool besideNamedColumns =
            labelledColumns_ > 0 && (width > labelledColumns_ || (left && first.cells.size() == 2));
        const bool outside = std::ranges::all_of(rows_, [left](const Row& row) { return isOutside(row, left); });
        if (besideNamedColumns || outside || (!left && axis == table_.rowAxis)) {
            return true;
        }
        if (axis.letters || (rows_.size() == 1 && !first.barred)) {
            return false;
        }
        const std::string_view label = left ? first.cells.front() : first.cells.back();
        const bool besidePackedRow = left && first.cells.size() == 2 && !alphabet_.has(first.cells[1]);
        if (besidePackedRow || !alphabet_.has(label)) {
            return true;
        }
        const auto hasOtherDigits = [left](const Row& row) {
            const bool labelledRight = !left || row.cells.back() == row.cells.front();
            return std::any_of(row.cells.begin() + (left ? 1 : 0), row.cells.end() - (labelledRight ? 1 : 0), hasDigit);
        };
        return std::ranges::none_of(rows_, hasOtherDigits) &&
               (first.barred || (rows_.size() >= 3 && askAbout(first.line, label)));
    }

    void dropRowLabels(bool left) {
        const std::optional<Axis> axis = sideOf(rows_, left);
        const auto isNumbered = [](const Row& row) { return isOutside(row, true) && startsWithNumber(row); };
        if (!axis && left && std::ranges::all_of(rows_, isNumbered)) {
            table_.fault =
                rows_[0].line.expected(msg("rows that are numbered in order, with none missing"), rows_[0].cells[0]);
        }
        if (!axis || !namesRows(*axis, left)) {
            return;
        }
        for (Row& row : rows_) {
            row.cells.erase(left ? row.cells.begin() : row.cells.end() - 1);
        }
        table_.rowAxis = axis;
    }

    bool askAbout(const TextLine& line, std::string_view label) {
        if (table_.header == Table::Header::Dimensions) {
            return true; // The size is checked, which settles it.
        }
        table_.fault = Error(msg("the numbers that start at {} could be coordinates or cells: remove them, or give the "
                                 "grid's rows and columns on a line above it",
                                 inQuotes(label)),
                             line.placeOf(label));
        return true;
    }

    Table& table_;
    std::vector<Row>& rows_;
    const Alphabet& alphabet_;
    bool markdown_;
    int labelledColumns_ = 0; ///< How many columns are named, if the rows are wider than that.
};

/// Without outer bars, a row that starts or ends with a bar has lost a blank cell there.
void restoreOuterBlanks(Table& table) {
    const auto lacks = [&](bool Row::* bar) {
        return std::ranges::any_of(table.rows, [&](const Row& row) { return row.barred && !(row.*bar); });
    };
    if (table.rowAxis || !lacks(&Row::opensWithBar) || !lacks(&Row::closesWithBar)) {
        return;
    }
    for (Row& row : table.rows) {
        if (row.opensWithBar) {
            row.cells.insert(row.cells.begin(), row.line.text.substr(0, 0));
        }
        if (row.closesWithBar) {
            row.cells.push_back(row.line.text.substr(row.line.text.size()));
        }
    }
}

/// Between one pair of bars or quotes, blanks are cells if nothing else is, and they differ from row to row.
bool takeBlanksAsCells(std::vector<Row>& rows, const Alphabet& alphabet) {
    const auto isMarked = [&](const Row& row) {
        const auto isOutside = [&](std::string_view cell) {
            return !cell.empty() && (cell.data() + cell.size() <= row.inside.data() ||
                                     cell.data() >= row.inside.data() + row.inside.size());
        };
        return row.inside.empty() || std::ranges::any_of(row.cells, isOutside) ||
               std::ranges::any_of(unpacked(row.inside), [&](std::string_view cell) {
                   return cell != " " && alphabet.read(cell).value_or('.') == '.';
               });
    };
    if (std::ranges::any_of(rows, isMarked)) {
        return false;
    }
    std::vector<Cells> all;
    bool differ = false;
    bool spaced = rows.front().barred;
    for (const Row& row : rows) {
        const Cells& cells = all.emplace_back(unpacked(row.inside));
        if (cells.size() != all.front().size()) {
            return false;
        }
        for (std::size_t at = 0; at < cells.size(); ++at) {
            differ = differ || (cells[at] == " ") != (all.front()[at] == " ");
            spaced = spaced && cells.size() % 2 == 1 && (at % 2 == 1 || cells[at] == " ");
        }
    }
    const Cells& first = all.front();
    const bool packed =
        std::ranges::adjacent_find(first, [](auto one, auto next) { return one != " " && next != " "; }) != first.end();
    if (!differ && !packed) {
        return false;
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].cells.clear();
        for (std::size_t at = spaced ? 1 : 0; at < first.size(); at += spaced ? 2 : 1) {
            rows[index].cells.push_back(all[index][at]);
        }
    }
    return true;
}

void settleEmptyFields(Table& table, const Alphabet& alphabet) {
    std::vector<Row>& rows = table.rows;
    const auto emptyFields = [](const Row& row) { return std::ranges::count(row.cells, ""); };
    if (std::ranges::none_of(rows, emptyFields) ||
        std::ranges::any_of(rows, [](const Row& row) { return row.cells.empty(); })) {
        return;
    }
    const auto onlyEndsInSeparator = [&](const Row& row) {
        return emptyFields(row) == (&row == &rows.back() && !row.cells.back().empty() ? 0 : 1) &&
               (row.cells.back().empty() || &row == &rows.back());
    };
    const auto isPacked = [&](const Row& row) {
        const Cells cells = row.written();
        return cells.size() == 1 && !alphabet.read(cells[0]);
    };
    const bool padded = std::ranges::all_of(rows, onlyEndsInSeparator) &&
                        (rows.back().cells.back().empty() || rows.back().cells.size() < rows.front().cells.size());
    if (!rows.front().barred && (padded || marksEmptyCells(rows, alphabet) || std::ranges::all_of(rows, isPacked))) {
        for (Row& row : rows) {
            std::erase(row.cells, "");
        }
    }
}

} // namespace

std::optional<Axis> parseAxis(const Row& row) {
    const std::string_view first = stripped(row.cells.empty() ? "" : row.cells.front());
    if (first.size() > 1 && row.cells.size() == 1 && std::abs(first[0] - first[1]) != 1) {
        return std::nullopt; // Most packed rows, without unpacking them.
    }
    const Cells labels = labelsIn(row);
    return labels.size() >= 2 ? axisOf(labels) : std::nullopt;
}

bool isBorderNextTo(const Row& row, const Row& cells) {
    if (isBorder(row.line.text)) {
        return true;
    }
    const std::string_view text = row.line.text;
    if (text.find_first_of("-_") == kNotFound || !isDashes(row) || isDashes(cells)) {
        return false;
    }
    if (cells.barred && !row.barred) {
        return true;
    }
    const std::size_t dashes = row.written().front().size();
    if (cells.cells.size() > 1) {
        return row.barred ? dashes >= 3
                          : row.cells.size() == 1 && dashes >= 3 && dashes + 1 >= 2 * cells.cells.size() - 2 &&
                                dashes != cells.cells.size();
    }
    return row.barred && cells.line.text.find('.') != kNotFound;
}

bool marksEmptyCells(const std::vector<Row>& rows, const Alphabet& alphabet) {
    return anyCell(rows, [&](std::string_view cell) {
        return !cell.empty() && alphabet.read(cell).value_or(cell.find('.') == kNotFound ? '?' : '.') == '.';
    });
}

void stripFrame(Table& table, const Alphabet& alphabet, bool hasCoordinates) {
    const bool markdown = dropRules(table);
    if (hasCoordinates) {
        Coordinates(table, alphabet, markdown).drop();
    }
    if (takeBlanksAsCells(table.rows, alphabet)) {
        return;
    }
    restoreOuterBlanks(table);
    settleEmptyFields(table, alphabet);
    for (Row& row : table.rows) {
        if (row.cells.size() == 1 && row.cells[0].size() > 1 && !stripped(row.cells[0], " \"'").empty()) {
            row.cells = unpacked(row.cells[0]);
        }
    }
}

} // namespace pw
