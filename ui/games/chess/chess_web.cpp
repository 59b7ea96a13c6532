#include "ui/games/chess/chess_web.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"

namespace pw::ui {

using namespace chess;

namespace {

bool isBlack(const Board& board, const Piece& piece) {
    return board.rules == Rules::Melee && piece.side == Side::Black;
}

/// Without the side and the captures where the rules ignore them.
QJsonArray toJson(const Board& board, const Piece& piece) {
    const QChar letter(letterOf(piece.type));
    return {QString(isBlack(board, piece) ? letter.toLower() : letter), piece.square.row, piece.square.column,
            board.rules == Rules::Solo ? piece.capturesMade : 0};
}

} // namespace

std::optional<int> ChessWeb::hintedPositions(const Board& board) {
    return board.pieces.size() <= 10 ? 150 : board.pieces.size() <= 16 ? 40 : 0;
}

WebBoard ChessWeb::board(const ChessScene& scene, Artwork& artwork) {
    const Board& board = scene.position();
    QJsonArray pieces;
    for (const Piece& piece : board.pieces) {
        pieces.append(toJson(board, piece));
        const bool black = isBlack(board, piece);
        artwork.addSprite(
            QString(black ? "black-" : "white-") + letterOf(piece.type), [&](QPainter& painter, const View&) {
                drawPiece(painter, {}, ChessPainter::kPieceSize, piece.type, black ? Side::Black : Side::White);
            });
    }
    for (int made = 0; made <= kSoloCaptures; ++made) {
        artwork.addSprite(QString("captures-%1").arg(made), [made](QPainter& painter, const View& view) {
            drawCapturesLeft(painter, {}, kSoloCaptures - made, view);
        });
    }
    for (const auto& [name, guide] : {std::pair("movable", SquareGuide::Movable),
                                      {"selected", SquareGuide::Selected},
                                      {"target", SquareGuide::Target}}) {
        artwork.addSprite(name, [guide](QPainter& painter, const View&) { drawGuide(painter, {}, guide); });
    }
    const BoardShape shape = ChessPainter::shapeOf(scene);
    const Scene empty = scene.with({.size = board.size, .notation = board.notation});
    WebBoard web{.shape = shape,
                 .data = {{"rules", toQString(kRuleNames[static_cast<std::size_t>(board.rules)])},
                          {"contest", board.notation == Notation::Contest},
                          {"blackToMove", board.rules == Rules::Melee && board.toMove == Side::Black},
                          {"pieces", pieces}}};
    web.below.append(artwork.addScenery(
        shape.extent(), [&](QPainter& painter, const View& view) { ChessPainter::paint(painter, empty, view); }));
    return web;
}

/// The number of pieces says whose turn it is.
QString ChessWeb::key(const ChessScene& scene) {
    const Board board = boardAt(scene);
    QStringList parts;
    for (const Piece& piece : board.pieces) {
        parts << QVariant(toJson(board, piece).toVariantList()).toStringList();
    }
    return parts.join(',');
}

} // namespace pw::ui
