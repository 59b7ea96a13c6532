// Tells what the lines round a puzzle are: sentences, code, headings of answers, and remarks on whose move it is.
#pragma once

#include "core/text/words.h"

namespace pw {

/// A statement of C, Java or the like.
bool isCode(std::string_view line);
/// Code, or words with a full stop or of great length, which are never a name.
bool isSentence(std::string_view line);
/// That, or more words than a title usually has.
bool isProse(std::string_view line);

/// "Ladder" in "Title: Ladder" or in "{name: 'Ladder', …".
std::optional<std::string_view> findNameField(std::string_view text);

/// How a line says that it is about an answer.
enum class AnswerMark : std::uint8_t {
    None,
    Label,   ///< "Solution: take the rook"
    Heading, ///< "Sample Output", with the answer below it.
};
AnswerMark answerMarkOf(std::string_view line);

enum class Mover : std::uint8_t { White, Black };
/// "Black", "b" or "黒"
std::optional<Mover> parseMover(std::string_view word);
/// From a phrase such as "Black to move" anywhere in the text. Nothing if it says so of both sides.
std::optional<Mover> findMover(std::string_view text);

/// Comment lines that are read back as these notes.
std::string commentsFor(std::string_view notes);

} // namespace pw
