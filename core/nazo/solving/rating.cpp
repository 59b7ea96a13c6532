#include "core/nazo/solving/rating.h"

#include "core/nazo/solver.h"

#include <algorithm>
#include <cmath>

namespace pw::nazo {
namespace {

/// The halves that land beside no block of their own colour, so that nothing on the field suggests the move.
int isolatedHalves(const Outcome& outcome) {
    return static_cast<int>(std::ranges::count_if(outcome.landings, [&](const Landing& half) {
        return std::ranges::none_of(sidesOf(half.cell), [&](Cell side) {
            return kFieldSize.contains(side) && outcome.before.at(side) == half.block;
        });
    }));
}

/// The placements that a player has to consider: those that are not pruned or, for the last pair, start a chain.
std::ptrdiff_t plausibleMoves(const Nazo& nazo, const State& state, bool last, Search& search) {
    if (!last) {
        return std::ssize(search.branchesOf(state));
    }
    return std::ranges::count_if(placementsOf(state.field, std::get<Pair>(nazo.steps[state.step])),
                                 [&](Placement placement) { return !play(nazo, state, placement).links.empty(); });
}

} // namespace

double difficultyOf(const Nazo& nazo, const Line& line, Count solutions, Search& search) {
    if (const std::size_t used = run(nazo, line).steps.size(); used < nazo.steps.size()) {
        // A pair to spare keeps more placements in play, but gives the player no more to see.
        const Nazo shorter{
            nazo.field, {nazo.steps.begin(), nazo.steps.begin() + static_cast<std::ptrdiff_t>(used)}, nazo.goal};
        TranspositionTable table(tableBitsFor({}, 0));
        return SearchPool(nazo.goal).withSearch([&](Search& own) {
            own.begin(shorter, table, {});
            return difficultyOf(shorter, line, solutions, own);
        });
    }
    constexpr double kPerIsolatedHalf = 0.5;
    constexpr double kPerLink = 0.25;
    double choices = -std::log2(static_cast<double>(solutions));
    double lookAhead = 0;
    State state = startOf(nazo);
    std::size_t placed = 0;
    for (const Outcome& outcome : run(nazo, line).steps) {
        if (outcome.placement) {
            const auto plausible = plausibleMoves(nazo, state, ++placed == line.size(), search);
            choices += std::log2(static_cast<double>(std::max<std::ptrdiff_t>(plausible, 1)));
            lookAhead += kPerIsolatedHalf * isolatedHalves(outcome);
        }
        lookAhead += kPerLink * static_cast<double>(outcome.links.size());
        state = outcome.after;
    }
    return std::round(100 * (std::max(choices, 0.0) + lookAhead)) / 100;
}

std::array<double, 3> levelStartsFor(int pairs) {
    const double middle = 4.0 * pairs;
    const double spread = 0.4 + 0.3 * pairs;
    return {middle - spread, middle, middle + spread};
}

QuickAnalysis analyzeQuickly(const Nazo& nazo, Count enough, Search& search, const Control& control, Count maxVisits) {
    TranspositionTable table(tableBitsFor(nazo.steps, 0));
    search.begin(nazo, table, control, maxVisits);
    QuickAnalysis found;
    std::optional<Branch> winner;
    for (const Branch& branch : search.branchesOf(startOf(nazo))) {
        if (const Count more = found.solutions < enough ? search.count(branch, enough - found.solutions) : 0) {
            found.solutions += more;
            winner = branch;
        }
    }
    if (found.solutions == 1) {
        search.list(*winner, [&](const Line& line) {
            found.line = line;
            return false;
        });
        found.difficulty = difficultyOf(nazo, found.line, 1, search);
    }
    found.stopped = search.gaveUp();
    found.visits = search.visits();
    return found;
}

Difficulty levelOf(int pairs, double difficulty) {
    const std::array<double, 3> starts = levelStartsFor(pairs);
    return static_cast<Difficulty>(std::ranges::upper_bound(starts, difficulty) - starts.begin());
}

} // namespace pw::nazo
