// FEN, for a board of any size.
#include "core/chess/formats/formats.h"
#include "core/text/encoding.h"

namespace pw::chess {
namespace {

/// Without the full stop of a sentence.
std::string_view ranksIn(std::string_view word) {
    const bool stop = word.size() > 1 && isAmong(word.back(), ".!?") && word.find_first_of(".!?") + 1 == word.size();
    return word.substr(0, word.size() - (stop ? 1 : 0));
}

/// How many squares a rank has, taking any letter for a piece; 0 if it has other characters.
int widthOf(std::string_view rank) {
    int width = 0;
    int run = 0;
    for (const char character : rank) {
        if (!isDigit(character) && !isLetter(character)) {
            return 0;
        }
        width += isDigit(character) ? 0 : run + 1;
        run = isDigit(character) ? std::min(10 * run + character - '0', 1000) : 0;
    }
    return width + run;
}

bool hasEvenRanks(std::string_view ranks) {
    const int width = widthOf(ranks.substr(0, ranks.find('/')));
    for (std::size_t at = ranks.find('/'); at != kNowhere && at + 1 < ranks.size(); at = ranks.find('/', at + 1)) {
        if (widthOf(ranks.substr(at + 1, ranks.find('/', at + 1) - at - 1)) != width) {
            return false;
        }
    }
    return width > 0 && width <= 2 * kMaxSide;
}

/// Dates, scores and "and/or" have slashes too.
Claim claimsFen(std::string_view word, std::string_view /*after*/) {
    const std::string_view ranks = ranksIn(word);
    int slashes = 0;
    int letters = 0;
    int pieces = 0;
    bool digits = false;
    for (const char character : ranks) {
        slashes += character == '/' ? 1 : 0;
        letters += isLetter(character) ? 1 : 0;
        pieces += isAmong(upper(character), kPieceLetters) ? 1 : 0;
        digits = digits || isDigit(character);
    }
    if (slashes == 0 || ranks.starts_with("//") || ranks.size() == 1) {
        return Claim::No;
    }
    if (letters == 0) {
        return !hasEvenRanks(ranks) ? Claim::No : slashes >= 3 ? Claim::Yes : Claim::Maybe;
    }
    if (2 * pieces < letters) {
        return digits && hasEvenRanks(ranks) ? Claim::Yes : Claim::No;
    }
    if (digits || (pieces == letters && ranks.size() > 3)) {
        return Claim::Yes;
    }
    return pieces == letters || ranks.size() > 3 ? Claim::Maybe : Claim::No;
}

/// Places the rank's pieces on `row`, and returns its width.
int readRank(Board& board, int row, const TextLine& line, std::string_view rank) {
    int width = 0;
    for (std::string_view rest = rank; !rest.empty();) {
        const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
        const std::string_view item = rest.substr(0, digits > 0 ? digits : characterLength(rest[0]));
        const int squares = digits > 0 ? *numberIn(item) : 1;
        if (squares == 0 || (digits == 0 && !pieceTypeOf(item[0]))) {
            throw line.expected(std::string(kPieceChoices) + " or a number of empty squares", item);
        }
        if (squares > kMaxSide - width) {
            throw line.expected("a rank of at most " + counted(kMaxSide, "square"), rank);
        }
        width += squares;
        if (digits == 0) {
            addPiece(board, item[0], {row, width}, line, item);
        }
        rest.remove_prefix(item.size());
    }
    return width;
}

Board readRanks(const TextLine& line, std::string_view ranks) {
    ranks.remove_suffix(ranks.ends_with('/') ? 1 : 0);
    Board board{.size = {static_cast<int>(std::ranges::count(ranks, '/')) + 1, 0}};
    if (board.size.rows > kMaxSide) {
        throw line.expected("at most " + counted(kMaxSide, "rank"), ranks);
    }
    for (int row = board.size.rows; row >= 1; --row) {
        const std::string_view rank = ranks.substr(0, ranks.find('/'));
        const int width = readRank(board, row, line, rank);
        if (width == 0) {
            throw Error("expected a rank on each side of \"/\"", line.placeOf(rank));
        }
        if (row < board.size.rows && width != board.size.columns) {
            throw line.expected("a rank of " + counted(board.size.columns, "square") + ", like the first", rank);
        }
        board.size.columns = width;
        ranks.remove_prefix(std::min(rank.size() + 1, ranks.size()));
    }
    return board;
}

/// Neither half of a FEN that a space has broken may pass for a whole one.
void refuseBreak(const Item& item, const Board& board) {
    if (!item.after().starts_with(' ')) {
        return;
    }
    const std::string_view rest = stripped(item.after());
    const std::string_view next = rest.substr(0, rest.find_first_of(kSeparators));
    const std::string_view rank = next.substr(0, next.find('/'));
    const bool isRank = !sameWords(next, "b") && widthOf(rank) == board.size.columns &&
                        std::ranges::all_of(rank, [](char byte) { return isDigit(byte) || pieceTypeOf(byte); });
    const bool goesOn =
        item.text.ends_with('/') ? board.size.rows > 1 || !next.ends_with('/') : rank == next && hasLetter(rank);
    if ((next.starts_with('/') && !next.starts_with("//") && !next.starts_with("/*")) || (isRank && goesOn)) {
        throw Error("expected a FEN without spaces, but its ranks go on with " + inQuotes(next),
                    item.line.placeOf(next));
    }
}

/// The side to move, castling, en passant and the two counts of moves, as far as they are there.
void takeLaterFields(Item& item, Board& board, Collector& collector) {
    const auto peek = [&item] {
        const std::string_view rest = item.after();
        const std::size_t start = rest.find_first_not_of(kSeparators);
        if (start == 0 || start == kNowhere) {
            return std::string_view();
        }
        return ranksIn(rest.substr(start, rest.find_first_of(" \t,;\"'`)]}|*<", start) - start));
    };
    const std::string_view side = peek();
    // In "; b is lost", the letter opens a remark.
    const bool remark = !side.empty() && textBefore(item.after(), side).find("; ") != kNowhere &&
                        std::ranges::count_if(Fields({textAfter(item.line.text, side)}).take(),
                                              [](char byte) { return isLetter(byte) && !isAmong(byte, "KQkq"); }) > 1;
    if ((!sameWords(side, "w") && !sameWords(side, "b")) || remark) {
        const bool meantAsSide = (side.size() == 1 && isLetter(side[0]) && textBefore(item.after(), side) == " ") ||
                                 sameWords(side, "black");
        if (meantAsSide && collector.options().text("rules") == "melee") {
            throw item.line.expected("the side to move (w or b)", side);
        }
        return;
    }
    board.toMove = sameWords(side, "b") ? Side::Black : Side::White;
    item.text = spanning(item.text, side);
    using Test = bool (*)(std::string_view);
    constexpr Test kIsCount = [](std::string_view field) { return numberIn(field).has_value(); };
    constexpr std::array<Test, 4> kFields{
        [](std::string_view field) { return field.find_first_not_of("KQkq") == kNowhere; },
        [](std::string_view field) { return squareIn(field, Notation::Algebraic).has_value(); }, kIsCount, kIsCount};
    for (const Test fits : kFields) {
        const std::string_view field = peek();
        if (field.empty() || (field != "-" && field != "–" && !fits(field))) {
            return;
        }
        item.text = spanning(item.text, field);
        collector.noteLostOnSave("FEN's later fields");
    }
}

AnyValue readFen(Item& item, Collector& collector) {
    item.text = ranksIn(item.text);
    Board board = readRanks(item.line, item.text);
    refuseBreak(item, board);
    if (board.size.rows > 1 && item.text.ends_with('/')) {
        collector.warn(inQuotes(item.text) + " ends in \"/\", so its last ranks may be missing",
                       item.line.placeOf(item.text));
    }
    takeLaterFields(item, board, collector);
    return AnyValue::of(std::move(board));
}

std::string writeFen(const Board& board, Slot& /*slot*/) {
    std::string text;
    for (const std::string& row : rowsOf(board)) {
        for (std::size_t at = 0; at < row.size();) {
            const std::size_t empty = std::min(row.find_first_not_of('.', at), row.size()) - at;
            text += empty > 0 ? std::to_string(empty) : row.substr(at, 1);
            at += std::max<std::size_t>(empty, 1);
        }
        text += '/';
    }
    if (board.size.rows > 1) {
        text.pop_back();
    }
    return text + (board.toMove == Side::Black ? " b\n" : board.rules == Rules::Melee ? " w\n" : "\n");
}

} // namespace

constexpr Format kFenFormat{"fen", "FEN", 30, ItemFormat{ItemFormat::Shape::Word, claimsFen, readFen},
                            kWriter<writeFen>};

} // namespace pw::chess
