#include "core/text/rows.h"

#include "core/text/cells.h"

#include <algorithm>

namespace pw {
namespace {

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

Rows rowsAt(Lines lines, const std::function<bool(const Lines&)>& endsBefore, int most) {
    Rows rows;
    while (!lines.done() && std::ssize(rows) <= most) {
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
    return unpacked(fields[0]);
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
            const std::optional<char> converted = isEmptyMark(cell) ? '.' : convert(cell);
            if (!converted) {
                throw line.expected(what, cell);
            }
            row += *converted;
        }
        if (!result.empty() && row.size() != result.front().size()) {
            throw raggedRow(line, row.size(), result.front().size());
        }
        result.push_back(std::move(row));
    }
    return result;
}

Error raggedRow(const TextLine& line, std::size_t cells, std::size_t wanted) {
    return Error("expected " + counted(static_cast<long long>(wanted), "cell") + ", as in the first row, but " +
                     inQuotes(line.text) + " has " + std::to_string(cells),
                 line.start());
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
