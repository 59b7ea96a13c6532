#include "ui/session/shown_answer.h"

#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "ui/board/game/narration.h"
#include "ui/common/words.h"

#include <QObject>

namespace pw::ui {

Tone toneOf(Grade grade) {
    return grade == Grade::Accepted ? Tone::Good : grade == Grade::Wrong ? Tone::Bad : Tone::Caution;
}

ShownAnswer toShownAnswer(const Answer& answer, const QString& noun) {
    ShownAnswer shown{.timeline = answer.timeline,
                      .tone = Tone::Caution,
                      .text = answer.text,
                      .needsNearestLine = answer.status != Status::Stopped && answer.timeline.steps == 0};
    if (!answer.caveat.empty()) {
        shown.title = sentence(answer.caveat);
    } else if (answer.status == Status::Stopped) {
        shown.title = QObject::tr("Stopped before the answer was known.");
    } else if (answer.status == Status::Unsolvable) {
        shown.title = QObject::tr("There is no solution.");
        shown.tone = Tone::Bad;
    } else {
        shown.title = answer.timeline.steps > 0 ? noun : QObject::tr("There are no steps to take.");
        shown.tone = Tone::Plain;
        shown.line = 0;
    }
    return shown;
}

ShownAnswer toShownAnswer(Explanation explanation, Narration narration) {
    if (explanation.reasons.empty()) {
        return toShownAnswer(Answer(), {});
    }
    const bool search = narration == Narration::Search;
    const Status status = explanation.status;
    return {.timeline = narrationOf(std::move(explanation)),
            .title = search ? (status == Status::Stopped ? QObject::tr("The start of a long search")
                                                         : QObject::tr("The search, step by step"))
                     : status == Status::Unsolvable ? QObject::tr("Why there is no solution")
                                                    : QObject::tr("Why, step by step"),
            .waitsForReader = !search};
}

ShownAnswer toShownAnswer(const CheckResult& result) {
    ShownAnswer shown{result.timeline, sentence(describe(result)), toneOf(result.grade)};
    if (result.grade != Grade::Wrong && !result.exactFormat) {
        shown.title = joinSentences({shown.title, sentence(layoutWarning())});
    }
    if (result.grade == Grade::Suboptimal || (result.grade == Grade::Wrong && result.expected.timeline.steps > 0)) {
        shown.reference = result.expected.timeline;
        shown.firstDifference = result.firstDifference;
    }
    return shown;
}

} // namespace pw::ui
