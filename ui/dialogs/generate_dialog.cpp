#include "ui/dialogs/generate_dialog.h"

#include "core/collection/jobs.h"
#include "core/common/reading.h"
#include "ui/dialogs/option_fields.h"
#include "ui/game/controls.h"
#include "ui/game/game_ui.h"
#include "ui/game/words.h"
#include "ui/widgets/style.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace pw::ui {

GenerateDialog::GenerateDialog(Services& services, CurrentPuzzle& current, QWidget* parent)
    : JobDialog(services, tr("Generate Puzzles"), parent),
      current_(current),
      fields_(new QWidget),
      form_(new QFormLayout(fields_)),
      game_(addChoiceField(*form_, tr("G&ame"), {})) {
    setMinimumWidth(400);
    for (const GameUi* game : gameUis()) {
        game_->addItem(game->guide().title);
        if (game == current.game()) {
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
    options_ = addOptionFields(*form_, gameUis()[game_->currentIndex()]->kind(), Task::Generate, "ACEGM");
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
    recipe.firstNumber = current_.document().rowCount() + 1;
    recipe.settings.values = options_();
    run(
        tr("Generating"), [recipe](const Control& control) { return pw::generate(recipe, control); },
        [this, wanted = recipe.count](std::vector<Puzzle> puzzles) {
            const auto made = static_cast<int>(puzzles.size());
            if (made == 0) {
                complain(tr("Stopped before the first puzzle was ready."));
                return;
            }
            current_.addAfter(std::move(puzzles), tr("Generate"));
            services().messenger.showStatus(made < wanted
                                                ? tr("Stopped after %1 of %2 puzzles.").arg(made).arg(wanted)
                                                : tr("Added %n (puzzle|puzzles, from easy to hard).", nullptr, made));
            accept();
        });
}

} // namespace pw::ui
