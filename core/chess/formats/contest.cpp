// The contest's form: a side and a count, then a piece a line.
#include "core/chess/formats/formats.h"

namespace pw::chess {
namespace {

bool isPieceLine(const TextLine& line) {
    const auto fields = fieldsOf(line, 2);
    return fields.size() == 2 && fields[0].size() == 1 && parseSquare(fields[1], Notation::Contest);
}

bool opensContest(const Lines& lines) {
    if (!isNumbers(lines.peek(), 2)) {
        return false;
    }
    // A mistake in the first piece should still be reported as one.
    const Lines pieces = lines.skipped();
    const auto fields = fieldsOf(pieces.peek(), 2);
    const bool nearPiece = fields.size() == 2 && fields[0].size() <= 2 && pieceTypeOf(fields[0][0]) &&
                           fields[1].size() <= 3 && fields[1].size() >= 2 && hasLetter(fields[1]) &&
                           !parsePieceLetter(fields[1]);
    return nearPiece || isPieceLine(pieces.peek()) || isPieceLine(pieces.skipped().peek());
}

/// Whether a line under a board is one piece too many, however mistyped.
bool isStrayPiece(const TextLine& line) {
    const auto fields = fieldsOf(line, 3);
    return isPieceLine(line) ||
           (line.gap == 0 && fields.size() <= 3 && pieceTypeOf(fields[0][0]) &&
            std::ranges::all_of(fields, [](std::string_view field) { return field.size() <= 3; }) &&
            (fields[0].size() == 1 || parseSquare(fields[0].substr(1), Notation::Contest)));
}

void readContest(Lines& lines, Collector& collector) {
    const TextLine header = lines.take();
    Fields numbers(header);
    const int side = numbers.takeNumber([] { return msg("a board side"); }, 1, kMaxSide);
    const int count = numbers.takeNumber([] { return msg("a piece count"); }, 1, std::min(kMaxPieces, side * side));
    numbers.finish();

    Board board{.size = {side, side}, .notation = Notation::Contest};
    for (int index = 0; index < count; ++index) {
        if (lines.done() || isNumbers(lines.peek(), 2)) {
            throw lines.peek().expected(msg("piece {} of the {} that line {} gives", index + 1, count, header.number),
                                        lines.peek().text);
        }
        const TextLine line = lines.take();
        Fields fields(line);
        const std::string_view piece = fields.take();
        if (piece.size() != 1 || !pieceTypeOf(piece[0])) {
            throw line.expected(pieceChoices(), piece);
        }
        const std::string_view name = fields.take();
        const std::optional<Cell> square = parseSquare(name, Notation::Contest);
        if (!square || !board.size.contains(*square)) {
            throw line.expected(msg("a square from A1 to {}", squareName({side, side}, Notation::Contest)), name);
        }
        addPiece(board, piece[0], *square, line, name);
        fields.finish();
    }
    if (isStrayPiece(lines.peek())) {
        throw lines.peek().expected(msgPlural("no more than the {0} piece that line {1} gives",
                                              "no more than the {0} pieces that line {1} gives", count, header.number),
                                    lines.peek().text);
    }
    collector.add({std::string(kKind), AnyValue::of(std::move(board))}, header.start());
}

std::string writeContest(const Board& board, WriteContext& context) {
    if (board.size.rows != board.size.columns || board.pieces.empty()) {
        throw Error(board.pieces.empty() ? msg("it needs at least one piece")
                                         : msg("its boards are square, and this one is {}", toText(board.size)));
    }
    loseSideToMove(board, context);
    std::string text = (context.index == 0 ? "" : "\n") + std::to_string(board.size.rows) + ' ' +
                       std::to_string(board.pieces.size()) + '\n';
    for (const Piece& piece : board.pieces) {
        text += letterFor(piece) + (' ' + squareName(piece.square, Notation::Contest)) + '\n';
    }
    return text;
}

} // namespace

constexpr Format kContestFormat{"contest", translatable("Contest text"), 20,
                                BlockFormat{opensContest, readContest, true}, kWriter<writeContest>};

} // namespace pw::chess
