#include "core/chess/solving/search.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// About 100 MiB.
constexpr int kMostLost = 1 << 21;
constexpr Work kFirstRunPerPiece = 4;

} // namespace

Answer Search::first(const Position& position, Budget& budget, const Refuted& refuted) {
    return start(position, refuted, {budget, std::nullopt});
}

Answer Search::any(const Position& position, Budget& budget, const Refuted& refuted) {
    for (Work length = kFirstRunPerPiece * position.pieces();; length += length / 8) {
        Answer answer = start(position, refuted, {budget, budget.spent() + length});
        if (answer.status != Status::Stopped || budget.exhausted()) {
            return answer;
        }
        ++restarts_;
    }
}

Answer Search::start(const Position& position, Refuted refuted, const Run& run) {
    line_.clear();
    choices_.clear();
    const Status status = visit(position, refuted, run);
    return {status, Moves(line_.rbegin(), line_.rend())};
}

Status Search::visit(const Position& position, Refuted& refuted, const Run& run) {
    if (position.pieces() <= survivors_) {
        return Status::Solved;
    }
    if (lost_.contains(position)) {
        return Status::Unsolvable;
    }
    if (!run.budget.spend() || (run.restartAt && run.budget.spent() > *run.restartAt)) {
        return Status::Stopped;
    }
    const PossibleCaptures possible(tables_, position);
    if (possible.fewestLeft() > survivors_) {
        // Under melee no refutation is carried forward, so the search keeps coming back to such positions.
        if (tables_.rules() == Rules::Melee) {
            rememberLost(position);
        }
        return Status::Unsolvable;
    }

    const auto begin = std::ssize(choices_);
    tables_.forEachMove(position, [&](Move move) {
        if (!refuted.contains(move)) {
            choices_.push_back({run.restartAt ? doubtOf(position, possible, move) : 0, move});
        }
    });
    if (run.restartAt) {
        std::sort(choices_.begin() + begin, choices_.end());
    }
    for (auto next = begin; next < std::ssize(choices_); ++next) {
        const Move move = choices_[next].move;
        Refuted stillRefuted = refuted.after(tables_, move);
        const Status status = visit(tables_.after(position, move), stillRefuted, run);
        if (status == Status::Solved) {
            line_.push_back(move);
        }
        if (status != Status::Unsolvable) {
            return status;
        }
        refuted.add(move);
    }
    choices_.resize(begin);
    rememberLost(position);
    return Status::Unsolvable;
}

/// Good captures clear up the awkward corners of the board while the lively pieces are kept for later.
int Search::doubtOf(const Position& position, const PossibleCaptures& possible, Move move) const {
    const Kind mover = position.at(move.from);
    const Kind victim = position.at(move.to);
    const auto liveliness = [&](Kind kind, Square square) {
        return countOf(tables_.reach(kind, square) & position.occupied() & ~maskOf(move.from));
    };
    int doubt = 4 * countOf(possible.exits(move.from)) + 3 * countOf(possible.exits(move.to)) +
                3 * liveliness(victim, move.to) +
                2 * (liveliness(mover, move.from) - liveliness(tables_.becomes(mover), move.to));
    if (tables_.rules() == Rules::Solo) {
        // Tired pieces are best dealt with at once, and the king can wait to the end.
        doubt += (isMarked(mover) ? 0 : 20) + (isSpent(victim) ? 0 : 20) + (move.piece == PieceType::King ? 1000 : 0);
    }
    // A whim makes each restart try something else.
    return doubt + static_cast<int>(hashOf(restarts_ << 16 | move.from << 8 | move.to) % 8);
}

void Search::rememberLost(const Position& position) {
    if (lost_.size() == kMostLost) {
        lost_ = {};
    }
    lost_.insert(position);
}

} // namespace pw::chess::engine
