#include "ui/board/game/controls.h"

#include "core/collection/jobs.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/typing.h"
#include "ui/common/words.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace pw::ui {
namespace {

QSpinBox* createNumber(const QString& name, int value, int lowest, int highest) {
    auto* field = new QSpinBox;
    preferLatinInput(*field);
    field->setAccessibleName(withoutMnemonic(name));
    field->setRange(lowest, highest);
    field->setValue(value);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

ToolPalette::ToolPalette(QWidget* parent) : QWidget(parent) {
    createBox<QVBoxLayout>(this, {Stretch()}, QMargins(10, 4, 0, 4), 12);
}

QButtonGroup* ToolPalette::addBlock(int iconSize) {
    iconSize_ = iconSize;
    block_ = new QButtonGroup(this);
    auto* grid = grids_[block_] = new QGridLayout;
    grid->setSpacing(2);
    grid->setAlignment(Qt::AlignHCenter);
    static_cast<QVBoxLayout*>(layout())->insertLayout(layout()->count() - 1, grid);
    return block_;
}

void ToolPalette::addTool(int id, const QIcon& icon, const QString& name, const QString& help) {
    auto* button = new QToolButton(this);
    button->setIcon(icon);
    button->setIconSize({iconSize_, iconSize_});
    button->setAccessibleName(name);
    button->setToolTip(help.isEmpty() ? name : name + ": " + help);
    button->setCheckable(true);
    button->setChecked(block_->buttons().isEmpty());
    button->setFocusPolicy(Qt::TabFocus);
    block_->addButton(button, id);
}

void ToolPalette::arrange(QButtonGroup* block, const std::vector<int>& ids, int columns) {
    QGridLayout* grid = grids_[block];
    for (QAbstractButton* button : block->buttons()) {
        grid->removeWidget(button);
        const auto place = static_cast<int>(std::ranges::find(ids, block->id(button)) - ids.begin());
        if (place < std::ssize(ids)) {
            grid->addWidget(button, place / columns, place % columns);
        }
        button->setVisible(place < std::ssize(ids));
    }
    if (block->checkedButton()->isHidden()) {
        block->button(ids.front())->setChecked(true);
    }
}

SizeField::SizeField(Size initial, int lowest, int highest)
    : rows_(createNumber(tr("Rows"), initial.rows, lowest, highest)),
      columns_(createNumber(tr("Columns"), initial.columns, lowest, highest)) {
    createBox<QHBoxLayout>(this, {{rows_, 1}, new QLabel("×"), {columns_, 1}}, kNoMargins);

    for (QSpinBox* field : {rows_, columns_}) {
        field->setToolTip(field->accessibleName());
        connect(field, &QSpinBox::valueChanged, this, [this] { emit edited(value()); });
    }
}

Size SizeField::value() const {
    return {rows_->value(), columns_->value()};
}

void SizeField::setValue(Size size) {
    setQuietly(*rows_, size.rows, rows_->maximum());
    setQuietly(*columns_, size.columns, columns_->maximum());
}

SizeField* addSizeField(QFormLayout& form, Size initial, int lowest, int highest, const QString& label) {
    auto* field = new SizeField(initial, lowest, highest);
    form.addRow(label, field);
    qobject_cast<QLabel*>(form.labelForField(field))->setBuddy(field->findChild<QSpinBox*>());
    return field;
}

QSpinBox* addNumberField(QFormLayout& form, const QString& label, int value, int lowest, int highest) {
    QSpinBox* field = createNumber(label, value, lowest, highest);
    form.addRow(label, field);
    return field;
}

QComboBox* addChoiceField(QFormLayout& form, const QString& label, const QStringList& choices) {
    auto* field = new QComboBox;
    field->setAccessibleName(withoutMnemonic(label));
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(10);
    field->setMaxVisibleItems(20);
    field->addItems(choices);
    form.addRow(label, field);
    return field;
}

QStringList choiceTitles(std::string_view kind, std::string_view option) {
    const std::vector<Option> options = optionsOf(kind);
    QStringList titles;
    for (const Option::Choice& choice : std::ranges::find(options, option, &Option::name)->choices) {
        titles << toQString(choice.title);
    }
    return titles;
}

void setQuietly(QSpinBox& field, int value, int highest) {
    if (field.value() == value && field.maximum() == highest) {
        return; // Leaves alone what is being typed.
    }
    const QSignalBlocker blocker(field);
    field.setMaximum(highest);
    field.setValue(value);
}

} // namespace pw::ui
