#include "ui/design/generate_dialog.h"

#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/game/reading.h"
#include "ui/board/game/controls.h"
#include "ui/board/game/game_ui.h"
#include "ui/board/game/option_fields.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace pw::ui {
namespace {

constexpr int kGradedSet = 20;

} // namespace

GenerateDialog::GenerateDialog(Services& services, CurrentPuzzle& current, QWidget* parent, bool forBook)
    : JobDialog(services, forBook ? tr("Make a Book") : tr("Generate Puzzles"), parent),
      current_(current),
      forBook_(forBook),
      fields_(new QWidget),
      form_(new QFormLayout(fields_)),
      game_(addChoiceField(*form_, tr("G&ame"), {})) {
    setMinimumWidth(400);
    const QString first = current.game() != nullptr && !forBook
                              ? toQString(current.game()->kind())
                              : services.preferences.choices(preferencesKey()).value("game").toString();
    for (const GameUi* game : gameUis()) {
        game_->addItem(game->guide().title);
        if (toQString(game->kind()) == first) {
            game_->setCurrentIndex(game_->count() - 1);
        }
    }
    form_->setContentsMargins({});
    if (forBook) {
        bookSoFar_ = createLabel(TextStyle::Muted, tr("First the puzzles. The title and the paper come next."));
        body().addWidget(bookSoFar_);
    }
    body().addWidget(fields_);
    addButton(tr("&Generate"), [this] { generate(Batch::AsChosen); });
    if (forBook) {
        addButton(tr("Add These, and A&nother Game"), [this] { generate(Batch::BeforeAnother); });
    }
    graded_ = addButton(tr("Graded Set of %1").arg(kGradedSet), [this] { generate(Batch::GradedSet); });
    graded_->setToolTip(tr("Four chapters, from easy to expert, with the other settings as they are"));
    connect(game_, &QComboBox::currentIndexChanged, this, &GenerateDialog::showGame);
    showGame();
}

std::vector<Puzzle> GenerateDialog::askForBook(Services& services, CurrentPuzzle& current, QWidget* parent) {
    GenerateDialog dialog(services, current, parent, true);
    return dialog.exec() == QDialog::Accepted ? std::move(dialog.book_) : std::vector<Puzzle>();
}

std::string GenerateDialog::kind() const {
    return std::string(gameUis()[game_->currentIndex()]->kind());
}

void GenerateDialog::showGame() {
    constexpr int kLargestSeed = 999'999;
    const QVariantMap last = services().preferences.choices(preferencesKey());
    const int count = count_ != nullptr ? count_->value() : last.value("count", forBook_ ? kGradedSet : 1).toInt();
    // The seed is not remembered, or the next batch would be the last one again.
    const int seed = seed_ != nullptr ? seed_->value() : QRandomGenerator::global()->bounded(kLargestSeed);
    while (form_->rowCount() > 1) {
        form_->removeRow(1);
    }
    OptionValues start{{"difficulty", std::string(forBook_ ? kGraded : "")}};
    const QVariantMap values = last.value(toQString(kind())).toMap();
    for (auto value = values.begin(); value != values.end(); ++value) {
        start.set(value.key().toStdString(), value->toString().toStdString());
    }
    options_ = addOptionFields(*form_, kind(), Task::Generate, "ACEGMNW", start);
    addGrowthField(last.value("grows", true).toBool());
    count_ = addNumberField(*form_, tr("How &many"), count, 1, kMaxPuzzles);
    seed_ = addNumberField(*form_, tr("S&eed"), seed, 0, kLargestSeed);
    seed_->setToolTip(tr("The same seed and settings give the same puzzles"));
    graded_->setVisible(!forBook_ && std::ranges::count(optionsOf(kind()), "difficulty", &Option::name) > 0);
    orderTabs({fields_});
    showError({});
}

void GenerateDialog::addGrowthField(bool checked) {
    grows_ = nullptr;
    for (const Option& option : optionsOf(kind())) {
        if (!option.graded.empty()) {
            grows_ = new QCheckBox(
                tr("A graded set gro&ws. %1: from %2 to %3")
                    .arg(toQString(option.title), toQString(option.graded.front()), toQString(option.graded.back())));
            grows_->setAccessibleName(tr("A graded set grows"));
            grows_->setChecked(checked);
            form_->addRow(QString(), grows_);
            auto* field = fields_->findChild<QWidget*>(toQString(option.name));
            const auto enable = [this, field] {
                field->setEnabled(!grows_->isChecked() || options_().text("difficulty") != kGraded);
            };
            connect(grows_, &QCheckBox::toggled, field, enable);
            connect(fields_->findChild<QComboBox*>("difficulty"), &QComboBox::currentIndexChanged, field, enable);
            enable();
        }
    }
}

void GenerateDialog::generate(Batch batch) {
    const bool gradedSet = batch == Batch::GradedSet;
    Recipe recipe{.kind = kind(),
                  .values = options_(),
                  .count = gradedSet ? kGradedSet : count_->value(),
                  .seed = static_cast<std::uint64_t>(seed_->value())};
    QVariantMap values{{"difficulty", QString()}};
    for (const auto& [name, value] : recipe.values.all()) {
        values[toQString(name)] = toQString(value);
    }
    QVariantMap chosen = services().preferences.choices(preferencesKey());
    chosen.insert({{"game", toQString(recipe.kind)}, {"count", count_->value()}, {toQString(recipe.kind), values}});
    if (gradedSet) {
        recipe.values.set("difficulty", std::string(kGraded));
    }
    if (grows_ != nullptr) {
        chosen["grows"] = grows_->isChecked();
    }
    for (const Option& option : optionsOf(recipe.kind)) {
        if (!option.graded.empty() && grows_->isChecked() && recipe.values.text("difficulty") == kGraded) {
            recipe.values.unset(option.name);
        }
    }
    run(
        tr("Generating"),
        [recipe](const Control& control) {
            std::vector<Puzzle> puzzles;
            generateInto(puzzles, recipe, control);
            for (Puzzle& puzzle : puzzles) { // With no name, its number is its place, in the list as in a book.
                puzzle.name.clear();
                puzzle.chapter = translated(puzzle.chapter);
            }
            return puzzles;
        },
        [this, chosen, batch, wanted = recipe.count](std::vector<Puzzle> puzzles) {
            services().preferences.setChoices(preferencesKey(), chosen);
            receive(std::move(puzzles), wanted, batch);
        });
}

void GenerateDialog::addToBook(std::vector<Puzzle> puzzles) {
    std::ranges::move(puzzles, std::back_inserter(book_));
    if (std::ranges::count(book_, book_.front().kind, &Puzzle::kind) < std::ssize(book_)) {
        for (auto first = book_.begin(); first != book_.end();) {
            const std::string title = uiOf(first->kind).guide().title.toStdString();
            for (const std::string kind = first->kind; first != book_.end() && first->kind == kind; ++first) {
                first->chapter = title;
            }
        }
    }
    bookSoFar_->setText(
        tr("The book has %n puzzle(s) so far. Choose the next ones.", nullptr, static_cast<int>(book_.size())));
}

void GenerateDialog::receive(std::vector<Puzzle> puzzles, int wanted, Batch batch) {
    const auto made = static_cast<int>(puzzles.size());
    if (made == 0) {
        showError(tr("Stopped before the first puzzle was ready."));
        return;
    }
    if (std::ssize(book_) + made > kMaxPuzzles) {
        showError(tr("A book may have at most 100,000 puzzles."));
        return;
    }
    if (forBook_) {
        addToBook(std::move(puzzles));
    } else {
        current_.select(current_.document().rowCount() - 1);
        current_.addAfter(std::move(puzzles), tr("Generate"));
    }
    services().messenger.showStatus(made < wanted ? tr("Stopped after %1 of %2 puzzles.").arg(made).arg(wanted)
                                                  : tr("Added %n (puzzle|puzzles, from easy to hard).", nullptr, made));
    if (batch == Batch::BeforeAnother) {
        game_->setCurrentIndex((game_->currentIndex() + 1) % game_->count());
    } else {
        accept();
    }
}

} // namespace pw::ui
