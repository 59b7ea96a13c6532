// The contest's form: a side and a count, then a piece a line.
#include "core/chess/formats/formats.h"

namespace pw::chess {
namespace {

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

/// Whether a line is rather one piece too many, and mistyped, than the next board's title.
bool isStrayPiece(const TextLine& line) {
    const auto fields = fieldsOf(line, 3);
    return line.gap == 0 && fields.size() <= 3 && pieceTypeOf(fields[0][0]) &&
           std::ranges::all_of(fields, [](std::string_view field) { return field.size() <= 3; }) &&
           (fields[0].size() == 1 || squareIn(fields[0].substr(1), Notation::Contest));
}

bool fitsContest(const Lines& lines) {
    return opensContest(lines) || opensTitledContest(lines);
}

void readContest(const Lines& lines, Collector& collector) {
    const auto readOne = [&](Lines& cursor) {
        const TextLine first = cursor.peek();
        const bool titled = !opensContest(cursor) && opensTitledContest(cursor);
        if (titled && first.number > lines.peek().number && isStrayPiece(first)) {
            throw first.expected("the next board's side and piece count", first.text);
        }
        std::string title = titled ? collector.titleFrom(cursor.take()) : "";
        collector.add({std::string(kKind), AnyValue::of(readContestBoard(cursor)), std::move(title)}, first.start());
    };
    collector.readEach(lines, readOne, fitsContest);
}

std::string writeContest(const Board& board, Slot& slot) {
    if (board.size.rows != board.size.columns || board.pieces.empty()) {
        throw Error(board.pieces.empty() ? "it needs at least one piece"
                                         : "its boards are square, and this one is " + toText(board.size));
    }
    loseSideToMove(board, slot);
    std::string text = (slot.index == 0 ? "" : "\n") + std::to_string(board.size.rows) + ' ' +
                       std::to_string(board.pieces.size()) + '\n';
    for (const Piece& piece : board.pieces) {
        text += letterFor(piece) + (' ' + squareName(piece.square, Notation::Contest)) + '\n';
    }
    return text;
}

} // namespace

constexpr Format kContestFormat{"contest", "Contest text", 20, FileFormat{fitsContest, readContest},
                                kWriter<writeContest>};

} // namespace pw::chess
