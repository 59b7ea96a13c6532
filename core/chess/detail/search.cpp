#include "core/chess/detail/search.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// About 100 MiB.
constexpr int kMostLost = 1 << 21;
constexpr Work kFirstRunPerPiece = 8;

} // namespace

Answer Search::first(const Position& position, Budget& budget) {
    return start(position, {budget, std::nullopt});
}

Answer Search::any(const Position& position, Budget& budget) {
    for (Work length = kFirstRunPerPiece * position.pieces();; length += length / 4) {
        Answer answer = start(position, {budget, budget.spent() + length});
        if (answer.status != Status::Stopped || budget.exhausted()) {
            return answer;
        }
        ++restarts_;
    }
}

Answer Search::start(const Position& position, const Run& run) {
    line_.clear();
    choices_.clear();
    Refuted refuted;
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
    const Prospects prospects(layout_, position);
    if (prospects.fewestLeft() > survivors_) {
        return Status::Unsolvable;
    }

    const auto begin = std::ssize(choices_);
    layout_.forEachMove(position, [&](Move move) {
        if (!refuted.contains(move)) {
            choices_.push_back({run.restartAt ? doubtOf(position, prospects, move) : 0, move});
        }
    });
    if (run.restartAt) {
        std::sort(choices_.begin() + begin, choices_.end());
    }
    for (auto next = begin; next < std::ssize(choices_); ++next) {
        const Move move = choices_[next].move;
        Refuted stillRefuted = refuted.after(layout_, move);
        const Status status = visit(layout_.after(position, move), stillRefuted, run);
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

/// Good moves empty the squares that are hard to leave, and put a livelier piece in the victim's place.
int Search::doubtOf(const Position& position, const Prospects& prospects, Move move) const {
    const Mask left = position.occupied() & ~maskOf(move.from);
    const int waysOut = countOf(prospects.exits(move.from));
    const int gained = countOf(layout_.reach(layout_.becomes(position.at(move.from)), move.to) & left);
    const int lost = countOf(layout_.reach(position.at(move.to), move.to) & left);
    const auto whim = static_cast<int>(hashOf(restarts_ << 16 | move.from << 8 | move.to) % 4);
    return 4 * waysOut + 2 * (lost - gained) + whim;
}

void Search::rememberLost(const Position& position) {
    if (lost_.size() == kMostLost) {
        lost_ = {};
    }
    lost_.insert(position);
}

} // namespace pw::chess::engine
