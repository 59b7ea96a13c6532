// What a game provides to have one of its text forms recognised, read and written.
#pragma once

#include "core/common/control.h"
#include "core/common/detail/text.h"
#include "core/common/reading.h"

#include <span>

namespace pw {

/// Ends a reading as a whole, where an Error only loses one puzzle.
class Refusal : public Error {
public:
    using Error::Error;
};

/// Thrown through a reader when its Control has stopped.
struct ReadingStopped {};

/// Gathers puzzles and problems, and enforces the limit on how many a file may hold.
class Collector {
public:
    Collector(Reading& reading, const Settings& settings, const Control& control)
        : reading_(reading), settings_(settings), control_(control) {}

    const Settings& settings() const { return settings_; }
    void add(Puzzle puzzle, Place place);
    void reject(const Error& error, bool ambiguous = false);
    void warn(std::string message, Place place);
    /// Reports progress and obeys Stop; cheap enough to call for every line.
    void poll(double share);

    /// Calls `readOne` until the lines run out. After an Error, goes on at the next line where `startsPuzzle` holds.
    void readEach(Lines lines, const std::function<void(Lines&)>& readOne,
                  const std::function<bool(const Lines&)>& startsPuzzle);

private:
    void makeRoom(Place place) const;

    Reading& reading_;
    const Settings& settings_;
    const Control& control_;
    unsigned polls_ = 0;
};

/// Forms are tried in this order, and the first that fits is final.
enum class Precedence : std::uint8_t { Link, Maze, ChessContest, Fen, List, Sizes, Diagram, Grid };

struct Form {
    std::string_view name;
    std::string_view title;
    Precedence precedence;
    bool (*fits)(const Lines& lines);
    /// Reads all that is left or, for a bare form, one grid.
    void (*read)(Lines& lines, Collector& collector);
    /// Throws Error for a position that the form cannot hold.
    std::string (*write)(std::span<const Puzzle> puzzles);

    /// A bare form is rows of cells and nothing more, so each grid of a file is told by its own cells.
    bool bare() const { return precedence >= Precedence::Diagram; }
};

} // namespace pw
