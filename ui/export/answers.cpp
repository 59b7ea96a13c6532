#include "ui/export/answers.h"

#include "core/collection/jobs.h"
#include "ui/document/job_runner.h"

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

std::vector<std::optional<Answer>> answersTo(std::span<const Puzzle> puzzles, const Control& control) {
    std::vector<Puzzle> finished;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (!missing(puzzles[index])) {
            finished.push_back(puzzles[index]);
            places.push_back(index);
        }
    }
    std::vector<std::optional<Answer>> answers(puzzles.size());
    const auto keep = [&](std::size_t index, const Answer& answer) {
        throwIfStopped(control);
        answers[places[index]] = answer;
    };
    solveEach(finished, keep, {}, control);
    throwIfStopped(control);
    return answers;
}

} // namespace pw::ui
