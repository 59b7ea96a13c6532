// Between pictures and puzzles: what a game asks of a scan, the puzzle that a scan makes, and what an export carries.
#pragma once

#include "core/collection/collection.h"
#include "core/vision/scan.h"

namespace pw::vision {

/// Whether a picture of this game can be read. One of any other can only be traced.
bool isReadable(std::string_view kind);
/// What the kind or the rules in `options` say to look for.
Request requestFor(const ReadOptions& options);
/// The game that a scan is of, when nothing else says.
std::string_view usualKind(Subject subject);
/// The rules that such a board is most likely to be for, as a first offer to someone who can change them.
std::string likelyRules(const Scan& scan, const Control& control = {});
/// All that a cell can hold.
std::string contentsFor(const ReadOptions& options);
/// Throws Error if the game cannot have such a position. For a maze, it is an empty one of the frame's size.
Puzzle puzzleOf(const Scan& scan, const ReadOptions& options);
/// The puzzle's cell for an index into the scan's cells.
Cell cellOf(const Scan& scan, std::string_view kind, int index);
/// All of them, if the frame is in doubt.
std::vector<Cell> doubtfulCells(const Scan& scan, std::string_view kind);
/// The puzzle's own line, with `frame` and `doubtful` added.
std::string toJsonLine(const Puzzle& puzzle, const Scan& scan);

/// A .puzzle file with the position, rules and name, and nothing that the picture's viewer was not meant to get.
std::string textForPicture(const Puzzle& puzzle);

} // namespace pw::vision
