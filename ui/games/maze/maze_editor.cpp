#include "ui/games/maze/maze_editor.h"

#include "ui/board/canvas/drawing.h"
#include "ui/board/game/controls.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"
#include "ui/games/maze/roads.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>

namespace pw::ui {

using maze::Arrow;
using maze::Heading;
using maze::Maze;
using maze::State;

namespace {

/// Keeps a heading unless it leads off the grid.
Heading inward(Size size, Cell cell, Heading heading) {
    for (int tries = 0; tries < 4 && !size.contains(maze::ahead(cell, heading)); ++tries) {
        heading = tries == 0 ? maze::reversed(heading) : maze::turned(heading, maze::Turn::Right);
    }
    return heading;
}

bool isOnGrid(const Maze& maze, State lane) {
    return maze.size().contains(maze::ahead(lane.cell, maze::reversed(lane.heading)));
}

/// An arrow that nobody could use may be removed, but not added.
bool canToggle(const Maze& maze, Arrow arrow) {
    return maze.has(arrow) || (roads::usableTurns(maze.size(), arrow.arrival) >> static_cast<int>(arrow.turn) & 1) != 0;
}

} // namespace

void MazeEditor::createControls(ToolPalette& tools, QFormLayout& settings) {
    tools_ = tools.addBlock(28);
    const auto add = [&](Tool tool, const char* picture, const QString& name, const QString& help) {
        tools.addTool(static_cast<int>(tool), icon(picture), name, help);
    };
    add(Tool::Signs, "signs", tr("Arrows", "of a maze"),
        tr("drag along a path to draw it, or click a line in an intersection"));
    add(Tool::Entrance, "entrance", tr("Start"), tr("click an intersection, and again to turn it"));
    add(Tool::Goal, "goal", tr("Goal"), tr("click an intersection"));
    add(Tool::Erase, "erase", tr("Erase"), tr("click a lane or an intersection; right-clicking does the same"));
    tools.arrange(tools_, {0, 1, 2, 3}, 1);

    size_ = addSizeField(settings, {4, 4}, 1, maze::kMaxSide);
    keep_ = new QCheckBox(tr("&Keep this route"));
    keep_->setToolTip(tr("Marks the one shortest route, shows as dotted lines the arrows that are safe to add, and "
                         "warns of a shortcut or a rival"));
    settings.addRow(keep_);

    connect(size_, &SizeField::edited, this, &MazeEditor::resize);
    connect(keep_, &QCheckBox::clicked, this, [this](bool keep) {
        const maze::Study* study = scene().details();
        kept_ =
            keep && study != nullptr && study->shortestRoutes == 1 ? std::optional(KeptRoute(*study)) : std::nullopt;
        host().keepAnswer(kept_ ? AnyValue::of(study->route) : AnyValue());
        refresh();
        host().repaint();
    });
}

void MazeEditor::createRareControls(QFormLayout& settings) {
    ties_ = addChoiceField(settings, tr("&Ties"), {});
    ties_->setToolTip(tr("The order in which turns are tried, which picks one of several shortest routes"));
    const QStringList turnNames{tr("left turn"), tr("straight on"), tr("right turn")};
    maze::Ties ties = maze::kTurns;
    do {
        const auto name = [&](std::size_t index) { return turnNames[static_cast<int>(ties[index])]; };
        ties_->addItem(joinWithCommas({name(0), name(1), name(2)}), toQString(maze::nameOf(ties)));
    } while (std::ranges::next_permutation(ties).found);
    connect(ties_, &QComboBox::activated, this, [this] {
        change(tr("Change Ties"),
               [&](Maze& maze) { maze.ties = *maze::tiesNamed(ties_->currentData().toString().toStdString()); });
    });
}

void MazeEditor::refresh() {
    size_->setValue(position().size());
    ties_->setCurrentIndex(ties_->findData(toQString(maze::nameOf(position().ties))));
    const maze::Study* study = scene().details();
    keep_->setChecked(kept_.has_value());
    if (study != nullptr || !kept_) {
        host().showWarning(kept_ ? kept_->warning(*study) : QString());
    }
    if (study != nullptr || maze::whyIncomplete(position())) {
        keep_->setEnabled(kept_ || (study != nullptr && study->shortestRoutes == 1));
    }
}

void MazeEditor::clear() {
    change(tr("Clear"), [](Maze& maze) { maze.signs = {maze.size(), 0}; });
}

void MazeEditor::resize(Size size) {
    change(tr("Resize"), [size](Maze& maze) {
        const auto inside = [size](Cell cell) {
            return Cell{std::min(cell.row, size.rows), std::min(cell.column, size.columns)};
        };
        maze.signs = maze.signs.resized(size, 0);
        if (maze.entrance) {
            maze.entrance->cell = inside(maze.entrance->cell);
        }
        if (maze.goal) {
            maze.goal = inside(*maze.goal);
        }
    });
}

double MazeEditor::smallestScale() const {
    return MazePainter::kStreetScale;
}

std::optional<Arrow> MazeEditor::arrowAt(const Pointer& pointer) const {
    constexpr double kReach = 0.12;
    if (!pointer.cell || pointer.cell == position().goal || roads::laneAt(pointer.point, position().size())) {
        return std::nullopt;
    }
    std::optional<Arrow> nearest;
    double least = kReach;
    for (const Heading heading : maze::kHeadings) {
        for (const maze::Turn turn : maze::kTurns) {
            const Arrow arrow{{*pointer.cell, heading}, turn};
            // Where lines run together, a click means one that is drawn.
            const double distance = roads::distanceTo(arrow, pointer.point) - (position().has(arrow) ? 0.015 : 0);
            if (canToggle(position(), arrow) && distance < least) {
                least = distance;
                nearest = arrow;
            }
        }
    }
    return nearest;
}

Cell MazeEditor::resetForNewPuzzle() {
    kept_.reset();
    host().keepAnswer({});
    refresh();
    const Maze& maze = position();
    const State first = maze.entrance ? roads::firstArrival(*maze.entrance) : State();
    approach_ = first.heading;
    return maze.size().contains(first.cell) ? first.cell : Cell{1, 1};
}

void MazeEditor::toggle(Arrow arrow) {
    if (!canToggle(position(), arrow)) {
        host().showStatus(tr("That arrow would lead off the grid, or from outside it."));
        return;
    }
    change(position().has(arrow) ? tr("Remove Arrow") : tr("Add Arrow"),
           [arrow](Maze& maze) { maze.set(arrow, !maze.has(arrow)); });
}

void MazeEditor::erase(const Pointer& pointer) {
    change(tr("Erase Lines"), [&](Maze& maze) {
        if (const std::optional<State> lane = roads::laneAt(pointer.point, maze.size())) {
            for (const maze::Turn turn : maze::kTurns) {
                maze.set({*lane, turn}, false);
            }
        } else if (pointer.cell && QLineF(pointer.point, roads::centreOf(*pointer.cell)).length() < roads::kHalfWidth) {
            maze.signs.set(*pointer.cell, 0);
        }
    });
}

void MazeEditor::moveEntrance(Cell cell) {
    change(tr("Move Start"), [cell](Maze& maze) {
        maze.entrance = State{cell, inward(maze.size(), cell, maze.entrance.value_or(State()).heading)};
    });
}

void MazeEditor::turnEntrance() {
    change(tr("Turn Start"), [](Maze& maze) {
        State& entrance = *maze.entrance;
        for (int tries = 0; tries == 0 || (tries < 4 && !maze.size().contains(roads::firstArrival(entrance).cell));
             ++tries) {
            entrance.heading = maze::turned(entrance.heading, maze::Turn::Right);
        }
    });
}

void MazeEditor::moveGoal(Cell cell) {
    change(tr("Move Goal"), [cell](Maze& maze) { maze.goal = cell; });
}

void MazeEditor::extendPathTo(Cell cell) {
    change(tr("Draw Line"), [&](Maze& maze) {
        for (const Cell next : cellsAlong(path_.back(), cell)) {
            const Heading leaving = *maze::headingBetween(path_.back(), next);
            const auto arriving =
                path_.size() > 1 ? maze::headingBetween(path_[path_.size() - 2], path_.back()) : std::nullopt;
            if (const auto turn = arriving ? maze::turnBetween(*arriving, leaving) : std::nullopt;
                turn && maze.size().contains(path_.back())) {
                maze.set({{path_.back(), *arriving}, *turn}, true);
            }
            path_.push_back(next);
        }
    });
}

void MazeEditor::press(const Pointer& pointer) {
    beginStroke();
    const Maze& maze = position();
    gesture_ = pointer.button == Qt::RightButton ? Tool::Erase : static_cast<Tool>(tools_->checkedId());
    const bool inIntersection = pointer.cell && !roads::laneAt(pointer.point, maze.size());
    const bool onEntrance = maze.entrance && pointer.cell == maze.entrance->cell;
    if (gesture_ == Tool::Signs && inIntersection && (onEntrance || pointer.cell == maze.goal)) {
        gesture_ = pointer.cell == maze.goal ? Tool::Goal : Tool::Entrance;
    }
    moved_ = gesture_ == Tool::Entrance && !onEntrance;
    path_.clear();
    drag(pointer);
}

void MazeEditor::drag(const Pointer& pointer) {
    if (gesture_ == Tool::Erase) {
        erase(pointer);
    }
    if (!pointer.cell) {
        return;
    }
    const Cell cell = *pointer.cell;
    const std::optional<State> entrance = position().entrance;
    const Cell firstStop = entrance ? maze::ahead(entrance->cell, entrance->heading) : Cell();
    // Setting off the way that the entrance points draws a route; any other way moves the entrance.
    if (gesture_ == Tool::Entrance && !moved_ && tools_->checkedId() == static_cast<int>(Tool::Signs) && entrance &&
        entrance->cell != cell && cellsAlong(entrance->cell, cell).front() == firstStop) {
        gesture_ = Tool::Signs;
        path_ = {entrance->cell};
    }
    if (gesture_ == Tool::Entrance && (!entrance || entrance->cell != cell)) {
        moved_ = true;
        moveEntrance(cell);
    } else if (gesture_ == Tool::Goal) {
        moveGoal(cell);
    } else if (gesture_ == Tool::Signs && path_.empty()) {
        // A drag that starts in a lane arrives by that lane.
        const std::optional<State> lane = roads::laneAt(pointer.point, position().size());
        path_ = {lane ? maze::ahead(lane->cell, maze::reversed(lane->heading)) : cell};
        if (!lane && firstStop == cell) {
            path_.insert(path_.begin(), entrance->cell);
        }
    } else if (gesture_ == Tool::Signs && cell != path_.back() &&
               QLineF(pointer.point, roads::centreOf(cell)).length() < roads::kHalfWidth) {
        moved_ = true;
        extendPathTo(cell);
    }
}

void MazeEditor::release(const Pointer& pointer) {
    const std::optional<State> entrance = position().entrance;
    if (!moved_ && gesture_ != Tool::Erase) {
        const bool drawing = tools_->checkedId() == static_cast<int>(Tool::Signs);
        if (entrance && (drawing ? roads::laneAt(pointer.point, position().size()) == roads::firstArrival(*entrance)
                                 : gesture_ == Tool::Entrance)) {
            turnEntrance();
        } else if (const std::optional<Arrow> arrow = arrowAt(pointer); arrow && drawing) {
            toggle(*arrow);
        }
    }
    path_.clear();
    endStroke();
}

bool MazeEditor::key(const QKeyEvent& event, Cell cursor) {
    switch (event.key()) {
    case Qt::Key_L:
    case Qt::Key_F:
    case Qt::Key_R:
        toggle({{cursor, approach_}, static_cast<maze::Turn>(maze::kTurnLetters.find(static_cast<char>(event.key())))});
        return true;
    case Qt::Key_T:
        approach_ = maze::turned(approach_, maze::Turn::Right);
        return true;
    case Qt::Key_E:
        change(tr("Move Start"),
               [&](Maze& maze) { maze.entrance = State{cursor, inward(maze.size(), cursor, approach_)}; });
        approach_ = position().entrance->heading;
        return true;
    case Qt::Key_G:
        moveGoal(cursor);
        return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        change(tr("Erase Lines"), [cursor](Maze& maze) { maze.signs.set(cursor, 0); });
        return true;
    default:
        return false;
    }
}

void MazeEditor::cursorMoved(Cell from, Cell to, Qt::KeyboardModifiers modifiers) {
    const Heading leaving = *maze::headingBetween(from, to);
    const std::optional<maze::Turn> turn = maze::turnBetween(approach_, leaving);
    if (turn && isOnGrid(position(), {from, approach_}) && modifiers.testFlag(Qt::ShiftModifier)) {
        change(tr("Draw Line"), [&](Maze& maze) { maze.set({{from, approach_}, *turn}, true); });
    }
    approach_ = leaving;
}

void MazeEditor::paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                           std::optional<Cell> cursor) const {
    const Maze& maze = position();
    const QColor accent = view.theme.accent;
    const auto drawPossible = [&](State lane) {
        painter.strokePath(roads::pathOf(lane, roads::usableTurns(maze.size(), lane) & ~roads::turnsOf(maze, lane)),
                           roundPen(faded(view.theme.ink, 0.16), 0.02));
    };
    if (kept_) {
        kept_->paint(painter, scene(), view);
    }
    if (cursor && (isOnGrid(maze, {*cursor, approach_}) || roads::turnsOf(maze, {*cursor, approach_}) != 0)) {
        drawPossible({*cursor, approach_});
        drawRoundedBox(painter, roads::approachOf({*cursor, approach_}), 0.05, roundPen(view.theme.ink, 0.025),
                       Qt::NoBrush);
    }
    if (moved_ && path_.size() > 1) {
        const State lane{path_.back(), *maze::headingBetween(path_[path_.size() - 2], path_.back())};
        drawRing(painter, roads::approachOf(lane).center(), 0.16, 0.035, accent);
    } else if (hover && hover->cell && hover->cell != maze.goal &&
               tools_->checkedId() == static_cast<int>(Tool::Signs)) {
        for (const Heading heading : maze::kHeadings) {
            drawPossible({*hover->cell, heading});
        }
        if (const std::optional<Arrow> arrow = arrowAt(*hover)) {
            painter.strokePath(roads::pathOf(*arrow), roundPen(faded(accent, 0.45), 0.1));
        }
    }
}

} // namespace pw::ui
