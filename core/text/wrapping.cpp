#include "core/text/wrapping.h"

#include "core/text/words.h"

namespace pw {
namespace {

void blank(std::string& text, std::string_view part) {
    std::fill_n(text.begin() + (part.data() - text.data()), part.size(), ' ');
}

/// Removes a line's first `length` bytes and pads its end, so that it lines up with the rows below.
void shiftLeft(std::string& text, std::string_view line, std::size_t length) {
    blank(text, line.substr(0, length));
    const auto start = text.begin() + (line.data() - text.data());
    std::rotate(start, start + static_cast<std::ptrdiff_t>(length), start + std::ssize(line));
}

/// Whether the word after a fence names a language, rather than being the first row of a grid.
bool namesLanguage(std::string_view word, std::string_view nextLine) {
    constexpr std::string_view kUsual = " text txt plain plaintext none fen chess python py js json java c cpp csv md ";
    const auto isOfName = [](char byte) { return isLetter(byte) || isDigit(byte) || byte == '+' || byte == '-'; };
    return !word.empty() && isLetter(word[0]) && std::ranges::all_of(word, isOfName) &&
           (kUsual.find(' ' + std::string(word) + ' ') != std::string_view::npos ||
            (word.size() != nextLine.size() && !isDigit(word.back())) || word == "python3");
}

/// The mark that makes a line of a source file a comment, or nothing.
std::string_view commentMarkOf(std::string_view line) {
    const std::size_t length = line.find_first_not_of(line.substr(0, 1));
    const bool marked =
        line.starts_with("//") || line.starts_with("\"\"\"") || line.starts_with("'''") ||
        ((line.starts_with('#') || line.starts_with('*')) && (length == kNotFound || isSpace(line[length])));
    return line.substr(0, marked ? length : 0);
}

} // namespace

std::vector<std::string> blankFences(std::string& text) {
    std::vector<std::string> erased;
    if (text.find('`') == kNotFound && text.find('~') == kNotFound && text.find('/') == kNotFound) {
        return erased;
    }
    for (Lines lines(text); !lines.done();) {
        const std::string_view line = lines.take().text;
        // Whatever else shares a line with a fence stays, as chats allow.
        std::size_t opening = line.starts_with("```") || line.starts_with("~~~") ? line.find_first_not_of(line[0]) : 0;
        std::size_t closing = line.ends_with("```") ? line.size() - line.find_last_not_of('`') - 1 : 0;
        const std::string_view next = lines.peek().text;
        if (opening > 0 && opening != kNotFound &&
            namesLanguage(stripped(line.substr(opening)), stripped(next, "`~"))) {
            erased.push_back(msg("the code fence {}", line));
            opening = line.size();
        } else if (line.starts_with("/*") != (line.find("*/") != kNotFound)) {
            opening = line.starts_with("/*") ? line.find_first_not_of('*', 1) : opening;
            closing = line.ends_with("*/") ? 2 : closing;
        }
        if (opening > 0 || closing > 0) {
            if (erased.empty()) {
                erased.push_back(msg("the fences round the text"));
            }
            blank(text, line.substr(line.size() - closing));
            shiftLeft(text, line, std::min(opening, line.size()));
        }
    }
    return erased;
}

std::vector<std::string> blankWrapping(std::string& text) {
    std::vector<std::string> erased = blankFences(text);
    const Lines lines(text);
    if (const std::string_view first = lines.peek().text; first.starts_with("sep=") && first.size() <= 5) {
        blank(text, first);
        erased.push_back(msg("the layout of a spreadsheet"));
    }
    Lines unquoted = lines;
    while (unquoted.peek().text.starts_with('>')) {
        unquoted.take();
    }
    if (unquoted.done() && !lines.done()) {
        for (Lines at = lines; !at.done();) {
            const std::string_view line = at.take().text;
            blank(text, line.substr(0, line.find_first_not_of("> ")));
        }
        erased.push_back(msg("the marks of a quotation"));
    }
    return erased;
}

std::optional<std::string> withoutCommentMarks(std::string_view text) {
    std::optional<std::string> bare;
    for (Lines lines(text); !lines.done();) {
        std::vector<std::string_view> marks;
        bool wordy = false;
        do {
            const TextLine line = lines.take();
            marks.push_back(commentMarkOf(line.text));
            // Single cells after "#" are a row that starts with garbage.
            wordy = wordy || std::ranges::any_of(fieldsOf(line, 4), [](auto field) { return field.size() > 1; });
        } while (!marks.back().empty() && lines.peek().gap == 0 && lines.peek().text[0] == marks.back()[0]);
        if (wordy && !marks.front().empty()) {
            std::string& copy = bare ? *bare : bare.emplace(text);
            for (const std::string_view mark : marks) {
                copy.replace(mark.data() - text.data(), mark.size(), mark.size(), ' ');
            }
        }
    }
    return bare;
}

std::optional<std::string> withoutFieldQuotes(std::string_view text) {
    const Lines lines = Lines(text, Lines::Comments::Skip).skipped();
    const std::string_view third = lines.skipped().peek().text;
    const bool fields = third.find('"') != kNotFound && third.find_first_of(",;\t") != kNotFound;
    if (lines.peek().text.find('"') == kNotFound && !fields) {
        return std::nullopt;
    }
    std::string plain(text);
    for (Lines at(text, Lines::Comments::Skip); !at.done();) {
        for (Fields rest(at.take()); !rest.done();) {
            const std::optional<std::string_view> field =
                rest.rest()[0] == '"' ? quotationAt(rest.rest()) : std::nullopt;
            if (!field) {
                rest.skip(std::min(rest.rest().find_first_of(",;\t"), rest.rest().size()));
                continue;
            }
            std::string words = ' ' + withQuotesUndoubled(insideOf(*field));
            words.resize(field->size(), ' ');
            plain.replace(field->data() - text.data(), words.size(), words);
            rest.skip(field->size());
        }
    }
    return plain;
}

} // namespace pw
