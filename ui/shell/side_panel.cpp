#include "ui/shell/side_panel.h"

#include "ui/canvas/icons.h"
#include "ui/game/words.h"
#include "ui/playback/step_list.h"
#include "ui/shell/commands.h"
#include "ui/shell/play_panel.h"
#include "ui/shell/session.h"
#include "ui/shell/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace pw::ui {

SidePanel::SidePanel(Session& session, const Commands& commands)
    : session_(session),
      verdictPane_(new QWidget),
      playPane_(new PlayPanel(session, commands)),
      headline_(createLabel(TextStyle::Heading)),
      facts_(createLabel(TextStyle::Muted)),
      settings_(new QWidget),
      tabs_(new QTabWidget),
      answerTitle_(createLabel(TextStyle::Body)),
      lineChooser_(new QWidget),
      steps_(new StepList(session.playback)),
      notes_(new QPlainTextEdit) {
    setMinimumWidth(270);
    headline_->setObjectName("headline");
    facts_->setObjectName("facts");
    facts_->setAlignment(Qt::AlignTop);
    (new QVBoxLayout(settings_))->setContentsMargins({});

    // The verdict keeps one height, so that the settings stay under the mouse as it changes.
    auto* words = new QWidget;
    words->setMinimumHeight(headline_->fontMetrics().lineSpacing() * 2 + fontMetrics().lineSpacing() * 4 + 8);
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->addWidget(headline_);
    lines->addWidget(facts_, 1);
    auto* verdict = new QVBoxLayout(verdictPane_);
    verdict->setContentsMargins({});
    verdict->addWidget(words);
    verdict->addWidget(settings_);

    notes_->setAccessibleName(tr("Notes"));
    notes_->setPlaceholderText(tr("Notes on this puzzle. They are saved in .puzzle files, and never printed."));
    notes_->setTabChangesFocus(true);
    tabs_->tabBar()->setAccessibleName(tr("Steps or notes"));
    tabs_->tabBar()->setDrawBase(false);
    tabs_->addTab(createStepsPage(commands), tr("Steps"));
    tabs_->addTab(notes_, tr("Notes"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 10);
    column->setSpacing(10);
    column->addWidget(verdictPane_);
    column->addWidget(playPane_);
    column->addWidget(tabs_, 1);

    // Most verdicts come at once, so the old one fades for a moment before "Analysing…" takes its place.
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this, [this] {
        headline_->setText(tr("Analysing…"));
        facts_->clear();
    });
    connect(&session.desk, &Desk::analysisChanged, this, &SidePanel::showVerdict);
    connect(&session.desk, &Desk::puzzleChanged, this, &SidePanel::showNotes);
    connect(&session, &Session::sceneChanged, this, &SidePanel::showAnswerHeading);
    connect(&session, &Session::timelineChanged, this, &SidePanel::showTimeline);
    connect(notes_, &QPlainTextEdit::textChanged, this, &SidePanel::storeNotes);
}

QWidget* SidePanel::createStepsPage(const Commands& commands) {
    answerTitle_->setObjectName("answerTitle");
    auto* chooser = new QHBoxLayout(lineChooser_);
    chooser->setContentsMargins({});
    chooser->setSpacing(0);
    const auto addTurner = [&](const char* picture, const QString& text, int offset) {
        auto* action = new QAction(icon(picture), text, this);
        connect(action, &QAction::triggered, this,
                [this, offset] { session_.desk.showLine(*session_.desk.showing()->line + offset); });
        chooser->addWidget(createIconButton(action));
        return action;
    };
    previousLine_ = addTurner("back", tr("Previous solution"), -1);
    nextLine_ = addTurner("forward", tr("Next solution"), 1);

    auto* heading = new QHBoxLayout;
    heading->addWidget(answerTitle_, 1);
    heading->addWidget(lineChooser_);
    auto* exportButton = new QPushButton(icon("export"), tr("Export"));
    exportButton->setMenu(commands.exportMenu);
    exportButton->setFocusPolicy(Qt::TabFocus);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(createButton(commands.copySolution, tr("Copy solution")));
    buttons->addWidget(exportButton);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(heading);
    column->addWidget(steps_, 1);
    column->addLayout(buttons);
    return page;
}

void SidePanel::showVerdict() {
    const Desk& desk = session_.desk;
    const Analysis* analysis = desk.analysis();
    const bool waiting = analysis == nullptr && desk.obstacle().isEmpty();
    headline_->setEnabled(!waiting);
    setTone(*headline_, Tone::Plain);
    waiting ? patience_.start() : patience_.stop();
    if (analysis == nullptr) {
        if (!waiting) {
            headline_->setText(tr("A draft"));
            facts_->setText(desk.obstacle());
        }
        return;
    }
    const Summary& summary = analysis->summary;
    QStringList facts = session_.game()->facts(*desk.puzzle(), *analysis);
    if (summary.difficulty && summary.level) {
        facts.prepend(tr("Difficulty %L1 (%2)").arg(*summary.difficulty, 0, 'f', 2).arg(levelName(*summary.level)));
    }
    const bool ideal =
        summary.status == Status::Solved && (summary.bound ? summary.length == summary.bound && summary.length > 0
                                                           : summary.exact && summary.solutions == 1);
    headline_->setText(session_.game()->headline(summary));
    setTone(*headline_, ideal ? Tone::Good : summary.status == Status::Unsolvable ? Tone::Bad : Tone::Plain);
    facts_->setText(facts.join('\n'));
}

void SidePanel::showAnswerHeading() {
    const Desk& desk = session_.desk;
    const bool playing = session_.player.wanted();
    const Showing* showing = playing ? nullptr : desk.showing();
    verdictPane_->setVisible(!playing);
    playPane_->setVisible(playing);
    const auto lines =
        showing != nullptr && showing->line && desk.analysis() != nullptr ? std::ssize(desk.analysis()->lines) : 0;
    lineChooser_->setVisible(lines > 1);
    setTone(*answerTitle_, showing != nullptr ? showing->tone : Tone::Plain);
    if (lines > 1) {
        const bool all =
            desk.analysis()->summary.exact && desk.analysis()->summary.solutions == static_cast<Count>(lines);
        previousLine_->setEnabled(*showing->line > 0);
        nextLine_->setEnabled(*showing->line + 1 < lines);
        answerTitle_->setText(
            (all ? tr("Solution %1 of %2") : tr("Solution %1 of the first %2")).arg(*showing->line + 1).arg(lines));
    } else if (showing != nullptr) {
        answerTitle_->setText(showing->title);
    } else {
        answerTitle_->setText(playing          ? tr("Moves so far")
                              : desk.solving() ? tr("Solving…")
                                               : tr("Press Solve to see the steps."));
    }
}

void SidePanel::showTimeline() {
    const Showing* showing = session_.desk.showing();
    steps_->setTimeline(session_.scene().puzzle, session_.scene().timeline,
                        showing != nullptr ? showing->parting : std::nullopt);
    if (showing != nullptr) {
        tabs_->setCurrentIndex(0);
    }
}

void SidePanel::showNotes() {
    const QString notes = session_.desk.puzzle() != nullptr ? toQString(session_.desk.puzzle()->notes) : QString();
    tabs_->setTabText(1, notes.isEmpty() ? tr("Notes") : tr("Notes •"));
    if (notes != notes_->toPlainText()) {
        const QSignalBlocker blocker(notes_);
        notes_->setPlainText(notes);
    }
}

void SidePanel::storeNotes() {
    if (const Puzzle* puzzle = session_.desk.puzzle();
        puzzle != nullptr && toQString(puzzle->notes) != notes_->toPlainText()) {
        Puzzle noted = *puzzle;
        noted.notes = notes_->toPlainText().toStdString();
        session_.document.change(session_.desk.row(), std::move(noted), tr("Edit Notes"), true);
    }
}

} // namespace pw::ui
