#include "core/text/words.h"

#include "core/text/encoding.h"

#include <unicode/uchar.h>

namespace pw {
namespace {

constexpr std::array<std::string_view, 4> kCurlyQuotes{"“", "”", "‘", "’"};
constexpr std::array<std::string_view, 10> kBullets{"-", "*", "+", ">", "•", "◦", "–", "—", "・", "●"};
/// What forums and web pages put round a link or a position.
constexpr std::array<std::string_view, 11> kWrappers{"[url]",  "[/url]", "[url", "[code]", "[/code]", "[fen]",
                                                     "[/fen]", "→",      "->",   "=>",     "//"};

enum class Mark : std::uint8_t { None, Opening, Closing, Separator };

/// What the first character of a text is, in any script. Quotes are left to `quoteAt`.
Mark markAt(std::string_view text) {
    const char32_t code = firstCode(text);
    const auto type = u_charType(static_cast<UChar32>(code));
    if (type == U_START_PUNCTUATION || code == '<' || code == U'«') {
        return Mark::Opening;
    }
    if (type == U_END_PUNCTUATION || code == '>' || code == U'»') {
        return Mark::Closing;
    }
    const bool separator = std::u32string_view(U" \t,;:=|*、・･､").find(code) != kNotFound;
    return separator || (type == U_DASH_PUNCTUATION && code != '-') ? Mark::Separator : Mark::None;
}

std::string_view lastCharacter(std::string_view text) {
    std::size_t start = text.size() - 1;
    while (start > 0 && (text[start] & 0xC0) == 0x80) {
        --start;
    }
    return text.substr(start);
}

template <typename Test>
bool anyCharacter(std::string_view text, Test test) {
    while (!text.empty() && !test(text)) {
        text.remove_prefix(firstCharacter(text).size());
    }
    return !text.empty();
}

bool hasMark(std::string_view text, Mark mark) {
    return anyCharacter(text, [mark](std::string_view rest) { return markAt(rest) == mark; });
}

bool isWrappedIn(std::string_view text, std::string_view mark) {
    return text.size() > 2 * mark.size() && text.starts_with(mark) && text.ends_with(mark) &&
           text.find(mark, mark.size()) == text.size() - mark.size();
}

/// How much at the start, or at the end, of some words is not part of them.
std::size_t leadingPunctuation(std::string_view text) {
    for (const std::string_view wrapper : kWrappers) {
        if (sameWords(text.substr(0, wrapper.size()), wrapper)) {
            return std::min(wrapper.size(), text.size());
        }
    }
    const std::size_t quote = quoteAt(text);
    if (quote > 0) {
        const bool closes = text.size() == quote || isAmong(text[quote], " \t,;)]}>|");
        return closes || !quotationAt(text) ? quote : 0;
    }
    const Mark mark = markAt(text);
    const bool alone = text.size() == 1 || isAmong(text[1], " #-");
    const bool stray = mark == Mark::Opening ? !hasMark(text, Mark::Closing) : mark != Mark::None;
    return stray || text.starts_with("。") || (isAmong(text[0], "#-.!") && alone) ? firstCharacter(text).size() : 0;
}

std::size_t trailingPunctuation(std::string_view text) {
    for (const std::string_view wrapper : kWrappers) {
        if (text.size() >= wrapper.size() && sameWords(text.substr(text.size() - wrapper.size()), wrapper)) {
            return wrapper.size();
        }
    }
    const char last = text.back();
    const bool opensQuote =
        isAmong(last, "\"'`") && (text.size() == 1 || isAmong(text[text.size() - 2], " \t,;:=([{|"));
    if (text.ends_with(kCurlyQuotes[0]) || text.ends_with(kCurlyQuotes[2])) {
        return kCurlyQuotes[0].size();
    }
    const Mark mark = markAt(lastCharacter(text));
    const bool stray = mark == Mark::Closing ? !hasMark(text, Mark::Opening) : mark != Mark::None;
    return stray || last == '-' || opensQuote ? lastCharacter(text).size() : 0;
}

} // namespace

std::string_view stripped(std::string_view text, std::string_view characters) {
    while (!text.empty() && isAmong(text.front(), characters)) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isAmong(text.back(), characters)) {
        text.remove_suffix(1);
    }
    return text;
}

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

bool hasLetter(std::string_view text) {
    return std::ranges::any_of(text, startsLetter);
}

bool hasWord(std::string_view text) {
    int letters = 0;
    bool vowel = false;
    for (const char byte : text) {
        letters = isLetter(byte) ? letters + 1 : 0;
        vowel = letters > 0 && (vowel || isAmong(byte, "aeiou") || (letters == 1 && isAmong(byte, "AEIOU")));
        if ((letters >= 3 && vowel && isLowerCase(byte)) || (startsLetter(byte) && !isLetter(byte))) {
            return true;
        }
    }
    return false;
}

bool isMarkup(std::string_view text) {
    return !anyCharacter(text, [](std::string_view rest) {
        const auto code = static_cast<UChar32>(firstCode(rest));
        const bool symbol = code >= 0x80 && u_ispunct(code) == 0 && ublock_getCode(code) != UBLOCK_BOX_DRAWING &&
                            ublock_getCode(code) != UBLOCK_ARROWS;
        return symbol || isLetter(rest[0]) || isDigit(rest[0]);
    });
}

std::size_t quoteAt(std::string_view text) {
    if (text.empty() || text[0] != kCurlyQuotes[0][0]) {
        return !text.empty() && isAmong(text[0], "\"'`") ? 1 : 0;
    }
    return std::ranges::find(kCurlyQuotes, text.substr(0, 3)) != kCurlyQuotes.end() ? 3 : 0;
}

std::optional<std::string_view> quotationAt(std::string_view text) {
    const std::size_t length = quoteAt(text);
    for (std::size_t at = length; length > 0 && at < text.size(); ++at) {
        if (length > 1 ? quoteAt(text.substr(at)) != length : text[at] != text[0]) {
            continue;
        }
        if (text[0] != '"' || !text.substr(at + 1).starts_with('"')) {
            return text.substr(0, at + length);
        }
        ++at;
    }
    return std::nullopt;
}

std::string_view insideOf(std::string_view quotation) {
    const std::size_t length = quoteAt(quotation);
    return quotation.substr(length, quotation.size() - 2 * length);
}

std::string withQuotesUndoubled(std::string_view field) {
    std::string text;
    for (std::size_t at = 0; at < field.size(); at += field.substr(at).starts_with("\"\"") ? 2 : 1) {
        text += field[at];
    }
    return text;
}

std::string_view withoutBullet(std::string_view text) {
    for (int depth = 0; depth < 3 && !text.empty(); ++depth) {
        const std::string_view first = text.substr(0, text.find_first_of(" \t"));
        const bool numbered = !first.empty() && isAmong(first.back(), ".)]") && parseNumber(stripped(first, ".()[]"));
        if (first.size() == text.size() || (!numbered && std::ranges::find(kBullets, first) == kBullets.end())) {
            break;
        }
        text = text.substr(std::min(text.find_first_not_of(" \t", first.size()), text.size()));
    }
    return text;
}

std::string unquoted(std::string_view text) {
    return quotationAt(text) == text ? withQuotesUndoubled(stripped(insideOf(text))) : std::string(text);
}

std::string_view nameInTitle(std::string_view line) {
    line = stripped(line, kSeparators);
    if (const std::size_t level = line.find_first_not_of('#'); level > 1 && level != kNotFound && line[level] == ' ') {
        line = stripped(line.substr(level));
    }
    for (const std::string_view mark : {"**", "__"}) {
        line = isWrappedIn(line, mark) ? line.substr(2, line.size() - 4) : line;
    }
    const std::string_view assigned = stripped(line, " \t[({");
    if (assigned.ends_with('=') && assigned.find('=') + 1 == assigned.size()) {
        line = stripped(assigned, " \t=");
    }
    line = stripped(line, " :");
    if (line.size() > 2 && markAt(line) == Mark::Opening && markAt(lastCharacter(line)) == Mark::Closing) {
        const std::string_view inside = textBefore(textAfter(line, firstCharacter(line)), lastCharacter(line));
        line = hasMark(inside, Mark::Closing) ? line : stripped(inside);
    }
    return line;
}

std::string_view trimPunctuation(std::string_view text) {
    if (isMarkup(text)) {
        return text.substr(0, 0);
    }
    // Enough for any real markup, and a bound on the work for a line of nothing else.
    for (int round = 0; round < 64 && !text.empty(); ++round) {
        text = stripped(text);
        const std::size_t leading = leadingPunctuation(text.empty() ? " " : text);
        text.remove_prefix(std::min(leading, text.size()));
        const std::size_t trailing = text.empty() ? 0 : trailingPunctuation(text);
        text.remove_suffix(trailing);
        if (leading + trailing == 0) {
            break;
        }
    }
    return text;
}

void addNote(std::string& notes, std::string_view note) {
    notes.append(notes.empty() || note.empty() ? "" : "\n").append(note);
}

} // namespace pw
