// A list of pieces in chess notation: all on one line, or one to a line.
#include "core/chess/formats/formats.h"
#include "core/text/prose.h"

namespace pw::chess {
namespace {

constexpr Size kListSize{8, 8};

constexpr std::string_view kIgnored = " \t,;'\"`*|[](){}";

/// A word that is a piece on a square, or was meant as one.
struct Placement {
    std::string_view text;
    std::optional<char> letter;
    std::optional<Cell> square;
    bool contestLike = false; ///< As "K D1", whose letter may be the row.

    bool sound() const { return letter && square && kListSize.contains(*square); }
};

Error expectedPiece(const TextLine& line, std::string_view found) {
    return line.expected(msg("a piece on a square from a1 to h8, such as Qe7"), found);
}

bool isIgnored(char character) {
    return !isLetter(character) && !isDigit(character) && isAmong(character, kIgnored);
}

/// A long word is cut short unless `most` says otherwise, since this is asked at each of its parts.
std::string_view firstWord(std::string_view text, std::size_t most = 24) {
    const auto curlyQuoteAt = [](std::string_view rest) { return (rest[0] & 0x80) != 0 ? quoteAt(rest) : 0; };
    while (!text.empty() && (isIgnored(text[0]) || curlyQuoteAt(text) > 0)) {
        text.remove_prefix(std::max<std::size_t>(curlyQuoteAt(text), 1));
    }
    std::size_t length = 0;
    while (length < std::min(most, text.size()) && !isIgnored(text[length]) && curlyQuoteAt(text.substr(length)) == 0) {
        ++length;
    }
    return text.substr(0, length);
}

/// Nothing for a word that is too unlike one to be a mistyped one.
std::optional<Placement> placementAt(std::string_view text) {
    std::string_view word = firstWord(text);
    constexpr std::size_t kMaxLength = 9;
    if (word.empty() || word.size() > kMaxLength) {
        return std::nullopt;
    }
    if (const std::optional<char> letter = parsePieceLetter(word); letter || (word.size() == 1 && isLetter(word[0]))) {
        const std::string_view name = firstWord(textAfter(text, word));
        const std::optional<Cell> square = parseSquare(name, Notation::Algebraic);
        return square ? std::optional(Placement{spanning(word, name), letter, square, isUpperCase(name[0])})
                      : std::nullopt;
    }
    // A sentence may end after a list; alone, "B2." is the row of a grid.
    word.remove_suffix(word.ends_with('.') && word.size() > (word.data() == text.data() ? 3 : 2) ? 1 : 0);
    const std::size_t digits = word.find_last_not_of("0123456789") + 1;
    if (digits == 0 || digits == word.size() || word.size() - digits > 2 || !isLetter(word[digits - 1])) {
        return std::nullopt;
    }
    const std::string_view piece = word.substr(0, digits - 1);
    const std::optional<char> letter = piece.empty() ? 'P' : parsePieceLetter(piece);
    if (!letter && (piece.size() > 1 || !isLetter(piece[0]))) {
        return std::nullopt;
    }
    return Placement{word, letter, parseSquare(word.substr(digits - 1), Notation::Algebraic)};
}

/// Whether punctuation sets the words after a list off as a remark.
bool isSetOff(std::string_view rest) {
    const std::string_view word = firstWord(rest);
    return word.empty() || textBefore(rest, word).find_first_of(";()[]|\"\t") != kNotFound || isMarkup(word) ||
           (rest.starts_with(',') && word.size() > 3);
}

/// Whether a short word looks like a piece that has lost or swapped a character.
bool isGarbled(std::string_view word) {
    const bool digits = hasDigit(word) && hasLetter(word);
    return (digits && word.size() <= 4) || (!word.empty() && word.size() <= 2 && isAmong(word[0], kPieceLetters) &&
                                            (word.size() == 1 || isAmong(word[1], "abcdefgh")));
}

/// The side that a label such as "White:" or "- Black pieces (3):" names, if that is all the text is.
std::optional<Mover> sideOfLabel(std::string_view text) {
    constexpr std::size_t kMaxLength = 32;
    const std::string_view label = text.size() > kMaxLength ? "" : stripped(withoutBullet(text), " \t,;.:=-*/|\"'[{");
    const std::string_view first = label.substr(0, label.find_first_of(" ('"));
    const std::string_view rest = stripped(textAfter(label, first), " ()0123456789");
    const bool more =
        !rest.empty() && !sameWords(rest, "pieces") && !sameWords(rest, "'s pieces") && !sameWords(rest, "has");
    return more || (first.size() == 1 && text.find(':') == kNotFound) ? std::nullopt : parseMover(first);
}

struct SideList {
    Mover side;
    std::string_view pieces; ///< To the end of the line.
};

/// A label of a side with a piece after it, at the start of the text.
std::optional<SideList> sideListAt(std::string_view text) {
    for (std::size_t end = 1; end < std::min<std::size_t>(text.size(), 32); ++end) {
        const auto side = isAmong(text[end - 1], " :=\t") ? sideOfLabel(text.substr(0, end)) : std::nullopt;
        if (side && placementAt(text.substr(end))) {
            return SideList{*side, text.substr(end)};
        }
    }
    return std::nullopt;
}

/// Whether two pieces or more are a list, and not squares that a sentence or a program mentions.
FormatMatch matchSeveralPieces(std::string_view text, std::string_view line) {
    int count = 0;
    int named = 0;
    int sound = 0;
    std::string_view rest = text;
    for (auto next = placementAt(rest); next && count < kMaxPieces; next = placementAt(rest), ++count) {
        named += next->letter && next->text.size() > 2 && !isDigit(next->text[1]) ? 1 : 0;
        sound += next->sound() ? 1 : 0;
        rest = textAfter(rest, next->text);
    }
    const std::string_view before = stripped(textBefore(line, text), " \"'`*");
    const bool labelled = !before.empty() && isAmong(before.back(), ":=[({,;|\t");
    const bool inSentence = hasLetter(before.substr(before.size() - std::min<std::size_t>(before.size(), 32))) &&
                            !labelled && !isSetOff(rest);
    if ((sound == 0 && named < 2) || (inSentence && count < 3) ||
        (isCode(line) && line.find_first_of("\"'") == kNotFound)) {
        return FormatMatch::No;
    }
    const bool plainPawns = sound == count && isLowerCase(text[0]) && !before.ends_with('(') &&
                            (labelled || before.empty()) && isSetOff(rest);
    return named > 0 || plainPawns ? FormatMatch::Yes : FormatMatch::Maybe;
}

FormatMatch matchList(std::string_view word, std::string_view line) {
    const std::string_view after = textAfter(line, word);
    if (word.size() == 1 ? after.size() < 3 : !hasDigit(word) && !parsePieceLetter(word)) {
        return FormatMatch::No;
    }
    const std::string_view text = spanning(word, after);
    const std::optional<Placement> first = placementAt(text);
    if (!first || textAfter(text, first->text).starts_with(':')) {
        return FormatMatch::No;
    }
    const std::string_view rest = textAfter(text, first->text);
    if (sideOfLabel(textBefore(line, word))) {
        return FormatMatch::Yes;
    }
    if (placementAt(rest)) {
        return matchSeveralPieces(text, line);
    }
    if (first->sound() && first->text.size() > 2 && isGarbled(firstWord(rest)) && !isProse(line)) {
        return FormatMatch::Yes;
    }
    const bool piece = first->sound() || (first->letter && first->contestLike);
    return piece && (firstWord(rest).empty() || (first->text.size() > 2 && isSetOff(rest))) ? FormatMatch::Maybe
                                                                                            : FormatMatch::No;
}

/// Reads the pieces from the start of `text`, which is in `line`, and returns where they stand. Unless `side` is given,
/// lower case is Black.
std::string_view readPieces(Board& board, const TextLine& line, std::string_view text, std::optional<Mover> side = {}) {
    std::string_view rest = text;
    std::string_view pieces = text.substr(0, 0);
    for (std::optional<Placement> next = placementAt(rest); next; next = placementAt(rest)) {
        if (!next->sound()) {
            throw expectedPiece(line, next->text);
        }
        const char letter = !side ? *next->letter : side == Mover::White ? upper(*next->letter) : lower(*next->letter);
        addPiece(board, letter, *next->square, line, next->text);
        pieces = spanning(pieces, next->text);
        rest = textAfter(text, next->text);
    }
    if (const std::optional<SideList> other = side ? sideListAt(rest) : std::nullopt; other && other->side != side) {
        return spanning(pieces, readPieces(board, line, other->pieces, other->side));
    }
    // A remark may name squares, but must not be the rest of the list.
    const bool setOff = isSetOff(rest);
    std::string_view word = firstWord(rest, kNotFound);
    const std::string_view stray =
        isMarkup(word) && !isAmong(word.empty() ? '#' : word[0], "#/") ? firstWord(textAfter(rest, word)) : word;
    bool mistaken =
        pieces.empty() || isGarbled(stray) ||
        (!word.empty() && placementAt(textAfter(rest, word)) && !isMarkup(word) && (!setOff || word.size() <= 3));
    for (; !setOff && !word.empty() && !mistaken; word = firstWord(textAfter(rest, word), kNotFound)) {
        mistaken = placementAt(word).has_value();
    }
    if (mistaken) {
        throw expectedPiece(line, firstWord(rest, kNotFound));
    }
    return pieces;
}

/// Whether a line has one piece, however mistyped, and is not a whole list in brackets.
bool isLonePiece(std::string_view text) {
    text = withoutBullet(text);
    const std::optional<Placement> first = placementAt(text);
    if (!first) {
        return isGarbled(firstWord(text)) && firstWord(textAfter(text, firstWord(text))).empty();
    }
    const std::string_view rest = textAfter(text, first->text);
    const bool closed = textBefore(text, first->text).find('[') != kNotFound && rest.find(']') != kNotFound;
    return !closed && !placementAt(rest) && isSetOff(rest) && rest.find('/') == rest.find("// ");
}

/// The lines that go on with a list: single pieces after a single one, or the rest of an open bracket.
Rows takeFollowingLines(Item& item, bool lone) {
    const std::string_view text = item.line.text;
    Rows rows;
    if (lone) {
        const auto ends = [](const Lines& at) { return !isLonePiece(at.peek().text); };
        // A blank line ends the list, unless each piece has one after it.
        const bool spaced = item.below.peek().gap > 0;
        rows = spaced && item.below.skipped().peek().gap == 0 ? Rows() : rowsAt(item.below, ends, kMaxPieces);
        if (!spaced) {
            rows.erase(std::ranges::find_if(rows, [](const TextLine& row) { return row.gap > 0; }), rows.end());
        }
        while (spaced && !rows.empty() && !placementAt(withoutBullet(rows.back().text))) {
            rows.pop_back();
        }
    } else if (const std::size_t opener = text.find_last_of("[({})]");
               opener != kNotFound && isAmong(text[opener], "[({")) {
        bool closed = false;
        for (Lines at = item.below; !closed && std::ssize(rows) < kMaxPieces && placementAt(at.peek().text);) {
            closed = rows.emplace_back(at.take()).text.find_first_of("})]") != kNotFound;
        }
    }
    item.below = item.below.skipped(static_cast<int>(rows.size()));
    return rows;
}

std::optional<Mover> sideOfHeading(const TextLine& line) {
    return stripped(line.text, "*").ends_with(':') ? sideOfLabel(line.text) : std::nullopt;
}

/// "White: …" and "Black: …", with the pieces after each label or on the lines under it. The labels are no name.
Board readSides(Item& item, Mover side, bool underHeading) {
    Board board{.size = kListSize};
    const std::string_view first = readPieces(board, item.line, spanning(item.text, item.after()), side);
    item.text = underHeading ? first : spanning(item.before, first);
    const auto hasSide = [&board](Mover mover) {
        return std::ranges::count(board.pieces, mover == Mover::White ? Side::White : Side::Black, &Piece::side) > 0;
    };
    for (Lines at = item.below;; item.below = at) {
        TextLine line = at.take();
        std::optional<SideList> list = sideListAt(line.text);
        if (const std::optional<Mover> heading = sideOfHeading(line)) {
            line = at.take();
            list = {*heading, withoutBullet(line.text)};
            underHeading = true;
        }
        if (list ? hasSide(list->side) : !underHeading || line.gap > 0) {
            return board;
        }
        list = list.value_or(SideList{side, withoutBullet(line.text)});
        if (!placementAt(list->pieces)) {
            return board;
        }
        side = list->side;
        addNote(item.notes, trimPunctuation(textAfter(line.text, readPieces(board, line, list->pieces, side))));
    }
}

AnyValue readList(Item& item, Collector& collector) {
    const std::optional<Mover> inLine = sideOfLabel(item.before);
    if (const std::optional<Mover> side = inLine || !item.above ? inLine : sideOfHeading(*item.above)) {
        item.above = inLine ? item.above : std::nullopt;
        collector.noteLostOnSave(msg("the lines of a list"));
        return AnyValue::of(readSides(item, *side, !inLine));
    }
    const std::string_view text = spanning(item.text, item.after());
    const bool lone = isLonePiece(item.line.text);
    const Rows rows = takeFollowingLines(item, lone);
    if (lone && placementAt(text)->contestLike) {
        throw Error(msg("{} could be in the contest's notation, where the letter is the row: put the board's side and "
                        "the piece count on the first line, or write the squares in lower case",
                        inQuotes(item.line.text)),
                    item.line.start());
    }
    // Neither a label nor a title may be the first piece, mistyped.
    const std::string_view label = stripped(item.before, kIgnored);
    if (const std::string_view last = label.substr(label.find_last_of(kIgnored) + 1);
        isGarbled(last) && !last.ends_with(':') && !last.ends_with('.')) {
        throw expectedPiece(item.line, last);
    }
    const std::string_view above = item.above && item.above->number + 1 == item.line.number ? item.above->text : "";
    const bool nearPiece = above.size() >= 3 && above.size() <= 6 && !hasWord(above) && hasLetter(above) &&
                           (above.find(' ') <= 2 || (hasDigit(above) && above.find('.') == kNotFound));
    if ((lone && (nearPiece || isLonePiece(above))) || isNumbers({above}, 2)) {
        throw expectedPiece(*item.above, item.above->text);
    }
    Board board{.size = kListSize};
    item.text = readPieces(board, item.line, text);
    for (const TextLine& row : rows) {
        const std::string_view pieces = readPieces(board, row, withoutBullet(row.text));
        addNote(item.notes, trimPunctuation(textAfter(row.text, pieces)));
        collector.noteLostOnSave(msg("the lines of a list"));
    }
    if (lone && item.above && isNumbers(*item.above, 1)) {
        if (parseNumber(Fields(*item.above).take()) != std::ssize(board.pieces)) {
            throw item.above->expected(msg("the number of pieces below, which is {}", board.pieces.size()),
                                       item.above->text);
        }
        item.above.reset();
    }
    return AnyValue::of(std::move(board));
}

std::string writeList(const Board& board, WriteContext& context) {
    if (board.size != kListSize || board.pieces.empty()) {
        throw Error(msg("it needs an 8×8 board with at least one piece"));
    }
    loseSideToMove(board, context);
    std::string text;
    for (const Piece& piece : board.pieces) {
        text += letterFor(piece) + squareName(piece.square, Notation::Algebraic) + ' ';
    }
    text.pop_back();
    // Lines of one piece each would be read as one puzzle.
    return (board.pieces.size() == 1 && context.count > 1 ? '[' + text + ']' : text) + '\n';
}

} // namespace

constexpr Format kListFormat{"list", translatable("Piece list"), 40,
                             ItemFormat{ItemFormat::Shape::Line, matchList, readList}, kWriter<writeList>};

} // namespace pw::chess
