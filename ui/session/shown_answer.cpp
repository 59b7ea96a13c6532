#include "ui/session/shown_answer.h"

#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "ui/common/words.h"

#include <QCoreApplication>

namespace pw::ui {
namespace {

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)
};

} // namespace

QString gradeName(Grade grade) {
    return toQString(capitalized(pw::titleOf(grade)));
}

Tone toneOf(Grade grade) {
    return grade == Grade::Accepted ? Tone::Good : grade == Grade::Wrong ? Tone::Bad : Tone::Caution;
}

ShownAnswer presented(const Answer& answer, const QString& noun) {
    ShownAnswer shown{.timeline = answer.timeline,
                      .tone = Tone::Caution,
                      .text = answer.text,
                      .awaitsLine = answer.status != Status::Stopped && answer.timeline.steps == 0};
    if (!answer.caveat.empty()) {
        shown.title = sentence(answer.caveat);
    } else if (answer.status == Status::Stopped) {
        shown.title = Answers::tr("Stopped before the answer was known.");
    } else if (answer.status == Status::Unsolvable) {
        shown.title = Answers::tr("There is no solution.");
        shown.tone = Tone::Bad;
    } else {
        shown.title = answer.timeline.steps > 0 ? noun : Answers::tr("There are no steps to take.");
        shown.tone = Tone::Plain;
        shown.line = 0;
    }
    return shown;
}

ShownAnswer presented(const CheckResult& verdict) {
    ShownAnswer shown{verdict.timeline, sentence(describe(verdict)), toneOf(verdict.grade)};
    if (verdict.grade != Grade::Wrong && !verdict.exactFormat) {
        shown.title += ' ' + sentence(layoutWarning());
    }
    if (verdict.grade == Grade::Suboptimal || (verdict.grade == Grade::Wrong && verdict.expected.timeline.steps > 0)) {
        shown.rival = verdict.expected.timeline;
        shown.parting = verdict.parting;
    }
    return shown;
}

} // namespace pw::ui
