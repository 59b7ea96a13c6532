// One run of a command: the arguments that all commands share, and reading and printing puzzles.
#pragma once

#include "app/cli/console.h"
#include "app/cli/flags.h"
#include "core/collection/collection.h"
#include "core/common/language.h"

namespace pw::cli {

enum class ExitStatus : std::uint8_t { Answered = 0, NotAccepted = 1, BadInput = 2, Stopped = 3 };

struct Arguments {
    Task task = Task::Solve;
    OptionValues options; ///< Of those that games declare.
    std::string kind;
    std::string encoding;
    std::string outputFile;
    std::string language; ///< Empty if the locale chose it.
    std::optional<Control::Seconds> timeLimit;
    int jobs = Control::everyCore();
    bool json = false;
    bool help = false;
    std::vector<std::string> afterDashes; ///< The operands that came after "--".
};

/// Those that the program takes even without a command.
Flags programFlags(Arguments& arguments);
/// Those of every command.
Flags commonFlags(Arguments& arguments);

/// While it lives, results are worded for the output. For JSON that is in English unless --language was given, so that
/// a script reads the same on every machine.
class OutputLanguage {
public:
    explicit OutputLanguage(const Arguments& arguments);
    OutputLanguage(const OutputLanguage&) = delete;
    OutputLanguage& operator=(const OutputLanguage&) = delete;
    ~OutputLanguage() { setLanguage(before_); }

private:
    Language before_ = currentLanguage();
};

/// Thrown after the problems with the input have been reported.
struct InputRejected {};

enum class Drafts : std::uint8_t { Refused, Allowed };

struct Input {
    std::vector<Puzzle> puzzles;
    Credits credits;
};

class Invocation {
public:
    explicit Invocation(Arguments arguments);

    const Arguments& arguments() const { return arguments_; }
    Console& console() { return console_; }
    /// Has the threads that --jobs allows, and stops at Ctrl-C.
    const Control& control() const { return control_; }

    /// "-" is standard input. Throws Error.
    std::string bytesOf(const std::string& file);
    /// A program's answers may be in UTF-8 though its input was not, so --encoding applies only if they are not.
    std::string answersIn(const std::string& file);
    /// Reads every file, or standard input, before anything is answered, and reports all that is wrong with them.
    Input readPuzzles(const std::vector<std::string>& files, Drafts drafts = Drafts::Refused);
    /// Warns of each option given for which `matters` does not hold.
    void warnOfUnusedOptions(const std::function<bool(const std::string&)>& matters);

    /// Prints them in a form, or as JSON, and warns of what the form cannot do. Returns what it drops.
    std::vector<std::string> printPuzzles(std::span<const Puzzle> puzzles, const std::string& form,
                                          const std::optional<Credits>& credits = {});
    /// If the form is the contest's, warns of the puzzles that its problem statement does not allow.
    void warnOfInvalidInput(const std::string& form, std::span<const Puzzle> puzzles);
    void warnOfLosses(const std::string& form, const std::vector<std::string>& losses);

    /// Records that a limit cut some output short, even if the exit status reports something else.
    void noteIncomplete() { incomplete_ = true; }
    /// Writes the output file or, after a failure or a stop, puts what was ready beside it.
    void finish(ExitStatus status);

private:
    enum class Severity : std::uint8_t { Warning, Error };

    void report(const std::vector<Problem>& problems, const std::string& file, Severity severity);

    Arguments arguments_;
    Console console_;
    Control control_;
    std::vector<std::filesystem::path> inputs_;
    bool incomplete_ = false;
};

} // namespace pw::cli
