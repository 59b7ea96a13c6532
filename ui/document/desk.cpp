#include "ui/document/desk.h"

#include "core/collection/jobs.h"
#include "ui/game/game_ui.h"
#include "ui/game/words.h"

namespace pw::ui {

QString gradeName(Grade grade) {
    return QStringList{Desk::tr("Accepted"), Desk::tr("Suboptimal"), Desk::tr("Wrong"),
                       Desk::tr("Not judged")}[static_cast<int>(grade)];
}

Tone toneOf(Grade grade) {
    return grade == Grade::Accepted ? Tone::Good : grade == Grade::Wrong ? Tone::Bad : Tone::Caution;
}

Desk::Desk(Document& document, Findings& findings, JobRunner& runner)
    : document_(document), findings_(findings), runner_(runner) {
    connect(&document, &Document::touched, this, &Desk::select);
}

void Desk::select(int row) {
    const PuzzleId id = row >= 0 ? document_.idAt(row) : PuzzleId{};
    Puzzle puzzle = row >= 0 ? document_.at(row) : Puzzle();
    const bool another = id != id_;
    const bool stale = another || puzzle.position != puzzle_.position;
    // A maze's name is a part of its answer.
    const bool answerStale = stale || puzzle.name != puzzle_.name;
    row_ = row;
    id_ = id;
    puzzle_ = std::move(puzzle);
    if (answerStale) {
        solveJob_ = {};
        showing_.reset();
        awaitingNearestMiss_ = false;
    }
    if (stale) {
        analyze();
    }
    emit puzzleChanged(another);
    if (answerStale) {
        emit analysisChanged();
        emit showingChanged();
    }
    if (another) {
        showVerdict();
    }
}

void Desk::analyze() {
    analysisJob_ = {};
    analysis_.reset();
    const std::optional<std::string> lack = row_ >= 0 ? missing(puzzle_) : std::nullopt;
    obstacle_ = lack ? sentence(*lack) : QString();
    if (row_ < 0 || lack) {
        return;
    }
    analysisJob_ = runner_.start(
        Priority::Live, {}, [puzzle = puzzle_](const Control& control) { return pw::analyze(puzzle, {}, control); },
        [this](Analysis analysis) {
            analysis_ = std::move(analysis);
            findings_.record(id_, puzzle_.position, analysis_->summary);
            emit analysisChanged();
            showNearestMiss();
        },
        [this](const QString& reason) {
            obstacle_ = sentence(reason.toStdString());
            emit analysisChanged();
        });
}

void Desk::solve() {
    if (row_ < 0) {
        return;
    }
    if (const std::optional<std::string> lack = missing(puzzle_)) {
        show(Showing{.title = sentence(*lack), .tone = Tone::Caution});
        return;
    }
    solveJob_ = runner_.start(
        Priority::Asked, tr("Solving"),
        [puzzle = puzzle_](const Control& control) { return pw::solve(puzzle, {}, control); },
        [this](const Answer& answer) { showAnswer(answer); });
    show({});
}

void Desk::showAnswer(const Answer& answer) {
    Showing showing{.timeline = answer.timeline, .text = answer.text};
    if (!answer.caveat.empty()) {
        showing.title = sentence(answer.caveat);
        showing.tone = Tone::Caution;
    } else if (answer.status == Status::Stopped) {
        showing.title = tr("Stopped before the answer was known.");
        showing.tone = Tone::Caution;
    } else if (answer.status == Status::Unsolvable) {
        showing.title = tr("There is no solution.");
        showing.tone = Tone::Bad;
    } else {
        showing.title = answer.timeline.steps > 0 ? tr("Solution") : tr("There are no steps to take.");
        showing.line = 0;
    }
    show(showing);
    awaitingNearestMiss_ = answer.status == Status::Unsolvable;
    showNearestMiss();
}

void Desk::showNearestMiss() {
    if (awaitingNearestMiss_ && analysis_ && !analysis_->lines.empty() && analysis_->lines.front().steps > 0) {
        Showing showing = *showing_;
        showing.timeline = analysis_->lines.front();
        showing.title = tr("There is no solution. This line comes nearest:");
        show(showing);
    }
}

void Desk::showLine(int index) {
    Showing showing{.timeline = analysis_->lines[index], .title = tr("Solution"), .line = index};
    for (int step = 1; step <= showing.timeline.steps; ++step) {
        showing.text += uiOf(puzzle_.kind).stepText(puzzle_, showing.timeline, step).toStdString() + '\n';
    }
    show(showing);
}

void Desk::showVerdict() {
    const Verdict* verdict = row_ >= 0 ? findings_.verdict(row_) : nullptr;
    if (verdict == nullptr) {
        return;
    }
    QString grade = verdict->step ? tr("%1 at step %2").arg(gradeName(verdict->grade)).arg(*verdict->step)
                                  : gradeName(verdict->grade);
    if (verdict->grade == Grade::Wrong) {
        grade = tr("%1 (line %2)").arg(grade).arg(verdict->line);
    }
    Showing showing{.timeline = verdict->timeline,
                    .title = grade + ": " + toQString(verdict->reason) + '.',
                    .tone = toneOf(verdict->grade)};
    if (verdict->grade != Grade::Wrong && !verdict->exactFormat) {
        showing.title += ' ' + tr("The layout is not the contest's to the byte, so a judge may reject it.");
    }
    if (verdict->grade == Grade::Suboptimal) {
        showing.rival = verdict->expected.timeline;
        showing.parting = verdict->parting;
    }
    solveJob_ = {};
    show(showing);
}

void Desk::dismiss() {
    solveJob_ = {};
    show({});
}

void Desk::show(std::optional<Showing> showing) {
    awaitingNearestMiss_ = false;
    showing_ = std::move(showing);
    emit showingChanged();
}

} // namespace pw::ui
