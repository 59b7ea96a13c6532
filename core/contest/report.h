// The text of a test report, shared by the command line and the window.
#pragma once

#include "core/contest/stress.h"

namespace pw::contest {

/// How much of a compiler's messages is shown.
inline constexpr int kMaxLogLines = 400;

/// "timed_out", as `--json` prints it.
std::string_view nameOf(Outcome outcome);
std::string noSandboxWarning();

/// "Wrong answer on input 12", "Passed 500 inputs"
std::string headlineOf(const Report& report);
/// Why it failed, as a sentence that says which of several puzzles is meant.
std::string reasonOf(const Trial& trial);
/// Sentences on how the input was found, and on what else the user should know.
std::vector<std::string> remarksOn(const Report& report);
/// A sentence with the time, which differs from run to run. Empty if no input passed.
std::string describeSlowest(const Report& report);

/// The start and the end of a program's text, with control characters and invalid UTF-8 made visible.
std::string excerptOf(std::string_view text, int mostLines);
/// Joins the words, quoted for a shell.
std::string shellLine(const std::vector<std::string>& words);
/// The command that runs the same test. `program` is a source file, or "--" and a command.
std::string repeatLine(const Judge& judge, const TestPlan& plan, const std::vector<std::string>& program);
/// A shell script that judges an output by the plan's rules, with the program `puzzleCli`.
std::string checkerScript(const TestPlan& plan, const std::string& puzzleCli);

/// The whole report. `repeat` is the command that gives it again.
std::string textOf(const Report& report, const std::string& repeat);
std::string toJsonLine(const Report& report);
std::string toJsonLine(const Case& written, const std::string& name);

} // namespace pw::contest
