// How blocks and their well look, for every game of falling blocks.
// A block's letter is always on it, so colour is never all that tells two apart.
#pragma once

#include "ui/board/game/web_board.h"

namespace pw::ui {

/// A block is a capital letter, a digit or one of these two.
inline constexpr char kGarbageBlock = '#';
/// It shows an H, which in a cascade is a colour like any other letter.
inline constexpr char kHardGarbageBlock = '%';
/// Below this many pixels a cell, letters and grid lines are left out.
inline constexpr double kLetterScale = 10;

/// Whether the letter of a block that is `size` cells wide could be read.
bool showsLetters(const View& view, double size = 1);
QColor colourOf(char block);
/// Fills the cell around the origin. Without its letter it is only a tile, for when it is too small to read.
void drawBlock(QPainter& painter, char block, bool printed, bool lettered = true);

/// For the playable page.
void addBlockSprites(Artwork& artwork, std::string_view blocks);

/// A matched block, which flashes and then shrinks; each goes from 0 to 1.
void drawVanishingBlock(QPainter& painter, char block, double flash, double shrink, const View& view);
/// Hard garbage, which cracks and then falls away from the plain garbage inside; each goes from 0 to 1.
void drawCrackingGarbage(QPainter& painter, double crack, double crumble, const View& view);

QColor wellColour(const View& view);
/// The box that the blocks stand in, with row 1 at the top. Unfilled, it can go around an image of the cells.
void drawWell(QPainter& painter, Size size, const View& view, bool filled = true);
/// Dims the top rows, above a dashed line. Their label needs a margin on the right.
void drawHiddenRows(QPainter& painter, Size size, int rows, const View& view, bool named = true);

} // namespace pw::ui
