#include "ui/games/chess/chess_ui.h"

#include "ui/board/game/controls.h"
#include "ui/common/widgets/typing.h"
#include "ui/common/words.h"

#include <QComboBox>

namespace pw::ui {

using chess::Board;
using chess::Piece;
using chess::Rules;

QString ChessUi::squareText(const Board& board, Cell square) {
    return toQString(chess::squareName(square, board.notation));
}

QString ChessUi::sideToMove(const Board& board) {
    return board.toMove == chess::Side::White ? tr("White to move") : tr("Black to move");
}

Board ChessUi::blankPosition() {
    return {};
}

std::vector<Preset> ChessUi::presets() {
    return {
        {tr("Solitaire Chess 4×4"), tr("The boxed game. Any piece may capture any other."), AnyValue::of(Board{})},
        {tr("The contest problem"),
         tr("As judges give it: letters are rows, numbers are columns, and moves are written Q: C1 -> A3."),
         AnyValue::of(Board{.size = {5, 5}, .notation = chess::Notation::Contest})},
        {tr("Solo Chess"), tr("8×8. A piece captures at most twice, and the king cannot be captured."),
         AnyValue::of(Board{.size = {8, 8}, .rules = Rules::Solo})},
        {tr("Melee"), tr("8×8. White and Black take turns, and capture only each other."),
         AnyValue::of(Board{.size = {8, 8}, .rules = Rules::Melee})},
    };
}

std::optional<NextStep> ChessUi::nextStep(const Board& board) {
    if (board.pieces.size() > 1) {
        return std::nullopt;
    }
    return NextStep{board.pieces.empty() ? tr("Place the pieces") : tr("Place more pieces"),
                    tr("Pick one beside the board, and click a square. Then press Solve.")};
}

QString ChessUi::pieceName(chess::PieceType type) {
    return toQString(chess::wordFor(type));
}

GameGuide ChessUi::guide() {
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
        .editingKeys = {{tr("K Q R B N P"), tr("Place that piece; with Shift, a black one under melee")},
                        {tr("Enter"), tr("Use the chosen tool")},
                        {tr("Delete"), tr("Remove the piece")},
                        {tr("0 1 2"), tr("Set the captures left, under solo")},
                        {tr("C"), tr("Change the piece's colour, under melee")}},
        .playingKeys = {{tr("Enter"), tr("Pick the piece, or capture it")}},
        .overlays = {{ChessPainter::kCaptures, tr("Captures"),
                      tr("Marks each first capture: a tick keeps the win, a cross loses it")},
                     {ChessPainter::kWhyNot, tr("Why not"),
                      tr("Without a solution, marks two sets of pieces that can never meet"), true},
                     {ChessPainter::kFork, tr("Rivals"),
                      tr("With several solutions, marks as A and B the pieces that two of them use differently")}},
        .stepsPerSecond = 1,
        .printedCells = {.inAnswer = 18},
    };
}

QString ChessUi::conditions(const Board& board) {
    const QString rules = choiceTitles(kKind, "rules")[static_cast<int>(board.rules)];
    return board.rules == Rules::Melee ? tr("%1, %2").arg(rules, sideToMove(board)) : rules;
}

QString ChessUi::rule(const Board& board) {
    return QStringList{
        tr("Every move must capture a piece, moving as in chess, until only one is left."),
        tr("Solo: capture with every move until one piece is left, but no piece may capture more than twice, and a "
           "king cannot be captured."),
        tr("Melee: White and Black take turns, each capturing a piece of the other colour, until only one is left."),
    }[static_cast<int>(board.rules)];
}

QStringList ChessUi::traits(const Board& board) {
    return {tr("%n piece(s)", nullptr, static_cast<int>(board.pieces.size())), toQString(chess::titleOf(board.rules))};
}

/// A choice of presets, in which other letters can be typed.
std::optional<OptionField> ChessUi::addOptionField(QFormLayout& form, const Option& option, const QString& label) {
    if (option.name != "piece-set") {
        return std::nullopt;
    }
    QComboBox* field = addChoiceField(form, label, {});
    for (const auto& [title, letters] : {std::pair(tr("any"), ""),
                                         {tr("The boxed game"), "KQRRBBNNPP"},
                                         {tr("One side of a chess set"), "KQRRBBNNPPPPPPPP"},
                                         {tr("No king or queen"), "RRBBNNPPPPPPPP"},
                                         {tr("No pawns"), "KQRRBBNN"}}) {
        field->addItem(title, letters);
        field->setItemData(field->count() - 1, letters, Qt::ToolTipRole);
    }
    field->setEditable(true);
    preferLatinInput(*field);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setCompleter(nullptr);
    const int preset = field->findData(toQString(option.defaultValue));
    preset >= 0 ? field->setCurrentIndex(preset) : field->setEditText(toQString(option.defaultValue));
    return OptionField{field, [field] {
                           const int chosen = field->findText(field->currentText());
                           return chosen >= 0 ? field->itemData(chosen).toString() : field->currentText().trimmed();
                       }};
}

OptionValues ChessUi::optionsLike(const Board& board) {
    OptionValues options{{"rules", std::string(chess::kRuleNames[static_cast<std::size_t>(board.rules)])},
                         {"pieces", std::to_string(board.pieces.size())}};
    options.set("size", board.size);
    return options;
}

QString ChessUi::cellText(const ChessScene& scene, Cell cell) {
    const Board board = boardAt(scene);
    const Piece* piece = board.at(cell);
    QString content = piece != nullptr ? pieceName(piece->type) : tr("empty");
    if (piece != nullptr && board.rules == Rules::Melee) {
        content = (piece->side == chess::Side::White ? tr("white %1") : tr("black %1")).arg(content);
    } else if (piece != nullptr && board.rules == Rules::Solo) {
        content = tr("%1, %n capture(s) left", nullptr, chess::kSoloCaptures - piece->capturesMade).arg(content);
    }
    return squareText(board, cell) + ": " + content;
}

QString ChessUi::stepText(const ChessScene& scene, int step) {
    return toQString(chess::captureText((*scene.steps())[step - 1], scene.position().notation));
}

PrintedRule ChessUi::printedRule(const Board& board, PrintedRule whole) {
    const auto rules = static_cast<int>(board.rules);
    whole.title += ": " + toQString(chess::titleOf(board.rules));
    whole.paragraphs = {whole.paragraphs.front(), whole.paragraphs[1 + rules]};
    whole.example = {{"rules", std::string(chess::kRuleNames[rules])}, {"pieces", "4"}};
    const QString capture = toQString(chess::captureText({chess::PieceType::Knight, {1, 2}, {3, 3}}, board.notation));
    whole.notation = tr("An answer lists its captures: %1 means that the knight on %2 captures on %3. On its board, "
                        "each capture's number stands where the arrow starts.")
                         .arg(capture, squareText(board, {1, 2}), squareText(board, {3, 3}));
    return whole;
}

std::vector<PrintedFigure> ChessUi::printedFigures() {
    const QStringList captions{
        tr("K, king: one square"),         tr("Q, queen: along any line"), tr("R, rook: along a row or column"),
        tr("B, bishop: along a diagonal"), tr("N, knight: jumps in an L"), tr("P, pawn: one square diagonally up")};
    std::vector<PrintedFigure> figures;
    for (int type = 0; type < chess::kPieceTypes; ++type) {
        const Board board{.size = {5, 5}, .pieces = {{{3, 3}, static_cast<chess::PieceType>(type)}}};
        BoardMarks marks{board.emptySquares()};
        std::erase_if(marks.cells,
                      [&](Cell square) { return !chess::reaches(board.pieces.front(), square, board.rules); });
        figures.push_back(
            {{.puzzle = {std::string(kKind), AnyValue::of(board)}, .marks = std::make_shared<const BoardMarks>(marks)},
             captions[type]});
    }
    return figures;
}

QStringList ChessUi::printedAnswer(const ChessScene& scene) {
    QStringList moves;
    for (int step = 1; step <= scene.timeline.steps; ++step) {
        moves << QString("%1. %2 ").arg(step).arg(stepText(scene, step));
    }
    return moves.isEmpty() ? QStringList{tr("Already solved")} : moves;
}

} // namespace pw::ui
