#include "core/text/grid/table.h"

#include "core/text/grid/array.h"
#include "core/text/grid/frame.h"
#include "core/text/grid/rows.h"
#include "core/text/grid/spelling.h"
#include "core/text/grid/titles.h"

namespace pw {
namespace {

using Header = Table::Header;
using Finding = TitleJudge::Finding;

/// A frame may have a rule under each row, and coordinates above and below.
constexpr int kMaxTableLines = 2 * kMaxGridSide + 4;

/// The line's numbers, if it is `count` of them and nothing else.
std::optional<std::array<int, 2>> parseNumbers(const TextLine& line, std::size_t count) {
    constexpr std::size_t kMaxLength = 2 * kMaxGridSide;
    if (line.text.empty() || (!isDigit(line.text[0]) && line.text[0] != '"') || line.text.size() > kMaxLength) {
        return std::nullopt;
    }
    const Row row = splitRow(line);
    const std::vector<std::string_view> words = row.written();
    if (row.barred || words.size() != count || !parseNumber(words.front()) || !parseNumber(words.back())) {
        return std::nullopt;
    }
    return std::array{*parseNumber(words.front()), *parseNumber(words.back())};
}

bool hasDigits(const Table& table) {
    return std::ranges::any_of(table.letters, hasDigit) || std::ranges::any_of(table.rows, [](const Row& row) {
               return !row.decorated() && !row.cells.empty() && std::ranges::all_of(row.cells, hasDigit);
           });
}

Size sizeOf(const Table& table) {
    return {static_cast<int>(table.letters.size()),
            table.letters.empty() ? 0 : static_cast<int>(table.letters[0].size())};
}

class TableReader {
public:
    TableReader(const Alphabet& alphabet, const Boundary& endsAt) : alphabet_(alphabet), endsAt_(endsAt) {}

    Table read(const Lines& lines) {
        Table table(lines);
        if (takePlainRows(table, alphabet_)) {
            return table;
        }
        titled_ = opensWithTitle(lines);
        table = Table(lines.skipped(titled_ ? 1 : 0));
        std::optional<Table> headed;
        if (const auto size = parseNumbers(table.start, 2)) {
            headed = underSize(table, {(*size)[0], (*size)[1]});
        } else if (alphabet_.open && parseNumbers(table.start, 1)) {
            headed = underCount(table);
        }
        if (headed) {
            table = std::move(*headed);
        } else {
            takeRows(table);
            refuseSizes(table);
        }
        table.endsAtTitle =
            table.rest.peek().gap == 0 && judge_->judge(splitRow(table.rest.peek())) != Finding::NoTitle;
        return table;
    }

private:
    std::optional<Array> takeArrayAt(Lines& lines) const {
        return takeArray(lines, [this](std::string_view cell) { return alphabet_.read(cell) || cell == "0"; });
    }

    bool opensArray(Lines lines) const { return takeArrayAt(lines).has_value(); }

    /// Whether the line under the next one starts a puzzle in another format, or the text ends there.
    bool standsAlone(const Lines& lines) const {
        const Lines below = lines.skipped();
        return below.done() || (endsAt_ && endsAt_(below, lines.peek()));
    }

    bool opensWithTitle(const Lines& lines) const {
        if (standsAlone(lines) || parseNumbers(lines.peek(), 2) || opensArray(lines)) {
            return false;
        }
        Lines rows = lines.skipped();
        const bool headed = parseNumbers(rows.peek(), 2) || (alphabet_.open && parseNumbers(rows.peek(), 1));
        if (headed && !rows.skipped().done() && !parseNumbers(rows.skipped().peek(), 2)) {
            rows.take();
        }
        return TitleJudge(rows, alphabet_).judge(splitRow(lines.peek())) != Finding::NoTitle;
    }

    std::optional<Table> underSize(const Table& above, Size size) {
        const auto attempt = [&](bool hasCoordinates) {
            Table table = above;
            table.rest.take();
            takeRows(table, Header::Dimensions, size.rows, hasCoordinates);
            return table;
        };
        if (standsAlone(above.rest)) {
            return std::nullopt;
        }
        Table table = attempt(false);
        if (table.fault || sizeOf(table) != size) {
            table = attempt(true);
        }
        const Size found = sizeOf(table);
        if (found != size && found.columns == 2 && hasDigits(table)) {
            return std::nullopt;
        }
        if (found != size && !table.fault) {
            const TextLine header = above.rest.peek();
            table.fault = header.expected(msg("the size of the grid below, which is {}", toText(found)), header.text);
        }
        return table;
    }

    std::optional<Table> underCount(const Table& above) {
        if (standsAlone(above.rest)) {
            return std::nullopt;
        }
        Table table = above;
        table.rest.take();
        takeRows(table, Header::Number);
        table.lostOnSave.push_back(msg("the numbers above grids"));
        return hasDigits(table) ? std::nullopt : std::optional(std::move(table));
    }

    void takeRows(Table& table, Header header = Header::None, int height = 0, bool hasCoordinates = true) {
        table.header = header;
        judge_.emplace(table.rest, alphabet_);
        if (std::optional<Array> array = takeArrayAt(table.rest)) {
            table.name = std::move(array->name);
            table.notes = std::move(array->notes);
            table.rows = std::move(array->rows);
            table.fault = array->fault;
        } else if (!takeSheet(table, header, height)) {
            table.rows = gather(table.rest, header, height);
            takeDistantAxis(table, header, height);
        }
        for (const Row& row : table.rows) {
            addNote(table.notes, row.notes);
        }
        if (std::ranges::any_of(table.rows, [](const Row& row) { return row.bracketed || row.quoted; })) {
            table.lostOnSave.push_back(msg("the brackets and quotes"));
        }
        if (!table.rows.empty()) {
            refuseIndents(table);
            stripFrame(table, alphabet_, hasCoordinates);
            spell(table, alphabet_);
        }
    }

    /// In a spreadsheet that leaves its empty cells out, separators alone are a row, and tabs at either end count.
    bool takeSheet(Table& table, Header header, int height) {
        const TextLine first = table.rest.peek();
        Lines lines = table.rest.withEmptyRows(true);
        Lines atFirst = lines;
        while (atFirst.peek().number < first.number) {
            atFirst.take();
        }
        if (atFirst.peek().text.find_first_of(",;\t") == kNotFound) {
            return false;
        }
        const std::size_t width = splitRow(atFirst.peek()).cells.size();
        for (Lines at = lines; at.peek().number < first.number;) {
            const bool fits = splitRow(at.take()).cells.size() == width && at.peek().gap == 0;
            lines = fits ? lines : at;
        }
        const auto isEmptyField = [](const Row& row) { return std::ranges::count(row.cells, "") > 0; };
        const auto isEmptyRow = [](const Row& row) { return row.written().empty(); };
        std::vector<Row> rows = gather(lines, header, height, width);
        const auto isPacked = [&](const Row& row) {
            return row.written().size() == 1 && !alphabet_.read(row.written()[0]) && !parseNumber(row.written()[0]);
        };
        if (std::ranges::none_of(rows, isEmptyField) || marksEmptyCells(rows, alphabet_) ||
            std::ranges::all_of(rows, isEmptyRow) || std::ranges::any_of(rows, &Row::barred) ||
            std::ranges::all_of(rows, [&](const Row& row) { return isPacked(row) || isEmptyRow(row); })) {
            return false;
        }
        if (std::ranges::none_of(rows, [&](const Row& row) { return isEmptyField(row) && !isEmptyRow(row); })) {
            // Under blocks that would fall through it, an empty line ends a full grid.
            const auto filled = std::ranges::find_if_not(rows, isEmptyRow);
            const auto empty = std::find_if(filled, rows.end(), isEmptyRow);
            if (alphabet_.open && empty != rows.end() && empty - filled >= 2) {
                return false;
            }
            table.fault =
                Error(msg("this line of separators could be a row of empty cells or a blank line: write \".\" "
                          "in each of its cells, or remove it"),
                      std::ranges::find_if(rows, isEmptyRow)->line.start());
        }
        table.rows = std::move(rows);
        table.rest = lines.withEmptyRows(false);
        table.lostOnSave.push_back(msg("the layout of a spreadsheet"));
        return true;
    }

    /// Takes the lines that belong together, up to whatever starts the next puzzle.
    std::vector<Row> gather(Lines& lines, Header header, int height, std::size_t sheetWidth = 0) {
        std::vector<Row> rows;
        int sinceBorder = 0;
        const auto endsBefore = [&](const Lines& at) {
            Row row = splitRow(at.peek());
            const bool rule = !rows.empty() && isBorderNextTo(row, judge_->model());
            if (!rows.empty()) {
                const bool otherSheet = sheetWidth > 0 && row.written().empty() && row.cells.size() != sheetWidth;
                // Outside a frame a rule parts two grids, and so do two rules in a row.
                const bool parts = judge_->model().barred
                                       ? rule && sinceBorder == 0 && rows.size() > 1
                                       : !rule && sinceBorder == 0 && afterBorder_ && !parseAxis(row);
                if (otherSheet || parts || (!rule && startsNext(at, row, rows, header, height))) {
                    return true;
                }
            }
            afterBorder_ = rule && sinceBorder >= 2;
            sinceBorder = rule || (rows.empty() && isBorder(row.line.text)) ? 0 : sinceBorder + 1;
            rows.push_back(std::move(row));
            return false;
        };
        lines = lines.skipped(static_cast<int>(rowsAt(lines, endsBefore, kMaxTableLines).size()));
        return rows;
    }

    bool startsNext(const Lines& at, const Row& row, const std::vector<Row>& rows, Header header, int height) {
        const bool last = at.skipped().peek().gap > 0;
        if (header == Header::Number && parseNumbers(row.line, 1) && row.cells.size() == 1) {
            return !at.skipped().done() && !hasDigit(at.skipped().peek().text);
        }
        if (header == Header::Dimensions && parseNumbers(row.line, 2) && !parseNumbers(rows[0].line, 2) && !last) {
            return std::ssize(rows) >= height || !hasDigit(rows[0].line.text);
        }
        if (header == Header::Dimensions && std::ssize(rows) == height && row.line.gap > 0 && !row.decorated() &&
            row.line.text.size() != rows[0].line.text.size() && !isBorder(rows[0].line.text) && !parseAxis(rows[0])) {
            return true;
        }
        const bool spacedAlike = row.cells.size() > 1 && row.cells.size() == rows.back().cells.size() &&
                                 std::ranges::all_of(row.cells, [&](auto cell) { return alphabet_.has(cell); });
        if (!spacedAlike && ((endsAt_ && endsAt_(at, rows.back().line)) || (!rows[0].bracketed && opensArray(at)))) {
            return true;
        }
        const Finding finding = judge_->judge(row);
        if (finding != Finding::AsWide || (header == Header::Dimensions && std::ssize(rows) == height)) {
            return finding != Finding::NoTitle;
        }
        return last ? !titled_ : titled_ && rows.size() >= 2 && isCapitalised(row.written()[0]);
    }

    /// Some programs leave a blank line between numbered rows and the letters of their columns.
    void takeDistantAxis(Table& table, Header header, int height) {
        const auto isNumbered = [](const Row& row) {
            return row.cells.size() > 1 && parseNumber(row.cells[0]) && hasLetter(row.line.text);
        };
        const auto isLettered = [](const Row& row) {
            return parseAxis(row).value_or(Axis()).letters && row.cells.size() > 1;
        };
        if (table.rest.done() || table.rest.peek().gap != 1) {
            return;
        }
        if (table.rows.size() == 1 && isLettered(table.rows[0]) && isDigit(table.rest.peek().text[0])) {
            judge_.emplace(table.rest, alphabet_);
            std::ranges::move(gather(table.rest, header, height), std::back_inserter(table.rows));
        }
        if (std::ranges::any_of(table.rows, isNumbered) && table.rest.skipped().peek().gap > 0) {
            if (Row row = splitRow(table.rest.peek()); isLettered(row)) {
                table.rows.push_back(std::move(row));
                table.rest.take();
            }
        }
    }

    static void refuseSizes(Table& table) {
        const auto isPair = [](const Row& row) { return parseNumbers(row.line, 2).has_value(); };
        if (parseNumbers(table.start, 2) && std::ranges::all_of(table.rows, isPair)) {
            table.fault =
                Error(msg("rows of two numbers could be sizes or a grid: put their count on the line above for "
                          "sizes, or write the grid's rows without spaces"),
                      table.start.start());
        }
    }

    /// Packed rows that start in different columns, and mark no cell as empty, may use spaces for empty cells.
    void refuseIndents(Table& table) const {
        const std::vector<Row>& rows = table.rows;
        const auto isPackedAndFull = [&](const Row& row) {
            return row.cells.size() == 1 && !row.decorated() &&
                   !marksEmptyCells({{row.line, unpacked(row.cells[0])}}, alphabet_);
        };
        const auto other =
            std::ranges::find_if(rows, [&](const Row& row) { return row.line.indent != rows[0].line.indent; });
        if (other != rows.end() && std::ranges::all_of(rows, isPackedAndFull)) {
            table.fault = Error(msg("this row starts in another column than the first, so spaces could be empty cells "
                                    "or padding: write \".\" for each empty cell, or line the rows up"),
                                other->line.start());
        }
    }

    const Alphabet& alphabet_;
    const Boundary& endsAt_;
    std::optional<TitleJudge> judge_;
    bool titled_ = false;
    bool afterBorder_ = false;
};

} // namespace

Table tableAt(const Lines& lines, const Alphabet& alphabet, const Boundary& endsAt) {
    return TableReader(alphabet, endsAt).read(lines);
}

} // namespace pw
