// A timeline whose steps are sentences: the reasons for an answer, or the steps of a search. A game's painter draws
// the board that each speaks of, and the marks go over that.
#pragma once

#include "ui/board/canvas/painter.h"

#include <QLineF>
#include <QPen>

namespace pw::ui {

class GameUi;

Timeline narrationOf(Explanation explanation);
/// Null for a timeline of moves.
const Explanation* explanationIn(const Timeline& timeline);
/// Slow enough to read a step of the usual length.
double stepsPerSecondOf(const Explanation& explanation);
/// The one that is under way or has just been told; at the start, the first. The scene must be a narration.
const Reason& reasonAt(const Scene& scene);
/// "Step 2 of 7"
QString narrationProgressText(const Scene& scene);
/// What a game's painter draws for a scene, which is the scene itself unless it is a narration.
Scene boardSceneOf(const Scene& scene);
/// The board's shape, with room for a search's list if the scene has one.
BoardShape withRoomForList(BoardShape shape, const Scene& scene);

/// Draws a narration's marks and list, or a hint's marks.
void paintMarks(QPainter& painter, const GameUi& game, const Scene& scene, const View& view);

/// Thin unless `current`, and dashed for a move that is only tried.
QPen penFor(const MarkedMove& move, bool current, const View& view);
/// For a game with no better way. A move that no solution makes gets a cross.
void drawMarkedArrow(QPainter& painter, const QLineF& line, const MarkedMove& move, bool current, const View& view);

} // namespace pw::ui
