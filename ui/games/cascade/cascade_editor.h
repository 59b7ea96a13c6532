// Setting up a cascade: painting, filling and erasing blocks, choosing the rule, and building the longest chain.
#pragma once

#include "ui/board/game/editor.h"
#include "ui/games/cascade/cascade_painter.h"

class QButtonGroup;
class QComboBox;
class QSpinBox;

namespace pw::ui {

class SizeField;

bool hasBlocks(const cascade::Field& field);

class CascadeEditor final : public EditorOf<CascadeScene> {
    Q_OBJECT

public:
    using EditorOf::EditorOf;

    void createControls(ToolPalette& tools, QFormLayout& settings) override;
    void createRareControls(QFormLayout& settings) override;
    void refresh() override;
    void clear() override;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    void paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                   std::optional<Cell> cursor) const override;

private:
    enum class Tool : std::uint8_t { Paint, Fill, Erase };

    /// As `change`. It also clears `built` if the field changed, and `blocks` if none is left.
    void changeField(const QString& undoText, const std::function<void(cascade::Field&)>& alter);
    void createTools();
    Tool tool() const;
    cascade::Block brush() const;
    void paint(const std::vector<Cell>& cells, cascade::Block block);
    void fill(Cell start, cascade::Block block);
    void build();

    ToolPalette* palette_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    QButtonGroup* blocks_ = nullptr;
    QComboBox* rules_ = nullptr;
    SizeField* size_ = nullptr;
    QSpinBox* hiddenRows_ = nullptr;
    QSpinBox* colors_ = nullptr;

    std::optional<Cell> lastPainted_;
    std::uint64_t nextSeed_ = 0;
};

} // namespace pw::ui
