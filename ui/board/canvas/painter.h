// What is drawn, where it is drawn, and the one painter that each game has for the screen, pictures and print.
#pragma once

#include "core/game/explanation.h"
#include "ui/common/widgets/theme.h"

#include <QImage>
#include <QMarginsF>
#include <QRectF>

class QPainter;

namespace pw::ui {

/// A moment of a timeline: `step` steps are done, and the next is `progress` of the way through.
struct Moment {
    int step = 0;
    double progress = 0;

    /// The steps that are done or under way.
    int begun() const { return step + (progress > 0 ? 1 : 0); }
};

/// A change to the position that is marked on the board: one that has just been made, or a preview.
struct Change {
    AnyValue before;
    AnyValue after;
    std::vector<Cell> cells;
};

/// A picture to trace over, which covers that many cells from the board's bottom left corner.
struct Backdrop {
    QImage image;
    Size size;
};

struct Scene {
    Puzzle puzzle;
    Timeline timeline;
    double playhead = 0;   ///< 2.5 is halfway through the third step.
    AnyValue analysis;     ///< The puzzle's Analysis::details, once known.
    unsigned overlays = 0; ///< The game's own bits.
    bool editing = false;
    std::shared_ptr<const Change> change; ///< Null unless there is one.
    bool hidden = false; ///< Set until play has been set up, since the stored position may be the answer.
    std::shared_ptr<const BoardMarks> marks;  ///< A hint's, for the end of the timeline. Null unless there is one.
    std::shared_ptr<const Backdrop> backdrop; ///< Only the canvas draws it. Null unless there is one.

    Moment moment() const;
};

/// A scene as its own game sees it. The types are those of its position, its timeline's moves and its analysis.
template <typename PositionType, typename Steps, typename Details>
struct SceneOf : Scene {
    using Position = PositionType;

    SceneOf(const Scene& scene) : Scene(scene) {}

    const Position& position() const { return puzzle.position.as<Position>(); }
    const Position& positionBeforeChange() const { return change->before.template as<Position>(); }
    /// These two are null when there is none.
    const Steps* steps() const { return timeline.moves.find<Steps>(); }
    const Details* details() const { return analysis.find<Details>(); }
    /// A bare scene of another position.
    Scene with(Position other) const { return {{puzzle.kind, AnyValue::of(std::move(other))}}; }
};

enum class Purpose : std::uint8_t { Screen, Thumbnail, PrintedPuzzle, PrintedAnswer };

/// Paper holds about this much more detail in a point than a screen does in a pixel.
inline constexpr double kDotsPerPoint = 3;

/// Where a board's cells lie. Boards are drawn in units of one cell, from the top left corner of the grid.
struct BoardShape {
    Size size;
    QMarginsF margins;
    bool rowOneAtBottom = false;
    std::optional<QMarginsF> answerMargins; ///< Where a printed answer needs less room.

    QRectF grid() const { return {0, 0, static_cast<double>(size.columns), static_cast<double>(size.rows)}; }
    QRectF extent() const { return grid() + margins; }
    QRectF extentFor(Purpose purpose) const;
    QRectF rectOf(Cell cell) const;
    QPointF centreOf(Cell cell) const { return rectOf(cell).center(); }
    std::optional<Cell> cellAt(QPointF point) const;
};

struct View {
    QRectF visible;   ///< In board units.
    double scale = 1; ///< How many pixels wide a cell looks, which decides how much detail is drawn.
    Theme theme;
    Purpose purpose = Purpose::Screen;

    bool printed() const { return purpose == Purpose::PrintedPuzzle || purpose == Purpose::PrintedAnswer; }
    /// A label's height, raised on paper to the smallest type that a book may have.
    double legible(double height) const;
    bool isLegible(double height) const { return legible(height) == height; }
    /// The same for the radius of a badge of up to two digits.
    double legibleBadge(double radius) const { return legible(radius * 1.12) / 1.12; }
    /// The cells that show, with `slack` more on each side; x counts columns and y rows, from 1 and from the top.
    QRect cellsOf(Size size, int slack = 0) const;
};

/// Keeps no state and touches no widget, so any thread may use it.
class Painter {
public:
    virtual ~Painter() = default;

    virtual BoardShape shapeOf(const Scene& scene) const = 0;
    virtual void paint(QPainter& painter, const Scene& scene, const View& view) const = 0;
    /// Where a step, counted from 1, happens.
    virtual std::optional<Cell> placeOfStep(const Scene& scene, int step) const = 0;

    /// Draws the whole board as large as fits in `target`. `dotsPerUnit` is the resolution of the painter's units.
    void paintInto(QPainter& painter, const QRectF& target, const Scene& scene, const Theme& theme, Purpose purpose,
                   double dotsPerUnit = 1) const;
};

/// Frames the cells, for a game that has no better way to mark a change.
void frameCells(QPainter& painter, const std::vector<Cell>& cells, const BoardShape& shape, const View& view);

} // namespace pw::ui
