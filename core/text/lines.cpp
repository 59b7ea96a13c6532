#include "core/text/lines.h"

#include <algorithm>

namespace pw {
namespace {

int charactersIn(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace

Place TextLine::placeOf(std::string_view part) const {
    const Place within = placeIn(text, part.data() - text.data());
    return {number + within.line - 1, within.column + (within.line == 1 ? indent : 0)};
}

TextLine TextLine::narrowedTo(std::string_view part) const {
    const Place place = placeOf(part);
    return {part, place.line, place.column - 1};
}

Error TextLine::expected(std::string_view what, std::string_view found) const {
    if (found.empty()) {
        return Error(text.empty() ? msg("expected {}, but the text ends", what)
                                  : msg("expected {}, but the line ends", what),
                     placeOf(text.substr(text.size())));
    }
    return Error(msg("expected {}, but found {}", what, inQuotes(found)), placeOf(found));
}

Lines::Lines(std::string_view text, Comments comments, Place start)
    : text_(text), takenNumber_(start.line - 1), start_(start), comments_(comments) {
    advance();
}

TextLine Lines::take() {
    const TextLine line = next_;
    if (!done()) {
        taken_ = scanned_;
        takenNumber_ = line.number;
        advance();
    }
    return line;
}

void Lines::skipTo(int number) {
    while (!done() && next_.number < number) {
        take();
    }
}

void Lines::takeWhole(std::size_t bytes, int count) {
    if (count > 0) {
        scanned_ = taken_ += bytes;
        takenNumber_ += count;
        advance();
    }
}

Lines Lines::skipped(int count) const {
    Lines ahead = *this;
    for (; count > 0; --count) {
        ahead.take();
    }
    return ahead;
}

Lines Lines::withEmptyRows(bool kept) const {
    Lines again = *this;
    again.emptyRows_ = kept;
    again.scanned_ = taken_;
    again.advance();
    return again;
}

Lines Lines::continuedIn(std::string_view rest) const {
    return Lines(rest, comments_, taken_ == 0 ? start_ : Place{takenNumber_ + 1, 1});
}

std::optional<TextLine> Lines::commentAbove() const {
    if (next_.number - next_.gap == takenNumber_ + 1) {
        return std::nullopt;
    }
    Lines all = *this;
    all.comments_ = Comments::Keep;
    std::optional<TextLine> comment;
    for (all = all.withEmptyRows(false); !all.done() && isComment(all.peek().text);) {
        comment = all.take();
    }
    return comment;
}

void Lines::advance() {
    const auto isPadding = [this](char character) { return character == ' ' || (character == '\t' && !emptyRows_); };
    int gap = 0;
    for (int number = takenNumber_ + 1; scanned_ < text_.size(); ++number) {
        const std::size_t end = std::min(text_.find('\n', scanned_), text_.size());
        std::string_view line = text_.substr(scanned_, end - scanned_);
        scanned_ = std::min(end + 1, text_.size());
        // A spreadsheet saves an empty row as separators alone.
        if (emptyRows_ ? std::ranges::all_of(line, isPadding) : std::ranges::all_of(line, isSeparator)) {
            ++gap;
            continue;
        }
        int indent = number == start_.line ? start_.column - 1 : 0;
        for (; isPadding(line.front()); ++indent) {
            line.remove_prefix(1);
        }
        while (isPadding(line.back())) {
            line.remove_suffix(1);
        }
        const bool mayBeComment = comments_ == Comments::Skip && (line[0] == '#' || line[0] == '/' || line[0] == '\t');
        if (!mayBeComment || !isComment(line.substr(std::min(line.find_first_not_of(" \t"), line.size())))) {
            next_ = {line, number, indent, gap};
            return;
        }
    }
    next_ = {text_.substr(text_.size()), takenNumber_ + 1, 0, 1};
}

void Fields::refuseNumber(std::string_view field, std::string_view what, int lowest, int highest) const {
    throw line_.expected(msg("{} from {} to {}", what, lowest, highest), field);
}

void Fields::finish() {
    if (!done()) {
        throw line_.expected(msg("the end of the line"), take());
    }
}

std::vector<std::string_view> fieldsOf(const TextLine& line, std::size_t most) {
    std::vector<std::string_view> found;
    for (Fields fields(line); !fields.done() && found.size() <= most;) {
        found.push_back(fields.take());
    }
    return found;
}

bool isComment(std::string_view line) {
    if (line.starts_with("//")) {
        // A link may leave out its scheme.
        const std::string_view word = line.substr(2, line.find(' ') - 2);
        return word.find('.') == std::string_view::npos || word.find('/', word.find('.')) == std::string_view::npos;
    }
    if (!line.starts_with("# ")) {
        return false;
    }
    for (Fields fields({line.substr(2)}); !fields.done();) {
        const std::string_view field = fields.take();
        const auto letters =
            std::ranges::count_if(field, [](char byte) { return startsLetter(byte) || isDigit(byte); });
        const bool foreign = startsLetter(field[0]) && !isLetter(field[0]);
        if (letters >= 2 || foreign) {
            return true;
        }
    }
    return false;
}

bool isNumbers(const TextLine& line, std::size_t count) {
    if (const std::string_view first = Fields(line).rest(); first.empty() || isLetter(first[0])) {
        return false;
    }
    const auto isNumeric = [count](std::string_view field) {
        field.remove_prefix(field.starts_with('-') || field.starts_with('+') ? 1 : 0);
        const std::size_t point = count == 1 ? std::string_view::npos : field.find('.');
        return parseNumber(field.substr(0, point)) &&
               (point == std::string_view::npos || parseNumber(field.substr(point + 1)));
    };
    const std::vector<std::string_view> fields = fieldsOf(line, count);
    // Alone on a line, "-1" or "1.5" is a row of a grid.
    return fields.size() == count && std::ranges::all_of(fields, isNumeric) && (count > 1 || isDigit(fields[0][0]));
}

Place placeIn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
            charactersIn(before.substr(before.rfind('\n') + 1)) + 1};
}

} // namespace pw
