#include "core/text/columns.h"

#include <memory>
#include <unicode/brkiter.h>
#include <unicode/uchar.h>

namespace pw {
namespace {

bool isWide(UChar32 character) {
    const int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

/// Unicode also allows breaks within a Korean word and after the dashes of a flag, which nobody wants.
bool isGoodBreak(UChar32 before, UChar32 after) {
    const auto isJapanese = [](UChar32 character) {
        return isWide(character) && ublock_getCode(character) != UBLOCK_HANGUL_SYLLABLES;
    };
    return u_isspace(before) || isJapanese(before) || isJapanese(after);
}

} // namespace

int columnsOf(std::string_view text) {
    const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(text);
    int columns = 0;
    for (int at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
        columns += isWide(characters.char32At(at)) ? 2 : 1;
    }
    return columns;
}

std::vector<std::string> wrapToColumns(std::string_view text, int columns) {
    const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(text);
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaks(icu::BreakIterator::createLineInstance("ja@lb=strict", status));
    breaks->setText(characters);
    const auto between = [&](int from, int to) {
        std::string line;
        return icu::UnicodeString(characters, from, to - from).trim().toUTF8String(line);
    };
    std::vector<std::string> lines;
    int start = 0;
    int fitting = 0;
    for (int end = breaks->next(); end != icu::BreakIterator::DONE; end = breaks->next()) {
        const bool forced = end == characters.length() || characters[end - 1] == u'\n';
        if (!forced && !isGoodBreak(characters.char32At(end - 1), characters.char32At(end))) {
            continue;
        }
        if (fitting > start && columnsOf(between(start, end)) > columns) {
            lines.push_back(between(start, fitting));
            start = fitting;
        }
        fitting = end;
        if (forced) {
            lines.push_back(between(start, end));
            start = end;
        }
    }
    return lines;
}

} // namespace pw
