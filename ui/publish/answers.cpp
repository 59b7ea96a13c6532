#include "ui/publish/answers.h"

#include "core/collection/jobs.h"
#include "ui/common/job_runner.h"

namespace pw::ui {

std::string answersText(std::span<const Puzzle> puzzles, const Control& control) {
    requireFinished(puzzles);
    std::string text;
    const auto append = [&](std::size_t index, const Answer& answer) {
        throwIfStopped(control);
        text += textInTurn(puzzles, index, answer);
    };
    solveEach(puzzles, append, {}, control);
    throwIfStopped(control);
    return text;
}

} // namespace pw::ui
