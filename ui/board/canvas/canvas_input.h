// Handles the mouse and keys on the canvas. A game's editor and its play input implement it.
#pragma once

#include "ui/board/canvas/painter.h"

class QKeyEvent;

namespace pw::ui {

struct Pointer {
    QPointF point;            ///< In board units.
    std::optional<Cell> cell; ///< Nothing off the board.
    Qt::MouseButton button = Qt::NoButton;
};

class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    virtual void press(const Pointer& pointer) = 0;
    /// The mouse has moved with no button held.
    virtual void hover(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Returns whether the key was taken. An arrow key that is not taken moves the cursor.
    virtual bool key(const QKeyEvent& event, Cell cursor) = 0;
    virtual bool usesCursor() const { return true; }
    /// Replaces the cursor cell's text for a screen reader, when the keys move something other than the cursor.
    virtual QString accessibleText() const { return {}; }
    /// An arrow key has moved the cursor.
    virtual void cursorMoved(Cell /*from*/, Cell /*to*/, Qt::KeyboardModifiers /*modifiers*/) {}

    /// Alters what is drawn while something is being dragged.
    virtual void preview(Scene& /*scene*/) const {}
    /// Draws over the board. `hover` is where the mouse is, and `cursor` is given while the keyboard is in use.
    virtual void paintOver(QPainter& /*painter*/, const View& /*view*/, const std::optional<Pointer>& /*hover*/,
                           std::optional<Cell> /*cursor*/) const {}
    /// Below this many pixels a cell, a click could not be aimed, so dragging pans instead.
    virtual double smallestScale() const { return 3; }
};

/// The way that an arrow key points on the screen.
inline std::optional<QPoint> directionOfKey(int key) {
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    return direction.isNull() ? std::nullopt : std::optional(direction);
}

/// Enter and Space act on the cursor's cell.
inline bool isActionKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
}

} // namespace pw::ui
