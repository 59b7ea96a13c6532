// FEN, for a board of any size.
#include "core/chess/formats/formats.h"
#include "core/text/encoding.h"
#include "core/text/prose.h"

namespace pw::chess {
namespace {

constexpr std::string_view kLichess = "lichess.org/";
/// A link has "_" for a space.
constexpr std::string_view kBetweenFields = " \t,;_";

/// Without the full stop of a sentence, or later fields that are joined by "_".
std::string_view ranksIn(std::string_view word) {
    if (const std::size_t at = word.find('_');
        at != kNotFound && at > 0 && parseMover(word.substr(at + 1, word.find('_', at + 1) - at - 1))) {
        return word.substr(0, at);
    }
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
    for (std::size_t at = ranks.find('/'); at != kNotFound && at + 1 < ranks.size(); at = ranks.find('/', at + 1)) {
        if (widthOf(ranks.substr(at + 1, ranks.find('/', at + 1) - at - 1)) != width) {
            return false;
        }
    }
    return width > 0 && width <= 2 * kMaxSide;
}

/// The FEN in a lichess link, with its escapes undone; empty if it has none.
std::string fenInLink(std::string_view link) {
    const std::size_t key = link.find("fen=");
    std::string_view code = link.substr(key != kNotFound ? key + 4 : link.find(kLichess) + kLichess.size());
    code = code.substr(0, code.find_first_of("?&#"));
    for (const std::string_view page : {"editor/", "analysis/", "standard/", "fromPosition/"}) {
        code.remove_prefix(code.starts_with(page) ? page.size() : 0);
    }
    std::string fen;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const bool slash = sameWords(code.substr(at, 3), "%2F");
        const bool space = code.substr(at).starts_with("%20");
        fen += slash ? '/' : space || code[at] == '+' ? '_' : code[at];
        at += slash || space ? 2 : 0;
    }
    return std::ranges::count(fen, '/') >= 3 ? fen : "";
}

/// Dates, scores, "n/2" and "and/or" have slashes too.
FormatMatch matchFen(std::string_view word, std::string_view /*line*/) {
    if (word.find('/') == kNotFound) {
        return FormatMatch::No;
    }
    if (word.find(kLichess) != kNotFound) {
        return fenInLink(word).empty() ? FormatMatch::No : FormatMatch::Yes;
    }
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
        return FormatMatch::No;
    }
    if (letters == 0) {
        return !hasEvenRanks(ranks) ? FormatMatch::No : slashes >= 3 ? FormatMatch::Yes : FormatMatch::Maybe;
    }
    const bool even = hasEvenRanks(ranks);
    if (2 * pieces < letters) {
        return !digits || !even ? FormatMatch::No : slashes > 1 ? FormatMatch::Yes : FormatMatch::Maybe;
    }
    const bool capitals = std::ranges::any_of(ranks, isUpperCase);
    if ((digits && slashes > 1) ||
        (pieces == letters && (ranks.size() > 3 ? even || capitals || slashes > 1 : digits && even))) {
        return FormatMatch::Yes;
    }
    return digits || pieces == letters || ranks.size() > 3 ? FormatMatch::Maybe : FormatMatch::No;
}

/// Places the rank's pieces on `row`, and returns its width.
int readRank(Board& board, int row, const TextLine& line, std::string_view rank) {
    int width = 0;
    for (std::string_view rest = rank; !rest.empty();) {
        const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
        const std::string_view item = rest.substr(0, digits > 0 ? digits : characterLength(rest[0]));
        const int squares = digits > 0 ? *parseNumber(item) : 1;
        if (squares == 0 || (digits == 0 && !pieceTypeOf(item[0]))) {
            throw line.expected(msg("a piece (K, Q, R, B, N or P) or a number of empty squares"), item);
        }
        if (squares > kMaxSide - width) {
            throw line.expected(msg("a rank of at most {} squares", kMaxSide), rank);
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
        throw line.expected(msg("at most {} ranks", kMaxSide), ranks);
    }
    for (int row = board.size.rows; row >= 1; --row) {
        const std::string_view rank = ranks.substr(0, ranks.find('/'));
        const int width = readRank(board, row, line, rank);
        if (width == 0) {
            throw Error(msg("expected a rank on each side of \"/\""), line.placeOf(rank));
        }
        if (row < board.size.rows && width != board.size.columns) {
            throw line.expected(msgPlural("a rank of {0} square, like the first",
                                          "a rank of {0} squares, like the first", board.size.columns),
                                rank);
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
        throw Error(msg("expected a FEN without spaces, but its ranks go on with {}", inQuotes(next)),
                    item.line.placeOf(next));
    }
}

/// The side to move, castling, en passant and the two counts of moves, as far as they are there.
void takeLaterFields(Item& item, Board& board, Collector& collector) {
    const auto peek = [&item] {
        const std::string_view rest = item.after();
        const std::size_t start = rest.find_first_not_of(kBetweenFields);
        if (start == 0 || start == kNotFound) {
            return std::string_view();
        }
        return ranksIn(rest.substr(start, rest.find_first_of(" \t,;_\"'`)]}|*<", start) - start));
    };
    const std::string_view side = peek();
    // In "; b is lost", the letter opens a remark.
    const bool remark = !side.empty() && textBefore(item.after(), side).find("; ") != kNotFound &&
                        std::ranges::count_if(Fields({textAfter(item.line.text, side)}).take(),
                                              [](char byte) { return isLetter(byte) && !isAmong(byte, "KQkq"); }) > 1;
    // In the next column of a sheet, a capital is rather a grade.
    const bool column =
        !side.empty() && isUpperCase(side[0]) && textBefore(item.after(), side).find_first_of(",;\t") != kNotFound;
    if ((!sameWords(side, "w") && !sameWords(side, "b")) || remark || column) {
        const bool letter = side.size() == 1 && isLetter(side[0]) && textBefore(item.after(), side) == " ";
        const bool meantAsSide = letter || (parseMover(side) == Mover::Black && !column && !remark &&
                                            !findMover(item.after().substr(0, 32)));
        if (meantAsSide && collector.options().text("rules") == "melee") {
            throw item.line.expected(msg("the side to move (w or b)"), side);
        }
        return;
    }
    board.toMove = sameWords(side, "b") ? Side::Black : Side::White;
    item.text = spanning(item.text, side);
    item.statesMover = true;
    using Test = bool (*)(std::string_view);
    constexpr Test kIsCount = [](std::string_view field) { return parseNumber(field).has_value(); };
    constexpr std::array<Test, 4> kFields{
        [](std::string_view field) { return field.find_first_not_of("KQkq") == kNotFound; },
        [](std::string_view field) { return parseSquare(field, Notation::Algebraic).has_value(); }, kIsCount, kIsCount};
    for (const Test fits : kFields) {
        const std::string_view field = peek();
        if (field.empty() || (field != "-" && field != "–" && !fits(field))) {
            return;
        }
        item.text = spanning(item.text, field);
        collector.noteLostOnSave(msg("FEN's later fields"));
    }
}

AnyValue readFen(Item& item, Collector& collector) {
    if (item.text.find(kLichess) != kNotFound) {
        const std::string fen = fenInLink(item.text);
        Item inside{{fen}, fen, {}, item.below};
        try {
            AnyValue board = readFen(inside, collector);
            item.statesMover = inside.statesMover;
            collector.noteLostOnSave(msg("the links that hold the FENs"));
            return board;
        } catch (const Error& error) {
            throw Error(error.what(), item.line.placeOf(item.text));
        }
    }
    item.text = ranksIn(item.text);
    Board board = readRanks(item.line, item.text);
    refuseBreak(item, board);
    if (board.size.rows > 1 && board.size.rows != board.size.columns && item.text.ends_with('/')) {
        throw Error(msg("{} ends in \"/\", so it could be whole or cut short: remove the \"/\", or add the other ranks",
                        inQuotes(item.text)),
                    item.line.placeOf(item.text));
    }
    takeLaterFields(item, board, collector);
    return AnyValue::of(std::move(board));
}

std::string writeFen(const Board& board, WriteContext& /*context*/) {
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

constexpr Format kFenFormat{"fen", "FEN", 30, ItemFormat{ItemFormat::Shape::Word, matchFen, readFen, nullptr, kLichess},
                            kWriter<writeFen>};

} // namespace pw::chess
