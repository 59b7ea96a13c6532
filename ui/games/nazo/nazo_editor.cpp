#include "ui/games/nazo/nazo_editor.h"

#include "core/common/messages.h"
#include "core/nazo/adapter/game.h"
#include "ui/board/canvas/drawing.h"
#include "ui/board/game/controls.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/widgets/typing.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"
#include "ui/games/nazo/goal_fields.h"
#include "ui/games/nazo/pieces.h"
#include "ui/games/nazo/queue.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace pw::ui {

using namespace nazo;

namespace {

/// Above the field, where an open garbage drop has its count for this column.
QRectF counterOf(int column) {
    return {column - 0.95, -1.1, 0.9, 0.85};
}

std::optional<int> counterAt(QPointF point) {
    for (int column = 1; column <= kColumns; ++column) {
        if (counterOf(column).contains(point)) {
            return column;
        }
    }
    return std::nullopt;
}

} // namespace

void NazoEditor::createControls(ToolPalette& tools, QFormLayout& settings) {
    createTools(tools);
    createQueueField(settings);
    goal_ = new GoalFields(settings, tr("&Goal", "Nazo Puyo"));
    connect(goal_, &GoalFields::edited, this, [this](const Goal& goal) {
        endStroke();
        change(tr("Change Goal"), [&](Nazo& puzzle) { puzzle.goal = goal; });
    });
    attempt_ = new QPushButton(icon("play"), tr("Play the link's placements"));
    attempt_->setToolTip(tr("The link came with its author's placements"));
    settings.addRow(attempt_);
    connect(attempt_, &QPushButton::clicked, this, &NazoEditor::watchAttempt);
}

void NazoEditor::createRareControls(QFormLayout& settings) {
    const auto button = [this](const QString& text, const QString& name, const std::function<int(int)>& target) {
        auto* made = new QPushButton(text);
        made->setAccessibleName(name);
        made->setToolTip(name);
        made->setMinimumWidth(made->fontMetrics().horizontalAdvance(text) + 20);
        connect(made, &QPushButton::clicked, this, [this, name, target] { moveColumns(name, target); });
        return made;
    };
    settings.addRow(tr("Field"),
                    createBox<QHBoxLayout>(
                        nullptr, {button(tr("Mirror"), tr("Mirror"), [](int column) { return kColumns + 1 - column; }),
                                  button("←", tr("Shift Left"), [](int column) { return column - 1; }),
                                  button("→", tr("Shift Right"), [](int column) { return column + 1; })}));
}

void NazoEditor::moveColumns(const QString& undoText, const std::function<int(int)>& target) {
    Nazo moved{.steps = position().steps, .goal = position().goal};
    bool fits = true;
    const auto place = [&](int column) {
        fits = fits && kFieldSize.contains({1, target(column)});
        return std::clamp(target(column), 1, kColumns);
    };
    for (const Cell cell : kCells) {
        if (const Block block = position().field.at(cell); block != kEmpty) {
            moved.field.set({cell.row, place(cell.column)}, block);
        }
    }
    for (Step& step : moved.steps) {
        if (auto* drop = std::get_if<GarbageDrop>(&step)) {
            const GarbageDrop before = std::exchange(*drop, {});
            for (int column = 1; column <= kColumns; ++column) {
                if (before.counts[column - 1] > 0) {
                    drop->counts[place(column) - 1] = before.counts[column - 1];
                }
            }
        }
    }
    if (!fits) {
        host().showStatus(tr("Blocks or garbage would leave the field. Empty that column first."));
        return;
    }
    endStroke();
    change(undoText, [&](Nazo& puzzle) { puzzle = moved; });
}

void NazoEditor::createTools(ToolPalette& tools) {
    brushes_ = tools.addBlock(28);
    std::vector<int> ids(kBlocks.begin(), kBlocks.end());
    for (const Block block : kBlocks) {
        const QIcon picture = drawnIcon(
            [block](QPainter& painter) { drawNazoBlock(painter, block, {0.5, 0.5}, {.scale = kLetterScale}); });
        tools.addTool(block, picture, toQString(capitalized(wordFor(block))), tr("or type %1").arg(block));
    }
    ids.push_back(kEmpty);
    tools.addTool(kEmpty, icon("erase"), tr("Erase"), tr("or use the right button"));
    tools.arrange(brushes_, ids, 1);
}

void NazoEditor::createQueueField(QFormLayout& settings) {
    queue_ = new QLineEdit;
    preferLatinInput(*queue_);
    queue_->setAccessibleName(tr("Pairs"));
    queue_->setPlaceholderText(tr("such as RB GG"));
    queue_->setToolTip(tr("Two of R, G, B, Y and P for each pair, the lower block first.\n"
                          "A garbage drop is a count for each column: [0 1 0 0 0 1]"));
    settings.addRow(tr("Pai&rs"), queue_);
    queueFault_ = createLabel(TextStyle::Body);
    queueFault_->setObjectName("queueFault");
    setTone(*queueFault_, Tone::Bad);
    queueFault_->hide();
    settings.addRow(queueFault_);
    connect(queue_, &QLineEdit::textEdited, this, [this] { readQueue(false); });
    connect(queue_, &QLineEdit::editingFinished, this, [this] { readQueue(true); });
}

/// What is typed takes effect as soon as it makes sense, and all of it is one undo step.
void NazoEditor::readQueue(bool finished) {
    if (finished && !typing_) {
        return;
    }
    if (!std::exchange(typing_, true)) {
        beginStroke();
    }
    QString fault;
    try {
        shownSteps_ = queueFrom(queue_->text());
        setSteps(tr("Change Pairs"), shownSteps_);
    } catch (const Error& error) {
        fault = sentence(error.what());
    }
    queueFault_->setText(fault);
    queueFault_->setVisible(finished && !fault.isEmpty());
    if (finished) {
        typing_ = false;
        endStroke();
    }
    if (finished && fault.isEmpty()) {
        queue_->setText(queueText(shownSteps_));
    }
}

void NazoEditor::refresh() {
    const Nazo& puzzle = position();
    if (puzzle.steps != std::exchange(shownSteps_, puzzle.steps)) {
        showQueue();
    }
    goal_->setValue(puzzle.goal);
    attempt_->setVisible(!puzzle.attempt.empty());
}

void NazoEditor::showQueue() {
    if (std::exchange(typing_, false)) {
        endStroke();
    }
    queue_->setText(queueText(position().steps));
    queue_->setCursorPosition(0);
    queueFault_->hide();
}

Cell NazoEditor::resetForNewPuzzle() {
    openSlot_.reset();
    heldSlot_.reset();
    showQueue();
    return {1, 1};
}

void NazoEditor::watchAttempt() {
    const Run played = run(position(), position().attempt);
    host().watch(timelineOf(played),
                 played.end.status == GameStatus::Won
                     ? tr("The link's placements win.")
                     : tr("The link's placements miss: %1.").arg(toQString(whyMissed(position(), played))));
}

void NazoEditor::clear() {
    change(tr("Clear"), [](Nazo& puzzle) {
        puzzle.field = {};
        puzzle.attempt.clear();
    });
}

Block NazoEditor::brush() const {
    return static_cast<Block>(brushes_->checkedId());
}

void NazoEditor::paint(const std::vector<Cell>& cells, Block block) {
    change(block == kEmpty ? tr("Erase") : tr("Paint"), [&](Nazo& puzzle) {
        for (const Cell cell : cells) {
            puzzle.field.set(cell, block);
        }
    });
}

void NazoEditor::setSteps(const QString& undoText, Steps steps) {
    if (steps != position().steps) {
        change(undoText, [&](Nazo& puzzle) {
            puzzle.steps = std::move(steps);
            puzzle.attempt.clear(); // It was for other pairs.
        });
    }
}

const GarbageDrop* NazoEditor::openDrop() const {
    const Steps& steps = position().steps;
    return openSlot_ && *openSlot_ < std::ssize(steps) ? std::get_if<GarbageDrop>(&steps[*openSlot_]) : nullptr;
}

void NazoEditor::addGarbage(int column, int blocks) {
    Steps steps = position().steps;
    int& count = std::get<GarbageDrop>(steps[*openSlot_]).counts[column - 1];
    count = std::clamp(count + blocks, 0, kRows);
    setSteps(tr("Change Garbage"), std::move(steps));
}

void NazoEditor::pressSlot(int slot, bool erasing) {
    Steps steps = position().steps;
    const auto count = static_cast<int>(steps.size());
    if (slot < count && erasing) {
        steps.erase(steps.begin() + slot);
        setSteps(tr("Remove from Queue"), std::move(steps));
    } else if (slot < count) {
        heldSlot_ = slot;
    } else if (slot == count) {
        const Block color = isColor(brush()) ? brush() : kColors.front();
        steps.emplace_back(Pair{color, color});
        setSteps(tr("Add Pair"), std::move(steps));
    } else {
        steps.emplace_back(GarbageDrop{{1, 1, 1, 1, 1, 1}});
        setSteps(tr("Add Garbage Drop"), std::move(steps));
        clickSlot(count, {});
    }
}

void NazoEditor::clickSlot(int slot, QPointF point) {
    Steps steps = position().steps;
    auto* pair = std::get_if<Pair>(&steps[slot]);
    if (pair == nullptr) {
        openSlot_ = slot;
        host().showStatus(tr("Above the field, click a column's count for more garbage, or right-click it for less."));
    } else if (isColor(brush())) {
        (point.y() < QueueLayout(scene()).slot(slot).center().y() ? pair->child : pair->axis) = brush();
        setSteps(tr("Change Pairs"), std::move(steps));
    } else {
        host().showStatus(tr("A pair is made of colours. Garbage comes in a drop of its own."));
    }
}

void NazoEditor::press(const Pointer& pointer) {
    beginStroke();
    lastPainted_.reset();
    heldSlot_.reset();
    painting_ = slotMoved_ = false;
    const bool erasing = pointer.button == Qt::RightButton || brush() == kEmpty;
    if (const std::optional<int> column = counterAt(pointer.point); column && openDrop() != nullptr) {
        addGarbage(*column, erasing ? -1 : 1);
        return;
    }
    openSlot_.reset();
    if (const std::optional<int> slot = QueueLayout(scene()).slotAt(pointer.point)) {
        pressSlot(*slot, erasing);
    } else {
        painting_ = true;
        drag(pointer);
    }
}

void NazoEditor::drag(const Pointer& pointer) {
    if (painting_) {
        if (pointer.cell && pointer.cell != lastPainted_) {
            paint(lastPainted_ ? cellsAlong(*lastPainted_, *pointer.cell) : std::vector{*pointer.cell},
                  pointer.button == Qt::RightButton ? kEmpty : brush());
        }
        lastPainted_ = pointer.cell;
        return;
    }
    Steps steps = position().steps;
    const std::optional<int> slot = QueueLayout(scene()).slotAt(pointer.point);
    if (heldSlot_ && slot && slot != heldSlot_ && std::max(*slot, *heldSlot_) < std::ssize(steps)) {
        const Step moved = steps[*heldSlot_];
        steps.erase(steps.begin() + *heldSlot_);
        steps.insert(steps.begin() + *slot, moved);
        heldSlot_ = slot;
        slotMoved_ = true;
        setSteps(tr("Reorder Queue"), std::move(steps));
    }
}

void NazoEditor::release(const Pointer& pointer) {
    const std::optional<int> slot = std::exchange(heldSlot_, std::nullopt);
    if (slot && !slotMoved_ && *slot < std::ssize(position().steps) &&
        slot == QueueLayout(scene()).slotAt(pointer.point)) {
        clickSlot(*slot, pointer.point);
    }
    endStroke();
}

bool NazoEditor::key(const QKeyEvent& event, Cell cursor) {
    const int key = event.key();
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_Period) {
        paint({cursor}, kEmpty);
    } else if (QAbstractButton* button = brushes_->button(key == Qt::Key_O ? kGarbage : key)) {
        button->setChecked(true);
        paint({cursor}, brush());
    } else if (isActionKey(key)) {
        paint({cursor}, brush());
    } else {
        return false;
    }
    return true;
}

void NazoEditor::paintOpenDrop(QPainter& painter, const View& view) const {
    drawRoundedBox(painter, QueueLayout(scene()).slot(*openSlot_), 0.18, QPen(view.theme.accent, 0.05), Qt::NoBrush);
    for (int column = 1; column <= kColumns; ++column) {
        drawRoundedBox(painter, counterOf(column), 0.18, QPen(view.theme.accent, 0.05), wellColour(view));
        drawLabel(painter, counterOf(column).center(), 0.42, QString("×%1").arg(openDrop()->counts[column - 1]),
                  view.theme.ink, true, 0.75);
    }
}

void NazoEditor::paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                           std::optional<Cell> /*cursor*/) const {
    if (openDrop() != nullptr) {
        paintOpenDrop(painter, view);
    }
    if (!hover) {
        return;
    }
    const QueueLayout layout(scene());
    if (const std::optional<int> slot = layout.slotAt(hover->point)) {
        drawRoundedBox(painter, layout.slot(*slot), 0.18, Qt::NoPen, faded(view.theme.accent, 0.12));
    } else if (hover->cell && brush() != kEmpty && position().field.at(*hover->cell) == kEmpty) {
        painter.setOpacity(0.3);
        drawNazoBlock(painter, brush(), fieldPoint(*hover->cell), view);
        painter.setOpacity(1);
    }
}

} // namespace pw::ui
