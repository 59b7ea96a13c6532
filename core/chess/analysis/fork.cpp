#include "core/chess/analysis/fork.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

Moves without(Moves line, const Moves& other) {
    std::erase_if(line, [&](Move move) { return std::ranges::find(other, move) != other.end(); });
    return line;
}

} // namespace

Fork forkOf(const RuleTables& tables, const std::vector<Moves>& lines, const Moves& shared) {
    const Moves& first = lines.front();
    const auto others = std::span(lines).subspan(1);
    // The smallest difference is the easiest to see, and the likeliest to be mended by one edit.
    const Moves& nearest =
        *std::ranges::min_element(others, {}, [&](const Moves& other) { return without(first, other).size(); });
    return {tables.capturesOf(shared), tables.capturesOf(without(first, nearest)),
            tables.capturesOf(without(nearest, first))};
}

} // namespace pw::chess::engine
