#include "core/chess/solving/search.h"

#include <algorithm>

namespace pw::chess::engine {

SearchResult DepthFirstSearch::any(const Position& position, Budget& budget, const RefutedMoves& refuted) {
    constexpr Work kFirstRunPerPiece = 4;
    for (Work length = kFirstRunPerPiece * position.pieces();; length += length / 8) {
        SearchResult answer = start(position, refuted, {budget, budget.spent() + length});
        if (answer.status != Status::Stopped || budget.exhausted()) {
            return answer;
        }
        ++restarts_;
    }
}

SearchResult DepthFirstSearch::start(const Position& position, RefutedMoves refuted, const Run& run) {
    line_.clear();
    choices_.clear();
    const Status status = visit(position, refuted, run);
    return {status, Moves(line_.rbegin(), line_.rend())};
}

Status DepthFirstSearch::visit(const Position& position, RefutedMoves& refuted, const Run& run) {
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
            choices_.push_back({run.restartAt ? penaltyOf(position, possible, move) : 0, move});
        }
    });
    if (run.restartAt) {
        std::sort(choices_.begin() + begin, choices_.end());
    }
    for (auto next = begin; next < std::ssize(choices_); ++next) {
        const Move move = choices_[next].move;
        RefutedMoves stillRefuted = refuted.after(tables_, move);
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

/// Lower is tried first. It prefers to clear poorly connected squares, and to keep mobile pieces for later.
int DepthFirstSearch::penaltyOf(const Position& position, const PossibleCaptures& possible, Move move) const {
    const Kind mover = position.at(move.from);
    const Kind victim = position.at(move.to);
    const auto mobility = [&](Kind kind, Square square) {
        return countOf(tables_.reach(kind, square) & position.occupied() & ~maskOf(move.from));
    };
    int penalty = 4 * countOf(possible.exits(move.from)) + 3 * countOf(possible.exits(move.to)) +
                  3 * mobility(victim, move.to) +
                  2 * (mobility(mover, move.from) - mobility(tables_.kindAfterCapture(mover), move.to));
    if (tables_.rules() == Rules::Solo) {
        // Pieces that have already captured should go first, and the king last.
        penalty +=
            (hasVariantBit(mover) ? 0 : 20) + (isSpent(victim) ? 0 : 20) + (move.piece == PieceType::King ? 1000 : 0);
    }
    // Noise makes each restart try something else.
    return penalty + static_cast<int>(hashOf(restarts_ << 16 | move.from << 8 | move.to) % 8);
}

void DepthFirstSearch::rememberLost(const Position& position) {
    constexpr int kMaxLostPositions = 1 << 21; // About 100 MiB.
    if (lost_.size() == kMaxLostPositions) {
        lost_ = {};
    }
    lost_.insert(position);
}

} // namespace pw::chess::engine
