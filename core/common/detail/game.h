// All that the rest of the library knows about a game. Each game implements it once, and keeps no state in it.
#pragma once

#include "core/common/detail/form.h"
#include "core/common/detail/record.h"

namespace pw {

/// Someone's answers to a file of puzzles, at the one to be checked next.
struct AnswerSheet {
    Lines lines;
    bool hasBlankLines = false;
    bool lastPuzzle = false;
    /// Whether a line is the name of a puzzle that is still to come.
    std::function<bool(std::string_view)> namesLaterPuzzle;
};

struct Marking {
    Verdict verdict;
    std::string restated; ///< The answer as it should have been laid out; empty if it could not be read.
};

class Game {
public:
    virtual ~Game() = default;

    virtual std::string_view kind() const = 0;
    /// The first version of the native file that holds this game.
    virtual int nativeVersion() const { return 1; }
    virtual std::vector<std::string> ruleNames() const = 0;
    /// The first is the one that generated puzzles are written in.
    virtual std::span<const Form> forms() const = 0;
    /// What stands between two answers of this game.
    virtual std::string_view answerSeparator() const { return ""; }

    /// The position with those settings that apply to it. Throws Error for one that is out of range.
    virtual Opaque configured(const Opaque& position, const Settings& settings) const = 0;
    /// What a draft needs before it can be solved.
    virtual std::optional<std::string> missing(const Opaque& /*position*/) const { return std::nullopt; }
    /// The settings that were lost between `original` and what was read back. Throws Error if the position was.
    virtual std::vector<std::string> losses(const Opaque& original, const Opaque& readBack) const = 0;

    virtual Opaque load(Record& record) const = 0;
    virtual void store(const Opaque& position, Json& object) const = 0;
    virtual void addFields(const Answer& answer, Json& object) const = 0;
    virtual void addFields(const Analysis& analysis, Json& object) const = 0;

    virtual Answer solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const = 0;
    virtual Analysis analyze(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const = 0;
    /// Takes this puzzle's answer off the sheet, and judges it beside our own.
    virtual Marking check(const Puzzle& puzzle, const Answer& ours, AnswerSheet& sheet,
                          const Control& control) const = 0;
    /// Easiest first.
    virtual std::vector<Puzzle> generate(const Recipe& recipe, const Control& control) const = 0;

    virtual Opaque deal(const Puzzle& /*puzzle*/, const Control& /*control*/) const { return {}; }
    virtual Standing standingOf(const Play& play) const = 0;
    virtual Advice advise(const Play& play, const Control& control) const = 0;
};

/// The verdict on an answer that says there is no solution.
Verdict gradeDenial(const Answer& ours, int line);
/// "one solution, difficulty 3.2 (easy)", where `noun` is "solution".
std::string describeSolutions(const Summary& summary, std::string_view noun);

} // namespace pw
