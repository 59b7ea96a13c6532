#include "core/chess/solving/oracle.h"

#include "core/chess/solving/beam.h"
#include "core/common/parallel.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr int kFirstConflicts = 1000;
/// SAT is far the stronger on hard positions, so search gets only a small part of each round.
constexpr Work kPositionsPerConflict = 5;
/// Turns stop doubling here, far short of overflow.
constexpr int kMostDoublings = 16;
/// A beam this narrow costs less than building a formula.
constexpr int kGlanceWidth = 16;
/// A beam this wide takes about as long as SAT's first turn.
constexpr int kFirstWidth = 256;
/// The beam doubles in each of these rounds. A wider one would be slow to stop.
constexpr int kBeamRounds = 6;
/// The planner settles nearly every question in less than this, which is about what building a formula takes.
constexpr Work kPlannersHeadStart = 8000;
/// Its later turns take about as long as SAT's.
constexpr Work kPlannedPerConflict = 20;

int conflictsIn(int round) {
    return kFirstConflicts << std::min(round, kMostDoublings);
}

} // namespace

/// Search goes first, for about as long as the planner or SAT would take over an easy position.
Work Oracle::headStart(const Position& position) const {
    const Work pieces = position.pieces();
    switch (tables_.rules()) {
    case Rules::Melee:
        return 16'000; // Even an easy position takes SAT hundreds of conflicts.
    case Rules::Solo:
        return 600 + 2 * pieces * pieces; // The order of arrivals matters more, and SAT has to learn it.
    case Rules::Classic:
        break;
    }
    if (plans()) {
        return 4 * pieces;
    }
    // Search soon exhausts a small board. Otherwise, most of what SAT takes is the building of its formula.
    constexpr Work kSmall = 12;
    return pieces <= kSmall ? 800 : 100 + pieces * pieces / 2;
}

/// Runs `find` on the position after `opening`. Work is counted in pieces looked at.
Oracle::Attempt Oracle::attempt(const Position& position, std::optional<Move> opening, Work work,
                                const Control& control, const Finder& find) const {
    Budget budget(work / position.pieces(), control);
    Answer answer = find(opening ? tables_.after(position, *opening) : position, budget);
    if (opening && answer.status == Status::Solved) {
        answer.line.insert(answer.line.begin(), *opening);
    }
    return {std::move(answer), budget.spent() * position.pieces()};
}

Answer Oracle::turn(const Position& position, std::optional<Move> opening, Work positions, const Finder& find) {
    const Work allowance = std::min(positions, effort_.left() / position.pieces()) * position.pieces();
    Attempt result = attempt(position, opening, allowance, control_, find);
    effort_.spend(result.work);
    return std::move(result.answer);
}

Answer Oracle::search(const Position& position, std::optional<Move> opening, Work positions) {
    return turn(position, opening, positions,
                [this](const Position& start, Budget& budget) { return search_.any(start, budget); });
}

Answer Oracle::prove(const Position& position, std::optional<Move> opening, int round) {
    if (!formula_ || formula_->position() != position) {
        formula_ = std::make_unique<Formula>(tables_, position, survivors_, control_);
    }
    const int conflicts = conflictsIn(round);
    Answer answer = formula_->solve(opening, conflicts, effort_);
    return answer.status == Status::Stopped ? search(position, opening, conflicts * kPositionsPerConflict) : answer;
}

/// The second lane counts only if the proof has no answer, and until then it leaves nothing behind. So it can run
/// beside the proof and be cut short, and neither this answer nor a later one depends on the number of cores.
Answer Oracle::race(const Position& position, std::optional<Move> opening, int round) {
    if (!plans() && (tables_.rules() != Rules::Melee || round >= kBeamRounds)) {
        return prove(position, opening, round);
    }
    const Work planned = conflictsIn(round) * kPlannedPerConflict * position.pieces();
    const Work allowance = std::min(plans() ? planned : kUnlimited, effort_.left());
    Planner planner = planner_;
    const Finder find = [&](const Position& start, Budget& budget) {
        return plans() ? planner.solve(start, budget)
                       : beamSearch(tables_, start, survivors_, kFirstWidth << round, budget);
    };
    Answer answer;
    forEachInOrder(
        2, control_.quiet(),
        [&](std::size_t lane, const Control& part) {
            return lane == 0 ? Attempt{prove(position, opening, round)}
                             : attempt(position, opening, allowance, part, find);
        },
        [&](std::size_t lane, Attempt result) {
            if (lane == 1) {
                planner_ = planner;
            }
            answer = std::move(result.answer);
            return effort_.spend(result.work) && answer.status == Status::Stopped;
        });
    return answer;
}

Answer Oracle::decide(const Position& position, std::optional<Move> opening, int rounds) {
    Answer answer = search(position, opening, headStart(position));
    if (answer.status == Status::Stopped && plans()) {
        answer = turn(position, opening, kPlannersHeadStart,
                      [this](const Position& start, Budget& budget) { return planner_.solve(start, budget); });
    } else if (answer.status == Status::Stopped && tables_.rules() == Rules::Melee && rounds > 0) {
        answer = turn(position, opening, kUnlimited, [this](const Position& start, Budget& budget) {
            return beamSearch(tables_, start, survivors_, kGlanceWidth, budget);
        });
    }
    for (int round = 0; round < rounds && answer.status == Status::Stopped; ++round) {
        if (effort_.exhausted() || control_.stopped()) {
            break;
        }
        answer = race(position, opening, round);
    }
    return answer;
}

Answer Oracle::decideOpening(const Position& position, Move opening, const Moves& known, int rounds) {
    // Whatever else left the opening's square in the known line gives way to it.
    Moves line{opening};
    std::ranges::copy_if(known, std::back_inserter(line), [&](Move move) { return move.from != opening.from; });
    Position reached = position;
    for (const Move move : line) {
        if (!tables_.isLegal(reached, move)) {
            return decide(position, opening, rounds);
        }
        reached = tables_.after(reached, move);
    }
    return {Status::Solved, line};
}

Answer Oracle::canonical(const Control& progress) {
    Position position = tables_.start();
    Budget budget(headStart(position), control_);
    if (Answer easy = search_.first(position, budget); easy.status != Status::Stopped) {
        return easy;
    }
    Answer rest = decide(position);
    Moves line;
    Refuted refuted;
    while (rest.status == Status::Solved && !rest.line.empty()) {
        progress.report(static_cast<double>(line.size() + 1) / tables_.start().pieces());
        for (const Move move : tables_.movesIn(position)) {
            if (refuted.contains(move)) {
                continue;
            }
            Answer answer = decideOpening(position, move, rest.line);
            if (answer.status == Status::Stopped) {
                line.insert(line.end(), rest.line.begin(), rest.line.end());
                return {Status::Stopped, line};
            }
            if (answer.status == Status::Solved) {
                rest = std::move(answer);
                break;
            }
            refuted.add(move);
        }
        line.push_back(rest.line.front());
        rest.line.erase(rest.line.begin());
        if (formula_ && formula_->position() == position) {
            formula_->play(line.back());
        }
        position = tables_.after(position, line.back());
        refuted = refuted.after(tables_, line.back());
    }
    return rest.status == Status::Solved ? Answer{Status::Solved, line} : rest;
}

} // namespace pw::chess::engine
