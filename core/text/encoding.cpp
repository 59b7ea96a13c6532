#include "core/text/encoding.h"

#include "core/text/lines.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <utf8.h>

namespace pw {
namespace {

bool isOddSpace(char32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

bool isZeroWidth(char32_t code) {
    return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060;
}

void append(std::string& text, char32_t code) {
    utf8::unchecked::append(code, std::back_inserter(text));
}

/// Takes one well-formed UTF-8 character off the front.
std::optional<char32_t> takeUtf8(std::string_view& bytes) {
    const std::string_view character = bytes.substr(0, characterLength(bytes.front()));
    if (!utf8::is_valid(character.begin(), character.end())) {
        return std::nullopt;
    }
    bytes.remove_prefix(character.size());
    return utf8::unchecked::peek_next(character.begin());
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
    const std::size_t high = order == ByteOrder::Little ? 1 : 0;
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t index = 0; index < units.size(); ++index) {
        units[index] = static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * index + high]) << 8 |
                                             static_cast<unsigned char>(bytes[2 * index + 1 - high]));
    }
    std::string text;
    text.reserve(units.size());
    bool whole = bytes.size() % 2 == 0;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        whole = false;
    }
    if (!whole) {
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

/// Whether the word after a fence names a language, rather than being the first row of a grid.
bool namesLanguage(std::string_view word, std::string_view nextLine) {
    constexpr std::string_view kUsual = " text txt plain plaintext none fen chess python py js json java c cpp csv md ";
    const auto isOfName = [](char byte) { return isLetter(byte) || isDigit(byte) || byte == '+' || byte == '-'; };
    return !word.empty() && isLetter(word[0]) && std::ranges::all_of(word, isOfName) &&
           (kUsual.find(' ' + std::string(word) + ' ') != std::string_view::npos ||
            (word.size() != nextLine.size() && !isDigit(word.back())) || word == "python3");
}

/// Whatever else shares a line with a fence stays, as chats allow.
void blankFences(DecodedText& decoded, char mark) {
    std::string& text = decoded.text;
    const std::string fence(3, mark);
    std::size_t blankUpTo = 0; // The end of the last fence that opened its line, which is blank now.
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        const std::size_t before = std::string_view(text).substr(blankUpTo, at - blankUpTo).find_last_not_of(" \t");
        const std::size_t end = std::min(text.find_first_not_of(mark, at), text.size());
        const std::size_t word = std::min(text.find_first_not_of(" \t", end), text.size());
        const bool opensLine = before == std::string::npos || text[blankUpTo + before] == '\n';
        if (opensLine || (mark == '`' && (word == text.size() || text[word] == '\n'))) {
            const bool named = opensLine && word < text.size() && isLetter(text[word]);
            Lines lines(std::string_view(text).substr(end, named ? std::string::npos : 0));
            const TextLine rest = lines.take();
            const std::string_view next = lines.peek().text;
            const bool language = namesLanguage(rest.text, next.substr(0, next.find(mark)));
            const std::size_t length = (language ? word + rest.text.size() : end) - at;
            if (language || decoded.fences.empty()) {
                decoded.fences.push_back(text.substr(at, length));
            }
            text.replace(at, length, length, ' ');
            blankUpTo = opensLine ? end : blankUpTo;
        }
        at = end;
    }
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
    blankFences(result, '`');
    blankFences(result, '~');
    result.verbatim = result.verbatim && !utf16 && result.fences.empty();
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
