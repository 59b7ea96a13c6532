#include "ui/export/answers.h"

#include "core/collection/jobs.h"
#include "ui/document/job_runner.h"
#include "ui/game/words.h"

namespace pw::ui {
namespace {

Answer solveOneOf(std::span<const Puzzle> puzzles, std::size_t index, const Control& control) {
    const auto count = static_cast<double>(puzzles.size());
    const auto done = static_cast<double>(index);
    control.report(done / count);
    Answer answer = solve(puzzles[index], {}, control.part(done / count, (done + 1) / count));
    throwIfStopped(control);
    return answer;
}

} // namespace

void requireFinished(std::span<const Puzzle> puzzles) {
    for (int index = 0; index < std::ssize(puzzles); ++index) {
        if (const std::optional<std::string> lack = missing(puzzles[index])) {
            throw Error((puzzles.size() > 1 ? "in \"" + titleOf(puzzles[index], index).toStdString() + "\", " : "") +
                        *lack);
        }
    }
}

std::string answersText(std::span<const Puzzle> puzzles, const Control& control) {
    requireFinished(puzzles);
    std::string text;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        text += index > 0 ? separatorBetween(puzzles[index - 1], puzzles[index]) : "";
        text += solveOneOf(puzzles, index, control).text;
    }
    return text;
}

std::vector<std::optional<Answer>> answersTo(std::span<const Puzzle> puzzles, const Control& control) {
    std::vector<std::optional<Answer>> answers(puzzles.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (!missing(puzzles[index])) {
            answers[index] = solveOneOf(puzzles, index, control);
        }
    }
    return answers;
}

} // namespace pw::ui
