#include "core/text/grid/rows.h"

#include "core/text/grid/spelling.h"

#include <algorithm>
#include <ranges>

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

/// A row's cells, if it is wholly packed or wholly separated; otherwise its fields.
std::vector<std::string_view> cellsOf(const TextLine& line) {
    const std::vector<std::string_view> fields = fieldsOf(line, kMaxGridSide);
    return fields.size() == 1 ? unpacked(fields[0]) : fields;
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

Table plainTable(const Rows& rows, const Alphabet& alphabet) {
    Table table(Lines({}));
    for (const TextLine& line : rows | std::views::take(kMaxGridSide + 1)) {
        table.rows.push_back({line, cellsOf(line)});
    }
    spell(table, alphabet);
    if (table.fault) {
        throw Error(*table.fault);
    }
    return table;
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
