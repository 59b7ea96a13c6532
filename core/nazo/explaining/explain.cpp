// Explanations and hints, read off a winning line, and the plain search for one.
#include "core/blocks/chain_reasons.h"
#include "core/common/messages.h"
#include "core/game/backtracking.h"
#include "core/nazo/adapter/game.h"
#include "core/nazo/explaining/counting.h"

namespace pw::nazo {
namespace {

/// A block that is followed through a run.
struct Fate {

    Cell cell;
    std::optional<std::pair<std::size_t, std::size_t>> vanishes; ///< Its outcome and its link.
    const Group* group = nullptr;
};

Fate fateOf(Cell start, const Run& played, std::size_t firstOutcome) {
    Fate fate{start};
    const auto fall = [&](const std::vector<Fall>& falls) {
        const auto found = std::ranges::find(falls, fate.cell, &Fall::from);
        fate.cell.row = found != falls.end() ? found->toRow : fate.cell.row;
    };
    for (std::size_t outcome = firstOutcome; outcome < played.steps.size(); ++outcome) {
        fall(played.steps[outcome].settling);
        for (std::size_t index = 0; const Link& link : played.steps[outcome].links) {
            for (const Group& group : link.groups) {
                if (std::ranges::count(group.cells, fate.cell) > 0) {
                    fate.vanishes = {outcome, index};
                    fate.group = &group;
                    return fate;
                }
            }
            fall(link.falls);
            ++index;
        }
    }
    return fate;
}

int pairNumberOf(const Run& played, std::size_t outcome) {
    return static_cast<int>(std::ranges::count_if(std::span(played.steps).first(outcome + 1),
                                                  [](const Outcome& step) { return step.placement.has_value(); }));
}

/// What a half of a pair is for. The marks are the blocks of the field that it will vanish with.
Reason roleOf(const Landing& half, const Run& played, std::size_t outcome, bool secondOfItsColor) {
    const std::string color = secondOfItsColor ? msg("other {}", wordFor(half.block)) : wordFor(half.block);
    if (half.lost()) {
        return {"role", msg("The {} is lost above the field.", color)};
    }
    const Fate fate = fateOf(half.cell, played, outcome);
    if (fate.group == nullptr) {
        return {"role", msg("The {} lands in row {}, and stays.", color, half.cell.row)};
    }
    Reason reason{"role", msg("The {} lands in row {}, and goes in link {} after pair {}.", color, half.cell.row,
                              fate.vanishes->second + 1, pairNumberOf(played, fate.vanishes->first))};
    for (const Cell cell : kCells) {
        if (played.steps[outcome].before.at(cell) == half.block && fateOf(cell, played, outcome).group == fate.group) {
            reason.marks.cells.push_back(cell);
        }
    }
    return reason;
}

/// `opening` leads up to the roles of both halves.
Reason rolesOf(Reason opening, const Run& played, std::size_t outcome) {
    const std::vector<Landing>& halves = played.steps[outcome].landings;
    return joined(std::array{std::move(opening), roleOf(halves[0], played, outcome, false),
                             roleOf(halves[1], played, outcome, halves[0].block == halves[1].block)});
}

std::vector<blocks::Matched> matchOf(const Outcome& outcome, std::size_t link) {
    const std::vector<Fall> none;
    const std::vector<Fall>& falls = link > 0 ? outcome.links[link - 1].falls : none;
    std::vector<blocks::Matched> match;
    for (const Group& group : outcome.links[link].groups) {
        for (const Cell cell : group.cells) {
            const auto fall = std::ranges::find(falls, cell, [](Fall one) { return Cell{one.toRow, one.from.column}; });
            match.push_back({group.color, cell, fall != falls.end() ? fall->from.row - cell.row : 0});
        }
    }
    return match;
}

void addLine(const Timeline& timeline, std::vector<Reason>& reasons) {
    const Run& played = NazoGame::stepsOf(timeline);
    const auto add = [&](Reason reason, int lastStep) {
        reason.timeline = timeline;
        reason.firstStep = reasons.back().lastStep;
        reason.lastStep = lastStep;
        reasons.push_back(std::move(reason));
    };
    int landed = 0;
    for (std::size_t index = 0; index < played.steps.size(); ++index) {
        const Outcome& outcome = played.steps[index];
        ++landed;
        if (const std::optional<Placement> placement = outcome.placement) {
            const int number = pairNumberOf(played, index);
            Reason opening{"role", placement->column == placement->childColumn()
                                       ? msg("Pair {} stands in column {}.", number, placement->column)
                                       : msg("Pair {} lies in columns {} and {}.", number, placement->column,
                                             placement->childColumn())};
            for (const Landing& half : outcome.landings) {
                if (!half.lost()) {
                    opening.marks.cells.push_back(half.cell);
                }
            }
            add(rolesOf(std::move(opening), played, index), landed);
        }
        for (std::size_t link = 0; link < outcome.links.size(); ++link) {
            add(blocks::matchReason(static_cast<int>(link) + 1, matchOf(outcome, link), 1, wordFor), landed++);
        }
    }
    add({"end", msg("That meets the goal.")}, timeline.steps);
}

/// The blocks of the first pair after which no win was left, where they are now.
std::vector<Cell> losingPair(const Nazo& nazo, Line line, const Run& played, const Control& control) {
    Status status = Status::Unsolvable;
    while (status == Status::Unsolvable && !line.empty()) {
        line.pop_back();
        status = solveFrom(nazo, run(nazo, line).end, control).status;
    }
    std::vector<Cell> cells;
    const std::size_t outcome = run(nazo, line).steps.size();
    for (const Landing& half : status == Status::Solved ? played.steps[outcome].landings : std::vector<Landing>()) {
        if (const Fate fate = fateOf(half.cell, played, outcome); !half.lost() && fate.group == nullptr) {
            cells.push_back(fate.cell);
        }
    }
    return markedCells(std::move(cells));
}

class PlainSearch {
public:
    explicit PlainSearch(const Nazo& nazo) : nazo_(nazo), pairs_(nazo.pairs()) {}

    Explanation trace() && {
        const State start = run(nazo_, {}).end;
        const Status status = start.status == GameStatus::Won ? Status::Solved : tryPlacements(start);
        return std::move(log_).finish(status);
    }

private:
    std::vector<Placement> placementsIn(const State& state) const {
        return state.status == GameStatus::Playing ? placementsOf(state.field, pairs_[line_.size()])
                                                   : std::vector<Placement>();
    }

    /// The last pair's failures would be most of the steps, so they get one between them.
    Status tryPlacements(const State& state) {
        const bool folds = line_.size() + 1 == pairs_.size() && !line_.empty();
        for (const Placement placement : placementsIn(state)) {
            if (log_.full()) {
                return Status::Stopped;
            }
            const std::string move = toText(pairs_[line_.size()]) + ' ' + toText(placement);
            line_.push_back(placement);
            const Run played = run(nazo_, line_);
            const bool won = played.end.status == GameStatus::Won;
            if (won || !folds) {
                log_.enter(move,
                           placement.column == placement.childColumn()
                               ? msg("Try pair {} standing in column {}.", line_.size(), placement.column)
                               : msg("Try pair {} lying in columns {} and {}.", line_.size(), placement.column,
                                     placement.childColumn()),
                           timelineOf(played));
                if (const Status status = won ? Status::Solved : tryPlacements(played.end);
                    status != Status::Unsolvable) {
                    return status;
                }
                leave(played);
            }
            line_.pop_back();
        }
        return Status::Unsolvable;
    }

    void leave(const Run& played) {
        const auto placements = static_cast<int>(placementsIn(played.end).size());
        log_.leave(placements == 0
                       ? msg("That does not win: {}. Take pair {} back.", whyMissed(nazo_, played), line_.size())
                       : msg("None of the {} places for the next pair leads to a win. Take pair {} back.", placements,
                             line_.size()),
                   line_.size() + 1 == pairs_.size() ? placements : 0);
    }

    const Nazo& nazo_;
    std::vector<Pair> pairs_;
    Line line_;
    BacktrackingLog log_{msg("Backtracking tries each place for a pair, from the left, and takes the pair back when "
                             "nothing wins after it.")};
};

} // namespace

Explanation NazoGame::explain(const Nazo& nazo, const Request& /*request*/, const Control& control) const {
    const Solution found = nazo::solve(nazo, control);
    if (found.status == Status::Stopped) {
        return {};
    }
    std::vector<Reason> reasons{countColors(nazo, startOf(nazo))};
    if (found.status == Status::Unsolvable) {
        Reason why = whyUnwinnable(nazo, startOf(nazo), control);
        reasons.resize(why.rule == kSearchRule ? 1 : 0);
        reasons.push_back(std::move(why));
        return {found.status, std::move(reasons)};
    }
    reasons.push_back({kSearchRule, msg("We found where the pairs go by trying. This is why it works.")});
    addLine(timelineOf(run(nazo, found.line)), reasons);
    std::string keyIdea = blocks::keyMatchOf(reasons);
    return {found.status, std::move(reasons), std::move(keyIdea)};
}

HintOf<Placement> NazoGame::hint(const Played& played, AdviceOf<Placement> advice, const Control& control) const {
    const Nazo& nazo = played.position;
    const Run soFar = run(nazo, played.moves);
    if (advice.status == Status::Unsolvable) {
        Reason why = soFar.end.status == GameStatus::Playing ? whyUnwinnable(nazo, soFar.end, control)
                                                             : Reason{"end", msg("There are no moves left.")};
        if (why.marks.cells.empty()) {
            why.marks.cells = losingPair(nazo, played.moves, soFar, control);
            why.text = joinSentences({why.text, why.marks.cells.empty() ? "" : msg("The marked pair lost the win.")});
        }
        return {.advice = std::move(advice), .why = std::move(why)};
    }
    Line line = played.moves;
    std::ranges::copy(advice.moves, std::back_inserter(line));
    const auto [first, last] = std::minmax({advice.moves.front().column, advice.moves.front().childColumn()});
    const Reach reach = reachOf(soFar.end.field.heights());
    return {std::move(advice),
            blocks::columnsHint(first, last, {reach.first, reach.last}, soFar.end.step + first, kRows),
            rolesOf({kSearchRule, msg("We found a win by trying.")}, run(nazo, line), soFar.steps.size())};
}

Explanation NazoGame::traceSearch(const Nazo& nazo, const Request& /*request*/, const Control& /*control*/) const {
    return PlainSearch(nazo).trace();
}

} // namespace pw::nazo
