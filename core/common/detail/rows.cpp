#include "core/common/detail/rows.h"

#include "core/common/detail/encoding.h"

#include <algorithm>

namespace pw {
namespace {

/// One character, with the selector that phones put after a glyph to choose how it is drawn.
std::string_view firstCell(std::string_view field) {
    const std::size_t length = std::min(characterLength(field.front()), field.size());
    const std::string_view rest = field.substr(length);
    const bool selector = rest.starts_with("\uFE0E") || rest.starts_with("\uFE0F");
    return field.substr(0, length + (selector ? 3 : 0));
}

/// Whether the line at `lines` goes on a double-spaced grid whose last row had `previousGap` above it.
bool continuesSpacedRows(const Lines& lines, int previousGap) {
    const Lines after = lines.skipped();
    const int gap = lines.peek().gap;
    if (after.done()) {
        return true;
    }
    const bool widerGap = gap > previousGap && gap >= after.peek().gap;
    return after.peek().gap > 0 && !widerGap;
}

} // namespace

Rows rowsAt(Lines lines, const std::function<bool(const Lines&)>& endsBefore) {
    Rows rows;
    while (!lines.done() && std::ssize(rows) <= kMaxGridSide) {
        if (!rows.empty()) {
            const bool spaced = (rows.size() == 1 ? lines.peek() : rows[1]).gap > 0;
            const int previousGap = (rows.size() == 1 ? lines.peek() : rows.back()).gap;
            if (spaced ? !continuesSpacedRows(lines, previousGap) : lines.peek().gap > 0) {
                break;
            }
        }
        if (endsBefore && endsBefore(lines)) {
            break;
        }
        rows.push_back(lines.take());
    }
    return rows;
}

std::optional<std::vector<std::string_view>> cellsOf(const TextLine& line) {
    std::vector<std::string_view> fields = fieldsOf(line, kMaxGridSide);
    if (fields.size() != 1) {
        const bool single =
            std::ranges::all_of(fields, [](std::string_view field) { return firstCell(field) == field; });
        return single ? std::optional(std::move(fields)) : std::nullopt;
    }
    std::vector<std::string_view> cells;
    for (std::string_view rest = fields[0]; !rest.empty() && std::ssize(cells) <= kMaxGridSide;) {
        rest.remove_prefix(cells.emplace_back(firstCell(rest)).size());
    }
    return cells;
}

std::optional<Rows> sizedRowsAt(const Lines& lines) {
    if (!isNumbers(lines.peek(), 2)) {
        return std::nullopt;
    }
    Fields fields(lines.peek());
    const int height = numberIn(fields.take()).value_or(0);
    const int width = numberIn(fields.take()).value_or(0);
    const auto fits = [width](const TextLine& line) {
        const auto cells = cellsOf(line);
        return cells && std::ssize(*cells) == width;
    };
    int seen = 0;
    Rows rows = rowsAt(lines.skipped(), [&](const Lines&) { return seen++ > height; });
    if (height == 0 || std::ssize(rows) < height || !fits(rows.front())) {
        return std::nullopt;
    }
    if (std::ssize(rows) > height) {
        const bool nextSize = isNumbers(rows.back(), 2) && !isNumbers(rows.front(), 2);
        if (fits(rows.back()) && !nextSize) {
            return std::nullopt;
        }
        rows.pop_back();
    }
    return rows;
}

std::vector<std::string> readRows(const Rows& rows, int maxSide, std::string_view what,
                                  std::optional<char> (*convert)(std::string_view)) {
    const std::string limit = "at most " + std::to_string(maxSide);
    std::vector<std::string> result;
    for (const TextLine& line : rows) {
        const auto cells = cellsOf(line);
        if (std::ssize(result) == maxSide) {
            throw line.expected(limit + " rows", line.text);
        }
        if (!cells) {
            throw line.expected("a row that is either packed or has a separator after every cell", line.text);
        }
        if (std::ssize(*cells) > maxSide) {
            throw line.expected(limit + " columns", (*cells)[maxSide]);
        }
        std::string row;
        for (const std::string_view cell : *cells) {
            const std::optional<char> converted = convert(cell);
            if (!converted) {
                throw line.expected(what, cell);
            }
            row += *converted;
        }
        if (!result.empty() && row.size() != result.front().size()) {
            throw Error("expected " + counted(std::ssize(result.front()), "cell") + ", as in the first row, but " +
                            inQuotes(line.text) + " has " + std::to_string(row.size()),
                        line.start());
        }
        result.push_back(std::move(row));
    }
    return result;
}

bool hasMidAirCell(const std::vector<std::string>& rows, char empty) {
    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        for (std::size_t column = 0; column < std::min(rows[row].size(), rows[row + 1].size()); ++column) {
            if (rows[row][column] != empty && rows[row + 1][column] == empty) {
                return true;
            }
        }
    }
    return false;
}

} // namespace pw
