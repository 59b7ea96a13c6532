// All that the rest of the library knows about a game. A game implements it through GameOf, and keeps no state in it.
#pragma once

#include "core/game/format.h"
#include "core/game/moves.h"
#include "core/game/suggestion_list.h"
#include "core/text/prose.h"
#include "core/text/record.h"

namespace pw {

class Contest;
namespace blocks {
struct Exchange;
}

/// What a game is told about a job. The options have been validated.
struct Request {
    std::string_view name; ///< Of the puzzle.
    OptionValues options;
    int count = 1;          ///< Of the puzzles to generate.
    std::uint64_t seed = 0; ///< For generating and completing.
    /// Takes what a long analysis knows so far, on any of its threads but never on two at once. May be empty.
    std::function<void(const Analysis&)> partial;
};

/// A program's answers to a file of puzzles, positioned at the next one to check.
struct AnswerSheet {
    /// What should follow this answer.
    enum class Next : std::uint8_t { End, BlankLine, SameGame, OtherGame };

    Lines lines;
    bool hasBlankLines = false;
    std::string_view name; ///< Of the puzzle.
    int blankLinesDue = 0; ///< Above this answer.
    Next next = Next::End;
    /// Whether a line is the name of a puzzle that is still to come.
    std::function<bool(std::string_view)> namesLaterPuzzle;
};

struct CheckedAnswer {
    CheckResult result;
    std::string inExactLayout; ///< The same answer as `solve` would lay it out; empty if it could not be read.
};

/// Adds each suitable edit to the list, and returns whether all edits were tried.
using Suggester = bool (*)(const AnyValue& position, SuggestionList& list, const Control& control);
/// The position may be a draft. Throws Error, with the reason, when it cannot be completed.
using Completer = Completion (*)(const AnyValue& position, const Request& request, const Control& control);

class Game {
public:
    virtual ~Game() = default;

    virtual std::string_view kind() const = 0;
    /// The game's name, for the middle of a sentence.
    virtual std::string title() const = 0;
    virtual std::vector<Option> options() const = 0;
    /// The first is the one that generated puzzles are written in.
    virtual std::span<const Format> formats() const = 0;
    /// The first version of the native file that holds this game.
    virtual int nativeVersion() const { return 1; }
    /// What a position counts towards a file's limit on cells, in a game whose puzzles can be large.
    virtual long long cellCount(const AnyValue& /*position*/) const { return 0; }
    /// A key that is equal for positions that are the same puzzle, such as mirror images. By default, the stored form.
    virtual std::string canonicalKey(const AnyValue& position) const;
    /// What stands between two answers of this game.
    virtual std::string_view answerSeparator() const { return ""; }
    /// Whether a line can only be part of an answer, as a move is.
    virtual bool isAnswerLine(std::string_view /*line*/) const { return false; }
    /// The position with that side to move. Nothing if it has that already, or has no sides.
    virtual std::optional<AnyValue> withMover(const AnyValue& /*position*/, Mover /*mover*/) const {
        return std::nullopt;
    }
    /// Whether a draft can be played all the same, with nothing to win.
    virtual bool playsFreely(const AnyValue& /*position*/) const { return false; }
    /// Null unless the game is a contest problem.
    virtual const Contest* contest() const { return nullptr; }
    /// Null unless the game's field of blocks can be turned into another game's.
    virtual const blocks::Exchange* exchange() const { return nullptr; }

    /// Null if the game has none. See `GameOf::kAdapted`.
    virtual Suggester suggester() const { return nullptr; }
    virtual Completer completer() const { return nullptr; }

    // GameOf says what these do.
    virtual AnyValue configured(const AnyValue& position, const OptionValues& options) const = 0;
    virtual bool usesOption(const AnyValue& position, std::string_view option, Task task) const = 0;
    virtual std::optional<std::string> missing(const AnyValue& position) const = 0;
    virtual std::vector<std::string> losses(const AnyValue& original, const AnyValue& readBack) const = 0;
    virtual AnyValue load(Record& record) const = 0;
    virtual void store(const AnyValue& position, Json& object) const = 0;
    virtual void addFields(const Answer& answer, Json& object) const = 0;
    virtual void addFields(const Analysis& analysis, Json& object) const = 0;
    virtual Answer solve(const AnyValue& position, const Request& request, const Control& control) const = 0;
    virtual Analysis analyze(const AnyValue& position, const Request& request, const Control& control) const = 0;
    virtual CheckedAnswer check(const AnyValue& position, const Answer& ours, AnswerSheet& sheet,
                                const Control& control) const = 0;
    virtual std::vector<AnyValue> generate(const Request& request, const Control& control) const = 0;
    virtual AnyValue createSetup(const AnyValue& position, const Control& control) const = 0;
    virtual PlayStatusOf<AnyMove> playStatus(const AnyValue& position, const AnyValue& setup,
                                             const std::vector<AnyMove>& moves) const = 0;
    virtual AdviceOf<AnyMove> advise(const AnyValue& position, const AnyValue& setup, const std::vector<AnyMove>& moves,
                                     const Control& control) const = 0;
    virtual HintOf<AnyMove> hint(const AnyValue& position, const AnyValue& setup, const std::vector<AnyMove>& moves,
                                 const AdviceOf<AnyMove>& advice, const Control& control) const = 0;
    virtual Explanation explain(const AnyValue& position, const Request& request, const Control& control) const = 0;
    virtual Explanation traceSearch(const AnyValue& position, const Request& request, const Control& control) const = 0;
};

/// All that can be said where a game has no reasons of its own.
Explanation explainedByTrying(Status status);

// Options that several games declare alike.
Option rulesOption(std::vector<Option::Choice> choices, std::string defaultValue);
Option sizeOption(Size defaultValue, int lowest, int highest);
/// A game never receives "graded": the library requests one level at a time.
Option difficultyOption();
std::optional<Difficulty> levelIn(const OptionValues& options);

/// What is left of a puzzle's name when an answer that holds it is read. It may be nothing.
std::string nameAsRead(std::string_view name);
/// Grades an answer which claims that there is no solution.
CheckResult gradeNoSolutionClaim(const Answer& ours, int line);
/// Grades a puzzle that the sheet has no answer for.
CheckResult gradeMissingAnswer(const AnswerSheet& sheet);

/// For a game whose ideal puzzle has one solution: sets the headline and the brief, and adds the first facts and
/// measures. `peers` names the puzzles that the level is relative to, such as "3 pairs". A `flaw` is said in place of
/// "unique".
void wordSolutions(Analysis& analysis, std::string_view peers, const std::string& flaw = {});

} // namespace pw
