#include "ui/session/current_puzzle.h"

#include "core/collection/jobs.h"
#include "ui/game/game_ui.h"
#include "ui/game/words.h"

namespace pw::ui {

CurrentPuzzle::CurrentPuzzle(Services& services, Document& document, ResultCache& results)
    : services_(services), document_(document), results_(results) {
    connect(&document, &Document::touched, this, &CurrentPuzzle::select);
}

const GameUi* CurrentPuzzle::game() const {
    return row_ >= 0 ? &uiOf(puzzle_.kind) : nullptr;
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
        analyze();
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

void CurrentPuzzle::analyze() {
    analysisJob_ = {};
    analysis_.reset();
    const std::optional<std::string> lack = row_ >= 0 ? missing(puzzle_) : std::nullopt;
    obstacle_ = lack ? sentence(*lack) : QString();
    if (row_ < 0 || lack) {
        return;
    }
    analysisJob_ = services_.runner.startInParts<Analysis>(
        Lane::Analysis, {},
        [puzzle = puzzle_](const Control& control, const std::function<void(Analysis)>& give) {
            return pw::analyze(puzzle, {.partial = give}, control);
        },
        [this](std::vector<Analysis> parts) {
            analysis_ = std::move(parts.back());
            emit analysisChanged();
        },
        [this](Analysis analysis) {
            analysis_ = std::move(analysis);
            results_.record(id_, puzzle_.position, analysis_->summary);
            emit analysisChanged();
        },
        [this](const QString& reason) {
            analysis_.reset();
            obstacle_ = sentence(reason.toStdString());
            emit analysisChanged();
        });
}

} // namespace pw::ui
