// Moves in play. Each game has a move type of its own, and the code that all games share sees an AnyMove.
#pragma once
#include "core/game/explanation.h"

namespace pw {

/// The move of a game that is played from cell to cell.
struct Move {
    Cell from;
    Cell to;

    bool operator==(const Move&) const = default;
};

inline std::string toText(Move move) {
    return toText(move.from) + toText(move.to);
}

/// Any game's move. Its type has a `toText`, which saved games hold, so that must never change.
class AnyMove {
public:
    template <typename GameMove>
    static AnyMove of(GameMove move) {
        return {AnyValue::of(std::move(move)), [](const AnyValue& value) { return toText(value.as<GameMove>()); }};
    }

    template <typename GameMove>
    const GameMove& as() const {
        return value_.as<GameMove>();
    }

    std::string text() const { return write_(value_); }
    bool operator==(const AnyMove& other) const { return text() == other.text(); }

private:
    using Write = std::string (*)(const AnyValue&);

    AnyMove(AnyValue value, Write write) : value_(std::move(value)), write_(write) {}

    AnyValue value_;
    Write write_;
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
struct PlayStatusOf {
    Timeline timeline; ///< The moves so far.
    std::vector<GameMove> legal;
    bool won = false;
};

template <typename GameMove>
struct AdviceOf {
    Status status = Status::Stopped; ///< Unsolvable when the win has been lost.
    std::vector<GameMove> moves;     ///< From here to the win.
};

/// Advice with its reasons. Their marks are on the board as it stands after the moves so far.
template <typename GameMove>
struct HintOf {
    AdviceOf<GameMove> advice;
    std::optional<Reason> where; ///< Nothing unless it narrows the choice.
    std::optional<Reason> why;   ///< For the first move of the advice, or for the loss.
};

} // namespace pw
