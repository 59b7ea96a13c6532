#include "ui/contest/test_form.h"

#include "ui/board/game/controls.h"
#include "ui/board/game/game_ui.h"
#include "ui/board/game/option_fields.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/widgets/style.h"
#include "ui/common/widgets/typing.h"
#include "ui/common/words.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace pw::ui {

TestForm::TestForm(Preferences& preferences)
    : preferences_(preferences),
      program_(new QLineEdit),
      form_(new QFormLayout),
      seconds_(new QDoubleSpinBox),
      strict_(new QCheckBox(tr("Layout must be exact"))) {
    program_->setAccessibleName(tr("Program"));
    program_->setPlaceholderText(tr("A source file or a command"));
    program_->setAcceptDrops(false); // A dropped file is taken further up, as a path and not as an address.
    connect(program_, &QLineEdit::returnPressed, this, &TestForm::submitted);
    auto* choose = new QAction(icon("open"), tr("Choose a program"), this);
    connect(choose, &QAction::triggered, this, &TestForm::chooseProgram);
    auto* programRow = createBox<QHBoxLayout>(nullptr, {{program_, 1}, createIconButton(choose)});
    setFocusProxy(program_);

    kind_ = new QComboBox;
    kind_->setAccessibleName(tr("Problem"));
    kind_->addItem(tr("Detect from the samples"), QString());
    for (const std::string& kind : contest::contestKinds()) {
        kind_->addItem(uiOf(kind).guide().title, toQString(kind));
    }
    auto* more = new QToolButton;
    more->setText(tr("Options"));
    more->setAccessibleName(more->text());
    more->setProperty("chip", true);
    more->setCheckable(true);
    QWidget* limits = createLimits();
    createBox<QVBoxLayout>(this, {programRow, createBox<QHBoxLayout>(nullptr, {{kind_, 1}, more}), limits}, kNoMargins);
    limits->hide();
    connect(more, &QToolButton::toggled, limits, &QWidget::setVisible);
    connect(kind_, &QComboBox::currentIndexChanged, this, &TestForm::showGameOptions);
    connect(kind_, &QComboBox::activated, this, [this](int index) { kindPicked_ = index > 0; });
    showGameOptions();
}

QWidget* TestForm::createLimits() {
    auto* limits = new QWidget;
    limits->setLayout(form_);
    form_->setContentsMargins({});
    count_ = addNumberField(*form_, tr("Inputs"), contest::kDefaultRuns, 1, contest::kMaxInputs);
    seed_ = addNumberField(*form_, tr("Seed"), 0, 0, 999'999'999);
    seconds_->setAccessibleName(tr("Time limit"));
    preferLatinInput(*seconds_);
    seconds_->setRange(0.01, 3600);
    seconds_->setValue(contest::Limits().time.count());
    seconds_->setSuffix(tr(" s"));
    form_->addRow(tr("Time limit"), seconds_);
    mebibytes_ = addNumberField(*form_, tr("Memory limit"), 0, 0, 1 << 20);
    mebibytes_->setSpecialValueText(tr("none"));
    mebibytes_->setSuffix(tr(" MiB"));
    mebibytes_->setSingleStep(64);
    form_->addRow(strict_);
    return limits;
}

void TestForm::showGameOptions() {
    int lastOwnRow = 0;
    form_->getWidgetPosition(strict_, &lastOwnRow, nullptr);
    while (form_->rowCount() > lastOwnRow + 1) {
        form_->removeRow(lastOwnRow + 1);
    }
    const std::string kind = kind_->currentData().toString().toStdString();
    const std::vector<Option> options = kind.empty() ? std::vector<Option>() : contest::contestOptions(kind);
    gameOptions_ = addOptionFields(*form_, options, "fepvh"); // The menu bar has those letters.
    kind_->setToolTip(kind.empty() ? tr("The program is first run on each problem's sample")
                                   : toQString(contest::contestOf(kind).title()));
    emit kindChanged();
}

TestRequest TestForm::request() const {
    const std::uint64_t memory = mebibytes_->value() * contest::kMebibyte;
    return {program_->text().trimmed(),
            {kind_->currentData().toString().toStdString(), gameOptions_(), count_->value(),
             static_cast<std::uint64_t>(seed_->value())},
            {Control::Seconds(seconds_->value()), memory > 0 ? std::optional(memory) : std::nullopt},
            strict_->isChecked()};
}

void TestForm::setProgram(const QString& path) {
    if (!kindPicked_ && path != program_->text()) {
        setKind({});
    }
    program_->setText(path);
}

void TestForm::setKind(const std::string& kind) {
    if (const int index = kind_->findData(toQString(kind)); index >= 0) {
        kind_->setCurrentIndex(index);
    }
}

bool TestForm::chooseProgram() {
    const QString path = askFileToOpen(*this, preferences_, tr("Choose a Program"));
    if (!path.isEmpty()) {
        preferences_.noteFolderOf(path);
        setProgram(path);
    }
    return !path.isEmpty();
}

} // namespace pw::ui
