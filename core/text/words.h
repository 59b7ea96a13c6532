// Small tests and trims for the words that stand round a puzzle, and the names and notes that come of them.
#pragma once

#include "core/text/lines.h"

namespace pw {

inline constexpr std::size_t kNotFound = std::string_view::npos;

constexpr bool isAmong(char character, std::string_view set) {
    return std::ranges::find(set, character) != set.end();
}

constexpr bool isLowerCase(char character) {
    return character >= 'a' && character <= 'z';
}

constexpr bool isUpperCase(char character) {
    return character >= 'A' && character <= 'Z';
}

/// From the start of one view to the end of another in the same text.
constexpr std::string_view spanning(std::string_view first, std::string_view last) {
    return {first.begin(), last.end()};
}

/// What stands in `text` before and after a view into it.
constexpr std::string_view textBefore(std::string_view text, std::string_view part) {
    return text.substr(0, part.data() - text.data());
}

constexpr std::string_view textAfter(std::string_view text, std::string_view part) {
    return text.substr(part.data() + part.size() - text.data());
}

std::string_view stripped(std::string_view text, std::string_view characters = " \t");
bool hasDigit(std::string_view text);
/// Of any script; symbols and punctuation do not count.
bool hasLetter(std::string_view text);
/// Whether the text has a word of some language, as opposed to the letters of a puzzle.
bool hasWord(std::string_view text);
/// Nothing but punctuation, such as a rule or the bracket that closes a list.
bool isMarkup(std::string_view text);

/// The length of the quotation mark, straight or curly, that `text` starts with; 0 for none.
std::size_t quoteAt(std::string_view text);
/// The quotation that `text` starts with, with its marks, if it is closed. A doubled mark does not close it.
std::optional<std::string_view> quotationAt(std::string_view text);
/// What is between the marks of a quotation.
std::string_view insideOf(std::string_view quotation);
/// In a spreadsheet's quoted field, two quotes stand for one.
std::string withQuotesUndoubled(std::string_view field);

/// Without a list's bullet or number, or the mark of a quoted post.
std::string_view withoutBullet(std::string_view text);
/// Without the quotes that it is wholly in, if any.
std::string unquoted(std::string_view text);
/// A title line without a spreadsheet's padding, Markdown's heading and emphasis, a last colon or brackets round it.
std::string_view nameInTitle(std::string_view line);
/// The words of what stands beside an item, without the punctuation that sets them off from it.
std::string_view trimPunctuation(std::string_view text);
/// Adds a line, unless it is empty.
void addNote(std::string& notes, std::string_view note);

} // namespace pw
