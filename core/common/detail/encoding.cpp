#include "core/common/detail/encoding.h"

#include "core/common/detail/text.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>

namespace pw {
namespace {

bool isOddSpace(char32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

bool isZeroWidth(char32_t code) {
    return code == 0xFEFF || code == 0x200B;
}

void append(std::string& text, char32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLead[trailing] | (code >> (6 * trailing)));
    for (int index = trailing - 1; index >= 0; --index) {
        text += static_cast<char>(0x80 | ((code >> (6 * index)) & 0x3F));
    }
}

/// Takes one well-formed UTF-8 character off the front.
std::optional<char32_t> takeUtf8(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const std::size_t length = characterLength(bytes.front());
    if ((lead >= 0x80 && lead < 0xC2) || lead > 0xF4 || length > bytes.size()) {
        return std::nullopt;
    }
    char32_t code = length == 1 ? lead : lead & (0xFFU >> (length + 1));
    for (const char byte : bytes.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return std::nullopt;
        }
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> kLowest{0, 0x80, 0x800, 0x10000};
    if (code < kLowest[length - 1] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
        return std::nullopt;
    }
    bytes.remove_prefix(length);
    return code;
}

char32_t takeWindows1252(std::string_view& bytes) {
    constexpr std::u32string_view kFrom0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

enum class ByteOrder : std::uint8_t { Little, Big };

/// By its mark or, without one, by the zero half of an ASCII first character.
std::optional<ByteOrder> utf16OrderOf(std::string_view bytes) {
    if (bytes.size() < 2 || (bytes[0] == 0 && bytes[1] == 0)) {
        return std::nullopt;
    }
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) {
        return ByteOrder::Little;
    }
    return bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? std::optional(ByteOrder::Big) : std::nullopt;
}

std::string fromUtf16(std::string_view bytes, ByteOrder order) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return order == ByteOrder::Little ? second << 8 | first : first << 8 | second;
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    std::size_t at = 0;
    for (; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        } else if (code >> 11 == 0x1B) {
            break;
        }
        append(text, code);
    }
    if (at != bytes.size()) {
        throw Error("the UTF-16 text is damaged or cut short here", placeIn(text, text.size()));
    }
    return text;
}

bool isPlainAscii(std::string_view bytes) {
    // Blocks of a fixed length, with no early exit inside one, are what the compiler turns into vector code.
    constexpr std::size_t kBlock = 64;
    const auto isOdd = [](char byte) {
        return (static_cast<signed char>(byte) < ' ') & (byte != '\n') & (byte != '\t');
    };
    for (; bytes.size() >= kBlock; bytes.remove_prefix(kBlock)) {
        unsigned char odd = 0;
        for (std::size_t at = 0; at < kBlock; ++at) {
            odd |= static_cast<unsigned char>(isOdd(bytes[at]));
        }
        if (odd != 0) {
            return false;
        }
    }
    return std::ranges::none_of(bytes, isOdd);
}

DecodedText normalized(std::string_view bytes) {
    constexpr char32_t kDosEndOfFile = 0x1A;
    DecodedText result;
    result.text.reserve(bytes.size());
    while (!bytes.empty()) {
        if (static_cast<signed char>(bytes.front()) >= ' ') {
            result.text += bytes.front();
            bytes.remove_prefix(1);
            continue;
        }
        const std::optional<char32_t> unicode = takeUtf8(bytes);
        result.guessedEncoding |= !unicode;
        const char32_t code = unicode ? *unicode : takeWindows1252(bytes);
        if (code == '\r') {
            result.text += bytes.starts_with('\n') ? "" : "\n";
        } else if (isOddSpace(code) || code == '\f') {
            result.text += ' ';
        } else if (code >= ' ' || code == '\n' || code == '\t') {
            if (!isZeroWidth(code)) {
                append(result.text, code);
            }
        } else if (code != kDosEndOfFile || !bytes.empty()) {
            throw Error("expected text, but found the control byte " + std::to_string(code),
                        placeIn(result.text, result.text.size()));
        }
    }
    return result;
}

/// Returns whether there were any.
bool blankFences(std::string& text, std::string_view fence) {
    bool found = false;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        const std::size_t before = at == 0 ? std::string::npos : text.find_last_not_of(" \t", at - 1);
        const std::size_t end = std::min(text.find('\n', at), text.size());
        if (before == std::string::npos || text[before] == '\n') {
            std::fill_n(text.data() + at, end - at, ' ');
            found = true;
        }
        at = end;
    }
    return found;
}

} // namespace

DecodedText decode(std::string bytes) {
    const std::optional<ByteOrder> utf16 = utf16OrderOf(bytes);
    if (utf16) {
        bytes = fromUtf16(bytes, *utf16);
    }
    DecodedText result;
    if (isPlainAscii(bytes)) {
        result.text = std::move(bytes);
    } else {
        result = normalized(bytes);
        result.verbatim = result.text == bytes;
    }
    const bool backticks = blankFences(result.text, "```");
    const bool tildes = blankFences(result.text, "~~~");
    result.verbatim = result.verbatim && !utf16 && !backticks && !tildes;
    return result;
}

std::string withInvisiblesEscaped(std::string_view json) {
    std::string escaped;
    escaped.reserve(json.size());
    while (!json.empty()) {
        const std::optional<char32_t> unicode = takeUtf8(json);
        const char32_t code = unicode ? *unicode : takeWindows1252(json);
        if (isOddSpace(code) || isZeroWidth(code)) {
            std::array<char, 16> digits{};
            std::snprintf(digits.data(), digits.size(), "\\u%04x", static_cast<unsigned>(code));
            escaped += digits.data();
        } else {
            append(escaped, code);
        }
    }
    return escaped;
}

} // namespace pw
