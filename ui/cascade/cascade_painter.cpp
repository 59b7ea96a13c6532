#include "ui/cascade/cascade_painter.h"

#include "ui/cascade/blocks.h"
#include "ui/cascade/frame.h"

#include <QCoreApplication>

namespace pw::ui {

using namespace cascade;

namespace {

// In pixels for each cell.
constexpr double kTileScale = 7;
constexpr double kLetterScale = 10;
constexpr double kNumberScale = 24;

class GridPicture {
    Q_DECLARE_TR_FUNCTIONS(CascadePainter)

public:
    GridPicture(QPainter& painter, const Scene& scene, const View& view)
        : painter_(painter),
          scene_(scene),
          view_(view),
          field_(scene.puzzle.position.as<Field>()),
          frame_(scene),
          cells_(view.cellsOf(field_.size)),
          well_(view.printed() ? Qt::white : view.theme.pick(0xfdfdfe, 0x262b35)),
          numbered_(frame_.knownSteps() > 0 &&
                    (view.purpose == Purpose::PrintedAnswer || (scene.overlays & CascadePainter::kOrder) != 0)) {}

    void draw() {
        if (cells_.isEmpty()) {
            return;
        }
        const bool tiles = view_.scale >= kTileScale || field_.size.cells() <= 400;
        drawWell(tiles);
        if (tiles) {
            drawTiles();
        } else {
            drawPixels();
        }
        drawHiddenRows();
        drawPlay();
    }

private:
    QRectF window() const { return view_.visible.adjusted(-1, -1, 1, 1); }

    void drawWell(bool tiles) {
        const QRectF grid(0, 0, field_.size.columns, field_.size.rows);
        painter_.setPen(QPen(view_.printed() ? Qt::black : view_.theme.rule, std::max(0.03, 1 / view_.scale)));
        painter_.setBrush(tiles ? QBrush(well_) : Qt::NoBrush);
        painter_.drawRoundedRect(grid.adjusted(-0.1, -0.1, 0.1, 0.1) & window(), 0.22, 0.22);
        if (view_.scale < kLetterScale) {
            return;
        }
        const QColor line = view_.printed() ? QColor(Qt::lightGray) : blend(well_, view_.theme.rule, 0.6);
        const double width = std::max(0.02, 1 / view_.scale);
        painter_.setRenderHint(QPainter::Antialiasing, false);
        for (int column = cells_.left(); column < cells_.right(); ++column) {
            painter_.fillRect(QRectF(column - width / 2, cells_.top() - 1, width, cells_.height()), line);
        }
        for (int row = cells_.top(); row < cells_.bottom(); ++row) {
            painter_.fillRect(QRectF(cells_.left() - 1, row - width / 2, cells_.width(), width), line);
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    Block shown(Block block) const { return field_.rules.puyo && block == kPuyoGarbage ? kGarbage : block; }

    /// Calls `draw` with each block in view and its centre.
    template <typename Draw>
    void forEachVisible(Draw draw) const {
        for (int column = cells_.left(); column <= cells_.right(); ++column) {
            frame_.forEachBlock(column, [&](const PlacedBlock& placed) {
                if (placed.row < cells_.bottom() + 1) {
                    draw(placed, QPointF(column - 0.5, placed.row - 0.5));
                }
                return placed.row > cells_.top() - 3;
            });
        }
    }

    void drawTiles() {
        const bool lettered = view_.scale >= kLetterScale;
        const bool numbers = numbered_ && view_.scale >= kNumberScale;
        const QRectF bounds(-0.5, -0.5, 1, 1);
        Stamps stamps(painter_, 4 * cells_.width() * cells_.height()); // A block is about four shapes.
        forEachVisible([&](const PlacedBlock& placed, QPointF centre) {
            const Block block = shown(placed.block);
            const bool hasNumber = numbers && placed.clearingStep != kNever && !placed.vanishing;
            if (numbered_ && !numbers && !placed.vanishing) {
                const int band = bandOf(placed.clearingStep);
                stamps.stamp(1024 + band, centre, bounds, [&](QPainter& stamp) {
                    stamp.fillRect(QRectF(-0.46, -0.46, 0.92, 0.92), bandColour(band));
                });
                return;
            }
            stamps.stamp(block + (placed.vanishing ? 256
                                  : hasNumber      ? 512
                                                   : 0),
                         centre, bounds, [&](QPainter& stamp) {
                             if (placed.vanishing) {
                                 drawVanishing(stamp, block, lettered);
                                 return;
                             }
                             drawBlock(stamp, block, view_.printed(), lettered && !hasNumber);
                             if (hasNumber) {
                                 drawLabel(stamp, {-0.27, -0.28}, 0.26, QString(QChar(block)),
                                           colourOf(block).darker(420), true);
                             }
                         });
            if (hasNumber) {
                drawNumber(stamps, centre, placed.clearingStep);
            }
        });
    }

    /// A digit at a time, so that thousands of different numbers need only a few stamps.
    static void drawNumber(Stamps& stamps, QPointF centre, int number) {
        const std::string digits = std::to_string(number);
        const auto count = static_cast<int>(digits.size());
        const double advance = std::min(0.31, 0.86 / count);
        for (int index = 0; index < count; ++index) {
            const QPointF at = centre + QPointF((index - (count - 1) / 2.0) * advance, 0.08);
            stamps.stamp(2048 + count * 128 + digits[index], at, {-0.2, -0.25, 0.4, 0.5}, [&](QPainter& stamp) {
                drawLabel(stamp, {}, advance / 0.68, QString(QChar(digits[index])), QColor(0x15171c), true);
            });
        }
    }

    void drawVanishing(QPainter& painter, Block block, bool lettered) const {
        const double size = 1 - frame_.shrink();
        if (size <= 0) {
            return;
        }
        painter.scale(size, size);
        drawBlock(painter, block, false, lettered);
        painter.setPen(QPen(faded(view_.theme.ink, frame_.flash()), 0.07));
        painter.setBrush(faded(Qt::white, 0.6 * frame_.flash()));
        painter.drawRoundedRect(QRectF(-0.45, -0.45, 0.9, 0.9), 0.17, 0.17);
    }

    /// Where numbers would be too small, the order of clearing shows as a ramp from light to dark.
    static constexpr int kBands = 64;
    int bandOf(int step) const { return step == kNever ? kBands : static_cast<int>((step - 1) * bandsPerStep_); }
    static QColor bandColour(int band) {
        return band == kBands ? QColor(0x9aa0ab)
                              : blend(QRgb{0xffe58a}, QRgb{0x3b2f8f}, static_cast<double>(band) / kBands);
    }

    void drawPixels() {
        std::array<QRgb, 128> colours{};
        for (int index = 0; index < std::ssize(colours); ++index) {
            colours[index] =
                (numbered_ ? bandColour(std::min(index, kBands)) : colourOf(shown(static_cast<Block>(index)))).rgb();
        }
        const QRgb flash = view_.theme.ink.rgb();
        QImage image(cells_.size(), QImage::Format_RGB32);
        image.fill(well_);
        auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
        const int width = cells_.width();
        const int height = cells_.height();
        const double top = cells_.top() - 0.5;
        const bool numbered = numbered_;
        for (int x = 0; x < width; ++x) {
            frame_.forEachBlock(cells_.left() + x, [&](const PlacedBlock& placed) {
                const double y = placed.row - top;
                if (y >= 0 && y < height) {
                    pixels[static_cast<int>(y) * width + x] =
                        placed.vanishing ? flash : colours[numbered ? bandOf(placed.clearingStep) : placed.block];
                }
                return y >= 0;
            });
        }
        drawCellImage(painter_, image, cells_);
    }

    void drawHiddenRows() {
        if (field_.hidden() == 0) {
            return;
        }
        const QRectF band = QRectF(0, 0, field_.size.columns, field_.hidden()) & window();
        if (band.isEmpty()) {
            return;
        }
        painter_.fillRect(band, faded(well_, 0.5));
        const double width = std::max(0.05, 1.5 / view_.scale);
        painter_.setPen(QPen(view_.theme.ink, width, Qt::DashLine, Qt::FlatCap));
        painter_.drawLine(QPointF(band.left(), field_.hidden()), QPointF(band.right(), field_.hidden()));
        if (view_.scale >= kNumberScale && view_.purpose != Purpose::Thumbnail) {
            drawLabel(painter_, {field_.size.columns + 0.75, field_.hidden() - 0.5}, 0.3, tr("hidden"),
                      view_.theme.mutedInk, false, 1.1);
        }
    }

    void drawPlay() {
        const std::string_view hand = frame_.hand();
        for (std::size_t index = 0; index < hand.size(); ++index) {
            const double size = index == 0 ? 1 : 0.6;
            painter_.save();
            painter_.translate(index == 0 ? 0.5 : 0.8 + 0.68 * static_cast<double>(index), -0.3 - size / 2);
            painter_.scale(size, size);
            drawBlock(painter_, hand[index], false);
            painter_.restore();
        }
        const Guide& guide = scene_.guide;
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(view_.theme.accent, 0.05, Qt::DotLine));
        for (const Move& drop : guide.legal) {
            painter_.drawRoundedRect(QRectF(drop.to.column - 0.9, drop.to.row - 0.9, 0.8, 0.8), 0.15, 0.15);
        }
        if (guide.lookAt && !guide.move) {
            const QRectF around = QRectF(guide.lookAt->column - 2, 0, 3, field_.size.rows) &
                                  QRectF(0, 0, field_.size.columns, field_.size.rows);
            painter_.setPen(QPen(view_.theme.good, 0.09));
            painter_.drawRoundedRect(around, 0.2, 0.2);
        }
        if (guide.move) {
            const QPointF landing(guide.move->to.column - 0.5, guide.move->to.row - 0.5);
            drawArrow(painter_, landing - QPointF(0, 0.42), landing + QPointF(0, 0.36), 0.19, view_.theme.good);
        }
    }

    QPainter& painter_;
    const Scene& scene_;
    const View& view_;
    const Field& field_;
    CascadeFrame frame_;
    QRect cells_;
    QColor well_;
    bool numbered_;
    double bandsPerStep_ = static_cast<double>(kBands) / std::max(frame_.knownSteps(), 1);
};

} // namespace

Block blockAt(const Scene& scene, Cell cell) {
    Scene still = scene;
    still.position = scene.moment().step;
    Block found = kEmpty;
    CascadeFrame(still).forEachBlock(cell.column, [&](const PlacedBlock& placed) {
        found = placed.row == cell.row ? placed.block : found;
        return placed.row > cell.row;
    });
    return found;
}

Layout CascadePainter::layout(const Scene& scene) const {
    const auto& field = scene.puzzle.position.as<Field>();
    const auto* run = scene.timeline.moves.find<Run>();
    const bool playing = run != nullptr && run->deal;
    const double side = field.hidden() > 0 ? 1.4 : 0.25;
    const double roomForHand = playing ? 4.0 - field.size.columns : 0;
    return {field.size, {side, playing ? 1.45 : 0.25, std::max(side, roomForHand), 0.25}};
}

void CascadePainter::paint(QPainter& painter, const Scene& scene, const View& view) const {
    GridPicture(painter, scene, view).draw();
}

std::optional<Cell> CascadePainter::placeOfStep(const Scene& scene, int step) const {
    const auto* run = scene.timeline.moves.find<Run>();
    if (run == nullptr || step < 1 || step > scene.timeline.steps) {
        return std::nullopt;
    }
    const auto drops = static_cast<int>(run->drops.size());
    return step <= drops ? run->drops[step - 1] : run->chain->steps[step - drops - 1].where;
}

} // namespace pw::ui
