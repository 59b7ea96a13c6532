#include "core/text/prose.h"

namespace pw {
namespace {

std::string inLowerCase(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

bool hasWordsAtLeast(std::string_view line, std::size_t count) {
    return fieldsOf({line}, count).size() >= count;
}

/// Whether a line of a source file or a post is too long for a heading. Scripts without spaces take three bytes a sign.
bool isLongerThanHeading(std::string_view line) {
    constexpr std::size_t kMaxLength = 40;
    return line.size() > kMaxLength || hasWordsAtLeast(line, 6);
}

} // namespace

bool isCode(std::string_view line) {
    const bool statement = line.ends_with(';') || line.ends_with('{');
    return statement && (line.find_first_of("=(") != kNotFound || isLowerCase(line[0]));
}

bool isSentence(std::string_view line) {
    constexpr int kMaxNameLength = 100;
    const bool stop = (line.ends_with('.') && hasWordsAtLeast(line, 4)) || line.find("。") != kNotFound;
    return isCode(line) || ((stop || placeIn(line, line.size()).column > kMaxNameLength) && hasWord(line));
}

bool isProse(std::string_view line) {
    const bool punctuated = !line.empty() && isAmong(line.back(), ".!?,") && line.find(' ') != kNotFound;
    return isSentence(line) || ((punctuated || isLongerThanHeading(line)) && hasWord(line));
}

std::optional<std::string_view> findNameField(std::string_view text) {
    const std::string_view words = stripped(withoutBullet(text), " \t[{\"'*");
    const std::size_t mark = words.find_first_of(":=");
    const std::string_view key = stripped(words.substr(0, mark), " \"'*");
    if (mark == kNotFound || (!sameWords(key, "name") && !sameWords(key, "title"))) {
        return std::nullopt;
    }
    const std::string_view value = stripped(textAfter(text, words.substr(mark, 1)), " \t*,;");
    const std::optional<std::string_view> quotation = quotationAt(value);
    return quotation ? insideOf(*quotation) : value;
}

AnswerMark answerMarkOf(std::string_view line) {
    constexpr std::size_t kOpening = 48;
    if (!hasWord(line.substr(0, kOpening))) {
        return AnswerMark::None;
    }
    const std::string opening = inLowerCase(withoutBullet(line).substr(0, kOpening));
    const std::string_view words = stripped(opening, " \t#*_|([>\"");
    for (const std::string_view mark : {"solutions", "solution", "moves", "answers", "answer", "解答", "答え", "正解",
                                        "手順", "정답", "풀이", "해답"}) {
        const std::string_view rest = words.substr(std::min(mark.size(), words.size()));
        // "Answer this" asks for something.
        const bool ends =
            rest.empty() || (mark.starts_with("answer") ? !hasLetter(rest.substr(0, 2)) : !isLetter(rest[0]));
        if (words.starts_with(mark) && ends) {
            return hasLetter(rest) ? AnswerMark::Label : AnswerMark::Heading;
        }
    }
    for (const std::string_view mark : {"output", "出力", "출력", "输出"}) {
        if (words.find(mark) != kNotFound && !isLongerThanHeading(line) && line.find('/') == kNotFound) {
            return AnswerMark::Heading;
        }
    }
    return AnswerMark::None;
}

std::optional<Mover> parseMover(std::string_view word) {
    const auto isOneOf = [word](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [word](std::string_view name) { return sameWords(word, name); });
    };
    if (isOneOf({"white", "w", "白", "백"})) {
        return Mover::White;
    }
    return isOneOf({"black", "b", "黒", "흑"}) ? std::optional(Mover::Black) : std::nullopt;
}

std::optional<Mover> findMover(std::string_view text) {
    const std::string words = inLowerCase(text);
    const auto isSaidOf = [&words](std::initializer_list<std::string_view> names) {
        static constexpr std::array<std::string_view, 20> kAfter{
            " to move",    " to play", " to start", " to go",  " is to move", " moves first", " plays first",
            " goes first", " starts",  " begins",   "'s turn", "’s turn",     "'s move",      "’s move",
            "-to-move",    "番",       "先",        " 차례",   "선",          "の手番"};
        static constexpr std::array<std::string_view, 5> kBefore{"to move: ", "to play: ", "turn: ", "side: ", "手番:"};
        for (const std::string_view name : names) {
            for (std::size_t at = words.find(name); at != kNotFound; at = words.find(name, at + 1)) {
                const std::string_view before = std::string_view(words).substr(0, at);
                const std::string_view after = std::string_view(words).substr(at + name.size());
                if (std::ranges::any_of(kAfter, [&](auto phrase) { return after.starts_with(phrase); }) ||
                    std::ranges::any_of(kBefore, [&](auto phrase) { return before.ends_with(phrase); })) {
                    return true;
                }
            }
        }
        return false;
    };
    const bool black = isSaidOf({"black", "黒", "흑"});
    if (black == isSaidOf({"white", "白", "백"})) {
        return std::nullopt;
    }
    return black ? Mover::Black : Mover::White;
}

std::string commentsFor(std::string_view notes) {
    std::string text;
    while (!notes.empty()) {
        const std::string_view line = notes.substr(0, notes.find('\n'));
        const std::string words = printable(line);
        text.append(isComment("# " + words) ? "# " : words.empty() ? "//" : "// ").append(words).push_back('\n');
        notes.remove_prefix(std::min(line.size() + 1, notes.size()));
    }
    return text;
}

} // namespace pw
