// Turns the bytes of a file, however it was saved, into plain UTF-8 with LF line ends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pw {

struct DecodedText {
    std::string text;
    bool verbatim = true;            ///< Nothing had to be changed.
    bool guessedEncoding = false;    ///< The bytes were not Unicode, and were taken as Windows-1252.
    std::vector<std::string> fences; ///< The first code fence, and each that names a language.
};

/// Also blanks Markdown code fences. Throws Error for bytes that are not text.
DecodedText decode(std::string bytes);

/// Rewrites as JSON escapes the characters that `decode` would alter.
std::string withInvisiblesEscaped(std::string_view json);

/// The length in bytes of the UTF-8 character that starts with `lead`.
constexpr std::size_t characterLength(char lead) {
    const auto byte = static_cast<unsigned char>(lead);
    return byte < 0xC0 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}

} // namespace pw
