#include "ui/games/maze/maze_ui.h"

#include "ui/common/words.h"

#include <algorithm>

namespace pw::ui {

using maze::Heading;
using maze::Maze;
using maze::Route;

QString MazeUi::placeText(Cell cell) {
    return toQString(toText(cell));
}

QString MazeUi::headingName(Heading heading) {
    return toQString(maze::directionOf(heading));
}

GameGuide MazeUi::guide() {
    return {
        .title = tr("Arrow maze"),
        .blurb = tr("Follow the one-way lines from the start to the goal."),
        .rules = {tr("Start at the round marker, and follow its line the way that the arrows point. Reach the "
                     "chequered goal in as few moves as you can: a move takes you to the next intersection."),
                  tr("Where your line forks, take either branch. Like a train, you cannot turn where lines only "
                     "cross, or go backward. You may pass an intersection more than once.")},
        .editingHelp = tr("Drag from the round marker through the intersections to draw a line. Click a line in an "
                          "intersection to add or remove it."),
        .playingHelp = tr("Click a ringed intersection, or go up, down, left or right with the arrow keys."),
        .editingKeys = {{tr("Shift+arrows"), tr("Draw a line up, down, left or right")},
                        {tr("L F R"), tr("Add or remove the outlined lane's left turn, straight line or right turn")},
                        {tr("T"), tr("Outline the next lane of the intersection")},
                        {tr("E, G"), tr("Put the start, or the goal, here")},
                        {tr("Delete"), tr("Erase the intersection's lines")}},
        .playingKeys = {{tr("Arrows"), tr("Go up, down, left or right")}},
        .overlays =
            {{MazePainter::kReach, tr("Reach"), tr("Shades the lanes that can be reached from the start")},
             {MazePainter::kHoles, tr("Holes"),
              tr("Black dot: you can get in and never finish. White dot: it leads to the goal, but cannot be reached")},
             {MazePainter::kDecisions, tr("Decisions"), tr("Marks where the route has more than one way on")},
             {MazePainter::kRivals, tr("Rivals"),
              tr("Shades the shortest route, and outlines the lanes of others that are as short")}},
        .stepsPerSecond = 2.2,
        .printedCells = {.inPuzzle = 32, .inAnswer = 18}, // A pencil needs room between the lanes.
    };
}

Maze MazeUi::blankPosition() {
    return {.entrance = maze::State{{4, 1}, Heading::North}, .goal = Cell{1, 4}};
}

std::optional<NextStep> MazeUi::nextStep(const Maze& maze) {
    if (!maze.entrance) {
        return NextStep{tr("Place the start"), tr("Choose the Start tool, and click an intersection.")};
    }
    if (!maze.goal) {
        return NextStep{tr("Place the goal"), tr("Choose the Goal tool, and click an intersection.")};
    }
    for (int column = 1; column <= maze.size().columns; ++column) {
        if (std::ranges::any_of(maze.signs.column(column), [](maze::Signs signs) { return signs != 0; })) {
            return std::nullopt;
        }
    }
    if (maze::ahead(maze.entrance->cell, maze.entrance->heading) == maze.goal) {
        return std::nullopt;
    }
    return NextStep{tr("Draw a route"), tr("Drag from the round marker to the chequered goal.")};
}

QString MazeUi::conditions(const Maze& maze) {
    if (!maze.entrance || !maze.goal) {
        return {};
    }
    return tr("From %1, going %2, to %3")
        .arg(placeText(maze.entrance->cell), headingName(maze.entrance->heading), placeText(*maze.goal));
}

QString MazeUi::rule(const Maze& /*maze*/) {
    return tr("Follow the one-way lines from the round marker to the chequered goal. Choose where your line forks, "
              "but do not turn where lines only cross.");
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
        parts << tr("the start, going %1").arg(headingName(maze.entrance->heading));
    }
    if (maze.goal == cell) {
        parts << tr("goal");
    }
    for (const Heading heading : maze::kHeadings) {
        QStringList turns;
        for (const maze::Turn turn : maze::kTurns) {
            if (maze.has({{cell, heading}, turn})) {
                turns << headingName(maze::turned(heading, turn));
            }
        }
        if (!turns.isEmpty()) {
            parts << tr("%1, then %2").arg(headingName(heading), turns.join(tr(" or ")));
        }
    }
    return placeText(cell) + ": " + (parts.isEmpty() ? tr("no lines") : parts.join("; "));
}

QString MazeUi::stepText(const MazeScene& scene, int step) {
    const auto& route = *scene.steps();
    const std::optional<Heading> leaving = maze::headingBetween(route[step - 1], route[step]);
    return tr("%1 to %2").arg(leaving ? headingName(*leaving) : tr("jump"), placeText(route[step]));
}

PrintedRule MazeUi::printedRule(const Maze& /*maze*/, PrintedRule whole) {
    whole.notation = tr("An answer lists the intersections of a shortest route: (2,3) is in row 2 from the top, and "
                        "column 3 from the left.");
    return whole;
}

QStringList MazeUi::printedAnswer(const MazeScene& scene) {
    QStringList places;
    std::ranges::transform(*scene.steps(), std::back_inserter(places), placeText);
    return places;
}

} // namespace pw::ui
