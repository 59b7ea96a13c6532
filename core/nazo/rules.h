// The rules of Nazo Puyo, a cell at a time: where a pair can go, and what happens when it is dropped.
#pragma once

#include "core/nazo/nazo.h"

namespace pw::nazo {

/// The columns that a pair can be steered to, past the tall ones.
struct Reach {
    int first = kEntryColumn;
    int last = kEntryColumn;

    bool contains(int column) const { return column >= first && column <= last; }
};

Reach reachOf(const Heights& heights);
bool allows(const Heights& heights, Placement placement);
/// Each allowed placement, in canonical order.
std::vector<Placement> placementsOf(const Field& field, Pair pair);
/// Why the pair cannot go there: "column 1 is out of reach". Nothing when it can.
std::optional<std::string> whyIllegal(const Field& field, Pair pair, Placement placement);

/// Where a half of a pair or a block of garbage comes down.
struct Landing {
    Block block = kEmpty;
    Cell cell;

    /// Above the top row, so that it is gone.
    bool lost() const { return cell.row > kRows; }
};

/// The axis, then the child. The placement must fit between the walls.
std::array<Landing, 2> landingsOf(const Field& field, Pair pair, Placement placement);

struct Fall {
    Cell from;
    int toRow = 0;
};

struct Group {
    Block color = kEmpty;
    std::vector<Cell> cells;
};

/// One link of a chain: the groups that vanish together.
struct Link {
    Field before;
    std::vector<Group> groups;
    std::vector<Cell> clearedGarbage; ///< Garbage next to the groups, which vanishes too.
    std::vector<Cell> cracked;        ///< Hard garbage that becomes plain.
    std::vector<Fall> falls;          ///< Of the blocks that are left.
    int score = 0;

    /// The blocks of a class that vanish.
    int count(BlockClass blockClass) const;
};

/// Lets blocks in mid-air fall.
std::vector<Fall> settle(Field& field);
/// Runs a field with nothing in mid-air to rest.
std::vector<Link> runChain(Field& field);
/// Whether nothing is in mid-air and nothing matches.
bool atRest(Field field);

/// ToppedOut: the entry column is full.
enum class GameStatus : std::uint8_t { Playing, Won, OutOfSteps, ToppedOut };

/// A game between two steps.
struct State {
    Field field;
    int step = 0; ///< The index of the next one.
    GameStatus status = GameStatus::Playing;
    int totalCount = 0;             ///< The blocks of the goal's `color` that have vanished.
    std::uint8_t clearedColors = 0; ///< A bit for each of kColors that has vanished.

    bool operator==(const State&) const = default;
};

State startOf(const Nazo& nazo);

/// All that one step does, in the order that it happens.
struct Outcome {
    Field before;
    std::optional<Placement> placement; ///< Unset for a garbage drop.
    std::vector<Landing> landings;      ///< The axis and the child, or the garbage.
    std::vector<Fall> settling;         ///< Only in the first step: what hung in mid-air, and what landed on it.
    std::vector<Link> links;
    State after;

    int score() const;
    bool allClear() const { return !links.empty() && after.field.empty(); }
};

/// The values to compare with the goal's number: one, or one for each link or group. The goal must have a kind.
std::vector<int> measuresOf(const Goal& goal, const Outcome& outcome);
/// How many blocks of the goal's `clear` class remain.
int blocksLeft(const Goal& goal, const Field& field);

/// Plays the next step of a game that is not over. A pair's placement must be allowed; a garbage drop ignores it.
Outcome play(const Nazo& nazo, const State& state, Placement placement = {});

/// A line played from the start, with each garbage drop as soon as it is due.
struct Run {
    std::vector<Outcome> steps;
    Line line; ///< The placements that were played: none after the game is over, and not an illegal one.
    State end;
    std::optional<Placement> refused; ///< The next placement, if it was illegal.
    std::string fault;                ///< Why `refused` was illegal.
};

Run run(const Nazo& nazo, const Line& line);

/// Why a run has not won: "that was a 3-chain; the goal is 5". Empty for one that has.
std::string whyMissed(const Nazo& nazo, const Run& played);

} // namespace pw::nazo
