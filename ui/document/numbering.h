// Tells a serial number, as in "Easy chess 6", from a meaningful one, as in "Mate in 3".
#pragma once

#include "core/game/puzzle.h"

#include <QStringList>

#include <span>

namespace pw::ui {

/// A name, around its serial number.
struct SerialName {
    std::string before;
    std::string after;
    std::string own; ///< What it says apart from the number, the game and the level.
};

/// One for each puzzle; nothing where a name has no serial number. That is a number that opens a name, as in "3. Fork",
/// or that ends one that is otherwise automatic, or that tells apart three or more names that are otherwise the same.
std::vector<std::optional<SerialName>> serialNamesOf(std::span<const Puzzle> puzzles);

/// Each on one line, for a book or a page that numbers the puzzles itself. Empty where the number was all it said.
QStringList namesWithoutNumbers(std::span<const Puzzle> puzzles);

} // namespace pw::ui
