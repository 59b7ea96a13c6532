// How a game is played by hand: what the mouse and keys do, what is drawn to guide the player, and its words.
// It holds whatever lasts only a turn, such as a selected piece. The moves and hints are its host's.
#pragma once

#include "core/game/moves.h"
#include "ui/board/canvas/canvas_input.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace pw::ui {

/// What a game's play input may ask of the window.
class PlayHost {
public:
    virtual ~PlayHost() = default;

    /// The game at its last move.
    virtual Scene scene() const = 0;
    virtual const std::vector<AnyMove>& legalMoves() const = 0;
    /// The next move toward a win, once a hint has come to its last stage.
    virtual std::optional<AnyMove> hintedMove() const = 0;
    /// False while the board shows an earlier moment, or is still animating the last move.
    virtual bool showsLastMove() const = 0;

    /// It must be one of the legal moves.
    virtual void makeMove(const AnyMove& move) = 0;
    virtual void showStatus(const QString& message) = 0;
};

class PlayInput : public CanvasInput {
public:
    /// The game has begun, or its moves have changed.
    virtual void beginTurn() {}
    /// Shown until the game is won: "4 pieces left".
    virtual QString goalText() const = 0;
    /// Says the hinted move. Asked for only when there is one.
    virtual QString hintText() const = 0;
    /// How a win compares with the best, in a game where some are better.
    virtual QString winText(const Summary& /*summary*/) const { return {}; }
};

/// The part of a play input that depends only on its game's types. Unless `press` and `key` are overridden, a click,
/// Enter or Space chooses a cell.
template <typename GameScene, typename GameMove>
class PlayInputOf : public PlayInput {
public:
    explicit PlayInputOf(PlayHost& host) : host_(host) {}

    void press(const Pointer& pointer) override {
        if (pointer.cell && pointer.button == Qt::LeftButton) {
            choose(*pointer.cell);
        }
    }

    bool key(const QKeyEvent& event, Cell cursor) override {
        if (isActionKey(event.key())) {
            choose(cursor);
        }
        return isActionKey(event.key());
    }

    void paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& /*hover*/,
                   std::optional<Cell> /*cursor*/) const override {
        if (host_.showsLastMove()) {
            paintGuide(painter, view);
        }
    }

protected:
    virtual void choose(Cell /*cell*/) {}
    /// Marks the legal moves, the hint and whatever the player is holding.
    virtual void paintGuide(QPainter& painter, const View& view) const = 0;

    PlayHost& host() const { return host_; }
    GameScene scene() const { return host_.scene(); }
    std::vector<GameMove> legalMoves() const { return movesAs<GameMove>(host_.legalMoves()); }
    void makeMove(const GameMove& move) { host_.makeMove(AnyMove::of(move)); }

    std::optional<GameMove> hintedMove() const {
        const std::optional<AnyMove> move = host_.hintedMove();
        return move ? std::optional(move->as<GameMove>()) : std::nullopt;
    }

private:
    PlayHost& host_;
};

} // namespace pw::ui
