// Explanations and hints, read off a grid's chain.
#include "core/blocks/chain_reasons.h"
#include "core/cascade/adapter/game.h"
#include "core/cascade/making/triggers.h"
#include "core/common/messages.h"

namespace pw::cascade {
namespace {

using blocks::Matched;

constexpr int kMaxExplainedSteps = 200;

blocks::ColorNamer namerFor(Rules rules) {
    return [rules](Block color) {
        const std::array names{msg("red"), msg("green"), msg("blue"), msg("yellow"), msg("purple")};
        const std::size_t index = rules.puyo ? alphabetOf(rules).find(color) : names.size();
        return index < names.size() ? names[index] : std::string(1, color);
    };
}

/// The blocks that match in each step from `first` to `last`, where they stand just then.
std::vector<std::vector<Matched>> matchesOf(const Chain& chain, int first, int last) {
    std::vector<std::vector<Matched>> matches(last - first + 1);
    for (int column = 1; column <= chain.start.size().columns; ++column) {
        std::vector<int> stepsBelow; // In order.
        for (int row = chain.start.size().rows; row >= 1; --row) {
            const int step = chain.clearingStep.at({row, column});
            if (step > last) {
                continue;
            }
            const auto earlier = std::ranges::lower_bound(stepsBelow, step);
            const auto fall = earlier - std::ranges::lower_bound(stepsBelow, step - 1);
            if (const Block color = chain.start.at({row, column}); step >= first && color != kGarbage) {
                matches[step - first].push_back(
                    {color, {row + static_cast<int>(earlier - stepsBelow.begin()), column}, static_cast<int>(fall)});
            }
            stepsBelow.insert(std::ranges::upper_bound(stepsBelow, step), step);
        }
    }
    return matches;
}

blocks::ColorCounts colorCountsOf(const Blocks& grid) {
    std::array<int, 128> tally{};
    for (int column = 1; column <= grid.size().columns; ++column) {
        std::ranges::for_each(grid.column(column), [&](Block block) { ++tally[static_cast<unsigned char>(block)]; });
    }
    blocks::ColorCounts counts;
    for (int block = 0; block < std::ssize(tally); ++block) {
        if (tally[block] > 0 && block != kEmpty && block != kGarbage) {
            counts[static_cast<Block>(block)] = tally[block];
        }
    }
    return counts;
}

Reason countReason(const Blocks& grid, Rules rules) {
    const blocks::ColorCounts counts = colorCountsOf(grid);
    return {"count", msgPlural("Count the colours: {1}. A match takes {2}, so they allow at most {0} step.",
                               "Count the colours: {1}. A match takes {2}, so they allow at most {0} steps.",
                               blocks::longestChainOf(counts, rules.matchSize),
                               blocks::countsText(counts, namerFor(rules)), rules.matchSize)};
}

/// Where the blocks that are left after a chain stand.
std::vector<Cell> leftoversOf(const Chain& chain) {
    const Blocks grid = chain.after(chain.length());
    std::vector<Cell> cells;
    for (int column = 1; column <= grid.size().columns; ++column) {
        for (Cell cell{grid.size().rows, column}; cell.row >= 1 && grid.at(cell) != kEmpty; --cell.row) {
            cells.push_back(cell);
        }
    }
    return cells.size() > kMaxMarkedCells ? std::vector<Cell>() : markedCells(std::move(cells));
}

/// A reason for each step of the timeline's chain, and one for its end.
void addChain(const Timeline& timeline, Rules rules, std::vector<Reason>& reasons) {
    const Run& run = CascadeGame::stepsOf(timeline);
    const int length = run.chain->length();
    const int drops = timeline.steps - length;
    for (int step = 0;
         const std::vector<Matched>& match : matchesOf(*run.chain, 1, std::min(length, kMaxExplainedSteps))) {
        Reason& reason = reasons.emplace_back(blocks::matchReason(++step, match, -1, namerFor(rules)));
        reason.timeline = timeline;
        reason.firstStep = drops + std::max(step - 2, 0);
        reason.lastStep = drops + step - 1;
    }
    reasons.push_back({"end",
                       length > kMaxExplainedSteps
                           ? msg("The chain goes on like this until nothing matches, after {} steps.", grouped(length))
                           : msgPlural("Then nothing matches, so the chain has {0} step.",
                                       "Then nothing matches, so the chain has {0} steps.", length),
                       {leftoversOf(*run.chain)},
                       timeline,
                       timeline.steps - 1,
                       timeline.steps});
}

/// For a grid in which nothing matches.
void addBestTrigger(const Field& field, std::vector<Reason>& reasons, const Control& control) {
    const auto [trigger, exact] = bestTrigger(field, control);
    if (!trigger) {
        reasons.push_back(
            {kSearchRule, exact ? msg("We tried every drop of up to three equal blocks, and none makes a match.")
                                : msg("None of the drops that we tried makes a match.")});
        return;
    }
    const Timeline timeline = timelineOf(field, *trigger);
    const std::string drop = toText(*trigger, field.rules);
    reasons.push_back(
        {kSearchRule,
         exact ? msg("We tried every drop of up to three equal blocks. The longest chain here is {}, with {}.",
                     grouped(trigger->steps), drop)
               : msg("Of the drops that we tried, the best is {1}, for a chain of {0}.", grouped(trigger->steps), drop),
         {markedCells(cellsOf(*trigger, field.size))},
         timeline,
         0,
         trigger->blocks});
    addChain(timeline, field.rules, reasons);
}

Reason whyLost(const Setup& setup, const std::vector<Move>& moves, const Control& control) {
    if (moves.size() == setup.hand.size()) {
        const Chain chain = replay(afterDrops(setup, moves), {});
        return {"end",
                msgPlural("Nothing matches after {0} step, and the goal is {1}.",
                          "Nothing matches after {0} steps, and the goal is {1}.", chain.length(),
                          grouped(setup.target)),
                {leftoversOf(chain)}};
    }
    // The cause is the first drop after which no win was left.
    std::vector<Move> kept = moves;
    std::optional<int> longest = longestChainAfter(setup, kept, control);
    if (!longest) {
        return explainedByTrying(Status::Unsolvable).reasons.front();
    }
    const std::string miss =
        msg("We tried every way to drop the rest. The longest chain here is {}, and the goal is {}.", grouped(*longest),
            grouped(setup.target));
    while (longest && longest < setup.target && !kept.empty()) {
        kept.pop_back();
        longest = longestChainAfter(setup, kept, control);
    }
    return longest >= setup.target ? Reason{kSearchRule,
                                            joinSentences({miss, msg("The marked block lost the win.")}),
                                            {{moves[kept.size()].to}}}
                                   : Reason{kSearchRule, miss};
}

/// What the block that lands on `cell` does in a chain. `now` has the blocks that are there before it.
Reason roleOf(Cell cell, const Chain& chain, const Field& now) {
    const Block color = chain.start.at(cell);
    const int step = chain.clearingStep.at(cell);
    const Cell below{cell.row + 1, cell.column};
    const blocks::ColorNamer nameOf = namerFor(now.rules);
    const std::string landing = now.size.contains(below)
                                    ? msg("We found a win by trying. In it, this block lands on the {} in row {}.",
                                          nameOf(chain.start.at(below)), below.row)
                                    : msg("We found a win by trying. In it, this block lands on the floor.");
    std::vector<Cell> cells;
    if (now.size.contains(below)) {
        cells.push_back(below);
    }
    if (step == kNever || color == kGarbage) {
        return {kSearchRule, joinSentences({landing, msg("It is in no match, and is out of the way there.")}), {cells}};
    }
    const std::vector<Matched> match = matchesOf(chain, step, step).front();
    for (int index = 0; index < now.size.cells(); ++index) {
        const Cell other{index / now.size.columns + 1, index % now.size.columns + 1};
        if (now.blocks->at(other) == color && chain.clearingStep.at(other) == step) {
            cells.push_back(other);
        }
    }
    return {kSearchRule,
            joinSentences({landing, msg("It is one of {} that vanish in step {}, in {}.",
                                        blocks::matchText(match, nameOf), grouped(step), blocks::columnsText(match))}),
            {markedCells(std::move(cells))}};
}

} // namespace

Explanation CascadeGame::explain(const Field& field, const Request& request, const Control& control) const {
    const Timeline timeline =
        timelineOf(field, chainOf(field, request.options.seed(), control), field.answeredByBuild());
    const Run& run = stepsOf(timeline);
    if (run.chain->status == Status::Stopped) {
        return {};
    }
    std::vector<Reason> reasons;
    if (run.built) {
        reasons.push_back({"count",
                           msgPlural("A step clears at least {1} of the {2} cells, and no grid of this size can run "
                                     "for more than {0} step.",
                                     "A step clears at least {1} of the {2} cells, and no grid of this size can run "
                                     "for more than {0} steps.",
                                     run.bound, field.rules.matchSize, grouped(field.size.cells())),
                           {},
                           timeline});
        reasons.push_back(
            {kSearchRule,
             timeline.steps == run.bound
                 ? msg("We found this grid by trying, and it reaches that limit.")
                 : msg("We found this grid by trying. It is the best that we know, and a longer chain may exist."),
             {},
             timeline});
    } else {
        reasons.push_back(countReason(run.chain->start, field.rules));
        reasons.back().timeline = timeline;
    }
    if (timeline.steps > 0) {
        addChain(timeline, field.rules, reasons);
    } else {
        reasons.push_back({"end", msg("Nothing matches, so the chain has no steps."), {}, timeline});
        if (!run.built) {
            addBestTrigger(field, reasons, control);
        }
    }
    std::string keyIdea = timeline.steps > 0 ? blocks::keyMatchOf(reasons) : "";
    return {Status::Solved, std::move(reasons), std::move(keyIdea)};
}

HintOf<Move> CascadeGame::hint(const Played& played, AdviceOf<Move> advice, const Control& control) const {
    const Setup& setup = played.setup;
    if (advice.status == Status::Unsolvable) {
        return {.advice = std::move(advice), .why = whyLost(setup, played.moves, control)};
    }
    std::vector<Move> moves = played.moves;
    std::ranges::copy(advice.moves, std::back_inserter(moves));
    const Cell cell = advice.moves.front().to;
    const std::vector<Move> legal = playStatus(played).legal;
    return {std::move(advice),
            blocks::columnsHint(cell.column, cell.column, {legal.front().to.column, legal.back().to.column},
                                static_cast<int>(played.moves.size()) + cell.row, setup.field.size.rows),
            roleOf(cell, replay(afterDrops(setup, moves), {}), afterDrops(setup, played.moves))};
}

/// The builder inserts each match so that it breaks the one before, so its work is the chain in reverse.
Explanation CascadeGame::traceSearch(const Field& field, const Request& request, const Control& control) const {
    const Timeline timeline =
        timelineOf(field, chainOf(field, request.options.seed(), control), field.answeredByBuild());
    const Chain& chain = *stepsOf(timeline).chain;
    const int length = chain.length();
    if (chain.status == Status::Stopped) {
        return {};
    }
    if (length == 0) {
        return {Status::Solved,
                {{kSearchRule, msg("Nothing matches here, so there is no chain to build."), {}, timeline}}};
    }
    std::vector<Reason> steps{
        {kSearchRule,
         msg("A chain is built backwards, from the blocks that will be left over. Each match goes in "
             "where it breaks the one before, so it will vanish first."),
         {},
         timeline,
         length,
         length}};
    const int first = std::max(1, length + 2 - static_cast<int>(kMaxSearchSteps));
    const auto matches = matchesOf(chain, first, length);
    for (int step = length; step >= first; --step) {
        const std::vector<Matched>& match = matches[step - first];
        const std::string blocks = blocks::matchText(match, namerFor(field.rules));
        steps.push_back({kSearchRule,
                         step == length
                             ? msg("Insert {} in {}: a chain of 1.", blocks, blocks::columnsText(match))
                             : msg("Insert {} in {}, which lifts part of the last match away: a chain of {}.", blocks,
                                   blocks::columnsText(match), grouped(length + 1 - step)),
                         {blocks::cellsOf(match)},
                         timeline,
                         step,
                         step - 1});
    }
    steps.push_back(first > 1 ? searchCutShort(steps.back())
                              : Reason{kSearchRule,
                                       msgPlural("That is the whole grid. Run forward, it takes {0} step.",
                                                 "That is the whole grid. Run forward, it takes {0} steps.", length),
                                       {},
                                       timeline});
    return {first > 1 ? Status::Stopped : Status::Solved, std::move(steps)};
}

} // namespace pw::cascade
