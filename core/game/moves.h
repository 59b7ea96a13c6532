// Moves in play. Each game has a move type of its own, and the code that all games share sees an AnyMove.
#pragma once

#include "core/game/puzzle.h"

namespace pw {

/// Equal when the moves inside are.
class AnyMove {
public:
    template <typename GameMove>
    static AnyMove of(GameMove move) {
        return {AnyValue::of(std::move(move)), [](const AnyValue& left, const AnyValue& right) {
                    const auto* other = right.find<GameMove>();
                    return other != nullptr && left.as<GameMove>() == *other;
                }};
    }

    template <typename GameMove>
    const GameMove& as() const {
        return value_.as<GameMove>();
    }

    bool operator==(const AnyMove& other) const { return equal_(value_, other.value_); }

private:
    using Equal = bool (*)(const AnyValue&, const AnyValue&);

    AnyMove(AnyValue value, Equal equal) : value_(std::move(value)), equal_(equal) {}

    AnyValue value_;
    Equal equal_;
};

template <typename GameMove>
std::vector<AnyMove> anyMoves(const std::vector<GameMove>& moves) {
    std::vector<AnyMove> erased;
    erased.reserve(moves.size());
    for (const GameMove& move : moves) {
        erased.push_back(AnyMove::of(move));
    }
    return erased;
}

template <typename GameMove>
std::vector<GameMove> movesAs(const std::vector<AnyMove>& erased) {
    std::vector<GameMove> moves;
    moves.reserve(erased.size());
    for (const AnyMove& move : erased) {
        moves.push_back(move.as<GameMove>());
    }
    return moves;
}

template <typename GameMove>
struct StandingOf {
    Timeline timeline; ///< The moves so far.
    std::vector<GameMove> legal;
    bool won = false;
};

template <typename GameMove>
struct AdviceOf {
    Status status = Status::Stopped; ///< Unsolvable when the win has been lost.
    std::vector<GameMove> moves;     ///< From here to the win.
};

} // namespace pw
