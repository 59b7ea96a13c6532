// Why a puzzle's answer is what it is, and how a search finds it: sentences, each with its marks on the board.
#pragma once

#include "core/game/puzzle.h"

#include <span>

namespace pw {

inline constexpr std::size_t kMaxReasonLength = 240;
inline constexpr std::size_t kMaxMarkedCells = 10'000;
/// A search is shown for at most this many steps, and then one that says so.
inline constexpr std::size_t kMaxSearchSteps = 3000;
/// The rule of a reason that is known only by trying.
inline constexpr std::string_view kSearchRule = "search";

struct MarkedMove {
    enum class Kind : std::uint8_t {
        Always,  ///< Every solution makes it.
        Never,   ///< No solution does.
        Chosen,  ///< The solution that is being shown makes it.
        Tried,   ///< Only supposed, or followed to see where it leads.
        Reached, ///< By a search, in `distance` moves.
    };

    Kind kind = Kind::Tried;
    Cell from;
    Cell to;
    /// Where the mover comes from: the square that a chess piece starts on, or the intersection before `from`.
    std::optional<Cell> origin;
    int distance = 0;
};

struct BoardMarks {
    std::vector<Cell> cells; ///< In order.
    std::vector<MarkedMove> moves;
};

/// What a search holds at one moment, such as its queue.
struct SearchList {
    enum class RowKind : std::uint8_t { Plain, Current, Folded };
    struct Row {
        std::string text;
        RowKind kind = RowKind::Plain;
        int depth = 0;
    };
    static constexpr std::size_t kMaxRows = 14;

    std::string heading;
    std::vector<Row> rows;
};

struct Reason {
    std::string_view rule;
    std::string text;
    BoardMarks marks;
    /// The board runs along this from step `firstStep` to `lastStep`, where the marks apply. Empty for the start.
    Timeline timeline;
    int firstStep = 0;
    int lastStep = 0;
    SearchList list;
};

struct Explanation {
    Status status = Status::Stopped;
    std::vector<Reason> reasons;
    std::string keyIdea; ///< One reason that makes sense without the others. May be empty.
};

/// Sorted, without repeats, and at most kMaxMarkedCells.
std::vector<Cell> markedCells(std::vector<Cell> cells);
/// The texts one after another, with all of the marks and the first one's rule.
Reason joined(std::span<const Reason> reasons);
/// The last step of a search that has more than kMaxSearchSteps. It shows the same board as `last`.
Reason searchCutShort(Reason last);

} // namespace pw
