// The strategies that the portfolio solver uses besides SAT: a list for each rule set.
#pragma once

#include "core/chess/board.h"
#include "core/chess/solving/budget.h"

#include <algorithm>
#include <span>

namespace pw::chess::engine {

/// As a number of rounds: no limit.
inline constexpr int kUntilDecided = std::numeric_limits<int>::max();

enum class Method : std::uint8_t { DepthFirst, Trees, Beam };

enum class Stage : std::uint8_t {
    First,     ///< Runs once, even when the caller allows no rounds.
    BeforeSat, ///< Runs once, if the caller allows any rounds.
    WithSat    ///< Runs in each round.
};

struct Strategy {
    Stage stage;
    Method method;
    /// The budget, in positions that depth-first search could visit in the same time.
    Work (*positions)(Work pieces, int round) = [](Work, int) { return kUnlimited; };
    int beamWidth = 0; ///< Doubles in each round.
    int rounds = kUntilDecided;
};

/// The limit on SAT's conflicts. It stops doubling long before it could overflow.
constexpr int conflictsIn(int round) {
    return 1000 << std::min(round, 16);
}

/// In order. Each list starts with a depth-first search, for about as long as the next method takes on an easy board.
inline std::span<const Strategy> strategiesFor(Rules rules, int survivors) {
    using enum Stage;
    using enum Method;
    static constexpr std::array kClassic{
        Strategy{First, DepthFirst, [](Work pieces, int) { return 4 * pieces; }},
        // This decides nearly every position, in about the time that building a formula takes.
        Strategy{First, Trees, [](Work, int) { return Work{8000}; }},
        Strategy{WithSat, Trees, [](Work, int round) { return Work{20} * conflictsIn(round); }}};
    // Tree search needs a single survivor. Depth-first search soon exhausts a small board.
    static constexpr std::array kClassicWithSurvivors{
        Strategy{First, DepthFirst, [](Work pieces, int) { return pieces <= 12 ? 800 : 100 + pieces * pieces / 2; }}};
    // The order of captures on a square matters more, and SAT is slow to learn it.
    static constexpr std::array kSolo{
        Strategy{First, DepthFirst, [](Work pieces, int) { return 600 + 2 * pieces * pieces; }}};
    static constexpr std::array kMelee{
        // Even an easy position takes SAT hundreds of conflicts.
        Strategy{First, DepthFirst, [](Work, int) { return Work{16'000}; }},
        // This costs less than building a formula.
        Strategy{.stage = BeforeSat, .method = Beam, .beamWidth = 16},
        // This takes about as long as SAT's round. After six doublings it would be slow to stop.
        Strategy{.stage = WithSat, .method = Beam, .beamWidth = 256, .rounds = 6}};
    if (rules != Rules::Classic) {
        return rules == Rules::Solo ? std::span<const Strategy>(kSolo) : kMelee;
    }
    return survivors == 1 ? std::span<const Strategy>(kClassic) : kClassicWithSurvivors;
}

} // namespace pw::chess::engine
