#include "ui/maze/kept_route.h"

#include "ui/canvas/drawing.h"
#include "ui/maze/maze_layers.h"
#include "ui/maze/roads.h"

namespace pw::ui {

using namespace maze;

KeptRoute::KeptRoute(const Study& study) : kept_(study) {}

QString KeptRoute::concern(const Study& study) const {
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
    const bool whole = concern(*frame.study).isEmpty();
    Stamps stamps(painter, frame.cells.width() * frame.cells.height() * 4);
    forEachArrival(frame.cells, [&](State lane) {
        const Marks marks = frame.study->at(lane);
        const bool kept = kept_.size.contains(lane.cell) && kept_.at(lane).onRoute;
        const bool stray = !kept && marks.onShortestRoute;
        const unsigned taken =
            roads::turnsOf(frame.maze, lane) | roads::turnsOf(frame.study->shortcutsAt(lane.cell), lane.heading);
        const unsigned safe = whole && marks.reachable && lane.cell != frame.maze.goal
                                  ? roads::usableTurns(frame.maze.size(), lane) & ~taken
                                  : 0;
        if (!kept && !stray && safe == 0) {
            return;
        }
        const int key = static_cast<int>(safe << 4) + (kept ? 4 : 0) + (stray ? 8 : 0) + static_cast<int>(lane.heading);
        stamps.stamp(key, roads::approachOf(lane).center(), {-0.22, -0.22, 0.44, 0.44}, [&](QPainter& stamp) {
            // Hollow, so that they are not taken for arrows that are there.
            stamp.strokePath(roads::arrowheads(lane.heading, safe), roundPen(frame.colours.added, 0.012));
            if (kept || stray) {
                const QColor colour = kept ? frame.colours.trail.lighter(125) : frame.colours.bad.lighter(115);
                stamp.rotate(roads::degreesOf(lane.heading));
                stamp.setPen(QPen(colour, stray ? 0.026 : 0.016, stray ? Qt::DotLine : Qt::SolidLine));
                stamp.setBrush(faded(colour, stray ? 0.3 : 0.16));
                stamp.drawRoundedRect(QRectF(-0.14, -0.205, 0.28, 0.4), 0.04, 0.04);
            }
        });
    });
}

} // namespace pw::ui
