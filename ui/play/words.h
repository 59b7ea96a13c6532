// The words that the player's screens share.
#pragma once

#include "ui/session/progress/progress.h"

namespace pw::ui {

/// "0:42 · no hints"
QString effortText(const Effort& effort);
/// "3 of 20 solved"
QString solvedText(SolvedCount tally);
QString levelName(Difficulty level);

/// A puzzle's notes, split into a lesson for the player and the rest, which may reveal the answer.
struct PlayersNotes {
    QString lesson; ///< The first line, if it starts with "Lesson:".
    QString rest;
};

PlayersNotes notesOf(const Puzzle& puzzle);

} // namespace pw::ui
