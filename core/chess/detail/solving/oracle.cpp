#include "core/chess/detail/solving/oracle.h"

#include "core/chess/detail/solving/beam.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr int kFirstConflicts = 1000;
/// Turns stop doubling here, far short of overflow.
constexpr int kMostDoublings = 16;
constexpr int kFirstWidth = 16;
/// The beam doubles in each of these rounds. A wider one would be slow to stop.
constexpr int kBeamRounds = 8;

/// Search goes first, for about as long as SAT would take over an easy position.
Work headStart(const Position& position) {
    return 600 + Work{2} * position.pieces() * position.pieces();
}

/// SAT is far the stronger on hard positions, except under melee, where the order of captures matters after all.
Work positionsPerConflict(Rules rules) {
    return rules == Rules::Melee ? 200 : 10;
}

} // namespace

template <typename Find>
Answer Oracle::attempt(const Position& position, std::optional<Move> opening, Work work, Find find) {
    Budget budget(std::min(work, effort_.left() / position.pieces()), control_);
    Answer answer = find(opening ? tables_.after(position, *opening) : position, budget);
    effort_.spend(budget.spent() * position.pieces());
    if (opening && answer.status == Status::Solved) {
        answer.line.insert(answer.line.begin(), *opening);
    }
    return answer;
}

Answer Oracle::search(const Position& position, std::optional<Move> opening, Work work) {
    return attempt(position, opening, work,
                   [this](const Position& start, Budget& budget) { return search_.any(start, budget); });
}

Answer Oracle::beam(const Position& position, std::optional<Move> opening, int width) {
    return attempt(position, opening, kUnlimited, [&](const Position& start, Budget& budget) {
        return beamSearch(tables_, start, survivors_, width, budget);
    });
}

Answer Oracle::decide(const Position& position, std::optional<Move> opening, int rounds) {
    Answer answer = search(position, opening, headStart(position));
    for (int round = 0; round < rounds && answer.status == Status::Stopped; ++round) {
        if (effort_.exhausted() || control_.stopped()) {
            break;
        }
        if (tables_.rules() == Rules::Melee && round < kBeamRounds) {
            if (answer = beam(position, opening, kFirstWidth << round); answer.status != Status::Stopped) {
                break;
            }
        }
        if (!formula_ || formula_->position() != position) {
            formula_ = std::make_unique<Formula>(tables_, position, survivors_, control_);
        }
        const int conflicts = kFirstConflicts << std::min(round, kMostDoublings);
        answer = formula_->solve(opening, conflicts, effort_);
        if (answer.status == Status::Stopped) {
            answer = search(position, opening, conflicts * positionsPerConflict(tables_.rules()));
        }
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
        position = tables_.after(position, line.back());
        refuted = refuted.after(tables_, line.back());
    }
    return rest.status == Status::Solved ? Answer{Status::Solved, line} : rest;
}

} // namespace pw::chess::engine
