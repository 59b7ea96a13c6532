// Playing a cascade: dropping the lifted blocks back so that the whole chain runs.
#include "core/cascade/adapter/game.h"
#include "core/cascade/making/triggers.h"
#include "core/common/messages.h"
#include "core/common/random.h"

namespace pw::cascade {
namespace {

constexpr int kHandSize = 5;
constexpr int kDealsTried = 12;
constexpr int kRandomGames = 30;
/// The last drop replays the grid while the player waits, and a hint replays it many times.
constexpr int kMaxPlayedCells = 10'000;
constexpr long long kHintBudgetInCells = 100'000'000;

/// The row that a block dropped into a settled column lands on; 0 when it is full.
int landingRow(const Blocks& blocks, int column) {
    return static_cast<int>(std::ranges::count(blocks.column(column), kEmpty));
}

struct DropSearch {
    long long budget = kHintBudgetInCells;
    int longest = 0;
};

std::vector<Move> dropsInto(const Blocks& blocks) {
    std::vector<Move> drops;
    for (int column = 1; column <= blocks.size().columns; ++column) {
        if (const int row = landingRow(blocks, column); row > 0) {
            drops.push_back({{1, column}, {row, column}});
        }
    }
    return drops;
}

/// Tries every way to drop the rest of the hand, those nearest to where each block came from first.
Status findWinningDrops(const Setup& setup, std::vector<Move>& moves, DropSearch& search, const Control& control) {
    const Field field = afterDrops(setup, moves);
    if (moves.size() == setup.hand.size()) {
        search.budget -= field.size.cells() + 100;
        search.longest = std::max(search.longest, replay(field, {}).length());
        return search.longest >= setup.target ? Status::Solved : Status::Unsolvable;
    }
    std::vector<Move> drops = dropsInto(*field.blocks);
    const int source = setup.sourceColumns[moves.size()];
    std::ranges::stable_sort(drops, {}, [source](Move drop) { return std::abs(drop.to.column - source); });
    for (const Move& drop : drops) {
        if (search.budget <= 0 || control.stopped()) {
            return Status::Stopped;
        }
        moves.push_back(drop);
        if (const Status status = findWinningDrops(setup, moves, search, control); status != Status::Unsolvable) {
            return status;
        }
        moves.pop_back();
    }
    return Status::Unsolvable;
}

Setup liftTopBlocks(Setup setup, Random& random) {
    Blocks& blocks = *setup.field.blocks;
    while (std::ssize(setup.hand) < kHandSize) {
        std::vector<Cell> tops;
        for (int column = 1; column <= blocks.size().columns; ++column) {
            if (const Cell top{landingRow(blocks, column) + 1, column}; blocks.size().contains(top)) {
                tops.push_back(top);
            }
        }
        if (tops.empty()) {
            break;
        }
        const Cell top = random.pick(tops);
        setup.hand.insert(0, 1, blocks.at(top));
        setup.sourceColumns.insert(setup.sourceColumns.begin(), top.column);
        blocks.set(top, kEmpty);
    }
    return setup;
}

int countRandomWins(const Setup& setup, Random& random) {
    int wins = 0;
    for (int game = 0; game < kRandomGames; ++game) {
        Field field = setup.field;
        for (const Block block : setup.hand) {
            field.blocks->set(random.pick(dropsInto(*field.blocks)).to, block);
        }
        wins += replay(field, {}).length() >= setup.target ? 1 : 0;
    }
    return wins;
}

/// A grid at rest is played by finding where its trigger goes.
Setup setupOf(const Field& field, const Trigger& trigger) {
    Setup setup{field, std::string(trigger.blocks, trigger.color),
                std::vector(trigger.blocks, trigger.lowest.column + 1), trigger.steps};
    setup.field.blocks = settled(field).blocks();
    return setup;
}

} // namespace

Field afterDrops(const Setup& setup, const std::vector<Move>& moves) {
    Field field = setup.field;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        field.blocks->set(moves[index].to, setup.hand[index]);
    }
    return field;
}

std::optional<int> longestChainAfter(const Setup& setup, std::vector<Move> moves, const Control& control) {
    DropSearch search;
    return findWinningDrops(setup, moves, search, control) != Status::Stopped ? std::optional(search.longest)
                                                                              : std::nullopt;
}

Timeline timelineOf(const Field& field, const Trigger& trigger) {
    const Setup setup = setupOf(field, trigger);
    return {trigger.blocks + trigger.steps, AnyValue::of(Run{.setup = AnyValue::of(setup),
                                                             .drops = cellsOf(trigger, field.size),
                                                             .chain = replay(withTrigger(setup.field, trigger), {}),
                                                             .bound = trigger.steps,
                                                             .scored = field.rules.scored()})};
}

Setup CascadeGame::setupFor(const Field& field, const Control& control) const {
    Setup setup{field};
    if (setup.field.size.cells() > kMaxPlayedCells) {
        throw Error(msg("a grid to play has at most {} cells", grouped(kMaxPlayedCells)));
    }
    const Chain chain = chainOf(setup.field, 0, control);
    if (chain.length() == 0) {
        const auto trigger = field.blocks ? bestTrigger(field, {}).trigger : std::nullopt;
        if (!trigger) {
            throw Error(msg("nothing in this grid matches yet, and no drop of up to three equal blocks sets it off, so "
                            "there is no chain to play for"));
        }
        return setupOf(field, *trigger);
    }
    setup.target = chain.length();
    setup.field.blocks = chain.start;
    // Of several deals, the one that random drops win least often.
    Random random(0);
    std::optional<std::pair<int, Setup>> best;
    for (int attempt = 0; attempt < kDealsTried && (!best || !control.stopped()); ++attempt) {
        Setup candidate = liftTopBlocks(setup, random);
        if (const int wins = countRandomWins(candidate, random); !best || wins < best->first) {
            best = {wins, std::move(candidate)};
        }
    }
    return std::move(best->second);
}

PlayStatusOf<Move> CascadeGame::playStatus(const Played& played) const {
    const Setup& setup = played.setup;
    const Field field = afterDrops(setup, played.moves);
    Run run{.setup = played.sharedSetup, .bound = setup.target, .scored = field.rules.scored()};
    std::ranges::transform(played.moves, std::back_inserter(run.drops), &Move::to);
    PlayStatusOf<Move> status{.timeline = {static_cast<int>(played.moves.size())}};
    if (played.moves.size() < setup.hand.size()) {
        status.legal = dropsInto(*field.blocks);
    } else {
        run.chain = replay(field, {});
        status.timeline.steps += run.chain->length();
        status.won = run.chain->length() >= setup.target;
    }
    status.timeline.moves = AnyValue::of(std::move(run));
    return status;
}

AdviceOf<Move> CascadeGame::advise(const Played& played, const Control& control) const {
    std::vector<Move> moves = played.moves;
    DropSearch search;
    const Status status = findWinningDrops(played.setup, moves, search, control);
    if (status != Status::Solved) {
        return {status};
    }
    return {status, {moves.begin() + std::ssize(played.moves), moves.end()}};
}

} // namespace pw::cascade
