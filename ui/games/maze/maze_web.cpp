#include "ui/games/maze/maze_web.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/maze/markers.h"
#include "ui/games/maze/roads.h"

namespace pw::ui {

using namespace maze;

namespace {

/// The token's places and angles along a route's last move, from the intersection that the move leaves.
QJsonArray posesAlong(const Route& route) {
    constexpr int kPoses = 8;
    const auto move = static_cast<int>(route.size()) - 1;
    const QPainterPath path = roads::pathOfMove(route, move).translated(-roads::centreOf(route[move - 1]));
    QJsonArray poses;
    for (int pose = 1; pose <= kPoses; ++pose) {
        const double along = path.percentAtLength(path.length() * pose / kPoses);
        const QPointF point = path.pointAtPercent(along);
        poses.append(QJsonArray{qRound(point.x() * 100) / 100.0, qRound(point.y() * 100) / 100.0,
                                qRound(90 - path.angleAtPercent(along))});
    }
    return poses;
}

/// By the heading before a move, with one more for the first move, and then by the move's own.
QJsonArray tokenPaths() {
    const Cell here{2, 2};
    QJsonArray paths;
    for (std::size_t before = 0; before <= kHeadings.size(); ++before) {
        QJsonArray row;
        for (const Heading heading : kHeadings) {
            Route route{here, ahead(here, heading)};
            if (before < kHeadings.size()) {
                route.insert(route.begin(), ahead(here, reversed(kHeadings[before])));
            }
            row.append(route.front() == route.back() ? QJsonArray() : posesAlong(route));
        }
        paths.append(row);
    }
    return paths;
}

} // namespace

std::optional<int> MazeWeb::hintedPositions(const Maze& maze) {
    constexpr int kLongestSide = 30;
    return std::max(maze.size().rows, maze.size().columns) <= kLongestSide ? std::optional(150) : std::nullopt;
}

WebBoard MazeWeb::board(const MazeScene& scene, Artwork& artwork) {
    const Maze& maze = scene.position();
    const Size size = maze.size();
    const MazeScene bare = scene.with(maze);
    WebBoard web{MazePainter::shapeOf(bare)};
    const auto scenery = [&](void (*draw)(const MazeFrame&)) {
        return artwork.addScenery(web.shape.extent(),
                                  [&](QPainter& painter, const View& view) { draw({painter, bare, view}); });
    };
    web.below.append(scenery(drawStreets));
    web.below.append(scenery(drawCoordinates));
    forEachArrival({1, 1, size.columns, size.rows}, [&](State arrival) {
        const unsigned turns = roads::turnsOf(maze, arrival);
        if (turns == 0 && !roads::isEntered(maze, arrival)) {
            return;
        }
        const bool intoGoal = maze.goal == arrival.cell;
        const QString name =
            QString("lane-%1%2%3").arg(static_cast<int>(arrival.heading)).arg(turns).arg(intoGoal ? 1 : 0);
        artwork.addSprite(name, [&](QPainter& painter, const View& view) {
            drawArrival({painter, bare, view}, painter, {{1, 1}, arrival.heading}, turns, intoGoal);
        });
        web.above.append(QJsonArray{name, arrival.cell.column - 1, arrival.cell.row - 1});
    });
    web.above.append(scenery(drawEnds));
    artwork.addSprite("token", [&](QPainter& painter, const View& view) { drawToken({painter, bare, view}, {}, 0); });
    artwork.addSprite("exit", [](QPainter& painter, const View& view) { drawExit(painter, {}, view); });
    QJsonArray signs;
    for (int index = 0; index < size.cells(); ++index) {
        signs.append(maze.signs.at({index / size.columns + 1, index % size.columns + 1}));
    }
    const auto [start, heading] = *maze.entrance;
    web.data = {{"entrance", QJsonArray{start.row, start.column, static_cast<int>(heading)}},
                {"goal", QJsonArray{maze.goal->row, maze.goal->column}},
                {"signs", signs},
                {"paths", tokenPaths()}};
    return web;
}

QString MazeWeb::key(const MazeScene& scene) {
    const Route& route = *scene.steps();
    return route.size() < 2 ? QString() : toQString(toText(route[route.size() - 2]) + toText(route.back()));
}

} // namespace pw::ui
