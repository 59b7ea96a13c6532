#include "ui/games/chess/chess_play.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/chess/chess_ui.h"

namespace pw::ui {

using chess::Board;

QString ChessPlay::goalText() const {
    const Board board = boardAt(scene());
    const QString left = tr("%n piece(s) left", nullptr, static_cast<int>(board.pieces.size()));
    return board.rules == chess::Rules::Melee ? left + " · " + ChessUi::sideToMove(board) : left;
}

QString ChessPlay::hintText() const {
    const Board board = boardAt(scene());
    const Move move = *hintedMove();
    return tr("Capture the %1 on %2 with the %3.")
        .arg(ChessUi::pieceName(board.at(move.to)->type), ChessUi::squareText(board, move.to),
             ChessUi::pieceName(board.at(move.from)->type));
}

void ChessPlay::choose(Cell cell) {
    const Board board = boardAt(scene());
    const std::vector<Move> legal = legalMoves();
    const bool canCapture = std::ranges::find(legal, cell, &Move::from) != legal.end();
    chosen_ = cell;
    host().showStatus({});
    if (board.at(cell) == nullptr || selected_ == cell) {
        selected_.reset();
    } else if (!selected_ && canCapture) {
        selected_ = cell;
    } else if (!selected_) {
        host().showStatus(tr("The %1 on %2 cannot capture now.")
                              .arg(ChessUi::pieceName(board.at(cell)->type), ChessUi::squareText(board, cell)));
    } else if (const auto fault = chess::whyIllegal(board, {board.at(*selected_)->type, *selected_, cell})) {
        selected_ = canCapture ? cell : selected_;
        host().showStatus(sentence(*fault));
    } else {
        makeMove({*selected_, cell});
    }
}

void ChessPlay::release(const Pointer& pointer) {
    const bool dragged = pointer.button == Qt::LeftButton && selected_ && selected_ == chosen_;
    if (dragged && pointer.cell && pointer.cell != selected_) {
        choose(*pointer.cell);
    }
}

void ChessPlay::paintGuide(QPainter& painter, const View& /*view*/) const {
    const BoardShape shape = ChessPainter::shapeOf(scene());
    for (const Move& move : legalMoves()) {
        if (move.from == selected_) {
            drawGuide(painter, shape.centreOf(move.to), SquareGuide::Target);
        } else if (!selected_) {
            drawGuide(painter, shape.centreOf(move.from), SquareGuide::Movable);
        }
    }
    if (selected_) {
        drawGuide(painter, shape.centreOf(*selected_), SquareGuide::Selected);
    }
    if (const std::optional<Move> move = hintedMove()) {
        drawMoveArrow(painter, {shape.centreOf(move->from), shape.centreOf(move->to)}, 0.13,
                      faded(ChessPainter::kGoodColour, 0.9));
    }
}

} // namespace pw::ui
