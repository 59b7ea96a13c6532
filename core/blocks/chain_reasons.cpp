#include "core/blocks/chain_reasons.h"

#include "core/common/messages.h"

namespace pw::blocks {

int longestChainOf(const ColorCounts& counts, int matchSize) {
    int steps = 0;
    for (const auto& [color, count] : counts) {
        steps += count / matchSize;
    }
    return steps;
}

std::string countsText(const ColorCounts& counts, const ColorNamer& nameOf) {
    constexpr std::size_t kMaxNamed = 6;
    std::vector<std::string> each;
    int total = 0;
    for (const auto& [color, count] : counts) {
        // TRANSLATORS: A number of blocks and their colour, as in "5 red".
        each.push_back(msg("{} {}", grouped(count), nameOf(color)));
        total += count;
    }
    return each.empty()              ? msgIn("no blocks", "none")
           : each.size() > kMaxNamed ? msg("{} blocks in {} colours", grouped(total), each.size())
                                     : joinWithAnd(each);
}

std::string matchText(std::span<const Matched> match, const ColorNamer& nameOf) {
    const char color = match.front().color;
    return std::ranges::count(match, color, &Matched::color) == std::ssize(match)
               ? msgPlural("{0} {1} block", "{0} {1} blocks", match.size(), nameOf(color))
               : msgPlural("{0} block", "{0} blocks", match.size());
}

std::string columnsText(std::span<const Matched> match) {
    const auto [left, right] = std::ranges::minmax(match, {}, [](const Matched& block) { return block.cell.column; });
    return left.cell.column == right.cell.column ? msg("column {}", left.cell.column)
                                                 : msg("columns {} to {}", left.cell.column, right.cell.column);
}

std::vector<Cell> cellsOf(std::span<const Matched> match) {
    std::vector<Cell> cells;
    std::ranges::transform(match, std::back_inserter(cells), &Matched::cell);
    return markedCells(std::move(cells));
}

Reason matchReason(int step, std::span<const Matched> match, int up, const ColorNamer& nameOf) {
    const std::string blocks = matchText(match, nameOf);
    if (step == 1) {
        return {
            "first-match", msg("The {} in {} match, so they go first.", blocks, columnsText(match)), {cellsOf(match)}};
    }
    const Matched key = std::ranges::max(match, {}, &Matched::fall);
    const Cell from{key.cell.row + up * key.fall, key.cell.column};
    return {"fall",
            msgPlural("In column {1}, {2} falls {0} row into a match, and {3} vanish: a chain of {4}.",
                      "In column {1}, {2} falls {0} rows into a match, and {3} vanish: a chain of {4}.", key.fall,
                      key.cell.column, nameOf(key.color), blocks, grouped(step)),
            {cellsOf(match), {{MarkedMove::Kind::Tried, from, key.cell}}}};
}

std::string keyMatchOf(std::span<const Reason> reasons) {
    const auto meritOf = [](const Reason& reason) {
        const MarkedMove* fall = reason.rule == "fall" ? reason.marks.moves.data() : nullptr;
        return fall != nullptr ? 1 + std::abs(fall->from.row - fall->to.row) : reason.rule == "first-match" ? 1 : 0;
    };
    const auto best = std::ranges::max_element(reasons, {}, meritOf);
    return best != reasons.end() && meritOf(*best) > 0 ? best->text : "";
}

std::optional<Reason> columnsHint(int first, int last, std::pair<int, int> open, int salt, int rows) {
    const int choice = open.second - open.first + 1;
    const int width = std::max(choice > 4 ? 3 : 2, last - first + 1);
    if (width >= choice) {
        return std::nullopt;
    }
    const int left = std::clamp(first - salt % (width - (last - first)), open.first, open.second - width + 1);
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(rows) * width);
    for (int index = 0; index < rows * width; ++index) {
        cells.push_back({index / width + 1, left + index % width});
    }
    return Reason{
        kSearchRule, msg("Look at columns {} to {}.", left, left + width - 1), {markedCells(std::move(cells))}};
}

} // namespace pw::blocks
