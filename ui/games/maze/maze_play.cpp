#include "ui/games/maze/maze_play.h"

#include "ui/board/canvas/drawing.h"
#include "ui/games/maze/markers.h"
#include "ui/games/maze/maze_ui.h"
#include "ui/games/maze/roads.h"

namespace pw::ui {

QString MazePlay::goalText() const {
    return tr("Follow the lines to the goal at %1").arg(MazeUi::placeText(*scene().position().goal));
}

QString MazePlay::hintText() const {
    const Move move = *hintedMove();
    return tr("Go %1 to %2.")
        .arg(MazeUi::headingName(*maze::headingBetween(move.from, move.to)), MazeUi::placeText(move.to));
}

QString MazePlay::exitsText() const {
    QStringList ways;
    for (const Move& move : legalMoves()) {
        ways << MazeUi::headingName(*maze::headingBetween(move.from, move.to));
    }
    return ways.join(tr(" or "));
}

QString MazePlay::accessibleText() const {
    const QString place = MazeUi::placeText(scene().steps()->back());
    return legalMoves().empty() ? tr("Your line ends at %1.").arg(place)
                                : tr("From %1, your line goes %2.").arg(place, exitsText());
}

QString MazePlay::winText(const Summary& summary) const {
    const int moves = scene().timeline.steps;
    return moves > summary.length
               ? tr("Your route took %n move(s), and the shortest takes %L1.", nullptr, moves).arg(summary.length)
               : tr("No route is shorter.");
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
    const Move move{scene().steps()->back(), cell};
    if (std::ranges::count(legalMoves(), move) > 0) {
        makeMove(move);
    } else if (move.to != move.from) {
        host().showStatus(accessibleText());
    }
}

void MazePlay::paintGuide(QPainter& painter, const View& view) const {
    const MazeColours colours(view);
    for (const Move& move : legalMoves()) {
        drawExit(painter, roads::centreOf(move.to), view);
    }
    if (const std::optional<Move> move = hintedMove()) {
        maze::Route route = *scene().steps();
        route.push_back(move->to);
        painter.strokePath(roads::pathOfMove(route, static_cast<int>(route.size()) - 1),
                           roundPen(colours.good, std::max(0.09, 3 / view.scale)));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.good);
        painter.drawPolygon(roads::arrowheadOf({move->to, *maze::headingBetween(move->from, move->to)}, 2.2)
                                .translated((roads::centreOf(move->to) - roads::centreOf(move->from)) * 0.12));
    }
}

} // namespace pw::ui
