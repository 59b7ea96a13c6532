#include "ui/shell/generate_dialog.h"

#include "core/collection/jobs.h"
#include "core/common/reading.h"
#include "ui/game/controls.h"
#include "ui/game/words.h"
#include "ui/shell/style.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace pw::ui {

GenerateDialog::GenerateDialog(Session& session, QWidget* parent)
    : JobDialog(session, tr("Generate Puzzles"), parent),
      fields_(new QWidget),
      form_(new QFormLayout(fields_)),
      game_(addChoiceField(*form_, tr("G&ame"), {})) {
    setMinimumWidth(400);
    for (const GameUi* game : gameUis()) {
        game_->addItem(game->guide().title);
        if (game == session.game()) {
            game_->setCurrentIndex(game_->count() - 1);
        }
    }
    form_->setContentsMargins({});
    body().addWidget(fields_);
    addButton(tr("&Generate"), [this] { generate(); });
    connect(game_, &QComboBox::currentIndexChanged, this, &GenerateDialog::showGame);
    showGame();
}

void GenerateDialog::showGame() {
    constexpr int kLargestSeed = 999'999;
    const int count = count_ != nullptr ? count_->value() : 1;
    const int seed = seed_ != nullptr ? seed_->value() : QRandomGenerator::global()->bounded(kLargestSeed);
    while (form_->rowCount() > 1) {
        form_->removeRow(1);
    }
    fillRecipe_ = gameUis()[game_->currentIndex()]->createRecipeFields(*form_);
    count_ = addNumberField(*form_, tr("How &many"), count, 1, kMaxPuzzles);
    seed_ = addNumberField(*form_, tr("S&eed"), seed, 0, kLargestSeed);
    seed_->setToolTip(tr("The same seed and settings give the same puzzles"));
    orderTabs({fields_});
    complain({});
}

void GenerateDialog::generate() {
    Recipe recipe{.kind = std::string(gameUis()[game_->currentIndex()]->kind()),
                  .count = count_->value(),
                  .seed = static_cast<std::uint64_t>(seed_->value())};
    recipe.firstNumber = session().document.rowCount() + 1;
    fillRecipe_(recipe);
    run(
        tr("Generating"), [recipe](const Control& control) { return pw::generate(recipe, control); },
        [this, wanted = recipe.count](std::vector<Puzzle> puzzles) {
            const auto made = std::ssize(puzzles);
            if (made == 0) {
                complain(tr("Stopped before the first puzzle was ready."));
                return;
            }
            session().addPuzzles(std::move(puzzles), tr("Generate"));
            emit session().said(made < wanted
                                    ? tr("Stopped after %1 of %2 puzzles.").arg(made).arg(wanted)
                                    : plural(made, tr("Added 1 puzzle."), tr("Added %1 puzzles, from easy to hard.")));
            accept();
        });
}

} // namespace pw::ui
