// What comes of reading a text: its good puzzles, and what was wrong with the others.
#pragma once

#include "core/common/error.h"
#include "core/game/puzzle.h"

namespace pw {

inline constexpr int kMaxPuzzles = 100'000;
inline constexpr long long kMaxCells = 300'000'000; ///< Of all the puzzles in a file.

struct Problem {
    Place place;
    std::string message;
    std::string excerpt;   ///< The line at `place`, or the part of a long one around it.
    int excerptColumn = 0; ///< Where `place` falls in the excerpt.
    /// If there are any, the text could be each of these, and reading again with one of them settles it.
    std::vector<std::string> kinds;
    bool needsEncoding = false; ///< Reading again in another encoding may settle it.
};

/// What a file says of its puzzles as a whole.
struct Credits {
    std::string title;
    std::string author;
    std::string introduction;
    std::map<std::string, std::string> chapterTexts; ///< By the chapter's name. None is empty.

    std::string textOf(const std::string& chapter) const {
        return chapterTexts.contains(chapter) ? chapterTexts.at(chapter) : "";
    }
    bool operator==(const Credits&) const = default;
};

struct Reading {
    std::vector<Puzzle> puzzles;
    std::vector<Place> places; ///< Where each puzzle starts.
    std::vector<Problem> problems;
    std::vector<Problem> warnings;
    std::string form; ///< The name that `write` knows the text's form by.
    /// What the text has that saving the puzzles in `form` would erase, such as "the frame and coordinates".
    std::vector<std::string> lostOnSave;
    Credits credits;
};

} // namespace pw
