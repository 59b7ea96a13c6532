// Arrow mazes as the shell sees them.
#pragma once

#include "ui/board/game/game_adapter.h"
#include "ui/games/maze/maze_editor.h"
#include "ui/games/maze/maze_play.h"
#include "ui/games/maze/maze_web.h"

namespace pw::ui {

struct MazeUi : GameDefaults {
    using Painter = MazePainter;
    using Editor = MazeEditor;
    using Play = MazePlay;
    using Web = MazeWeb;
    static constexpr std::string_view kKind = maze::kKind;

    static GameGuide guide();
    static maze::Maze blankPosition();
    static std::string nameForAnswer(int row) { return "Maze" + std::to_string(row + 1); }
    static std::optional<NextStep> nextStep(const maze::Maze& maze);
    static QString conditions(const maze::Maze& maze);
    static QString rule(const maze::Maze& maze);
    static OptionValues optionsLike(const maze::Maze& maze);
    static QString cellText(const MazeScene& scene, Cell cell);
    static QString stepText(const MazeScene& scene, int step);
    static QStringList printedAnswer(const MazeScene& scene);
    static PrintedRule printedRule(const maze::Maze& maze, PrintedRule whole);
    /// As on the arrow keys: "up".
    static QString headingName(maze::Heading heading);
    static QString placeText(Cell cell);

    Q_DECLARE_TR_FUNCTIONS(MazeUi)
};

} // namespace pw::ui
