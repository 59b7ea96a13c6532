#include "core/game/reading/comments.h"

#include "core/common/messages.h"
#include "core/text/words.h"

namespace pw {

std::optional<std::string_view> blankWrapping(std::string& text) {
    const auto blank = [&text](std::string_view part) {
        std::fill_n(text.begin() + (part.data() - text.data()), part.size(), ' ');
    };
    const Lines lines(text);
    const std::string_view first = lines.peek().text;
    if (first.starts_with("sep=") && first.size() <= 5) {
        blank(first);
        return "the layout of a spreadsheet";
    }
    for (Lines at = lines; !at.done();) {
        if (!at.take().text.starts_with('>')) {
            return std::nullopt;
        }
    }
    for (Lines at = lines; !at.done();) {
        const std::string_view line = at.take().text;
        blank(line.substr(0, line.find_first_not_of("> ")));
    }
    return "the marks of a quotation";
}

std::optional<std::string> withoutFieldQuotes(std::string_view text) {
    const Lines lines = Lines(text, Lines::Comments::Skip).skipped();
    const std::string_view third = lines.skipped().peek().text;
    const bool fields = third.find('"') != kNowhere && third.find_first_of(",;\t") != kNowhere;
    if (lines.peek().text.find('"') == kNowhere && !fields) {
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

void addComments(Reading& reading, std::string_view text) {
    if (reading.puzzles.empty() || (text.find('#') == kNowhere && text.find("//") == kNowhere)) {
        return;
    }
    std::vector<std::string> comments(reading.puzzles.size());
    std::size_t started = 0;
    const auto reach = [&](int line) {
        while (started < reading.places.size() && reading.places[started].line <= line) {
            ++started;
        }
    };
    for (Lines lines(text); !lines.done();) {
        if (!isComment(lines.peek().text)) {
            lines.take();
            continue;
        }
        const TextLine first = lines.peek();
        std::string notes;
        do {
            const std::string_view line = lines.take().text;
            reach(lines.peek().number - lines.peek().gap - 1);
            // A form may have taken the line as a name.
            if (started == 0 || reading.puzzles[started - 1].name != line) {
                const std::string_view words = line.substr(2);
                notes.append(words.substr(words.starts_with(' ') ? 1 : 0)).push_back('\n');
            }
        } while (isComment(lines.peek().text) && lines.peek().gap == 0);
        const bool under = first.gap == 0 && lines.peek().gap > 0;
        const bool above = started < reading.places.size() && !under &&
                           (first.gap > 0 || reading.places[started].line == lines.peek().number);
        const bool inside = above && !isComment(lines.peek().text) &&
                            reading.places[started].line > lines.peek().number && lines.peek().gap > 0;
        comments[started == 0 || (above && !inside) ? started : started - 1] += notes;
    }
    for (std::size_t index = 0; index < comments.size(); ++index) {
        std::string notes(stripped(comments[index], "\n"));
        addNote(notes, reading.puzzles[index].notes);
        reading.puzzles[index].notes = std::move(notes);
    }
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
