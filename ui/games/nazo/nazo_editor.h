// Setting up a Nazo Puyo puzzle: painting the field and the pairs, ordering the queue, and choosing the goal.
#pragma once

#include "ui/board/game/editor.h"
#include "ui/games/nazo/frame.h"

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace pw::ui {

class GoalFields;

class NazoEditor final : public EditorOf<NazoScene> {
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
    void paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                   std::optional<Cell> cursor) const override;

private:
    using Steps = std::vector<nazo::Step>;

    void createTools(ToolPalette& tools);
    void createQueueField(QFormLayout& settings);
    void readQueue(bool finished);
    void showQueue();
    void watchAttempt();
    /// Each column, and each drop's garbage for it, goes to `target(column)`. Nothing happens if a block would leave
    /// the field.
    void moveColumns(const QString& undoText, const std::function<int(int)>& target);

    nazo::Block brush() const;
    void paint(const std::vector<Cell>& cells, nazo::Block block);
    void setSteps(const QString& undoText, Steps steps);
    void pressSlot(int slot, bool erasing);
    void clickSlot(int slot, QPointF point);
    /// Null unless a garbage drop is open for editing.
    const nazo::GarbageDrop* openDrop() const;
    void addGarbage(int column, int blocks);
    void paintOpenDrop(QPainter& painter, const View& view) const;

    QButtonGroup* brushes_ = nullptr;
    QLineEdit* queue_ = nullptr;
    QLabel* queueFault_ = nullptr;
    GoalFields* goal_ = nullptr;
    QPushButton* attempt_ = nullptr;

    Steps shownSteps_; ///< What the typed queue last stood for.
    bool typing_ = false;
    bool painting_ = false;
    std::optional<Cell> lastPainted_;
    std::optional<int> heldSlot_;
    bool slotMoved_ = false;
    std::optional<int> openSlot_;
};

} // namespace pw::ui
