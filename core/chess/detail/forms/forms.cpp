// The forms that name pieces a line or a field at a time.
#include "core/chess/detail/forms/forms.h"

#include "core/common/detail/encoding.h"

#include <algorithm>

namespace pw::chess {
namespace {

constexpr std::string_view kPieceChoices = "a piece (K, Q, R, B, N or P)";
constexpr Size kListSize{8, 8};

using Opens = bool (*)(const Lines&);

char letterFor(const Piece& piece) {
    return piece.side == Side::White ? letterOf(piece.type) : lower(letterOf(piece.type));
}

/// Reads a file of puzzles that may each have a title above them.
void readTitled(const Lines& lines, Collector& collector, Opens opens, Opens opensWithTitle,
                const std::function<Board(Lines&)>& readBoard) {
    const auto readOne = [&](Lines& cursor) {
        const Place place = cursor.peek().start();
        const std::string_view title = !opens(cursor) && opensWithTitle(cursor) ? cursor.take().text : "";
        collector.add({std::string(kKind), Opaque::of(readBoard(cursor)), std::string(title)}, place);
    };
    collector.readEach(lines, readOne, [&](const Lines& cursor) { return opens(cursor) || opensWithTitle(cursor); });
}

// Contest

bool isPieceLine(const TextLine& line) {
    const auto fields = fieldsOf(line, 2);
    return fields.size() == 2 && fields[0].size() == 1 && squareIn(fields[1], Notation::Contest);
}

bool opensContest(const Lines& lines) {
    if (!isNumbers(lines.peek(), 2)) {
        return false;
    }
    // A mistake in the first piece should still be reported as one.
    const Lines pieces = lines.skipped();
    return isPieceLine(pieces.peek()) || isPieceLine(pieces.skipped().peek());
}

bool opensTitledContest(const Lines& lines) {
    return !isPieceLine(lines.peek()) && opensContest(lines.skipped());
}

Board readContestBoard(Lines& lines) {
    const TextLine header = lines.take();
    Fields numbers(header);
    const int side = numbers.takeNumber("a board side", 1, kMaxSide);
    const int count = numbers.takeNumber("a piece count", 1, std::min(kMaxPieces, side * side));
    numbers.finish();
    const std::string promised =
        "the " + counted(count, "piece") + " that line " + std::to_string(header.number) + " gives";

    Board board{.size = {side, side}, .notation = Notation::Contest};
    for (int index = 0; index < count; ++index) {
        if (lines.done() || isNumbers(lines.peek(), 2)) {
            throw lines.peek().expected("piece " + std::to_string(index + 1) + " of " + promised, lines.peek().text);
        }
        const TextLine line = lines.take();
        Fields fields(line);
        const std::string_view piece = fields.take();
        if (piece.size() != 1 || !pieceTypeOf(piece[0])) {
            throw line.expected(kPieceChoices, piece);
        }
        const std::string_view name = fields.take();
        const std::optional<Cell> square = squareIn(name, Notation::Contest);
        if (!square || !board.size.contains(*square)) {
            throw line.expected("a square from A1 to " + squareName({side, side}, Notation::Contest), name);
        }
        addPiece(board, piece[0], *square, line, name);
        fields.finish();
    }
    if (isPieceLine(lines.peek())) {
        throw lines.peek().expected("no more than " + promised, lines.peek().text);
    }
    return board;
}

std::string writeContest(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        const Board board = forText(puzzle);
        if (board.size.rows != board.size.columns || board.pieces.empty()) {
            throw Error(board.pieces.empty() ? "it needs at least one piece"
                                             : "its boards are square, and this one is " + toText(board.size));
        }
        text += (text.empty() ? "" : "\n") + std::to_string(board.size.rows) + ' ' +
                std::to_string(board.pieces.size()) + '\n';
        for (const Piece& piece : board.pieces) {
            text += letterFor(piece) + (' ' + squareName(piece.square, Notation::Contest)) + '\n';
        }
    }
    return text;
}

// FEN

bool opensFen(const Lines& lines) {
    const std::string_view ranks = Fields(lines.peek()).take();
    const auto letters = std::ranges::count_if(ranks, isLetter);
    const auto pieces = std::ranges::count_if(ranks, [](char letter) { return pieceTypeOf(letter).has_value(); });
    // A date is a title; an empty board repeats one number.
    const bool repeats = ranks.substr(ranks.find('/') + 1).starts_with(ranks.substr(0, ranks.find('/')));
    return ranks.find('/') != std::string_view::npos && !ranks.starts_with("//") &&
           (letters > 0 ? 2 * pieces >= letters : repeats || ranks.ends_with('/'));
}

bool opensTitledFen(const Lines& lines) {
    return isTitle(lines.peek()) && opensFen(lines.skipped());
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

Board readFenBoard(const TextLine& line, const Settings& settings) {
    Fields fields(line);
    std::string_view ranks = fields.take();
    if (ranks.find('/') == std::string_view::npos) {
        throw line.expected("a FEN position, with \"/\" between its ranks", line.text);
    }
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
    const std::string_view side = fields.take();
    board.toMove = sameWords(side, "b") ? Side::Black : Side::White;
    if (settings.rules == "melee" && !side.empty() && board.toMove == Side::White && !sameWords(side, "w")) {
        throw line.expected("the side to move (w or b)", side);
    }
    return board;
}

std::string writeFen(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        const Board board = forText(puzzle);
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
        text += board.rules != Rules::Melee ? "\n" : board.toMove == Side::White ? " w\n" : " b\n";
    }
    return text;
}

// List

/// The items of a line, without the quotes and brackets of the program that printed it.
std::vector<std::string_view> listItems(const TextLine& line) {
    constexpr std::string_view kIgnored = " \t,;'\"[](){}";
    std::vector<std::string_view> items;
    std::size_t at = line.text.find_first_not_of(kIgnored);
    while (at != std::string_view::npos && std::ssize(items) <= kMaxPieces) {
        const std::size_t end = line.text.find_first_of(kIgnored, at);
        items.push_back(line.text.substr(at, end - at));
        at = line.text.find_first_not_of(kIgnored, end);
    }
    return items;
}

std::optional<Cell> squareOfItem(std::string_view item) {
    if (item.size() != 2 && (item.size() != 3 || !pieceTypeOf(item[0]))) {
        return std::nullopt;
    }
    const std::optional<Cell> square = squareIn(item.substr(item.size() - 2), Notation::Algebraic);
    return square && kListSize.contains(*square) ? square : std::nullopt;
}

bool isList(const TextLine& line) {
    const auto items = listItems(line);
    const auto good =
        std::ranges::count_if(items, [](std::string_view item) { return squareOfItem(item).has_value(); });
    return good > 0 && (2 * good > std::ssize(items) || squareOfItem(items[0]));
}

/// Whether one item and the line beside it, being equally long, are rather two rows of a grid with digits.
bool areGridRows(const TextLine& list, const TextLine& other) {
    return listItems(list).size() == 1 && other.text.size() == list.text.size() && !isList(other);
}

bool opensList(const Lines& lines) {
    return isList(lines.peek()) && !areGridRows(lines.peek(), lines.skipped().peek());
}

bool opensTitledList(const Lines& lines) {
    const Lines below = lines.skipped();
    return isTitle(lines.peek()) && !isNumbers(lines.peek(), 2) && !isList(lines.peek()) && opensList(below) &&
           !areGridRows(below.peek(), lines.peek());
}

Board readListBoard(Lines& lines) {
    const TextLine line = lines.take();
    Board board{.size = kListSize};
    constexpr std::string_view kWanted = "a piece on a square from a1 to h8, such as Qe7";
    for (const std::string_view item : listItems(line)) {
        const std::optional<Cell> square = squareOfItem(item);
        if (!square) {
            throw line.expected(kWanted, item);
        }
        addPiece(board, item.size() == 2 ? 'P' : item[0], *square, line, item);
    }
    if (board.pieces.empty()) {
        throw line.expected(kWanted, line.text);
    }
    return board;
}

std::string writeList(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        const Board board = forText(puzzle);
        if (board.size != kListSize || board.pieces.empty()) {
            throw Error("it needs an 8×8 board with at least one piece");
        }
        for (const Piece& piece : board.pieces) {
            text += letterFor(piece) + squareName(piece.square, Notation::Algebraic) + ' ';
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace

constexpr Form kContestForm{"contest",
                            "Contest input",
                            Precedence::ChessContest,
                            [](const Lines& lines) { return opensContest(lines) || opensTitledContest(lines); },
                            [](Lines& lines, Collector& collector) {
                                readTitled(lines, collector, opensContest, opensTitledContest, readContestBoard);
                            },
                            writeContest};

constexpr Form kFenForm{"fen",
                        "FEN",
                        Precedence::Fen,
                        [](const Lines& lines) { return opensFen(lines) || opensTitledFen(lines); },
                        [](Lines& lines, Collector& collector) {
                            readTitled(lines, collector, opensFen, opensTitledFen, [&](Lines& cursor) {
                                return readFenBoard(cursor.take(), collector.settings());
                            });
                        },
                        writeFen};

constexpr Form kListForm{
    "list",
    "Piece list",
    Precedence::List,
    [](const Lines& lines) { return opensList(lines) || opensTitledList(lines); },
    [](Lines& lines, Collector& collector) { readTitled(lines, collector, opensList, opensTitledList, readListBoard); },
    writeList};

void addPiece(Board& board, char letter, Cell square, const TextLine& line, std::string_view field) {
    if (board.at(square) != nullptr) {
        throw Error(inQuotes(field) + " is a square that already has a piece", line.placeOf(field));
    }
    if (std::ssize(board.pieces) == kMaxPieces) {
        throw line.expected("at most " + counted(kMaxPieces, "piece"), field);
    }
    board.place({square, *pieceTypeOf(letter), letter == upper(letter) ? Side::White : Side::Black});
}

std::optional<Cell> squareIn(std::string_view field, Notation notation) {
    constexpr int kLargest = 999; // Far off any board, and safe to do sums with.
    const std::optional<int> number = field.empty() || !isLetter(field[0]) ? std::nullopt : numberIn(field.substr(1));
    if (!number) {
        return std::nullopt;
    }
    const int letter = upper(field[0]) - 'A' + 1;
    const int digits = std::min(*number, kLargest);
    return notation == Notation::Contest ? Cell{letter, digits} : Cell{digits, letter};
}

std::vector<std::string> rowsOf(const Board& board) {
    std::vector<std::string> rows(board.size.rows, std::string(board.size.columns, '.'));
    for (const Piece& piece : board.pieces) {
        rows[board.size.rows - piece.square.row][piece.square.column - 1] = letterFor(piece);
    }
    return rows;
}

Board forText(const Puzzle& puzzle) {
    Board board = puzzle.position.as<Board>();
    for (Piece& piece : board.pieces) {
        piece.side = board.rules == Rules::Melee ? piece.side : Side::White;
    }
    return board;
}

} // namespace pw::chess
