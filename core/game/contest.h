// What a game that is also a contest problem supplies, so that programs for it can be tested.
#pragma once

#include "core/common/messages.h"
#include "core/common/random.h"
#include "core/game/puzzle.h"

#include <span>

namespace pw::contest {

/// What a program reads in one run.
struct Input {
    std::vector<Puzzle> puzzles;
    /// The order of the lines and words that the problem statement leaves free: see `arrange`.
    std::uint64_t order = 0;
};

/// The random source and the limits for generating one input.
struct Draw {
    Random random;
    double scale = 1; ///< From 0, for the smallest inputs, to 1.
    Size largest;

    /// A number that starts at `lowest`, and may reach `highest` at full scale. Large ones are the more likely.
    int upTo(int lowest, int highest);
    bool chance(double share) { return random.fraction() < share; }
};

/// A generator of valid inputs that expose one kind of mistake.
struct Family {
    std::string_view name; ///< `translatable`. JSON has it in English.
    std::vector<Puzzle> (*draw)(Draw&);
};

/// A puzzle's size for shrinking, compared lexicographically.
using ShrinkSize = std::vector<int>;

/// Sorted items stay so in order 0, are reversed in order 1, and are shuffled in any other.
/// Taking an item away never changes the order of the rest.
void arrange(std::vector<std::string>& items, std::uint64_t order);

/// The ranges [first, second) of halves, then of quarters and so on, down to each one of `count` items.
std::vector<std::pair<int, int>> bisectionRanges(int count);

} // namespace pw::contest

namespace pw {

class Contest {
public:
    virtual ~Contest() = default;

    /// The problem's name where it was set.
    virtual std::string title() const = 0;
    virtual Size largest() const = 0;
    /// Whether the user may choose the largest size and the rules.
    virtual bool adjustable() const { return false; }

    /// The rule of the statement that the puzzle breaks, if any, with `limit` in place of `largest()`.
    virtual std::optional<std::string> whyInvalid(const Puzzle& puzzle, Size limit) const = 0;
    /// The same position, named and notated as the contest wants it.
    virtual Puzzle conformed(Puzzle puzzle) const { return puzzle; }
    /// The options for generating, with those added that keep the puzzles valid.
    virtual OptionValues forGenerating(OptionValues options) const { return options; }
    virtual std::string textOf(const contest::Input& input) const = 0;
    /// An easy input, whose answer a program for another problem would not print by chance.
    virtual std::string_view sample() const = 0;
    /// Whether the puzzle is near enough to the statement's limits that a right program may be slow on it.
    virtual bool isLarge(const Puzzle& puzzle) const = 0;

    /// Whether right answers may differ even after `withOneAnswer`, so that comparing texts cannot judge them.
    virtual bool needsChecker() const { return false; }
    /// The puzzle with the smallest change that makes all correct programs print the same answer.
    virtual Puzzle withOneAnswer(Puzzle puzzle) const { return puzzle; }

    virtual std::span<const contest::Family> families() const = 0;
    /// Candidates for a smaller puzzle, the largest changes first. They must include the removal of each single part.
    /// The shrinker skips those that are invalid or whose weight is not lower.
    virtual std::vector<Puzzle> smaller(const Puzzle& puzzle) const = 0;
    /// Candidates that change all of an input's puzzles alike, for failures that depend on several of them.
    virtual std::vector<std::vector<Puzzle>> shrinkCandidatesForAll(std::span<const Puzzle> /*puzzles*/) const {
        return {};
    }
    /// Candidates that change several parts of a puzzle. Few of them still fail, so they are tried last.
    virtual std::vector<Puzzle> rearranged(const Puzzle& /*puzzle*/) const { return {}; }
    virtual contest::ShrinkSize shrinkSizeOf(const Puzzle& puzzle) const = 0;
};

} // namespace pw
