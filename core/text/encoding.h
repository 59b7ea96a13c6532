// Turns the bytes of a file into plain UTF-8 with LF line ends.
#pragma once

#include "core/common/error.h"

#include <string>
#include <string_view>

namespace pw {

/// The bytes are not in the encoding that they were read in.
class EncodingError : public Error {
public:
    using Error::Error;
};

/// Reads the bytes as their byte-order mark says, or else in `encoding`, or else as UTF-8. Throws EncodingError, or
/// Error for an encoding that is not known.
std::string toUtf8(std::string_view bytes, const std::string& encoding = {});
bool isUtf8(std::string_view bytes);

/// As `toUtf8`, with plain spaces and line ends, and no invisible characters. Throws Error for a control character.
std::string decode(std::string bytes, const std::string& encoding = {});

/// Rewrites as JSON escapes the characters that `decode` would alter.
std::string withInvisiblesEscaped(std::string_view json);

/// The length in bytes of the UTF-8 character that starts with `lead`.
constexpr std::size_t characterLength(char lead) {
    const auto byte = static_cast<unsigned char>(lead);
    return byte < 0xC0 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}
/// The first character of a text that is not empty, and its code, which is U+FFFD if it is not valid UTF-8.
constexpr std::string_view firstCharacter(std::string_view text) {
    return text.substr(0, characterLength(text[0]));
}
char32_t firstCode(std::string_view text);

} // namespace pw
