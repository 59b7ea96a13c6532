// What is set aside before any form sees a text, and how its comments come back as notes.
#pragma once

#include "core/game/reading.h"
#include "core/text/lines.h"

namespace pw {

/// Blanks the ">" before every line of a quoted post, and a spreadsheet's "sep=;". Returns what was there, if any.
std::optional<std::string_view> blankWrapping(std::string& text);
/// For a spreadsheet that quotes its fields, the same text with blanks for the quotes, so that places hold.
std::optional<std::string> withoutFieldQuotes(std::string_view text);
/// Adds each comment line to the notes of the puzzle that it stands in, above or directly under.
void addComments(Reading& reading, std::string_view text);
/// Lines that `addComments` turns into these notes.
std::string commentsFor(std::string_view notes);

} // namespace pw
