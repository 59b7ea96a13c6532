#include "ui/games/nazo/goal_fields.h"

#include "ui/board/game/controls.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/typing.h"
#include "ui/common/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace pw::ui {

using namespace nazo;

namespace {

/// What each kind starts with: a number that suits one kind is often impossible for the next.
constexpr std::array<int, kGoalKindNames.size()> kUsualNumbers{3, 2, 8, 2, 6, 3, 12};

/// The first choice of such a field is "none".
template <typename Enum>
std::optional<Enum> choiceOf(const QComboBox& field) {
    return field.currentIndex() > 0 ? std::optional(static_cast<Enum>(field.currentIndex() - 1)) : std::nullopt;
}

template <typename Enum>
int indexOf(std::optional<Enum> choice) {
    return choice ? static_cast<int>(*choice) + 1 : 0;
}

} // namespace

QString GoalFields::titleOf(nazo::GoalKind kind) {
    return kindTitles()[static_cast<int>(kind)];
}

QStringList GoalFields::kindTitles() {
    return {tr("Chain"),           tr("Colours at once"),  tr("Blocks at once"), tr("Groups at once"),
            tr("Size of a group"), tr("Colours in total"), tr("Blocks in total")};
}

GoalFields::GoalFields(QFormLayout& form, const QString& label)
    : kind_(addChoiceField(form, label, QStringList{tr("Nothing to count")} + kindTitles())),
      comparison_(new QComboBox),
      number_(new QSpinBox) {
    setParent(kind_);
    preferLatinInput(*number_);
    comparison_->setAccessibleName(tr("Exactly or at least"));
    comparison_->addItems({tr("exactly"), tr("at least")});
    number_->setAccessibleName(tr("Goal number"));
    number_->setRange(0, kMaxGoalNumber);
    number_->setKeyboardTracking(false);
    form.addRow(QString(), createBox<QHBoxLayout>(nullptr, {{comparison_, 1}, {number_, 1}}));

    QStringList counted;
    QStringList cleared{tr("nothing", "need be cleared")};
    for (std::size_t index = 0; index < kClassNames.size(); ++index) {
        const QString noun = toQString(labelOf(static_cast<BlockClass>(index)));
        counted << (index == 0 ? tr("any %1").arg(noun) : noun);
        cleared << tr("all %1").arg(noun);
    }
    color_ = addChoiceField(form, tr("Counting"), counted);
    clear_ = addChoiceField(form, tr("Clear", "the blocks that a goal asks to be cleared"), cleared);
    clear_->setToolTip(tr("None of these may be left when the goal is met"));

    const auto tell = [this] {
        const Goal goal = value();
        setValue(goal);
        emit edited(goal);
    };
    connect(kind_, &QComboBox::activated, this, [this, tell] {
        const std::optional<GoalKind> kind = choiceOf<GoalKind>(*kind_);
        if (kind && kind != shownKind_) {
            setQuietly(*number_, kUsualNumbers[static_cast<std::size_t>(*kind)], kMaxGoalNumber);
        }
        tell();
    });
    for (QComboBox* field : {comparison_, color_, clear_}) {
        connect(field, &QComboBox::activated, this, tell);
    }
    connect(number_, &QSpinBox::valueChanged, this, tell);
}

Goal GoalFields::value() const {
    return Goal{choiceOf<GoalKind>(*kind_), number_->value(), comparison_->currentIndex() == 1,
                static_cast<BlockClass>(color_->currentIndex()), choiceOf<BlockClass>(*clear_)}
        .normalized();
}

void GoalFields::setValue(const Goal& goal) {
    shownKind_ = goal.kind;
    kind_->setCurrentIndex(indexOf(goal.kind));
    kind_->setAccessibleDescription(toQString(sentenceOf(goal)));
    comparison_->setCurrentIndex(goal.orMore ? 1 : 0);
    setQuietly(*number_, goal.number, kMaxGoalNumber);
    color_->setCurrentIndex(static_cast<int>(goal.color));
    clear_->setCurrentIndex(indexOf(goal.clear));
    comparison_->setEnabled(goal.kind.has_value());
    number_->setEnabled(goal.kind.has_value());
    color_->setEnabled(goal.kind && usesColor(*goal.kind));
}

QWidget* GoalFields::firstField() const {
    return kind_;
}

} // namespace pw::ui
