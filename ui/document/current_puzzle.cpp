#include "ui/document/current_puzzle.h"

#include "core/collection/jobs.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/document/rating.h"

namespace pw::ui {

CurrentPuzzle::CurrentPuzzle(Services& services, Document& document, ResultCache& results)
    : services_(services), document_(document), results_(results) {
    connect(&document, &Document::contentsChanged, this, &CurrentPuzzle::select);
}

const GameUi* CurrentPuzzle::game() const {
    return row_ >= 0 ? &uiOf(puzzle_.kind) : nullptr;
}

Puzzle CurrentPuzzle::solverInput() const {
    return game()->asSolverInput(puzzle_, row_);
}

void CurrentPuzzle::select(int row) {
    const PuzzleId id = row >= 0 ? document_.idAt(row) : PuzzleId{};
    Puzzle next = row >= 0 ? document_.at(row) : Puzzle();
    const PuzzleChange how = id != id_ || next.kind != puzzle_.kind ? PuzzleChange::Another
                             : next.position != puzzle_.position    ? PuzzleChange::Position
                             : next.name != puzzle_.name            ? PuzzleChange::Name
                                                                    : PuzzleChange::Remarks;
    row_ = row;
    id_ = id;
    puzzle_ = std::move(next);
    if (how >= PuzzleChange::Position) {
        analysis_.reset();
        analyze(kLiveLimit);
    }
    emit changed(how);
    if (how >= PuzzleChange::Position) {
        emit analysisChanged();
    }
}

void CurrentPuzzle::change(Puzzle edited, const QString& undoText, bool merge) {
    document_.change(row_, std::move(edited), undoText, merge);
}

void CurrentPuzzle::addAfter(std::vector<Puzzle> puzzles, const QString& undoText) {
    try {
        document_.insert(row_ + 1, std::move(puzzles), undoText);
    } catch (const Error& error) {
        services_.messenger.showNotice({Tone::Bad, sentence(error.what())});
    }
}

void CurrentPuzzle::stopAnalysis() {
    cutShort_ = analysing();
    analysisJob_ = {};
    emit analysisChanged();
}

void CurrentPuzzle::analyzeWithoutLimit() {
    analyze(std::nullopt);
    emit analysisChanged();
}

void CurrentPuzzle::analyze(std::optional<Control::Seconds> limit) {
    analysisJob_ = {};
    cutShort_ = false;
    const std::optional<std::string> lack = row_ >= 0 ? missing(puzzle_) : std::nullopt;
    analysisError_ = lack ? sentence(*lack) : QString();
    if (row_ < 0 || lack) {
        return;
    }
    analysisJob_ = services_.runner.startInParts<Analysis>(
        Lane::Analysis, {},
        [puzzle = solverInput(), limit](const Control& control, const std::function<void(Analysis)>& publish) {
            const Control limited = control.within(limit);
            Analysis found = pw::analyze(puzzle, {.partial = publish}, limited);
            return std::pair(std::move(found), limited.stopped());
        },
        [this](std::vector<Analysis> parts) {
            if (!analysis_ || !isLessComplete(parts.back().summary, analysis_->summary)) {
                analysis_ = std::move(parts.back());
                emit analysisChanged();
            }
        },
        [this](std::pair<Analysis, bool> result) {
            std::tie(analysis_, cutShort_) = std::move(result);
            results_.record(id_, puzzle_.position, analysis_->summary);
            emit analysisChanged();
        },
        [this](const QString& reason) {
            analysis_.reset();
            analysisError_ = sentence(reason.toStdString());
            emit analysisChanged();
        });
}

} // namespace pw::ui
