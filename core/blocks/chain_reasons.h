// The reasons that the games with blocks share: how many there are of each colour, and what sets off each match.
#pragma once

#include "core/game/explanation.h"

#include <map>

namespace pw::blocks {

/// Gives a colour's name, such as "red" or "A".
using ColorNamer = std::function<std::string(char)>;
using ColorCounts = std::map<char, int>;

/// A block of a match.
struct Matched {
    char color = 0;
    Cell cell;
    int fall = 0; ///< The rows that it has fallen since the match before.
};

/// The longest chain that so many blocks could make.
int longestChainOf(const ColorCounts& counts, int matchSize);
/// "9 red, 4 blue and 3 green"
std::string countsText(const ColorCounts& counts, const ColorNamer& nameOf);
/// "4 red blocks", or for several colours "9 blocks".
std::string matchText(std::span<const Matched> match, const ColorNamer& nameOf);
/// "column 2" or "columns 2 to 4"
std::string columnsText(std::span<const Matched> match);
std::vector<Cell> cellsOf(std::span<const Matched> match);

/// What makes these blocks vanish in the chain's step `step`. `up` is what a row up adds to a row's number.
Reason matchReason(int step, std::span<const Matched> match, int up, const ColorNamer& nameOf);
/// The text of the match that the longest fall makes, or else of the first.
std::string keyMatchOf(std::span<const Reason> reasons);

/// Points to a few columns that include those from `first` to `last`; nothing if they would be all of `open`, the
/// columns that can be played. `salt` varies which of them the right ones are.
std::optional<Reason> columnsHint(int first, int last, std::pair<int, int> open, int salt, int rows);

} // namespace pw::blocks
