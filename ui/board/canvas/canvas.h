// The one widget that shows any game's board: it zooms, pans, keeps a keyboard cursor and passes input on.
#pragma once

#include "ui/board/canvas/camera.h"
#include "ui/board/canvas/canvas_input.h"

#include <QWidget>

#include <functional>

namespace pw::ui {

class Canvas : public QWidget {
    Q_OBJECT

public:
    using CellDescriber = std::function<QString(const Scene&, Cell)>;

    explicit Canvas(QWidget* parent = nullptr);

    /// A null painter shows nothing.
    void setScene(const Painter* painter, Scene scene);
    /// With no input, the board can only be looked at: dragging pans, and a click is signalled.
    void setInput(CanvasInput* input);
    /// While set, Space, the arrows, Home and End are left to the parent, for playback.
    void setIgnoresPlaybackKeys(bool leaves) { ignoresPlaybackKeys_ = leaves; }
    void setCellDescriber(CellDescriber describer) { describer_ = std::move(describer); }
    /// Draws a labelled ring around a cell.
    void setMarker(std::optional<Cell> cell, const QString& label);

    const Scene& scene() const { return scene_; }
    const BoardShape& board() const { return shape_; }
    Cell cursorCell() const { return cursor_; }
    QString describe(Cell cell) const;
    /// The same for a screen reader. At the cursor, the input may give its own text.
    QString spokenText(Cell cell) const;
    QPoint pixelOf(QPointF point) const { return camera_.transform().map(point).toPoint(); }

    void zoom(double factor);
    void fit();
    /// For another board: fits it, and puts the cursor there.
    void resetView(Cell cursor);
    /// Keeps a cell in view, unless the user has panned away since `resumeFollowing`.
    void follow(Cell cell);
    void resumeFollowing() { following_ = true; }

signals:
    void clickedWithoutInput();
    void tooSmallToClick();

    void cellPointedAt(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Input, Click, Pan };

    Pointer pointerAt(QPointF pixel) const;
    bool acceptsClicks() const { return input_ != nullptr && camera_.scale() >= input_->smallestScale(); }
    void moveCursor(QPoint direction, Qt::KeyboardModifiers modifiers);

    void emitPointedCell();

    const Painter* painter_ = nullptr;
    Scene scene_;
    BoardShape shape_;
    Camera camera_;
    CanvasInput* input_ = nullptr;
    CellDescriber describer_;
    std::optional<Cell> marker_;
    QString markerLabel_;
    QString lastCellDescription_;

    Gesture gesture_ = Gesture::None;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF lastPixel_;
    std::optional<Pointer> hover_;
    Cell cursor_{1, 1};
    bool cursorShown_ = false;
    bool ignoresPlaybackKeys_ = false;
    bool following_ = true;
};

} // namespace pw::ui
