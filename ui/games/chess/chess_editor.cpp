#include "ui/games/chess/chess_editor.h"

#include "ui/board/canvas/drawing.h"
#include "ui/board/game/controls.h"
#include "ui/common/widgets/icons.h"
#include "ui/games/chess/chess_ui.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace pw::ui {

using namespace chess;

namespace {

// The tools before these are the white pieces, then the black.
constexpr int kEraseTool = 2 * kPieceTypes;
constexpr int kCapturesTool = kEraseTool + 1;

QIcon pieceIcon(PieceType type, Side side) {
    return drawnIcon([=](QPainter& painter) {
        if (side == Side::Black && themeOf(QGuiApplication::palette()).dark) {
            drawRoundedBox(painter, QRectF(0, 0, 1, 1), 0.12, Qt::NoPen, darkTheme().mutedInk);
        }
        drawPiece(painter, {0.5, 0.5}, 1.05, type, side);
    });
}

Side shownSide(const Board& board, const Piece& piece) {
    return board.rules == Rules::Melee ? piece.side : Side::White;
}

} // namespace

void ChessEditor::createControls(ToolPalette& tools, QFormLayout& settings) {
    palette_ = &tools;
    createTools();
    form_ = &settings;
    rules_ = addChoiceField(settings, tr("&Rules"), choiceTitles(kKind, "rules"));
    size_ = addSizeField(settings, {4, 4}, 1, kMaxSide);
    notation_ =
        addChoiceField(settings, tr("&Notation"), {tr("Chess: letters are columns"), tr("Contest: letters are rows")});
    notation_->setToolTip(tr("The same capture is Qc1xa3 in chess, and Q: A3 -> C1 in the contest"));
    toMove_ = addChoiceField(settings, tr("To &move"), {tr("White"), tr("Black")});

    connect(rules_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Rules"), [index](Board& board) { board.rules = static_cast<Rules>(index); });
    });
    connect(notation_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Notation"), [index](Board& board) { board.notation = static_cast<Notation>(index); });
    });
    connect(toMove_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Side to Move"), [index](Board& board) { board.toMove = static_cast<Side>(index); });
    });
    connect(size_, &SizeField::edited, this, [this](Size size) {
        change(tr("Resize"), [size](Board& board) {
            board.size = size;
            std::erase_if(board.pieces, [size](const Piece& piece) { return !size.contains(piece.square); });
        });
    });
}

void ChessEditor::createTools() {
    tools_ = palette_->addBlock(32);
    for (int id = 0; id < kEraseTool; ++id) {
        const auto type = static_cast<PieceType>(id % kPieceTypes);
        const auto side = static_cast<Side>(id / kPieceTypes);
        const QString name =
            side == Side::White ? ChessUi::pieceName(type) : tr("black %1").arg(ChessUi::pieceName(type));
        palette_->addTool(
            id, pieceIcon(type, side), name.left(1).toUpper() + name.mid(1),
            tr("click a square, or type %1").arg((side == Side::White ? "" : "Shift+") + QString(letterOf(type))));
    }
    const auto smaller = [](const QString& name) {
        return drawnIcon([picture = icon(name)](QPainter& painter) {
            painter.scale(0.01, 0.01);
            picture.paint(&painter, {16, 16, 68, 68});
        });
    };
    palette_->addTool(kEraseTool, smaller("erase"), tr("Remove"),
                      tr("or right-click a piece, or drag it off the board"));
    palette_->addTool(kCapturesTool, smaller("captures"), tr("Captures left"), tr("click a piece, or type 0, 1 or 2"));
}

void ChessEditor::refresh() {
    const Board& board = position();
    const bool melee = board.rules == Rules::Melee;
    std::vector<int> shown;
    for (int type = 0; type < kPieceTypes; ++type) {
        shown.push_back(type);
        if (melee) {
            shown.push_back(type + kPieceTypes);
        }
    }
    shown.push_back(kEraseTool);
    if (board.rules == Rules::Solo) {
        shown.push_back(kCapturesTool);
    }
    palette_->arrange(tools_, shown, melee ? 2 : 1);
    rules_->setCurrentIndex(static_cast<int>(board.rules));
    size_->setValue(board.size);
    notation_->setCurrentIndex(static_cast<int>(board.notation));
    toMove_->setCurrentIndex(static_cast<int>(board.toMove));
    form_->setRowVisible(toMove_, melee);
    if (held_ && board.at(*held_) == nullptr) { // Undone in the middle of a drag.
        held_.reset();
    }
}

void ChessEditor::clear() {
    change(tr("Clear"), [](Board& board) { board.pieces.clear(); });
}

std::optional<Piece> ChessEditor::chosenPiece(Cell square) const {
    const int id = tools_->checkedId();
    if (id >= kEraseTool) {
        return std::nullopt;
    }
    return Piece{square, static_cast<PieceType>(id % kPieceTypes), static_cast<Side>(id / kPieceTypes)};
}

void ChessEditor::place(const Piece& piece) {
    if (std::ssize(position().pieces) == kMaxPieces && position().at(piece.square) == nullptr) {
        host().showStatus(tr("A board holds at most %1 pieces.").arg(kMaxPieces));
        return;
    }
    change(tr("Place Piece"), [&](Board& board) { board.place(piece); });
}

void ChessEditor::remove(Cell square) {
    change(tr("Remove Piece"), [square](Board& board) { board.remove(square); });
}

void ChessEditor::alterPiece(Cell square, const QString& undoText, const std::function<void(Piece&)>& alter) {
    if (const Piece* found = position().at(square)) {
        Piece piece = *found;
        alter(piece);
        change(undoText, [&](Board& board) { board.place(piece); });
    }
}

void ChessEditor::useTool(Cell square) {
    if (const std::optional<Piece> piece = chosenPiece(square)) {
        place(*piece);
    } else if (tools_->checkedId() == kEraseTool) {
        remove(square);
    } else {
        alterPiece(square, tr("Change Captures Left"),
                   [](Piece& altered) { altered.capturesMade = (altered.capturesMade + 1) % (kSoloCaptures + 1); });
    }
}

void ChessEditor::press(const Pointer& pointer) {
    draggedTo_.reset();
    held_.reset();
    if (!pointer.cell) {
        return;
    }
    if (pointer.button == Qt::RightButton) {
        remove(*pointer.cell);
    } else if (position().at(*pointer.cell) == nullptr) {
        useTool(*pointer.cell);
    } else { // A click or a drag: only the release will tell.
        held_ = pointer.cell;
        pressedAt_ = pointer.point;
    }
}

void ChessEditor::drag(const Pointer& pointer) {
    if (held_ && (draggedTo_ || QLineF(pressedAt_, pointer.point).length() > 0.12)) {
        draggedTo_ = pointer.point;
    }
}

void ChessEditor::release(const Pointer& pointer) {
    const std::optional<Cell> from = std::exchange(held_, std::nullopt);
    if (!from) {
        return;
    }
    if (!pointer.cell) {
        remove(*from);
    } else if (pointer.cell != from) {
        change(tr("Move Piece"), [&](Board& board) {
            Piece piece = *board.at(*from);
            board.remove(*from);
            piece.square = *pointer.cell;
            board.place(piece);
        });
    } else if (!draggedTo_) {
        useTool(*from);
    }
}

bool ChessEditor::key(const QKeyEvent& event, Cell cursor) {
    const int key = event.key();
    const Rules rules = position().rules;
    const auto type = key >= Qt::Key_A && key <= Qt::Key_Z ? pieceTypeOf(static_cast<char>(key)) : std::nullopt;
    if (type) {
        const bool black = rules == Rules::Melee && event.modifiers().testFlag(Qt::ShiftModifier);
        tools_->button(static_cast<int>(*type) + (black ? kPieceTypes : 0))->setChecked(true);
        useTool(cursor);
    } else if (isActionKey(key)) {
        useTool(cursor);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        remove(cursor);
    } else if (rules == Rules::Solo && key >= Qt::Key_0 && key <= Qt::Key_2) {
        alterPiece(cursor, tr("Change Captures Left"), [key](Piece& piece) { piece.capturesMade = Qt::Key_2 - key; });
    } else if (rules == Rules::Melee && key == Qt::Key_C) {
        alterPiece(cursor, tr("Change Colour"), [](Piece& piece) { piece.side = opposite(piece.side); });
    } else {
        return false;
    }
    return true;
}

void ChessEditor::preview(Scene& shown) const {
    if (held_ && draggedTo_) {
        Board board = position();
        board.remove(*held_);
        shown = scene().with(board);
    }
}

void ChessEditor::paintOver(QPainter& painter, const View& /*view*/, const std::optional<Pointer>& hover,
                            std::optional<Cell> /*cursor*/) const {
    const Board& board = position();
    if (held_ && draggedTo_) {
        const Piece& piece = *board.at(*held_);
        painter.setOpacity(hover && hover->cell ? 1 : 0.4);
        drawPiece(painter, *draggedTo_, 1, piece.type, shownSide(board, piece));
    } else if (hover && hover->cell && board.at(*hover->cell) == nullptr) {
        if (const std::optional<Piece> piece = chosenPiece(*hover->cell)) {
            painter.setOpacity(0.3);
            drawPiece(painter, ChessPainter::shapeOf(scene()).centreOf(*hover->cell), 0.92, piece->type, piece->side);
        }
    }
    painter.setOpacity(1);
}

} // namespace pw::ui
