#include "ui/design/verdict_panel.h"

#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/session/session.h"

#include <QPushButton>

namespace pw::ui {

VerdictPanel::VerdictPanel(CurrentPuzzle& current, const Session& session)
    : current_(current),
      session_(session),
      headline_(createLabel(TextStyle::Heading)),
      facts_(createLabel(TextStyle::Muted)),
      stopOrResume_(createLink({})),
      settings_(new QWidget) {
    headline_->setObjectName("headline");
    facts_->setObjectName("facts");
    facts_->setAlignment(Qt::AlignTop);
    stopOrResume_->setFocusPolicy(Qt::TabFocus);
    createBox<QVBoxLayout>(settings_, {}, kNoMargins);

    auto* words = new QWidget;
    createBox<QVBoxLayout>(words, {headline_, {facts_, 1}}, kNoMargins, 3);
    // The verdict keeps one height, however long it is, so that no control moves under the mouse.
    auto* fixed = new QWidget;
    fixed->setFixedHeight(headline_->fontMetrics().lineSpacing() * 2 + fontMetrics().lineSpacing() * 3 + 12);
    createBox<QVBoxLayout>(fixed, {{createScrollArea(words), 1}, {stopOrResume_, 0, Qt::AlignLeft}}, kNoMargins, 0);
    createBox<QVBoxLayout>(this, {fixed, settings_}, kNoMargins);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    delay_.setSingleShot(true);
    delay_.setInterval(150);
    connect(&delay_, &QTimer::timeout, this, &VerdictPanel::refresh);
    connect(&current, &CurrentPuzzle::changed, this, [this](PuzzleChange how) {
        if (how >= PuzzleChange::Position) {
            delay_.start();
            refresh();
        }
    });
    connect(&current, &CurrentPuzzle::analysisChanged, this, &VerdictPanel::refresh);
    connect(&session, &Session::timelineChanged, this, &VerdictPanel::refresh);
    connect(stopOrResume_, &QPushButton::clicked, this,
            [&current] { current.analysing() ? current.stopAnalysis() : current.analyzeWithoutLimit(); });
}

void VerdictPanel::setWarning(const QString& warning) {
    if (warning != std::exchange(warning_, warning)) {
        refresh();
    }
}

void VerdictPanel::refresh() {
    if (current_.puzzle() == nullptr) {
        return;
    }
    const auto say = [this](const QString& headline, const QString& facts, Tone tone = Tone::Plain) {
        headline_->setText(headline);
        setTone(*headline_, tone);
        facts_->setText(facts);
    };
    const Analysis* analysis = current_.analysis();
    const bool answered = session_.answer() != nullptr && analysis != nullptr;
    const std::optional<NextStep> next =
        answered || !warning_.isEmpty() ? std::nullopt : current_.game()->nextStep(*current_.puzzle());
    const bool slow = current_.analysing() && !delay_.isActive();
    stopOrResume_->setText(current_.analysing() ? tr("Stop analysing") : tr("Go on analysing"));
    stopOrResume_->setVisible(slow || current_.analysisCutShort());
    headline_->setEnabled(next || analysis != nullptr || !current_.analysing());
    if (next) {
        say(next->headline, next->explanation);
    } else if (analysis != nullptr) {
        const bool bad = !warning_.isEmpty() || analysis->summary.status == Status::Unsolvable;
        say(warning_.isEmpty() ? toQString(analysis->headline) : warning_, toQStrings(analysis->facts).join('\n'),
            bad                       ? Tone::Bad
            : analysis->summary.ideal ? Tone::Good
                                      : Tone::Plain);
    } else if (!current_.analysisError().isEmpty()) {
        say(tr("No verdict"), current_.analysisError());
    } else if (current_.analysisCutShort()) {
        say(tr("Undecided"), {});
    } else if (slow) {
        say(tr("Analysing…"), {});
    }
}

} // namespace pw::ui
