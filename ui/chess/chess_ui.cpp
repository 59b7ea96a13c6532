#include "ui/chess/chess_ui.h"

#include "ui/chess/chess_editor.h"
#include "ui/game/controls.h"
#include "ui/game/words.h"

#include <QComboBox>
#include <QSpinBox>

namespace pw::ui {

using chess::Board;
using chess::Piece;
using chess::Rules;

namespace {

QString squareText(const Board& board, Cell square) {
    return toQString(chess::squareName(square, board.notation));
}

QString squaresText(const Board& board, const std::vector<Cell>& squares) {
    constexpr std::size_t kNamed = 5;
    QStringList names;
    for (std::size_t index = 0; index < std::min(kNamed, squares.size()); ++index) {
        names << squareText(board, squares[index]);
    }
    return names.join(", ") + (squares.size() > kNamed ? ", …" : "");
}

QString sideToMove(const Board& board) {
    return board.toMove == chess::Side::White ? ChessUi::tr("White to move") : ChessUi::tr("Black to move");
}

} // namespace

QStringList ChessUi::ruleTitles() {
    return {tr("Classic"), tr("Solo"), tr("Melee")};
}

QString ChessUi::pieceName(chess::PieceType type) {
    return QStringList{
        tr("king"), tr("queen"), tr("rook"), tr("bishop"), tr("knight"), tr("pawn")}[static_cast<int>(type)];
}

GameGuide ChessUi::guide() const {
    return {
        .title = tr("Chess solitaire"),
        .blurb = tr("Every move is a capture. Leave one piece on the board."),
        .rules = {tr("Every move must capture a piece, and the puzzle is solved when one piece is left. Pieces move as "
                     "in chess, and only knights jump. There is no check, promotion, castling or en passant."),
                  tr("Classic: any piece may capture any other, kings included. Pawns capture diagonally upward."),
                  tr("Solo: a piece captures at most twice (its badge shows how many captures it has left), and a "
                     "king cannot be captured."),
                  tr("Melee: White and Black take turns, and capture only each other. Black pawns capture downward.")},
        .editingHelp = tr("Pick a piece and click a square. Drag a piece to move it; right-click to remove it."),
        .playingHelp = tr("Click a piece with a dot, then the piece that it captures."),
        .keys = {{tr("K Q R B N P"), tr("Place that piece; with Shift, a black one under melee")},
                 {tr("Enter"), tr("Use the chosen tool")},
                 {tr("Delete"), tr("Remove the piece")},
                 {tr("0 1 2"), tr("Set the captures left, under solo")},
                 {tr("C"), tr("Change the piece's colour, under melee")}},
        .overlays = {{ChessPainter::kCaptures, tr("Captures"),
                      tr("Marks each first capture: a tick keeps the win, a cross loses it")},
                     {ChessPainter::kWhyNot, tr("Why not"),
                      tr("Without a solution, marks two sets of pieces that can never meet"), true}},
        .stepsPerSecond = 1,
    };
}

std::unique_ptr<Editor> ChessUi::createEditor(EditorHost& host) const {
    return std::make_unique<ChessEditor>(host);
}

std::function<void(Recipe&)> ChessUi::createRecipeFields(QFormLayout& form) const {
    QComboBox* rules = addChoiceField(form, tr("&Rules"), ruleTitles());
    SizeField* size = addSizeField(form, {4, 4}, 1, chess::kMaxSide);
    QSpinBox* pieces = addNumberField(form, tr("&Pieces"), 6, 2, chess::kMaxPieces);
    QComboBox* level = addLevelField(form);
    return [=](Recipe& recipe) {
        recipe.settings.rules = chess::kRuleNames[rules->currentIndex()];
        recipe.size = size->value();
        recipe.pieces = pieces->value();
        recipe.level = levelIn(*level);
    };
}

QStringList ChessUi::facts(const Puzzle& puzzle, const Analysis& analysis) const {
    const auto& board = puzzle.position.as<Board>();
    const auto& study = analysis.details.as<chess::Study>();
    QStringList lines;
    if (study.status == Status::Solved) {
        const auto solutions = static_cast<qint64>(study.solutions);
        const auto sequences = static_cast<qint64>(study.sequences);
        if (study.exact) {
            lines << plural(sequences, tr("1 winning order of moves"),
                            study.solutions == 1 ? tr("Its captures can come in %1 orders")
                                                 : tr("%1 winning orders of moves"));
        } else {
            lines << (study.allSolutions ? tr("At least %1 winning orders of moves").arg(numberText(sequences))
                                         : tr("At least %1 solutions; too many to count").arg(numberText(solutions)));
        }
        const std::size_t captures = chess::legalCaptures(board).size();
        if (captures > 0) {
            const QString wording = study.allMovesJudged ? tr("First captures that win: %1 of %2")
                                                         : tr("First captures that win: at least %1 of %2");
            lines << wording.arg(study.winningMoves.size()).arg(captures);
        }
    } else if (study.status == Status::Unsolvable) {
        if (chess::hasUnevenSides(board)) {
            lines << tr("Sides take turns, so the one to move needs as many pieces as the other, or one fewer.");
        } else if (study.separation) {
            lines << tr("X (%1) can never meet Y (%2).")
                         .arg(squaresText(board, study.separation->these), squaresText(board, study.separation->those));
        }
        lines << (study.bestLineProven ? tr("The best line leaves %1 pieces.")
                                       : tr("The best line found leaves %1 pieces."))
                     .arg(board.pieces.size() - study.bestLine.size());
    } else {
        lines << tr("This board is too hard to judge quickly. Solve searches until you stop it.");
    }
    return lines;
}

QString ChessUi::conditions(const Puzzle& puzzle) const {
    const auto& board = puzzle.position.as<Board>();
    const QString rules = ruleTitles()[static_cast<int>(board.rules)];
    return board.rules == Rules::Melee ? rules + ", " + sideToMove(board) : rules;
}

QString ChessUi::cellText(const Scene& scene, Cell cell) const {
    const Board board = boardAt(scene);
    const Piece* piece = board.at(cell);
    QString content = piece != nullptr ? pieceName(piece->type) : tr("empty");
    if (piece != nullptr && board.rules == Rules::Melee) {
        content = (piece->side == chess::Side::White ? tr("white %1") : tr("black %1")).arg(content);
    } else if (piece != nullptr && board.rules == Rules::Solo) {
        content +=
            ", " + plural(chess::kSoloCaptures - piece->capturesMade, tr("1 capture left"), tr("%1 captures left"));
    }
    return squareText(board, cell) + ": " + content;
}

QString ChessUi::stepText(const Puzzle& puzzle, const Timeline& timeline, int step) const {
    return toQString(
        chess::captureText(timeline.moves.as<chess::Line>()[step - 1], puzzle.position.as<Board>().notation));
}

QStringList ChessUi::printedAnswer(const Puzzle& puzzle, const Answer& answer) const {
    QStringList moves;
    for (int step = 1; step <= answer.timeline.steps; ++step) {
        moves << QString("%1. %2 ").arg(step).arg(stepText(puzzle, answer.timeline, step));
    }
    return moves.isEmpty() ? QStringList{tr("Already solved")} : moves;
}

Choice ChessUi::choose(const Scene& scene, Cell cell) const {
    const Board board = boardAt(scene);
    const std::optional<Cell> selected = scene.guide.selected;
    if (board.at(cell) == nullptr || selected == cell) {
        return {};
    }
    const bool canCapture = std::ranges::find(scene.guide.legal, cell, &Move::from) != scene.guide.legal.end();
    if (!selected) {
        return canCapture ? Choice{.selected = cell}
                          : Choice{.refusal = tr("The %1 on %2 cannot capture now.")
                                                  .arg(pieceName(board.at(cell)->type), squareText(board, cell))};
    }
    const auto fault = chess::whyIllegal(board, {board.at(*selected)->type, *selected, cell});
    return fault ? Choice{.selected = canCapture ? cell : selected, .refusal = sentence(*fault)}
                 : Choice{Move{*selected, cell}};
}

Hint ChessUi::hint(const Scene& scene, Move move) const {
    const Board board = boardAt(scene);
    const QString mover = pieceName(board.at(move.from)->type);
    return {move.from, tr("Look at the %1 on %2.").arg(mover, squareText(board, move.from)),
            tr("Capture the %1 on %2 with the %3.")
                .arg(pieceName(board.at(move.to)->type), squareText(board, move.to), mover)};
}

QString ChessUi::playGoal(const Scene& scene) const {
    const Board board = boardAt(scene);
    const QString left = plural(std::ssize(board.pieces), tr("1 piece left"), tr("%1 pieces left"));
    return board.rules == Rules::Melee ? left + " · " + sideToMove(board) : left;
}

} // namespace pw::ui
