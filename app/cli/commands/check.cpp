// `check`.
#include "app/cli/command.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"

#include <utility>

namespace pw::cli {
namespace {

class Check final : public Command {
    Description describe() override {
        return {"check",
                msg("Judge a program's answers"),
                Task::Check,
                {required(textFlag("PUZZLES", "", msg("The puzzles"), puzzlesFile_)),
                 required(textFlag("ANSWERS", "", msg("The answers; - is standard input"), answersFile_)),
                 switchFlag("--strict", msg("Fail on a layout that is not the contest's to the byte"), strict_)}};
    }

    ExitStatus run(Invocation& invocation) override {
        if (puzzlesFile_ == "-" && answersFile_ == "-") {
            throw Error(msg("the puzzles and the answers cannot both come from standard input"));
        }
        puzzles_ = invocation.readPuzzles({puzzlesFile_}).puzzles;
        judge(invocation.answersIn(answersFile_), invocation);
        invocation.console().log(summary());
        if (grades_.contains(Grade::Wrong) || grades_.contains(Grade::Suboptimal) || (strict_ && layoutFaults_ > 0)) {
            return ExitStatus::NotAccepted;
        }
        return grades_.contains(Grade::Stopped) ? ExitStatus::Stopped : ExitStatus::Answered;
    }

    void judge(const std::string& answers, Invocation& invocation) {
        const OutputLanguage language(invocation.arguments());
        check(
            puzzles_, answers, [&](std::size_t index, const CheckResult& result) { report(index, result, invocation); },
            invocation.control(), invocation.arguments().timeLimit);
    }

    void report(std::size_t index, const CheckResult& result, Invocation& invocation) {
        if (result.grade == Grade::Stopped) {
            throwIfStopped(invocation.control());
            invocation.noteIncomplete();
        }
        ++grades_[result.grade];
        const std::string label = labelOf(puzzles_[index], index);
        const auto later = std::ssize(puzzles_) - static_cast<std::ptrdiff_t>(index) - 1;
        if (invocation.arguments().json) {
            invocation.console().print(toJsonLine(puzzles_[index], result));
        } else if (!result.pastEnd || !std::exchange(endReported_, true)) {
            const std::string text = printable(pw::describe(result));
            invocation.console().print(
                (result.pastEnd && later > 0
                     ? msgPlural("{1}: {2}; the output ended early, with {0} more puzzle to come",
                                 "{1}: {2}; the output ended early, with {0} more puzzles to come", later, label, text)
                     : msg("{}: {}", label, text)) +
                '\n');
        }
        if (!result.layoutFault.empty() && result.grade != Grade::Wrong) {
            ++layoutFaults_;
            invocation.console().log(msg("{}: warning: {}: {}", label, layoutWarning(), result.layoutFault));
        }
    }

    /// "3 of 5 accepted, 2 wrong; 1 with a fault of layout"
    std::string summary() const {
        const auto accepted = grades_.find(Grade::Accepted);
        std::string text = msg("{} of {} accepted", grouped(accepted == grades_.end() ? 0 : accepted->second),
                               grouped(std::ssize(puzzles_)));
        for (const auto& [grade, count] : grades_) {
            if (grade != Grade::Accepted) {
                text = msg("{}, {} {}", text, grouped(count), titleOf(grade));
            }
        }
        return layoutFaults_ > 0 ? msg("{}; {} with a fault of layout", text, grouped(layoutFaults_)) : text;
    }

    std::string puzzlesFile_;
    std::string answersFile_;
    bool strict_ = false;
    std::vector<Puzzle> puzzles_;
    std::map<Grade, int> grades_;
    int layoutFaults_ = 0;
    bool endReported_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<Check>();
}

} // namespace pw::cli
