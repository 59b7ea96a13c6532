// A list of pieces in chess notation: all on one line, or one to a line.
#include "core/chess/formats/formats.h"

namespace pw::chess {
namespace {

constexpr Size kListSize{8, 8};
constexpr std::string_view kWanted = "a piece on a square from a1 to h8, such as Qe7";
constexpr std::string_view kIgnored = " \t,;'\"`*|[](){}";

/// A word that is a piece on a square, or was meant as one.
struct Placement {
    std::string_view text;
    std::optional<char> letter;
    std::optional<Cell> square;
    bool contestLike = false; ///< As "K D1", whose letter may be the row.

    bool sound() const { return letter && square && kListSize.contains(*square); }
};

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
    constexpr std::size_t kLongest = 9;
    if (word.empty() || word.size() > kLongest) {
        return std::nullopt;
    }
    if (const std::optional<char> letter = pieceLetterIn(word); letter || (word.size() == 1 && isLetter(word[0]))) {
        const std::string_view name = firstWord(textAfter(text, word));
        const std::optional<Cell> square = squareIn(name, Notation::Algebraic);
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
    const std::optional<char> letter = piece.empty() ? 'P' : pieceLetterIn(piece);
    if (!letter && (piece.size() > 1 || !isLetter(piece[0]))) {
        return std::nullopt;
    }
    return Placement{word, letter, squareIn(word.substr(digits - 1), Notation::Algebraic)};
}

/// Whether punctuation sets the words after a list off as a remark.
bool isSetOff(std::string_view rest) {
    const std::string_view word = firstWord(rest);
    return word.empty() || textBefore(rest, word).find_first_of(";()[]|\"\t") != kNowhere || isMarkup(word) ||
           (rest.starts_with(',') && word.size() > 3);
}

/// Whether a short word looks like a piece that has lost or swapped a character.
bool isGarbled(std::string_view word) {
    const bool digits = hasDigit(word) && hasLetter(word);
    return (digits && word.size() <= 4) || (!word.empty() && word.size() <= 2 && isAmong(word[0], kPieceLetters) &&
                                            (word.size() == 1 || isAmong(word[1], "abcdefgh")));
}

Claim claimsList(std::string_view word, std::string_view after) {
    if (word.size() == 1 ? after.size() < 3 : !hasDigit(word) && !pieceLetterIn(word)) {
        return Claim::No;
    }
    const std::string_view text = spanning(word, after);
    const std::optional<Placement> first = placementAt(text);
    if (!first || textAfter(text, first->text).starts_with(':')) {
        return Claim::No;
    }
    const std::string_view rest = textAfter(text, first->text);
    if (const std::optional<Placement> second = placementAt(rest)) {
        const bool named = first->letter && second->letter && first->text.size() > 2 && second->text.size() > 2;
        return first->sound() || second->sound() || named ? Claim::Yes : Claim::No;
    }
    if (first->sound() && first->text.size() > 2 && isGarbled(firstWord(rest))) {
        return Claim::Yes;
    }
    const bool piece = first->sound() || (first->letter && first->contestLike);
    return piece && (firstWord(rest).empty() || (first->text.size() > 2 && isSetOff(rest))) ? Claim::Maybe : Claim::No;
}

/// Reads the pieces from the start of `text`, which is in `line`, and returns where they stand.
std::string_view readPieces(Board& board, const TextLine& line, std::string_view text) {
    std::string_view rest = text;
    std::string_view pieces = text.substr(0, 0);
    for (std::optional<Placement> next = placementAt(rest); next; next = placementAt(rest)) {
        if (!next->sound()) {
            throw line.expected(kWanted, next->text);
        }
        addPiece(board, *next->letter, *next->square, line, next->text);
        pieces = spanning(pieces, next->text);
        rest = textAfter(text, next->text);
    }
    // A remark may name squares, but must not be the rest of the list.
    const bool setOff = isSetOff(rest);
    std::string_view word = firstWord(rest, kNowhere);
    const std::string_view stray =
        isMarkup(word) && !isAmong(word.empty() ? '#' : word[0], "#/") ? firstWord(textAfter(rest, word)) : word;
    bool mistaken =
        pieces.empty() || isGarbled(stray) ||
        (!word.empty() && placementAt(textAfter(rest, word)) && !isMarkup(word) && (!setOff || word.size() <= 3));
    for (; !setOff && !word.empty() && !mistaken; word = firstWord(textAfter(rest, word), kNowhere)) {
        mistaken = placementAt(word).has_value();
    }
    if (mistaken) {
        throw line.expected(kWanted, firstWord(rest, kNowhere));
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
    const bool closed = textBefore(text, first->text).find('[') != kNowhere && rest.find(']') != kNowhere;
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
               opener != kNowhere && isAmong(text[opener], "[({")) {
        bool closed = false;
        for (Lines at = item.below; !closed && std::ssize(rows) < kMaxPieces && placementAt(at.peek().text);) {
            closed = rows.emplace_back(at.take()).text.find_first_of("})]") != kNowhere;
        }
    }
    item.below = item.below.skipped(static_cast<int>(rows.size()));
    return rows;
}

AnyValue readList(Item& item, Collector& collector) {
    const std::string_view text = spanning(item.text, item.after());
    const bool lone = isLonePiece(item.line.text);
    const Rows rows = takeFollowingLines(item, lone);
    if (lone && placementAt(text)->contestLike) {
        throw Error(inQuotes(item.line.text) +
                        " could be in the contest's notation, where the letter is the row: put "
                        "the board's side and the piece count on the first line, or write the squares in lower case",
                    item.line.start());
    }
    // Neither a label nor a title may be the first piece, mistyped.
    const std::string_view label = stripped(item.before, kIgnored);
    if (const std::string_view last = label.substr(label.find_last_of(kIgnored) + 1);
        isGarbled(last) && !last.ends_with(':') && !last.ends_with('.')) {
        throw item.line.expected(kWanted, last);
    }
    if (lone && item.title && item.title->number + 1 == item.line.number && isLonePiece(item.title->text)) {
        throw item.title->expected(kWanted, item.title->text);
    }
    Board board{.size = kListSize};
    item.text = readPieces(board, item.line, text);
    for (const TextLine& row : rows) {
        const std::string_view pieces = readPieces(board, row, withoutBullet(row.text));
        addNote(item.notes, wordsIn(textAfter(row.text, pieces)));
        collector.noteLostOnSave("the lines of a list");
    }
    if (lone && item.number) {
        if (numberIn(Fields(*item.number).take()) != std::ssize(board.pieces)) {
            throw item.number->expected("the number of pieces below, which is " + std::to_string(board.pieces.size()),
                                        item.number->text);
        }
        item.number.reset();
    }
    return AnyValue::of(std::move(board));
}

std::string writeList(const Board& board, Slot& slot) {
    if (board.size != kListSize || board.pieces.empty()) {
        throw Error("it needs an 8×8 board with at least one piece");
    }
    loseSideToMove(board, slot);
    std::string text;
    for (const Piece& piece : board.pieces) {
        text += letterFor(piece) + squareName(piece.square, Notation::Algebraic) + ' ';
    }
    text.pop_back();
    // Lines of one piece each would be read as one puzzle.
    return (board.pieces.size() == 1 && slot.count > 1 ? '[' + text + ']' : text) + '\n';
}

} // namespace

constexpr Format kListFormat{"list", "Piece list", 40, ItemFormat{ItemFormat::Shape::Line, claimsList, readList},
                             kWriter<writeList>};

} // namespace pw::chess
