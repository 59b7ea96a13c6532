#include "ui/play/play_panel.h"

#include "ui/board/playback/step_list.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/play/pack.h"
#include "ui/play/words.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pw::ui {
namespace {

/// Truncates the text, since notes may be of any length.
void showBriefly(QLabel& label, const QString& text) {
    constexpr qsizetype kMaxLength = 260;
    label.setText(text.size() > kMaxLength ? text.left(kMaxLength).simplified() + "…" : text.simplified());
    label.setVisible(!text.isEmpty());
}

} // namespace

PlayPanel::PlayPanel(const Session& session, Player& player, Playback& playback, const Pack& pack,
                     Preferences& preferences, const Commands& commands)
    : session_(session),
      player_(player),
      pack_(pack),
      preferences_(preferences),
      rule_(createLabel(TextStyle::Body)),
      lesson_(createLabel(TextStyle::Body)),
      headline_(createLabel(TextStyle::Heading)),
      message_(createLabel(TextStyle::Body)),
      notes_(createLabel(TextStyle::Muted)),
      showNotes_(createLink(tr("Show the note (it may spoil this)"))),
      goBack_(createPrimaryButton(tr("Back to the last winning position"))),
      next_(createButton(commands["go-on"], {})),
      more_(createButton(commands["more"], tr("More like this"))) {
    headline_->setObjectName("playHeadline");
    message_->setObjectName("playMessage");
    notes_->setObjectName("playNotes");
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    next_->setObjectName("goOn");
    next_->setProperty("primary", true);
    next_->setMinimumHeight(38);
    goBack_->setFocusPolicy(Qt::TabFocus);
    showNotes_->setFocusPolicy(Qt::TabFocus);
    connect(goBack_, &QPushButton::clicked, &player, &Player::goBackToWin);
    connect(showNotes_, &QPushButton::clicked, this, [this] {
        notesWanted_ = true;
        showPuzzle();
    });

    auto* warn = new QCheckBox(tr("Tell me when the win is lost"));
    warn->setFocusPolicy(Qt::TabFocus);
    warn->setChecked(preferences.warnsOfLostWin());
    connect(warn, &QCheckBox::toggled, &preferences, &Preferences::setWarnsOfLostWin);

    auto* buttons = new QGridLayout;
    buttons->addWidget(createButton(commands["hint"], tr("Hint")), 0, 0);
    buttons->addWidget(createButton(commands["solve-from-here"], tr("Solve from here")), 0, 1);
    buttons->addWidget(createButton(commands["undo"], tr("Undo move")), 1, 0);
    buttons->addWidget(createButton(commands["restart"], tr("Restart")), 1, 1);
    auto* moves = new StepList(playback);
    moves->setObjectName("moves");
    moves->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    createBox<QVBoxLayout>(this,
                           {createRuleCard(),
                            Spacing{6},
                            headline_,
                            buttons,
                            message_,
                            goBack_,
                            next_,
                            more_,
                            showNotes_,
                            notes_,
                            Spacing{4},
                            {moves, 1},
                            warn},
                           kNoMargins);

    connect(&session.current(), &CurrentPuzzle::changed, this, [this] { notesWanted_ = false; });
    connect(&session, &Session::timelineChanged, this, [this, moves] {
        moves->setScene(session_.mode() == Mode::Play ? session_.scene() : Scene(), std::nullopt);
    });
    const auto refresh = [this] {
        if (session_.mode() == Mode::Play && session_.current().puzzle() != nullptr) {
            showPuzzle();
            showGameStatus();
            showNextButtons();
        }
    };
    connect(&session, &Session::sceneChanged, this, refresh);
    connect(&pack, &Pack::changed, this, refresh);
}

QWidget* PlayPanel::createRuleCard() {
    rule_->setObjectName("playRule");
    lesson_->setObjectName("lesson");
    auto* card = new QWidget;
    createBox<QVBoxLayout>(card, {createLabel(TextStyle::Strong, tr("The rule")), rule_, lesson_}, kNoMargins);
    return card;
}

void PlayPanel::showPuzzle() {
    const Puzzle& puzzle = *session_.current().puzzle();
    const PlayersNotes notes = notesOf(puzzle);
    const bool open = notesWanted_ || (player_.won() && player_.outcomeShown());
    rule_->setText(session_.current().game()->rule(puzzle));
    showBriefly(*lesson_, notes.lesson);
    showBriefly(*notes_, open ? notes.rest : QString());
    showNotes_->setVisible(!open && !notes.rest.isEmpty());
}

QString PlayPanel::winText() const {
    if (!player_.wonByHand()) {
        return player_.hasMoved() ? tr("We made the last moves. Restart and make them yourself to earn the tick.")
                                  : tr("There is nothing to do in this one.");
    }
    const PlayRecord* record = pack_.recordAt(session_.current().row());
    const SolvedCount tally = pack_.tally();
    QStringList lines{effortText(player_.spent())};
    if (record != nullptr && record->best && effortText(*record->best) != lines.front()) {
        lines << tr("Your best: %1").arg(effortText(*record->best));
    }
    if (const Analysis* analysis = session_.current().analysis();
        analysis != nullptr && analysis->summary.status == Status::Solved) {
        lines.prepend(player_.winText(analysis->summary));
        lines.removeAll(QString());
    }
    if (tally.total > 1 && tally.solved == tally.total) {
        lines << tr("That is the whole pack. Well done!");
    }
    return lines.join('\n');
}

void PlayPanel::showGameStatus() {
    if (!player_.active()) {
        headline_->setText(tr("Setting up…"));
        setTone(*headline_, Tone::Plain);
        message_->clear();
        goBack_->hide();
        return;
    }
    if (!player_.outcomeShown() && (player_.won() || player_.stuck())) {
        message_->clear();
        return;
    }
    const bool toldLost = player_.toldLost();
    headline_->setText(player_.won() ? tr("Solved!") : player_.goalText());
    setTone(*headline_, player_.won() ? Tone::Good : Tone::Plain);
    message_->setText(toldLost ? player_.lossText() : player_.won() ? winText() : player_.hintText());
    setTone(*message_, toldLost ? Tone::Bad : Tone::Plain);
    goBack_->setVisible(toldLost && player_.hasMoved() && !player_.unsolvable());
}

void PlayPanel::showNextButtons() {
    const std::optional<int> next = pack_.nextRow();
    const Analysis* analysis = session_.current().analysis();
    const bool graded = analysis != nullptr && analysis->summary.level;
    const QString more = pack_.generating() ? tr("Making more…")
                         : graded           ? tr("More at this level")
                                            : tr("More like this");
    const bool ended = player_.won() && player_.outcomeShown() && !pack_.keys().empty();
    next_->setText(pack_.generating() ? more : tr("%1 (Enter)").arg(next ? tr("Next puzzle") : more));
    next_->setVisible(ended);
    more_->setText(more);
    more_->setVisible(ended && !pack_.generating() && next && *next < session_.current().row());
}

} // namespace pw::ui
