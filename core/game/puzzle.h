// A puzzle of any game, and what solving, analysing, checking and playing it give back. All are values.
#pragma once

#include "core/common/geometry.h"
#include "core/common/outcome.h"
#include "core/game/options.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <typeinfo>
#include <vector>

namespace pw {

/// An immutable, type-erased value that only its own game reads. Copies share it, and may cross threads.
class AnyValue {
public:
    AnyValue() = default;

    template <typename Value>
    static AnyValue of(Value value) {
        AnyValue any;
        any.value_ = std::make_shared<const Value>(std::move(value));
        any.type_ = &typeid(Value);
        return any;
    }

    /// Null when empty or of another type.
    template <typename Value>
    const Value* find() const {
        return value_ && *type_ == typeid(Value) ? static_cast<const Value*>(value_.get()) : nullptr;
    }

    template <typename Value>
    const Value& as() const {
        if (const auto* value = find<Value>()) {
            return *value;
        }
        throw std::bad_cast();
    }

    explicit operator bool() const { return value_ != nullptr; }
    /// Equal when one is a copy of the other, so it serves as a revision.
    bool operator==(const AnyValue& other) const { return value_ == other.value_; }

private:
    std::shared_ptr<const void> value_;
    const std::type_info* type_ = nullptr;
};

struct Puzzle {
    std::string kind;  ///< One of `kinds()`.
    AnyValue position; ///< Of the type that the game's own header gives.
    std::string name;
    std::string notes;
    std::string chapter;
};

/// Steps that can be played from a puzzle's position.
struct Timeline {
    int steps = 0;
    AnyValue moves;    ///< Of the game's own type; empty when there is nothing to show.
    std::string fault; ///< When not empty, the last step is illegal for this reason.
};

struct Analysis;

struct SolveOptions {
    OptionValues values; ///< Of the options that games declare, such as "any" and "seed".
    /// Takes what a long analysis knows so far, on a working thread.
    std::function<void(const Analysis&)> partial;
};

struct Answer {
    Status status = Status::Stopped;
    Timeline timeline;
    std::string text;   ///< As a judge wants it.
    std::string caveat; ///< What the text does not say, such as that a chain is only the best found.
};

/// The verdict on a puzzle, small enough to keep for a whole collection.
struct Summary {
    Status status = Status::Stopped;
    int length = 0;
    std::optional<Count> solutions;
    bool exact = true; ///< False when `solutions` is only a lower bound.
    std::optional<double> difficulty;
    std::optional<Difficulty> level;
    std::optional<int> bound; ///< A proven limit on `length`, in a game where longer is better.
    std::string brief;        ///< For a list, on one or two short lines.
    bool ideal = false;       ///< As good as a designer could wish: unique, or the longest possible.
    std::string levelText;    ///< The level with what it is relative to: "Hard for 3 pairs".
};

struct Analysis {
    Summary summary;
    AnyValue details;                  ///< Of the game's own type.
    std::vector<Timeline> lines;       ///< Different solutions or, without one, the nearest miss.
    std::string headline;              ///< "Solvable in 4 moves · unique"
    std::vector<std::string> facts;    ///< Shown below the headline. Neither reveals the answer.
    std::vector<std::string> measures; ///< For designers; they may reveal the answer.
};

/// Stopped: the answer is legal, but a limit ended the search that would have judged it.
enum class Grade : std::uint8_t { Accepted, Suboptimal, Wrong, Stopped };

struct CheckResult {
    Grade grade = Grade::Wrong;
    std::string reason;
    std::optional<int> step; ///< From 1: the first illegal move or, where one answer is canonical, the first other.
    std::optional<int> firstDifference; ///< The first step at which a legal answer differs from ours.
    int line = 0;                       ///< In the answers: the line at fault, or else the answer's first.
    bool exactFormat = false;
    Timeline timeline;
    Answer expected;
    std::string layoutFault; ///< Where a readable answer is not exact: its first difference, with the line.
    bool pastEnd = false;    ///< The answers had ended before this one.
};

struct Recipe {
    std::string kind;
    OptionValues values; ///< Of the options that its game declares, such as "size" and "rules".
    int count = 1;
    std::uint64_t seed = 0;
};

} // namespace pw
