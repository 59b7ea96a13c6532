// Chess solitaire as the shell sees it.
#pragma once

#include "ui/chess/chess_painter.h"
#include "ui/game/game_ui.h"

namespace pw::ui {

class ChessUi final : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(ChessUi)

public:
    std::string_view kind() const override { return chess::kKind; }
    GameGuide guide() const override;
    Opaque blankPosition() const override { return Opaque::of(chess::Board()); }
    const Painter& painter() const override { return painter_; }
    std::unique_ptr<Editor> createEditor(EditorHost& host) const override;
    std::function<void(Recipe&)> createRecipeFields(QFormLayout& form) const override;

    QStringList facts(const Puzzle& puzzle, const Analysis& analysis) const override;
    QString conditions(const Puzzle& puzzle) const override;
    QString cellText(const Scene& scene, Cell cell) const override;
    QString stepText(const Puzzle& puzzle, const Timeline& timeline, int step) const override;
    QStringList printedAnswer(const Puzzle& puzzle, const Answer& answer) const override;

    Choice choose(const Scene& scene, Cell cell) const override;
    Hint hint(const Scene& scene, Move move) const override;
    QString playGoal(const Scene& scene) const override;

    static QStringList ruleTitles();
    static QString pieceName(chess::PieceType type);

private:
    ChessPainter painter_;
};

} // namespace pw::ui
