// Reading puzzles of any kind from text in any form, and writing them back.
#pragma once

#include "core/common/control.h"
#include "core/game/reading.h"

#include <array>
#include <span>

namespace pw {

inline constexpr std::string_view kNativeFormat = "puzzle";

/// One word for each game, as in a .puzzle file.
std::vector<std::string> kinds();
/// The forms that hold puzzles of a kind: first the one for generated puzzles, and the native one last.
std::vector<std::string> formatsOf(std::string_view kind);
/// Those of them that are links to a site.
std::vector<std::string> linkFormatsOf(std::string_view kind);
/// A form's name for people, such as "Piece list". Throws Error for a form that no game has.
std::string titleOfFormat(std::string_view format);
/// Whether rows of cells alone can be a puzzle of this kind, which makes it an answer to an ambiguous problem.
bool hasBareGrids(std::string_view kind);

/// Those to offer for a text that is not Unicode. Any name that ICU knows will do.
inline constexpr std::array<const char*, 4> kUsualEncodings{"shift_jis", "euc-kr", "gbk", "windows-1252"};

struct ReadOptions {
    std::optional<std::string> kind; ///< Settles what a bare grid is.
    OptionValues values;             ///< Override the stored settings of every puzzle that they fit.
    std::string encoding;            ///< Such as "shift_jis", for a text that is neither UTF-8 nor marked as UTF-16.
};

/// Throws Error for an encoding that is not known, and for a kind, an option or a value that no game has.
void validate(const ReadOptions& options);
/// Mistakes in the text become problems of the reading. Throws Error only as `validate` does.
Reading read(std::string bytes, const ReadOptions& options = {}, const Control& control = {});

/// Throws Error if the options name rules or a kind that none of the puzzles can take.
void requireFit(std::span<const Puzzle> puzzles, const ReadOptions& options);

/// "FILE:LINE:COLUMN: message"
std::string describe(const Problem& problem, std::string_view fileName);

struct Writing {
    std::string text;
    std::vector<std::string> losses;   ///< What the form does not keep, such as "notes".
    std::vector<std::string> warnings; ///< Whole messages, such as that a link's site would not open it.
};

/// Throws Error, with the reason, if the form cannot hold one of the positions.
Writing write(std::span<const Puzzle> puzzles, std::string_view format);
/// As a file to keep, not as text for other programs: names become titles and notes comments, where they read back.
Writing write(std::span<const Puzzle> puzzles, std::string_view format, const Credits& credits);

} // namespace pw
