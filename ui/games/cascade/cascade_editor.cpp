#include "ui/games/cascade/cascade_editor.h"

#include "ui/board/game/controls.h"
#include "ui/common/widgets/icons.h"
#include "ui/games/blocks/block.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace pw::ui {

using namespace cascade;

namespace {

/// What is on show: a grid that Solve has built, or else the field's own blocks, if it has any.
Blocks blocksShown(const CascadeScene& scene) {
    const auto& field = scene.position();
    const auto* run = scene.steps();
    if (run != nullptr && run->built) {
        return run->chain->start;
    }
    return field.blocks ? *field.blocks : Blocks(field.size, kEmpty);
}

/// Changes many cells while copying each column only once.
class BlocksEdit {
public:
    explicit BlocksEdit(Blocks blocks) : blocks_(std::move(blocks)), changed_(blocks_.size().columns) {}

    Block at(Cell cell) const {
        return changed_[cell.column - 1].empty() ? blocks_.at(cell) : changed_[cell.column - 1][cell.row - 1];
    }

    void set(Cell cell, Block block) {
        Blocks::Column& column = changed_[cell.column - 1];
        if (column.empty()) {
            column = blocks_.column(cell.column);
        }
        column[cell.row - 1] = block;
    }

    Blocks finish() {
        for (int index = 0; index < std::ssize(changed_); ++index) {
            if (!changed_[index].empty()) {
                blocks_.setColumn(index + 1, std::move(changed_[index]));
            }
        }
        return blocks_;
    }

private:
    Blocks blocks_;
    std::vector<Blocks::Column> changed_;
};

} // namespace

bool hasBlocks(const Field& field) {
    for (int column = 1; field.blocks && column <= field.size.columns; ++column) {
        if (std::ranges::any_of(field.blocks->column(column), [](Block block) { return block != kEmpty; })) {
            return true;
        }
    }
    return false;
}

void CascadeEditor::changeField(const QString& undoText, const std::function<void(Field&)>& alter) {
    change(undoText, [&](Field& field) {
        alter(field);
        if (!hasBlocks(field)) {
            field.blocks.reset();
        }
        field.built = field.built && field == position();
    });
}

void CascadeEditor::createControls(ToolPalette& tools, QFormLayout& settings) {
    palette_ = &tools;
    createTools();
    rules_ = addChoiceField(settings, tr("&Rule"), choiceTitles(kKind, "rules"));
    size_ = addSizeField(settings, {13, 6}, 1, kMaxSide);
    colors_ = addNumberField(settings, tr("&Colours"), 26, 1, 26);
    colors_->setToolTip(tr("How many letters there are to paint with, and for a built grid to use"));
    auto* buildButton = new QPushButton(tr("&Build longest chain"));
    buildButton->setToolTip(tr("Replaces the grid with the longest chain for this size and rule; again gives another"));
    settings.addRow(buildButton);

    connect(buildButton, &QPushButton::clicked, this, [this, buildButton] {
        buildButton->setFocus(); // A number that is still being typed counts once its field loses the focus.
        build();
    });
    connect(rules_, &QComboBox::activated, this, [this](int index) {
        changeField(tr("Change Rule"), [rules = allRules()[index]](Field& field) {
            if (rules.puyo != field.rules.puyo) { // That game brings its own hidden rows and colours.
                field.hiddenRows.reset();
                field.colors.reset();
            }
            field.rules = rules;
        });
    });
    connect(size_, &SizeField::edited, this, [this](Size size) {
        changeField(tr("Resize"), [size](Field& field) {
            if (field.blocks) {
                field.blocks = field.blocks->resized(size, kEmpty, size.rows - field.size.rows);
            }
            field.size = size;
        });
    });
    connect(colors_, &QSpinBox::valueChanged, this, [this](int colors) {
        changeField(tr("Change Colours"), [colors](Field& field) { field.colors = colors; });
    });
}

void CascadeEditor::createRareControls(QFormLayout& settings) {
    hiddenRows_ = addNumberField(settings, tr("H&idden rows"), 0, 0, kMaxSide);
    hiddenRows_->setToolTip(tr("Blocks in this many top rows fall, but never match"));
    connect(hiddenRows_, &QSpinBox::valueChanged, this, [this](int rows) {
        changeField(tr("Change Hidden Rows"), [rows](Field& field) { field.hiddenRows = rows; });
    });
}

void CascadeEditor::createTools() {
    tools_ = palette_->addBlock(22);
    palette_->addTool(static_cast<int>(Tool::Paint), icon("paint"), tr("Paint"), tr("click or drag"));
    palette_->addTool(static_cast<int>(Tool::Fill), icon("fill"), tr("Fill"), tr("click an area of equal cells"));
    palette_->addTool(static_cast<int>(Tool::Erase), icon("erase"), tr("Erase"), tr("or drag with the right button"));
    palette_->arrange(tools_, {0, 1, 2}, 3);

    blocks_ = palette_->addBlock(22);
    for (const Block block : std::string(alphabetOf({})) + kGarbage) {
        const QIcon picture = drawnIcon([block](QPainter& painter) {
            painter.translate(0.5, 0.5);
            drawBlock(painter, block, false);
        });
        palette_->addTool(block, picture, block == kGarbage ? tr("Garbage") : tr("Block %1").arg(block),
                          tr("or type %1").arg(block));
    }
    connect(blocks_, &QButtonGroup::idClicked, this, [this] {
        if (tool() == Tool::Erase) {
            tools_->button(static_cast<int>(Tool::Paint))->setChecked(true);
        }
    });
}

void CascadeEditor::refresh() {
    const Field& field = position();
    const std::string shown = std::string(field.palette()) + kGarbage;
    palette_->arrange(blocks_, {shown.begin(), shown.end()}, 3);
    const std::vector<Rules> rules = allRules();
    rules_->setCurrentIndex(static_cast<int>(std::ranges::find(rules, field.rules) - rules.begin()));
    size_->setValue(field.size);
    setQuietly(*hiddenRows_, field.hidden(), field.size.rows);
    setQuietly(*colors_, static_cast<int>(field.palette().size()), static_cast<int>(alphabetOf(field.rules).size()));
}

void CascadeEditor::clear() {
    changeField(tr("Clear"), [](Field& field) { field.blocks.reset(); });
}

void CascadeEditor::build() {
    changeSlowly(tr("Build Longest Chain"), [seed = nextSeed_++](Field& field, const Control& control) {
        field.blocks = cascade::build(field, seed, control).start;
        field.built = true;
    });
}

CascadeEditor::Tool CascadeEditor::tool() const {
    return static_cast<Tool>(tools_->checkedId());
}

Block CascadeEditor::brush() const {
    return tool() == Tool::Erase ? kEmpty : static_cast<Block>(blocks_->checkedId());
}

void CascadeEditor::paint(const std::vector<Cell>& cells, Block block) {
    BlocksEdit edit(blocksShown(scene()));
    for (const Cell cell : cells) {
        if (position().size.contains(cell)) {
            edit.set(cell, block);
        }
    }
    changeField(block == kEmpty ? tr("Erase") : tr("Paint"), [&](Field& field) { field.blocks = edit.finish(); });
}

void CascadeEditor::fill(Cell start, Block block) {
    BlocksEdit edit(blocksShown(scene()));
    const Block old = edit.at(start);
    const Size size = position().size;
    edit.set(start, block);
    for (std::vector<Cell> waiting{start}; old != block && !waiting.empty();) {
        const auto [row, column] = waiting.back();
        waiting.pop_back();
        for (const Cell next :
             {Cell{row, column - 1}, Cell{row, column + 1}, Cell{row - 1, column}, Cell{row + 1, column}}) {
            if (size.contains(next) && edit.at(next) == old) {
                edit.set(next, block);
                waiting.push_back(next);
            }
        }
    }
    changeField(tr("Fill"), [&](Field& field) { field.blocks = edit.finish(); });
}

void CascadeEditor::press(const Pointer& pointer) {
    beginStroke();
    lastPainted_.reset();
    if (pointer.cell && tool() == Tool::Fill && pointer.button == Qt::LeftButton) {
        fill(*pointer.cell, brush());
    } else {
        drag(pointer);
    }
}

void CascadeEditor::drag(const Pointer& pointer) {
    const bool erasing = pointer.button == Qt::RightButton;
    if (pointer.cell && pointer.cell != lastPainted_ && (erasing || tool() != Tool::Fill)) {
        paint(lastPainted_ ? cellsAlong(*lastPainted_, *pointer.cell) : std::vector{*pointer.cell},
              erasing ? kEmpty : brush());
    }
    lastPainted_ = pointer.cell;
}

void CascadeEditor::release(const Pointer& /*pointer*/) {
    endStroke();
}

bool CascadeEditor::key(const QKeyEvent& event, Cell cursor) {
    const int key = event.key();
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_1 && key <= Qt::Key_9) || key == Qt::Key_NumberSign) {
        if (QAbstractButton* button = blocks_->button(key); button != nullptr && !button->isHidden()) {
            button->setChecked(true);
        }
        paint({cursor}, static_cast<Block>(key));
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_Period || key == Qt::Key_0) {
        paint({cursor}, kEmpty);
    } else if (!isActionKey(key)) {
        return false;
    } else if (tool() == Tool::Fill) {
        fill(cursor, brush());
    } else {
        paint({cursor}, brush());
    }
    return true;
}

void CascadeEditor::paintOver(QPainter& painter, const View& /*view*/, const std::optional<Pointer>& hover,
                              std::optional<Cell> /*cursor*/) const {
    if (hover && hover->cell && brush() != kEmpty && blockAt(scene(), *hover->cell) == kEmpty) {
        painter.save();
        painter.translate(hover->cell->column - 0.5, hover->cell->row - 0.5);
        painter.setOpacity(0.3);
        drawBlock(painter, brush(), false);
        painter.restore();
    }
}

} // namespace pw::ui
