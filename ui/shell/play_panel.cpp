#include "ui/shell/play_panel.h"

#include "ui/shell/commands.h"
#include "ui/shell/session.h"
#include "ui/shell/style.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pw::ui {

PlayPanel::PlayPanel(Session& session, const Commands& commands)
    : session_(session),
      headline_(createLabel(TextStyle::Heading)),
      message_(createLabel(TextStyle::Body)),
      goBack_(createPrimaryButton(tr("Back to the last winning position"))) {
    headline_->setObjectName("playHeadline");
    message_->setObjectName("playMessage");
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    goBack_->setFocusPolicy(Qt::TabFocus);
    connect(goBack_, &QPushButton::clicked, &session.player, &Player::goBackToWin);

    auto* warn = new QCheckBox(tr("Tell me when the win is lost"));
    warn->setFocusPolicy(Qt::TabFocus);
    warn->setChecked(session.preferences.warnsOfLostWin());
    connect(warn, &QCheckBox::toggled, &session.preferences, &Preferences::setWarnsOfLostWin);

    auto* buttons = new QGridLayout;
    buttons->addWidget(createButton(commands.hint, tr("Hint")), 0, 0);
    buttons->addWidget(createButton(commands.solveFromHere, tr("Solve from here")), 0, 1);
    buttons->addWidget(createButton(commands.undo, tr("Undo move")), 1, 0);
    buttons->addWidget(createButton(commands.restart, tr("Restart")), 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headline_);
    column->addWidget(message_);
    column->addLayout(buttons);
    column->addWidget(warn);
    column->addWidget(goBack_);
    connect(&session, &Session::sceneChanged, this, &PlayPanel::refresh);
}

void PlayPanel::refresh() {
    const Player& player = session_.player;
    if (!player.active()) {
        headline_->setText(tr("Setting up…"));
        message_->clear();
        goBack_->hide();
        return;
    }
    const bool toldLost =
        player.lost() && (player.stuck() || player.askedForHint() || session_.preferences.warnsOfLostWin());
    const QString goal = session_.game()->playGoal(player.scene());
    headline_->setText(player.won() ? tr("Solved!") : goal);
    setTone(*headline_, player.won() ? Tone::Good : Tone::Plain);
    if (toldLost) {
        message_->setText(!player.hasMoved() || player.hopeless() ? tr("This puzzle has no solution.")
                          : player.stuck()                        ? tr("There are no moves left.")
                                                                  : tr("There is no way to win from here."));
    } else {
        message_->setText(player.won() ? tr("Step through the moves again, or restart.") : player.hintText());
    }
    setTone(*message_, toldLost ? Tone::Bad : Tone::Plain);
    goBack_->setVisible(toldLost && player.hasMoved() && !player.hopeless());
}

} // namespace pw::ui
