#include "ui/maze/maze_ui.h"

#include "ui/game/words.h"

namespace pw::ui {

using maze::Heading;
using maze::Maze;
using maze::Route;

namespace {

QString turnName(maze::Turn turn) {
    return QStringList{MazeUi::tr("left"), MazeUi::tr("forward"), MazeUi::tr("right")}[static_cast<int>(turn)];
}

} // namespace

QString MazeUi::placeText(Cell cell) {
    return toQString(toText(cell));
}

QString MazeUi::headingName(Heading heading) {
    return QStringList{tr("north"), tr("east"), tr("south"), tr("west")}[static_cast<int>(heading)];
}

GameGuide MazeUi::guide() {
    return {
        .title = tr("Arrow maze"),
        .blurb = tr("Drive to the goal, turning only as the road markings allow."),
        .rules = {tr("Start at the round marker and drive one block the way it points. Reach the chequered goal in as "
                     "few moves as you can."),
                  tr("Traffic keeps to the right. At each intersection you may take only the turns painted in the lane "
                     "that you arrive by. There are no U-turns, and a lane with no marking is a dead end. You may pass "
                     "an intersection more than once.")},
        .editingHelp = tr("Click an arrow to toggle it, or drag from the entrance along a route to lay its signs. Drag "
                          "the entrance sideways, or the goal, to move it."),
        .playingHelp = tr("Click a ringed intersection, or steer with the arrow keys."),
        .editingKeys = {{tr("L F R"), tr("Toggle that arrow in the outlined lane")},
                        {tr("T"), tr("Outline the next lane of the intersection")},
                        {tr("Shift+arrows"), tr("Drive, laying signs on the way")},
                        {tr("E, G"), tr("Put the entrance, or the goal, here")},
                        {tr("Delete"), tr("Erase the intersection's signs")}},
        .playingKeys = {{tr("Arrows"), tr("Drive")}},
        .overlays =
            {{MazePainter::kReach, tr("Reach"), tr("Shades the lanes that can be reached from the entrance")},
             {MazePainter::kHoles, tr("Holes"),
              tr("Black dot: you can get in and never finish. White dot: it leads to the goal, but cannot be reached")},
             {MazePainter::kDecisions, tr("Decisions"), tr("Marks where the route has more than one way on")},
             {MazePainter::kRivals, tr("Rivals"),
              tr("Shades the shortest route, and outlines the lanes of others that are as short")}},
        .stepsPerSecond = 2.2,
    };
}

Maze MazeUi::blankPosition() {
    return {.entrance = maze::State{{4, 1}, Heading::North}, .goal = Cell{1, 4}};
}

QString MazeUi::conditions(const Maze& maze) {
    if (!maze.entrance || !maze.goal) {
        return {};
    }
    return tr("From %1, heading %2, to %3")
        .arg(placeText(maze.entrance->cell), headingName(maze.entrance->heading), placeText(*maze.goal));
}

QString MazeUi::rule(const Maze& /*maze*/) {
    return tr("Drive from the round marker to the chequered goal, turning at each intersection only as the arrows in "
              "your own lane allow.");
}

OptionValues MazeUi::optionsLike(const Maze& maze) {
    OptionValues options;
    options.set("size", maze.size());
    return options;
}

QString MazeUi::cellText(const MazeScene& scene, Cell cell) {
    const auto& maze = scene.position();
    QStringList parts;
    if (maze.entrance && maze.entrance->cell == cell) {
        parts << tr("entrance, heading %1").arg(headingName(maze.entrance->heading));
    }
    if (maze.goal == cell) {
        parts << tr("goal");
    }
    for (const Heading heading : maze::kHeadings) {
        QStringList turns;
        for (const maze::Turn turn : maze::kTurns) {
            if (maze.has({{cell, heading}, turn})) {
                turns << turnName(turn);
            }
        }
        if (!turns.isEmpty()) {
            parts << tr("going %1, %2").arg(headingName(heading), turns.join(tr(" or ")));
        }
    }
    return placeText(cell) + ": " + (parts.isEmpty() ? tr("no signs") : parts.join("; "));
}

QString MazeUi::stepText(const MazeScene& scene, int step) {
    const auto& route = *scene.steps();
    const std::optional<Heading> leaving = maze::headingBetween(route[step - 1], route[step]);
    const auto arriving = step > 1 ? maze::headingBetween(route[step - 2], route[step - 1]) : std::nullopt;
    const auto turn = leaving && arriving ? maze::turnBetween(*arriving, *leaving) : std::nullopt;
    return tr("%1 to %2")
        .arg(turn      ? turnName(*turn)
             : leaving ? headingName(*leaving)
                       : tr("jump"),
             placeText(route[step]));
}

QStringList MazeUi::printedAnswer(const MazeScene& scene) {
    QStringList places;
    std::ranges::transform(*scene.steps(), std::back_inserter(places), placeText);
    return places;
}

} // namespace pw::ui
