// Setting up a chess board: placing, dragging and removing pieces, and choosing its rules.
#pragma once

#include "ui/board/game/editor.h"
#include "ui/games/chess/chess_painter.h"

class QButtonGroup;
class QComboBox;

namespace pw::ui {

class SizeField;

class ChessEditor final : public EditorOf<ChessScene> {
    Q_OBJECT

public:
    using EditorOf::EditorOf;

    void createControls(ToolPalette& tools, QFormLayout& settings) override;
    void refresh() override;
    void clear() override;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    void preview(Scene& shown) const override;
    void paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                   std::optional<Cell> cursor) const override;

private:
    void createTools();
    void useTool(Cell square);
    void place(const chess::Piece& piece);
    void remove(Cell square);
    void alterPiece(Cell square, const QString& undoText, const std::function<void(chess::Piece&)>& alter);
    std::optional<chess::Piece> chosenPiece(Cell square) const;

    ToolPalette* palette_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    QFormLayout* form_ = nullptr;
    QComboBox* rules_ = nullptr;
    SizeField* size_ = nullptr;
    QComboBox* notation_ = nullptr;
    QComboBox* toMove_ = nullptr;

    std::optional<Cell> held_;
    QPointF pressedAt_;
    std::optional<QPointF> draggedTo_;
};

} // namespace pw::ui
