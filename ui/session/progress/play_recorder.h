// Keeps the record of the puzzle in play: its moves, its clock, its hints and its win.
#pragma once

#include "core/collection/play_state.h"
#include "ui/session/progress/progress_store.h"

#include <QElapsedTimer>

namespace pw::ui {

/// A game as the player left it.
struct SavedGame {
    PlayState state;
    PuzzleKey key{};
    PlayRecord record;
    bool stale = false; ///< The stored moves do not fit the game, and none of them has been made.
};

/// Slow. Throws Error for a puzzle that cannot be played.
SavedGame loadSavedGame(const Puzzle& puzzle, ProgressFile& file, const Control& control);

class PlayRecorder {
public:
    PlayRecorder(ProgressStore& store, const SavedGame& saved)
        : store_(&store), key_(saved.key), moves_(saved.record.moves), spent_(saved.record.spent) {}

    /// The moves that the player has made, as opposed to those that were made for them.
    std::size_t ownMoves() const { return moves_.size(); }
    /// Up to the last move, hint or pause.
    const Effort& spent() const { return spent_; }

    void addMove(const AnyMove& move, bool wins);
    void keepMoves(std::size_t count);
    void addHint();
    /// With no moves, time or hints. A win stays.
    void clearAttempt();
    void runClock(bool runs);

private:
    /// Stores `change`, and the time since the last one.
    void store(const std::function<void(PlayRecord&)>& change);
    std::chrono::milliseconds takeTime();

    ProgressStore* store_;
    PuzzleKey key_;
    QStringList moves_;
    Effort spent_;
    std::chrono::milliseconds unstored_{};
    QElapsedTimer clock_;
};

} // namespace pw::ui
