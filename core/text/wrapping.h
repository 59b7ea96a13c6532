// Blanks what chats, spreadsheets and source files wrap a text in. Blanking keeps every line where it was.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pw {

/// Markdown's code fences, and the "/*" and "*/" of a comment of several lines. Returns what was there, in words.
std::vector<std::string> blankFences(std::string& text);
/// Those, the ">" before every line of a quoted post, and a spreadsheet's "sep=;".
std::vector<std::string> blankWrapping(std::string& text);

/// The text with blanks for the "//", "#" and "*" that start its comment lines; nothing if it has none.
std::optional<std::string> withoutCommentMarks(std::string_view text);
/// The text with blanks for the quotes round its fields; nothing unless it is a spreadsheet that has them.
std::optional<std::string> withoutFieldQuotes(std::string_view text);

} // namespace pw
