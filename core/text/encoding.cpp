#include "core/text/encoding.h"

#include "core/text/lines.h"

#include <algorithm>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

namespace pw {
namespace {

bool isOddSpace(char32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

bool isZeroWidth(char32_t code) {
    return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060;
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

std::string normalized(std::string_view source) {
    constexpr char32_t kDosEndOfFile = 0x1A;
    std::string text;
    text.reserve(source.size());
    while (!source.empty()) {
        if (static_cast<signed char>(source.front()) >= ' ') {
            text += source.front();
            source.remove_prefix(1);
            continue;
        }
        const std::string_view character = firstCharacter(source);
        const char32_t code = firstCode(source);
        source.remove_prefix(character.size());
        if (code == '\r') {
            text += source.starts_with('\n') ? "" : "\n";
        } else if (isOddSpace(code) || code == '\f') {
            text += ' ';
        } else if (code >= ' ' || code == '\n' || code == '\t') {
            text += isZeroWidth(code) ? "" : character;
        } else if (code != kDosEndOfFile || !source.empty()) {
            throw EncodingError(msg("expected text, but found the control byte {}", static_cast<int>(code)),
                                placeIn(text, text.size()));
        }
    }
    return text;
}

} // namespace

std::string toUtf8(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const char* start = bytes.empty() ? "" : bytes.data();
    const char* marked = ucnv_detectUnicodeSignature(start, static_cast<int>(bytes.size()), nullptr, &status);
    const std::string name = marked != nullptr ? marked : encoding.empty() ? "UTF-8" : encoding;
    const icu::LocalUConverterPointer from(ucnv_open(name.c_str(), &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (status > U_ZERO_ERROR) {
        throw Error(msg("there is no encoding called {}", inQuotes(name)));
    }
    std::string text(3 * bytes.size() + 4, '\0');
    char* end = text.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &end, text.data() + text.size(), &start, start + bytes.size(),
                   nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
    text.resize(end - text.data());
    if (status > U_ZERO_ERROR) {
        throw EncodingError(msg("the text is not {} here", name), placeIn(text, text.size()));
    }
    return text;
}

bool isUtf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string decode(std::string bytes, const std::string& encoding) {
    if (encoding.empty() && isPlainAscii(bytes)) {
        return bytes;
    }
    return normalized(toUtf8(bytes, encoding));
}

std::string withInvisiblesEscaped(std::string_view json) {
    std::string escaped;
    escaped.reserve(json.size());
    for (; !json.empty(); json.remove_prefix(firstCharacter(json).size())) {
        if (const char32_t code = firstCode(json); isOddSpace(code) || isZeroWidth(code)) {
            escaped += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            escaped += firstCharacter(json);
        }
    }
    return escaped;
}

char32_t firstCode(std::string_view text) {
    const std::string_view character = firstCharacter(text);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(character.data());
    int at = 0;
    UChar32 code = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): it is inside ICU's macro.
    U8_NEXT_OR_FFFD(bytes, at, static_cast<int>(character.size()), code);
    return static_cast<char32_t>(code);
}

} // namespace pw
