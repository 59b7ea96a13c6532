#include "ui/maze/maze_play.h"

#include "ui/canvas/drawing.h"
#include "ui/game/words.h"
#include "ui/maze/maze_layers.h"
#include "ui/maze/maze_ui.h"
#include "ui/maze/roads.h"

namespace pw::ui {

using maze::Heading;

QString MazePlay::goalText() const {
    return tr("Drive to the goal at %1").arg(MazeUi::placeText(*scene().position().goal));
}

QString MazePlay::hintText(HintStage stage) const {
    const Move move = *hintAt(stage);
    const Heading heading = *maze::headingBetween(move.from, move.to);
    if (stage == HintStage::Move) {
        return tr("Drive %1 to %2.").arg(MazeUi::headingName(heading), MazeUi::placeText(move.to));
    }
    const std::vector<Move> ways = legalMoves();
    const bool vertical = heading == Heading::North || heading == Heading::South;
    // Naming the axis halves the choice, unless the ways on are all along it.
    const bool allOnAxis =
        std::ranges::all_of(ways, [&](Move other) { return (other.to.column == other.from.column) == vertical; });
    const QString where = ways.size() == 1 ? tr("Read the sign at %1: there is only one way on.")
                          : allOnAxis      ? tr("The choice at %1 matters: follow each way ahead before you turn.")
                          : vertical       ? tr("At %1, look along the column.")
                                           : tr("At %1, look along the row.");
    return where.arg(MazeUi::placeText(move.from));
}

bool MazePlay::key(const QKeyEvent& event, Cell cursor) {
    if (const std::optional<QPoint> direction = directionOfKey(event.key())) {
        const Cell here = scene().steps()->back();
        choose({here.row + direction->y(), here.column + direction->x()});
        return true;
    }
    return PlayInputOf::key(event, cursor);
}

void MazePlay::choose(Cell cell) {
    const MazeScene now = scene();
    if (cell == now.steps()->back()) {
        return;
    }
    const auto fault = maze::whyIllegal(now.position(), *now.steps(), cell);
    fault ? host().showStatus(sentence(*fault)) : makeMove({now.steps()->back(), cell});
}

void MazePlay::paintGuide(QPainter& painter, const View& view) const {
    const MazeColours colours(view);
    const double width = std::max(0.035, 2 / view.scale);
    for (const Move& move : legalMoves()) {
        drawRing(painter, roads::centreOf(move.to), 0.26, width, colours.lit);
    }
    if (const std::optional<Move> move = hintAt(HintStage::Where)) {
        drawRing(painter, roads::centreOf(move->from), std::max(0.44, 7 / view.scale), width * 1.5, colours.good);
    }
    if (const std::optional<Move> move = hintAt(HintStage::Move)) {
        const QLineF line(roads::centreOf(move->from), roads::centreOf(move->to));
        drawArrow(painter, line.pointAt(0.3), line.pointAt(1.08), 0.1, colours.good);
    }
}

} // namespace pw::ui
