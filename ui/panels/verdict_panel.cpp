#include "ui/panels/verdict_panel.h"

#include "ui/game/words.h"
#include "ui/session/current_puzzle.h"
#include "ui/widgets/style.h"

#include <QVBoxLayout>

namespace pw::ui {

VerdictPanel::VerdictPanel(const CurrentPuzzle& current)
    : current_(current),
      headline_(createLabel(TextStyle::Heading)),
      facts_(createLabel(TextStyle::Muted)),
      settings_(new QWidget) {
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
    auto* verdict = new QVBoxLayout(this);
    verdict->setContentsMargins({});
    verdict->addWidget(words);
    verdict->addWidget(settings_);

    // Most verdicts come at once, so the old one fades for a moment before "Analysing…" takes its place.
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this, [this] {
        headline_->setText(tr("Analysing…"));
        facts_->clear();
    });
    connect(&current, &CurrentPuzzle::analysisChanged, this, &VerdictPanel::refresh);
}

void VerdictPanel::setConcern(const QString& concern) {
    if (concern != std::exchange(concern_, concern)) {
        refresh();
    }
}

void VerdictPanel::refresh() {
    const Analysis* analysis = current_.analysis();
    const bool waiting = analysis == nullptr && current_.obstacle().isEmpty();
    headline_->setEnabled(!waiting);
    setTone(*headline_, Tone::Plain);
    waiting ? patience_.start() : patience_.stop();
    if (analysis == nullptr) {
        if (!waiting) {
            headline_->setText(tr("A draft"));
            facts_->setText(current_.obstacle());
        }
        return;
    }
    const Summary& summary = analysis->summary;
    const bool bad = !concern_.isEmpty() || summary.status == Status::Unsolvable;
    headline_->setText(concern_.isEmpty() ? toQString(analysis->headline) : concern_);
    setTone(*headline_, bad ? Tone::Bad : summary.ideal ? Tone::Good : Tone::Plain);
    facts_->setText(toQStrings(analysis->facts).join('\n'));
}

} // namespace pw::ui
