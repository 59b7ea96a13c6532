#include "ui/games/maze/kept_route.h"

#include "ui/board/canvas/drawing.h"
#include "ui/games/maze/maze_layers.h"
#include "ui/games/maze/roads.h"

namespace pw::ui {

using namespace maze;

QString KeptRoute::warning(const Study& study) const {
    const int kept = static_cast<int>(kept_.route.size()) - 1;
    const int now = static_cast<int>(study.route.size()) - 1;
    if (study.status == Status::Stopped || (study.shortestRoutes == 1 && study.route == kept_.route)) {
        return {};
    }
    if (now > 0 && now < kept) {
        return tr("A shortcut: %Ln move(s), not %L1", nullptr, now).arg(kept);
    }
    return now == kept && study.shortestRoutes > 1 ? tr("A rival is as short as your route")
                                                   : tr("Your route is broken");
}

void KeptRoute::paint(QPainter& painter, const MazeScene& scene, const View& view) const {
    const MazeFrame frame(painter, scene, view);
    if (!frame.hasStreets() || frame.study == nullptr) {
        return;
    }
    const bool whole = warning(*frame.study).isEmpty();
    drawRoute(frame, kept_.route, static_cast<int>(kept_.route.size()) - 1,
              QPen(faded(frame.colours.route, 0.35), 0.16, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin),
              frame.colours.ink);
    ShapeCache cache(painter, frame.cells.width() * frame.cells.height() * 4);
    forEachArrival(frame.cells, [&](State lane) {
        const Marks marks = frame.study->at(lane);
        const bool stray = marks.onShortestRoute && !(kept_.size.contains(lane.cell) && kept_.at(lane).onRoute);
        const unsigned taken =
            roads::turnsOf(frame.maze, lane) | roads::turnsOf(frame.study->shortcutsAt(lane.cell), lane.heading);
        const unsigned safe = whole && marks.reachable && lane.cell != frame.maze.goal
                                  ? roads::usableTurns(frame.maze.size(), lane) & ~taken
                                  : 0;
        if (!stray && safe == 0) {
            return;
        }
        const int key = static_cast<int>(safe << 3) + (stray ? 4 : 0) + static_cast<int>(lane.heading);
        cache.draw(key, roads::centreOf(lane.cell), {-0.68, -0.68, 1.36, 1.36}, [&](QPainter& target) {
            target.translate(-roads::centreOf(lane.cell));
            // Dotted, so that they are not taken for arrows that are there.
            target.strokePath(roads::pathOf(lane, safe), QPen(frame.view.theme.mutedInk, 0.014, Qt::DotLine));
            if (stray) {
                drawRoundedBox(target, roads::approachOf(lane), 0.05, QPen(frame.colours.bad, 0.026, Qt::DotLine),
                               faded(frame.colours.bad, 0.2));
            }
        });
    });
}

} // namespace pw::ui
