// The marks that Nazo Puyo's painter, editor and play share: blocks, fields and the ghosts of pairs.
#pragma once

#include "ui/games/blocks/block.h"
#include "ui/games/nazo/frame.h"

namespace pw::ui {

/// In board units, where the floor is at the bottom. Rows may be fractions, or above the field.
inline QPointF fieldPoint(int column, double row) {
    return {column - 0.5, nazo::kRows + 0.5 - row};
}

inline QPointF fieldPoint(Cell cell) {
    return fieldPoint(cell.column, cell.row);
}

/// The character that `drawBlock` takes for it.
inline char displayBlockOf(nazo::Block block) {
    return block == nazo::kHard ? kHardGarbageBlock : block;
}

/// `size` is in cells.
void drawNazoBlock(QPainter& painter, nazo::Block block, QPointF centre, const View& view, double size = 1);
/// Neighbours of one colour are joined, so that groups are plain to see.
void drawField(QPainter& painter, const nazo::Field& field, const View& view);
/// From the block at `centre` to the one on its right, or above it.
void drawJoin(QPainter& painter, nazo::Block color, QPointF centre, Qt::Orientation direction, const View& view);
/// A small, outlined block where one would land.
void drawGhost(QPainter& painter, const nazo::Landing& landing, const View& view);
/// A ghost with a tick, where a hint says that a block should land.
void drawHintedGhost(QPainter& painter, const nazo::Landing& landing, const View& view);
void drawCellOutline(QPainter& painter, QPointF centre, const QPen& pen);
/// In the corner of a block: the number of the pair that brought it.
void drawPairNumber(QPainter& painter, Cell cell, int number);

} // namespace pw::ui
