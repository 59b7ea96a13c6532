#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"

#include <algorithm>

namespace pw::cli {
namespace {

std::string shownName(const std::string& file) {
    return file == "-" ? "<stdin>" : file;
}

std::string bytesOf(const std::string& file) {
    try {
        return file == "-" ? readStandardInput() : readFile(file);
    } catch (const Error& error) {
        throw Error(shownName(file) + ": " + error.what());
    }
}

class Session {
public:
    explicit Session(const Arguments& arguments) : arguments_(arguments), console_(arguments.outputFile) {}

    ExitStatus run() {
        if (arguments_.command == Command::Generate) {
            generate();
        } else if (!readInput()) {
            return ExitStatus::BadInput;
        } else if (arguments_.command == Command::Check) {
            check();
        } else if (arguments_.command == Command::Convert) {
            print(arguments_.form, true);
        } else {
            for (std::size_t index = 0; index < puzzles_.size(); ++index) {
                arguments_.command == Command::Solve ? solve(index) : analyze(index);
            }
        }
        console_.finish();
        return rejected_ ? ExitStatus::NotAccepted : stopped_ ? ExitStatus::Stopped : ExitStatus::Answered;
    }

private:
    /// Reads every file before anything is answered, and reports all that is wrong with them.
    bool readInput() {
        bool good = true;
        for (const std::string& file : arguments_.files.empty() ? std::vector<std::string>{"-"} : arguments_.files) {
            Reading reading = read(bytesOf(file), arguments_.reading);
            for (std::size_t index = 0; index < reading.puzzles.size() && arguments_.command != Command::Convert;
                 ++index) {
                if (const std::optional<std::string> lack = missing(reading.puzzles[index])) {
                    reading.problems.push_back({reading.places[index], *lack});
                }
            }
            report(reading.warnings, shownName(file), "warning: ");
            report(reading.problems, shownName(file), "");
            good = good && reading.problems.empty();
            std::ranges::move(reading.puzzles, std::back_inserter(puzzles_));
        }
        if (good && puzzles_.empty()) {
            throw Error("the input is an empty collection, with no puzzle in it");
        }
        if (good) {
            requireFit(puzzles_, arguments_.reading);
        }
        return good;
    }

    void report(const std::vector<Problem>& problems, const std::string& file, const std::string& prefix) {
        constexpr std::size_t kShown = 20;
        for (Problem problem : std::span(problems).first(std::min(kShown, problems.size()))) {
            problem.message.insert(0, prefix);
            console_.tell(describe(problem, file));
        }
        if (problems.size() > kShown) {
            console_.tell(file + ": and " + std::to_string(problems.size() - kShown) + " more");
        }
    }

    std::string label(std::size_t index) const {
        return puzzles_[index].name.empty() ? "Puzzle " + std::to_string(index + 1) : puzzles_[index].name;
    }

    Control controlFor(std::size_t index) const {
        const auto count = static_cast<double>(puzzles_.size());
        const auto done = static_cast<double>(index);
        control_.report(done / count);
        return control_.part(done / count, (done + 1) / count).within(arguments_.timeLimit);
    }

    void solve(std::size_t index) {
        const Puzzle& puzzle = puzzles_[index];
        const Answer answer = pw::solve(puzzle, arguments_.solving, controlFor(index));
        if (arguments_.json) {
            console_.print(toJsonLine(puzzle, answer));
        } else {
            console_.print(std::string(index > 0 ? separatorBetween(puzzles_[index - 1], puzzle) : "") + answer.text);
        }
        if (!answer.caveat.empty()) {
            console_.tell(label(index) + ": " + answer.caveat);
        }
        stopped_ = stopped_ || answer.status == Status::Stopped;
    }

    void analyze(std::size_t index) {
        const Puzzle& puzzle = puzzles_[index];
        const Analysis analysis = pw::analyze(puzzle, arguments_.solving, controlFor(index));
        console_.print(arguments_.json ? toJsonLine(puzzle, analysis) : label(index) + ": " + analysis.text + '\n');
        stopped_ = stopped_ || analysis.summary.status == Status::Stopped;
    }

    void check() {
        if (arguments_.files.front() == "-" && arguments_.answersFile == "-") {
            throw Error("the puzzles and the answers cannot both come from standard input");
        }
        const auto receive = [this](std::size_t index, const Verdict& verdict) {
            const std::string step = verdict.step ? " at step " + std::to_string(*verdict.step) : "";
            const std::string line =
                verdict.grade == Grade::Wrong ? " (line " + std::to_string(verdict.line) + ')' : "";
            console_.print(arguments_.json ? toJsonLine(puzzles_[index], verdict)
                                           : label(index) + ": " + std::string(nameOf(verdict.grade)) + step + line +
                                                 ": " + verdict.reason + '\n');
            if (!verdict.exactFormat && verdict.grade != Grade::Wrong) {
                console_.tell(label(index) +
                              ": warning: the layout is not the contest's to the byte, so a judge may reject it");
            }
            rejected_ = rejected_ || verdict.grade == Grade::Wrong || verdict.grade == Grade::Suboptimal;
            stopped_ = stopped_ || verdict.grade == Grade::Stopped;
        };
        pw::check(puzzles_, bytesOf(arguments_.answersFile), receive, control_, arguments_.timeLimit);
    }

    void generate() {
        Recipe recipe = arguments_.recipe;
        recipe.settings = arguments_.reading.settings;
        const std::vector<std::string> forms = formsOf(recipe.kind);
        const std::string form = arguments_.form.empty() ? forms.front() : arguments_.form;
        if (std::ranges::find(forms, form) == forms.end()) {
            throw Error("the form \"" + form + "\" cannot hold " + recipe.kind + " puzzles");
        }
        const auto limit = arguments_.timeLimit ? std::optional(*arguments_.timeLimit * recipe.count) : std::nullopt;
        puzzles_ = pw::generate(recipe, control_.within(limit));
        stopped_ = std::ssize(puzzles_) < recipe.count;
        if (stopped_) {
            console_.tell("Stopped after " + std::to_string(puzzles_.size()) + " of " + std::to_string(recipe.count) +
                          " puzzles");
        }
        if (!puzzles_.empty()) {
            print(form, false);
        }
    }

    void print(const std::string& form, bool warnOfLosses) {
        const Writing writing = write(puzzles_, form);
        if (arguments_.json) {
            for (const Puzzle& puzzle : puzzles_) {
                console_.print(toJsonLine(puzzle));
            }
            return;
        }
        console_.print(writing.text);
        for (const std::string& loss : warnOfLosses ? writing.losses : std::vector<std::string>()) {
            console_.tell(("warning: the form \"" + form + "\" drops ").append(loss));
        }
    }

    const Arguments& arguments_;
    Console console_;
    Control control_ = console_.control();
    std::vector<Puzzle> puzzles_;
    bool rejected_ = false;
    bool stopped_ = false;
};

} // namespace

ExitStatus run(const Arguments& arguments) {
    return Session(arguments).run();
}

} // namespace pw::cli
