// Chess solitaire as the shell sees it.
#pragma once

#include "ui/board/game/game_adapter.h"
#include "ui/games/chess/chess_editor.h"
#include "ui/games/chess/chess_play.h"
#include "ui/games/chess/chess_web.h"

namespace pw::ui {

struct ChessUi : GameDefaults {
    using Painter = ChessPainter;
    using Editor = ChessEditor;
    using Play = ChessPlay;
    using Web = ChessWeb;
    static constexpr std::string_view kKind = chess::kKind;

    static GameGuide guide();
    static chess::Board blankPosition();
    static std::vector<Preset> presets();
    static std::optional<NextStep> nextStep(const chess::Board& board);
    /// The contest's form has one set of rules.
    static bool rulesInDoubt(const chess::Board& board) { return board.notation != chess::Notation::Contest; }
    static QString conditions(const chess::Board& board);
    static QString rule(const chess::Board& board);
    static QStringList traits(const chess::Board& board);
    static std::optional<OptionField> addOptionField(QFormLayout& form, const Option& option, const QString& label);
    static OptionValues optionsLike(const chess::Board& board);
    static QString cellText(const ChessScene& scene, Cell cell);
    static QString stepText(const ChessScene& scene, int step);
    static QStringList printedAnswer(const ChessScene& scene);
    static PrintedRule printedRule(const chess::Board& board, PrintedRule whole);
    static std::vector<PrintedFigure> printedFigures();
    static QString pieceName(chess::PieceType type);
    static QString squareText(const chess::Board& board, Cell square);
    static QString sideToMove(const chess::Board& board);

    Q_DECLARE_TR_FUNCTIONS(ChessUi)
};

} // namespace pw::ui
