#include "ui/maze/maze_ui.h"

#include "ui/game/controls.h"
#include "ui/game/words.h"
#include "ui/maze/maze_editor.h"

namespace pw::ui {

using maze::Heading;
using maze::Maze;
using maze::Route;

namespace {

QString placeText(Cell cell) {
    return toQString(toText(cell));
}

QString turnName(maze::Turn turn) {
    return QStringList{MazeUi::tr("left"), MazeUi::tr("forward"), MazeUi::tr("right")}[static_cast<int>(turn)];
}

} // namespace

QString MazeUi::headingName(Heading heading) {
    return QStringList{tr("north"), tr("east"), tr("south"), tr("west")}[static_cast<int>(heading)];
}

GameGuide MazeUi::guide() const {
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
        .keys = {{tr("L F R"), tr("Toggle that arrow in the outlined lane")},
                 {tr("T"), tr("Outline the next lane of the intersection")},
                 {tr("Shift+arrows"), tr("Drive, laying signs on the way")},
                 {tr("E, G"), tr("Put the entrance, or the goal, here")},
                 {tr("Delete"), tr("Erase the intersection's signs")}},
        .overlays =
            {{MazePainter::kReach, tr("Reach"), tr("Shades the lanes that can be reached from the entrance")},
             {MazePainter::kHoles, tr("Holes"),
              tr("Black dot: you can get in and never finish. White dot: it leads to the goal, but cannot be reached")},
             {MazePainter::kDecisions, tr("Decisions"), tr("Marks where the route has more than one way on")},
             {MazePainter::kRivals, tr("Rivals"),
              tr("Shades the shortest route, and outlines the lanes of others that are as short")},
             {MazePainter::kRepairs, tr("Repairs"),
              tr("Without a solution, shows each single arrow that would mend the maze; click one to add it"), true}},
        .stepsPerSecond = 2.2,
    };
}

Opaque MazeUi::blankPosition() const {
    return Opaque::of(Maze{.entrance = maze::State{{4, 1}, Heading::North}, .goal = Cell{1, 4}});
}

std::unique_ptr<Editor> MazeUi::createEditor(EditorHost& host) const {
    return std::make_unique<MazeEditor>(host);
}

std::function<void(Recipe&)> MazeUi::createRecipeFields(QFormLayout& form) const {
    SizeField* size = addSizeField(form, {4, 4}, 2, maze::kMaxSide);
    QComboBox* level = addLevelField(form);
    return [=](Recipe& recipe) {
        recipe.size = size->value();
        recipe.level = levelIn(*level);
    };
}

QStringList MazeUi::facts(const Puzzle& /*puzzle*/, const Analysis& analysis) const {
    const auto& study = analysis.details.as<maze::Study>();
    QStringList lines;
    if (study.status == Status::Stopped) {
        return lines;
    }
    if (study.status == Status::Solved) {
        lines << tr("Decisions: %1 forward, %2 backward")
                     .arg(numberText(study.forwardDecisions), numberText(study.backwardDecisions));
        if (study.wrongTurnCost) {
            lines << tr("Mean cost of a wrong turn: %L1 moves").arg(*study.wrongTurnCost, 0, 'f', 1);
        }
    } else {
        lines << (study.repairCount == 0 ? tr("No single arrow would mend it.")
                                         : plural(study.repairCount, tr("One arrow would mend it."),
                                                  tr("Any one of %1 arrows would mend it.")));
    }
    return lines << tr("Holes: %1 black, %2 white").arg(numberText(study.blackHoles), numberText(study.whiteHoles));
}

QString MazeUi::conditions(const Puzzle& puzzle) const {
    const auto& maze = puzzle.position.as<Maze>();
    if (!maze.entrance || !maze.goal) {
        return {};
    }
    return tr("From %1, heading %2, to %3")
        .arg(placeText(maze.entrance->cell), headingName(maze.entrance->heading), placeText(*maze.goal));
}

QString MazeUi::cellText(const Scene& scene, Cell cell) const {
    const auto& maze = scene.puzzle.position.as<Maze>();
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

QString MazeUi::stepText(const Puzzle& /*puzzle*/, const Timeline& timeline, int step) const {
    const auto& route = timeline.moves.as<Route>();
    const std::optional<Heading> leaving = maze::headingBetween(route[step - 1], route[step]);
    const auto arriving = step > 1 ? maze::headingBetween(route[step - 2], route[step - 1]) : std::nullopt;
    const auto turn = leaving && arriving ? maze::turnBetween(*arriving, *leaving) : std::nullopt;
    return tr("%1 to %2")
        .arg(turn      ? turnName(*turn)
             : leaving ? headingName(*leaving)
                       : tr("jump"),
             placeText(route[step]));
}

QStringList MazeUi::printedAnswer(const Puzzle& /*puzzle*/, const Answer& answer) const {
    QStringList places;
    std::ranges::transform(answer.timeline.moves.as<Route>(), std::back_inserter(places), placeText);
    return places;
}

Choice MazeUi::choose(const Scene& scene, Cell cell) const {
    const auto& route = scene.timeline.moves.as<Route>();
    if (cell == route.back()) {
        return {};
    }
    const auto fault = maze::whyIllegal(scene.puzzle.position.as<Maze>(), route, cell);
    return fault ? Choice{.refusal = sentence(*fault)} : Choice{Move{route.back(), cell}};
}

std::optional<Cell> MazeUi::cellToward(const Scene& scene, QPoint direction) const {
    const Cell here = scene.timeline.moves.as<Route>().back();
    return Cell{here.row + direction.y(), here.column + direction.x()};
}

Hint MazeUi::hint(const Scene& scene, Move move) const {
    const std::size_t ways = scene.guide.legal.size();
    const Heading heading = *maze::headingBetween(move.from, move.to);
    const bool vertical = heading == Heading::North || heading == Heading::South;
    // Naming the axis halves the choice, unless the ways on are all along it.
    const auto onAxis = std::ranges::count_if(
        scene.guide.legal, [&](Move other) { return (other.to.column == other.from.column) == vertical; });
    const QString where = ways == 1 ? tr("Read the sign at %1: there is only one way on.")
                          : onAxis == std::ssize(scene.guide.legal)
                              ? tr("The choice at %1 matters: follow each way ahead before you turn.")
                          : vertical ? tr("At %1, look along the column.")
                                     : tr("At %1, look along the row.");
    return {move.from, where.arg(placeText(move.from)),
            tr("Drive %1 to %2.").arg(headingName(heading), placeText(move.to))};
}

QString MazeUi::playGoal(const Scene& scene) const {
    return tr("Drive to the goal at %1").arg(placeText(*scene.puzzle.position.as<Maze>().goal));
}

} // namespace pw::ui
