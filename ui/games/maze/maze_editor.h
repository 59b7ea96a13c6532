// Setting up a maze: toggling arrows, laying signs along a path, and moving the entrance and goal.
#pragma once

#include "ui/board/game/editor.h"
#include "ui/games/maze/kept_route.h"
#include "ui/games/maze/maze_painter.h"

class QButtonGroup;
class QComboBox;
class QCheckBox;

namespace pw::ui {

class SizeField;

class MazeEditor final : public EditorOf<MazeScene> {
    Q_OBJECT

public:
    using EditorOf::EditorOf;

    void createControls(ToolPalette& tools, QFormLayout& settings) override;
    void createRareControls(QFormLayout& settings) override;
    void refresh() override;
    Cell resetForNewPuzzle() override;
    void clear() override;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    void cursorMoved(Cell from, Cell to, Qt::KeyboardModifiers modifiers) override;
    void paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                   std::optional<Cell> cursor) const override;
    double smallestScale() const override;

private:
    enum class Tool : std::uint8_t { Signs, Entrance, Goal, Erase };

    std::optional<maze::Arrow> arrowAt(const Pointer& pointer) const;
    void toggle(maze::Arrow arrow);
    void erase(const Pointer& pointer);
    void moveEntrance(Cell cell);
    void turnEntrance();
    void moveGoal(Cell cell);
    void extendPathTo(Cell cell);
    void resize(Size size);

    QButtonGroup* tools_ = nullptr;
    SizeField* size_ = nullptr;
    QComboBox* ties_ = nullptr;
    QCheckBox* keep_ = nullptr;
    std::optional<KeptRoute> kept_;

    Tool gesture_ = Tool::Signs;
    bool moved_ = false;
    maze::Route path_;                              ///< Of the drag under way.
    maze::Heading approach_ = maze::Heading::North; ///< The lane of the keyboard's cursor.
};

} // namespace pw::ui
