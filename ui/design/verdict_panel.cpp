#include "ui/design/verdict_panel.h"

#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/session/session.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace pw::ui {

VerdictPanel::VerdictPanel(CurrentPuzzle& current, const Session& session)
    : current_(current),
      session_(session),
      headline_(createLabel(TextStyle::Heading)),
      facts_(createLabel(TextStyle::Muted)),
      stopOrGoOn_(createLink({})),
      settings_(new QWidget) {
    headline_->setObjectName("headline");
    facts_->setObjectName("facts");
    facts_->setAlignment(Qt::AlignTop);
    stopOrGoOn_->setFocusPolicy(Qt::TabFocus);
    (new QVBoxLayout(settings_))->setContentsMargins({});

    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    lines->addWidget(headline_);
    lines->addWidget(facts_, 1);
    // The verdict keeps one height, however long it is, so that no control moves under the mouse.
    auto* fixed = new QWidget;
    fixed->setFixedHeight(headline_->fontMetrics().lineSpacing() * 2 + fontMetrics().lineSpacing() * 3 + 12);
    auto* fixedColumn = new QVBoxLayout(fixed);
    fixedColumn->setContentsMargins({});
    fixedColumn->setSpacing(0);
    fixedColumn->addWidget(createScrollArea(words), 1);
    fixedColumn->addWidget(stopOrGoOn_, 0, Qt::AlignLeft);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(fixed);
    column->addWidget(settings_);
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
    connect(stopOrGoOn_, &QPushButton::clicked, this,
            [&current] { current.analysing() ? current.stopAnalysis() : current.analyzeWithoutLimit(); });
}

void VerdictPanel::setConcern(const QString& concern) {
    if (concern != std::exchange(concern_, concern)) {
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
        answered || !concern_.isEmpty() ? std::nullopt : current_.game()->nextStep(*current_.puzzle());
    const bool slow = current_.analysing() && !delay_.isActive();
    stopOrGoOn_->setText(current_.analysing() ? tr("Stop analysing") : tr("Go on analysing"));
    stopOrGoOn_->setVisible(slow || current_.analysisCutShort());
    headline_->setEnabled(next || analysis != nullptr || !current_.analysing());
    if (next) {
        say(next->headline, next->explanation);
    } else if (analysis != nullptr) {
        const bool bad = !concern_.isEmpty() || analysis->summary.status == Status::Unsolvable;
        say(concern_.isEmpty() ? toQString(analysis->headline) : concern_, toQStrings(analysis->facts).join('\n'),
            bad                       ? Tone::Bad
            : analysis->summary.ideal ? Tone::Good
                                      : Tone::Plain);
    } else if (!current_.obstacle().isEmpty()) {
        say(tr("No verdict"), current_.obstacle());
    } else if (current_.analysisCutShort()) {
        say(tr("Undecided"), {});
    } else if (slow) {
        say(tr("Analysing…"), {});
    }
}

} // namespace pw::ui
