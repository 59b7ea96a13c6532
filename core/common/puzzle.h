// A puzzle of any game, and what solving, analysing, checking and playing it give back. All are values.
#pragma once

#include "core/common/geometry.h"
#include "core/common/outcome.h"

#include <memory>
#include <optional>
#include <string>
#include <typeinfo>
#include <vector>

namespace pw {

/// An immutable value that only its own game looks into. Copies share it, and may cross threads.
class Opaque {
public:
    Opaque() = default;

    template <typename Value>
    static Opaque of(Value value) {
        Opaque opaque;
        opaque.value_ = std::make_shared<const Value>(std::move(value));
        opaque.type_ = &typeid(Value);
        return opaque;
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
    bool operator==(const Opaque& other) const { return value_ == other.value_; }

private:
    std::shared_ptr<const void> value_;
    const std::type_info* type_ = nullptr;
};

struct Puzzle {
    std::string kind; ///< "chess", "maze" or "cascade".
    Opaque position;  ///< A chess::Board, maze::Maze or cascade::Field.
    std::string name;
    std::string notes;
    std::string chapter;
};

/// Steps that can be played from a puzzle's position.
struct Timeline {
    int steps = 0;
    Opaque moves;      ///< A chess::Line, maze::Route or cascade::Run; empty when there is nothing to show.
    std::string fault; ///< When not empty, the last step is illegal for this reason.
};

/// Settings that override those stored in a puzzle. Each game takes the ones that it knows.
struct Settings {
    std::optional<std::string> rules;
    std::optional<int> hiddenRows;
    std::optional<int> colors;
    std::optional<std::string> ties;
};

struct SolveOptions {
    bool anySolution = false; ///< Need not be the canonical one.
    std::uint64_t seed = 0;   ///< Chooses among built grids.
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
};

struct Analysis {
    Summary summary;
    Opaque details;              ///< A chess::Study, maze::Study or cascade::Run.
    std::vector<Timeline> lines; ///< Different solutions or, without one, the nearest miss.
    std::string text;
};

/// Stopped: the answer is legal, but a limit ended the search that would have judged it.
enum class Grade : std::uint8_t { Accepted, Suboptimal, Wrong, Stopped };

struct Verdict {
    Grade grade = Grade::Wrong;
    std::string reason;
    std::optional<int> step;    ///< The contract's `step`, from 1.
    std::optional<int> parting; ///< The first step at which a legal answer differs from ours.
    int line = 0;               ///< In the answers: the line at fault, or else the answer's first.
    bool exactFormat = false;
    Timeline timeline;
    Answer expected;
};

struct Recipe {
    std::string kind;
    Size size;
    Settings settings;
    std::optional<int> pieces;
    std::optional<Difficulty> level;
    int count = 1;
    std::uint64_t seed = 0;
    int firstNumber = 1; ///< In the names.
};

/// A capture, a drive to the next intersection, or a drop that lands on `to`.
struct Move {
    Cell from;
    Cell to;

    bool operator==(const Move&) const = default;
};

/// A game in progress. The puzzle itself never changes.
struct Play {
    Puzzle puzzle;
    Opaque deal; ///< What the game set up before the first move, if anything.
    std::vector<Move> moves;
};

struct Standing {
    Timeline timeline; ///< The moves so far.
    std::vector<Move> legal;
    bool won = false;
};

struct Advice {
    Status status = Status::Stopped; ///< Unsolvable when the win has been lost.
    std::vector<Move> moves;         ///< From here to the win.
};

} // namespace pw
