// PGN and EPD, the two ways in which chess programs store positions.
#include "core/text/packs/pack.h"

namespace pw {
namespace {

bool isOfKey(char byte) {
    return isLetter(byte) || isDigit(byte) || byte == '_';
}

std::string_view keyAt(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, isOfKey)};
}

/// Takes `[Key "value"]` off the start of `rest`.
std::optional<PackField> takeTag(TextLine& rest) {
    const std::string_view key = rest.text.starts_with('[') ? keyAt(rest.text.substr(1)) : "";
    const std::string_view after = key.empty() ? "" : stripped(textAfter(rest.text, key));
    const std::size_t end = after.starts_with('"') ? after.find("\"]", 1) : kNotFound;
    if (end == kNotFound || !isLetter(key[0])) {
        return std::nullopt;
    }
    PackField tag{std::string(key), "", rest.placeOf(after.substr(1))};
    for (std::size_t at = 1; at < end; ++at) {
        at += after[at] == '\\' && at + 1 < end ? 1 : 0;
        tag.value += after[at];
    }
    rest = rest.narrowedTo(stripped(after.substr(end + 2)));
    return tag;
}

bool endsInResult(std::string_view moves) {
    return moves.ends_with('*') || moves.ends_with("1-0") || moves.ends_with("0-1") || moves.ends_with("1/2-1/2");
}

bool opensMoves(std::string_view line) {
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const bool numbered = digits > 0 && line.substr(digits).starts_with('.') && line.find('/') == line.find("/2");
    return numbered || line.starts_with('{') || (endsInResult(line) && !hasLetter(line));
}

} // namespace

std::optional<PackField> takePgnGame(Lines& lines) {
    PackField game{.place = lines.peek().start(), .type = PackField::Type::Table};
    PackField moves{"Moves"};
    bool tagged = false;
    while (moves.value.empty() && (!tagged || lines.peek().gap == 0)) {
        TextLine rest = lines.peek();
        while (std::optional<PackField> tag = takeTag(rest)) {
            // PGN writes "?" for what is not known.
            if (!stripped(tag->value, "?.*-").empty() && tag->key != "SetUp") {
                game.fields.push_back(std::move(*tag));
            }
        }
        if (rest.text.size() == lines.peek().text.size()) {
            break;
        }
        tagged = true;
        moves.value = rest.text;
        lines.take();
    }
    if (!tagged) {
        return std::nullopt;
    }
    if (moves.value.empty() && opensMoves(lines.peek().text)) {
        do {
            addNote(moves.value, lines.take().text);
        } while (!endsInResult(moves.value) && lines.peek().gap == 0 && !lines.peek().text.starts_with('['));
    }
    if (moves.value != "*") {
        game.fields.push_back(std::move(moves));
    }
    return game;
}

std::optional<PackField> takeEpdLine(Lines& lines) {
    const TextLine line = lines.peek();
    if (!line.text.ends_with(';') && !line.text.ends_with('"')) {
        return std::nullopt;
    }
    // The ranks, the side, castling and en passant. Some programs add FEN's two counts.
    const std::vector<std::string_view> words = fieldsOf(line, 6);
    if (words.size() < 5 || words[0].find('/') == kNotFound || (words[1] != "w" && words[1] != "b")) {
        return std::nullopt;
    }
    const std::size_t first = words.size() > 6 && parseNumber(words[4]) && parseNumber(words[5]) ? 6 : 4;
    if (!isLetter(words[first][0]) || keyAt(words[first]) != words[first] || !isOfKey(words[0][0])) {
        return std::nullopt;
    }
    PackField record{.place = line.start(), .type = PackField::Type::Table};
    record.fields.push_back({"epd", std::string(spanning(words[0], words[first - 1])), line.start()});
    for (std::string_view rest = spanning(words[first], line.text); !rest.empty();) {
        const std::string_view key = keyAt(rest);
        rest = stripped(textAfter(rest, key));
        const std::size_t end = std::min(rest.find(';', quotationAt(rest).value_or("").size()), rest.size());
        const std::string operands = unquoted(stripped(rest.substr(0, end)));
        record.fields.push_back(
            {std::string(operands.empty() ? "" : key), operands.empty() ? std::string(key) : operands, line.start()});
        rest = stripped(rest.substr(std::min(end + 1, rest.size())));
    }
    lines.take();
    return record;
}

} // namespace pw
