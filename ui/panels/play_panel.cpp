#include "ui/panels/play_panel.h"

#include "ui/session/player.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/style.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pw::ui {

PlayPanel::PlayPanel(Player& player, Preferences& preferences, const Commands& commands)
    : player_(player),
      preferences_(preferences),
      headline_(createLabel(TextStyle::Heading)),
      message_(createLabel(TextStyle::Body)),
      goBack_(createPrimaryButton(tr("Back to the last winning position"))) {
    headline_->setObjectName("playHeadline");
    message_->setObjectName("playMessage");
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    goBack_->setFocusPolicy(Qt::TabFocus);
    connect(goBack_, &QPushButton::clicked, &player, &Player::goBackToWin);

    auto* warn = new QCheckBox(tr("Tell me when the win is lost"));
    warn->setFocusPolicy(Qt::TabFocus);
    warn->setChecked(preferences.warnsOfLostWin());
    connect(warn, &QCheckBox::toggled, &preferences, &Preferences::setWarnsOfLostWin);

    auto* buttons = new QGridLayout;
    buttons->addWidget(createButton(commands["hint"], tr("Hint")), 0, 0);
    buttons->addWidget(createButton(commands["solve-from-here"], tr("Solve from here")), 0, 1);
    buttons->addWidget(createButton(commands["undo"], tr("Undo move")), 1, 0);
    buttons->addWidget(createButton(commands["restart"], tr("Restart")), 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headline_);
    column->addWidget(message_);
    column->addLayout(buttons);
    column->addWidget(warn);
    column->addWidget(goBack_);
    connect(&player, &Player::changed, this, &PlayPanel::refresh);
    connect(&preferences, &Preferences::changed, this, &PlayPanel::refresh);
}

void PlayPanel::refresh() {
    if (!player_.active()) {
        headline_->setText(tr("Setting up…"));
        message_->clear();
        goBack_->hide();
        return;
    }
    const bool toldLost =
        player_.lost() && (player_.stuck() || player_.askedForHint() || preferences_.warnsOfLostWin());
    headline_->setText(player_.won() ? tr("Solved!") : player_.goalText());
    setTone(*headline_, player_.won() ? Tone::Good : Tone::Plain);
    if (toldLost) {
        message_->setText(!player_.hasMoved() || player_.hopeless() ? tr("This puzzle has no solution.")
                          : player_.stuck()                         ? tr("There are no moves left.")
                                                                    : tr("There is no way to win from here."));
    } else {
        message_->setText(player_.won() ? tr("Step through the moves again, or restart.") : player_.hintText());
    }
    setTone(*message_, toldLost ? Tone::Bad : Tone::Plain);
    goBack_->setVisible(toldLost && player_.hasMoved() && !player_.hopeless());
}

} // namespace pw::ui
