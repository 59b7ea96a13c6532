// Takes one row of a grid apart, whatever quotes, brackets, bars and separators it is written with.
#pragma once

#include "core/text/words.h"

namespace pw {

struct Row {
    TextLine line;
    /// Views into the line. An empty one stands where two separators have nothing between them.
    std::vector<std::string_view> cells;
    /// Between its only two bars or quotation marks, where a blank may be a cell.
    std::string_view inside;
    std::string notes; ///< From comments.
    bool barred = false;
    bool opensWithBar = false;
    bool closesWithBar = false;
    bool bracketed = false;
    bool quoted = false;

    bool decorated() const { return barred || bracketed || quoted; }
    /// The cells that have something written in them.
    std::vector<std::string_view> written() const;
};

/// A packed row stays one cell, since what stands beside it may be a coordinate. See `unpacked`.
Row splitRow(const TextLine& line);
/// A cell for each character, and no more than a grid can have plus one.
std::vector<std::string_view> unpacked(std::string_view field);
/// One character, with the selector that phones put after a glyph to choose how it is drawn.
std::string_view firstCell(std::string_view field);

/// A dot, a dash, a blank, `None` or any other way of writing an empty cell that all games share.
bool isEmptyMark(std::string_view cell);
/// Whether a line can only be the edge of a frame, or some other ruled line.
bool isBorder(std::string_view line);
/// The comment that starts at `at` in a row or an array, to its end; empty for none.
std::string_view commentAt(std::string_view text, std::size_t at);

} // namespace pw
