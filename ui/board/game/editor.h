// A game's editor: its tools, its settings, and what the mouse and keys do on the canvas.
#pragma once

#include "core/common/control.h"
#include "ui/board/canvas/canvas_input.h"

#include <QObject>

class QFormLayout;

namespace pw::ui {

class ToolPalette;

/// Edits that are parts of one gesture make one undo step.
enum class Stroke : std::uint8_t { Begin, Continue };

/// What an editor may ask of the window.
class EditorHost {
public:
    virtual ~EditorHost() = default;

    /// Always of the editor's own game.
    virtual const Scene& scene() const = 0;
    virtual void edit(AnyValue position, const QString& undoText, Stroke stroke) = 0;
    /// Runs `work` off the window's thread, makes its edit, and plays the result.
    virtual void editSlowly(const QString& title, std::function<AnyValue(const Control&)> work) = 0;
    /// Plays steps that came with the puzzle, as it would a checked answer.
    virtual void watch(const Timeline& timeline, const QString& title) = 0;
    virtual void showStatus(const QString& message) = 0;
    /// Replaces the verdict's headline while it is not empty, to say that an edit has broken the designer's intent.
    virtual void showWarning(const QString& warning) = 0;
    /// Suggestions must leave this answer, a timeline's moves, as the only one. Empty to let it go.
    virtual void keepAnswer(AnyValue answer) = 0;
    virtual void repaint() = 0;
};

class Editor : public QObject, public CanvasInput {
    Q_OBJECT

public:
    /// Fills the tool palette and the settings form, once.
    virtual void createControls(ToolPalette& tools, QFormLayout& settings) = 0;
    /// The advanced settings, which are on the Details tab.
    virtual void createRareControls(QFormLayout& /*settings*/) {}
    /// Makes the controls show the puzzle as it now is.
    virtual void refresh() = 0;
    /// Called when another puzzle is selected. Returns where the keyboard cursor starts.
    virtual Cell resetForNewPuzzle() { return {1, 1}; }
    /// Empties the board and keeps its size and rules.
    virtual void clear() = 0;
};

/// The part of an editor that depends only on its game's types.
template <typename GameScene>
class EditorOf : public Editor {
public:
    explicit EditorOf(EditorHost& host) : host_(host) {}

protected:
    using Position = typename GameScene::Position;

    EditorHost& host() const { return host_; }
    GameScene scene() const { return host_.scene(); }
    const Position& position() const { return host_.scene().puzzle.position.template as<Position>(); }

    /// The changes up to `endStroke` make one undo step.
    void beginStroke() { stroke_ = Stroke::Begin; }
    void endStroke() { stroke_.reset(); }

    /// Lets `alter` change a copy of the position, and makes an edit of it if anything changed.
    template <typename Alter>
    void change(const QString& undoText, Alter alter) {
        Position changed = position();
        alter(changed);
        if (changed != position()) {
            const Stroke stroke = stroke_.value_or(Stroke::Begin);
            stroke_ = stroke_ ? std::optional(Stroke::Continue) : std::nullopt;
            host_.edit(AnyValue::of(std::move(changed)), undoText, stroke);
        }
    }

    /// The same off the window's thread, with `alter(position, control)`.
    template <typename Alter>
    void changeSlowly(const QString& title, Alter alter) {
        host_.editSlowly(title, [changed = position(), alter](const Control& control) mutable {
            alter(changed, control);
            return AnyValue::of(std::move(changed));
        });
    }

private:
    EditorHost& host_;
    std::optional<Stroke> stroke_;
};

/// The cells that a drag passes through, each beside the one before it, without `from`.
std::vector<Cell> cellsAlong(Cell from, Cell to);

} // namespace pw::ui
