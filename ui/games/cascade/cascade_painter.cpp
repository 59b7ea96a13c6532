#include "ui/games/cascade/cascade_painter.h"

#include "core/blocks/score.h"
#include "ui/games/blocks/block.h"
#include "ui/games/cascade/frame.h"

namespace pw::ui {

using namespace cascade;

namespace {

// In pixels for each cell.
constexpr double kTileScale = 7;
constexpr double kNumberScale = 24;

/// Beside the floor, and larger for a tall grid so that it can be read when all of that is in view.
QRectF tallyBox(Size size) {
    const double scale = std::max({0.6, size.rows / 13.0, size.columns / 20.0});
    return {QPointF(size.columns + 0.5 * scale, size.rows + 0.1 - kTallySize.height() * scale), kTallySize * scale};
}

bool showsTally(const CascadeScene& scene) {
    return scene.position().rules.puyo && scene.steps() != nullptr;
}

bool clearsAll(const Chain& chain) {
    for (int column = 1; column <= chain.start.size().columns; ++column) {
        const auto& blocks = chain.start.column(column);
        const auto& steps = chain.clearingStep.column(column);
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            if (blocks[index] != kEmpty && steps[index] == kNever) {
                return false;
            }
        }
    }
    return true;
}

class GridPicture {
public:
    GridPicture(QPainter& painter, const CascadeScene& scene, const View& view)
        : painter_(painter),
          view_(view),
          field_(scene.position()),
          frame_(scene),
          cells_(view.cellsOf(field_.size)),
          numbered_(frame_.knownSteps() > 0 &&
                    (view.purpose == Purpose::PrintedAnswer || (scene.overlays & CascadePainter::kOrder) != 0)) {}

    void draw() {
        if (cells_.isEmpty()) {
            return;
        }
        const bool tiles = view_.scale >= kTileScale || field_.size.cells() <= 400;
        drawWell(painter_, field_.size, view_, tiles);
        if (tiles) {
            drawTiles();
        } else {
            drawPixels();
        }
        drawHiddenRows(painter_, field_.size, field_.hidden(), view_);
        if (view_.purpose != Purpose::Thumbnail) { // A thumbnail has no room above the grid.
            drawHand();
        }
    }

private:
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
        const bool lettered = showsLetters(view_);
        const bool numbers = numbered_ && view_.scale >= kNumberScale &&
                             view_.isLegible(digitHeight(std::to_string(frame_.knownSteps())));
        const QRectF bounds(-0.5, -0.5, 1, 1);
        ShapeCache cache(painter_, 4 * cells_.width() * cells_.height()); // A block is about four shapes.
        forEachVisible([&](const PlacedBlock& placed, QPointF centre) {
            const Block block = shown(placed.block);
            const bool hasNumber = numbers && placed.clearingStep != kNever && !placed.vanishing;
            if (numbered_ && !numbers && !placed.vanishing) {
                const int band = bandOf(placed.clearingStep);
                cache.draw(1024 + band, centre, bounds, [&](QPainter& target) {
                    target.fillRect(QRectF(-0.46, -0.46, 0.92, 0.92), bandColour(band));
                });
                return;
            }
            cache.draw(block + (placed.vanishing ? 256
                                : hasNumber      ? 512
                                                 : 0),
                       centre, bounds, [&](QPainter& target) {
                           if (placed.vanishing) {
                               drawVanishingBlock(target, block, frame_.flash(), frame_.shrink(), view_);
                               return;
                           }
                           drawBlock(target, block, view_.printed(), lettered && !hasNumber);
                           if (hasNumber && view_.isLegible(0.26)) {
                               drawLabel(target, {-0.27, -0.28}, 0.26, QString(QChar(block)),
                                         colourOf(block).darker(420), true);
                           }
                       });
            if (hasNumber) {
                drawNumber(cache, centre, placed.clearingStep);
            }
        });
    }

    static double digitHeight(const std::string& digits) {
        return std::min(0.456, 1.265 / static_cast<double>(digits.size()));
    }

    /// A digit at a time, so that thousands of different numbers need only a few cached shapes.
    static void drawNumber(ShapeCache& cache, QPointF centre, int number) {
        const std::string digits = std::to_string(number);
        const auto count = static_cast<int>(digits.size());
        const double advance = 0.68 * digitHeight(digits);
        for (int index = 0; index < count; ++index) {
            const QPointF at = centre + QPointF((index - (count - 1) / 2.0) * advance, 0.08);
            cache.draw(2048 + count * 128 + digits[index], at, {-0.2, -0.25, 0.4, 0.5}, [&](QPainter& target) {
                drawLabel(target, {}, digitHeight(digits), QString(QChar(digits[index])), QColor(0x15171c), true);
            });
        }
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
        image.fill(wellColour(view_));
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

    void drawHand() {
        const std::string_view hand = frame_.hand();
        for (std::size_t index = 0; index < hand.size(); ++index) {
            const double size = index == 0 ? 1 : 0.6;
            painter_.save();
            painter_.translate(index == 0 ? 0.5 : 0.8 + 0.68 * static_cast<double>(index), -0.3 - size / 2);
            painter_.scale(size, size);
            drawBlock(painter_, hand[index], false);
            painter_.restore();
        }
    }

    QPainter& painter_;
    const View& view_;
    const Field& field_;
    CascadeFrame frame_;
    QRect cells_;
    bool numbered_;
    double bandsPerStep_ = static_cast<double>(kBands) / std::max(frame_.knownSteps(), 1);
};

} // namespace

QMarginsF withRoomForHand(QMarginsF margins, Size size) {
    return margins | QMarginsF(0, 1.45, 4.0 - size.columns, 0);
}

void drawLanding(QPainter& painter, QPointF centre, const View& view) {
    drawRoundedBox(painter, QRectF(-0.4, -0.4, 0.8, 0.8).translated(centre), 0.15,
                   QPen(view.theme.accent, 0.05, Qt::DotLine), Qt::NoBrush);
}

const Setup* setupOf(const CascadeScene& scene) {
    return scene.steps() != nullptr ? scene.steps()->setup.find<Setup>() : nullptr;
}

ChainTally tallyOf(const CascadeScene& scene) {
    const Run* run = scene.steps();
    ChainTally tally{.links = std::max(0, scene.moment().begun() - static_cast<int>(run->drops.size()))};
    for (int link = 0; link < tally.links; ++link) {
        tally.score += run->chain->steps[link].score;
    }
    tally.garbage = tally.score / blocks::kPointsPerGarbage;
    tally.allClear = tally.links > 0 && scene.moment().step == scene.timeline.steps && clearsAll(*run->chain);
    return tally;
}

Block blockAt(const CascadeScene& scene, Cell cell) {
    CascadeScene still = scene;
    still.playhead = scene.moment().step;
    Block found = kEmpty;
    CascadeFrame(still).forEachBlock(cell.column, [&](const PlacedBlock& placed) {
        found = placed.row == cell.row ? placed.block : found;
        return placed.row > cell.row;
    });
    return found;
}

BoardShape CascadePainter::shapeOf(const CascadeScene& scene) {
    const auto& field = scene.position();
    const double side = field.hidden() > 0 ? 1.4 : 0.25;
    const QMarginsF margins(side, 0.25, side, 0.25);
    BoardShape shape{field.size, setupOf(scene) != nullptr ? withRoomForHand(margins, field.size) : margins};
    if (showsTally(scene)) {
        const QRectF box = tallyBox(field.size);
        shape.margins.setRight(std::max(shape.margins.right(), box.right() + 0.25 - field.size.columns));
        shape.margins.setTop(std::max(shape.margins.top(), 0.15 - box.top()));
    }
    return shape;
}

void CascadePainter::paint(QPainter& painter, const CascadeScene& scene, const View& view) {
    GridPicture(painter, scene, view).draw();
    if (view.purpose == Purpose::Screen && showsTally(scene)) {
        const ChainTally tally = tallyOf(scene);
        const Size size = scene.position().size;
        drawTally(painter, tallyBox(size), tally, view);
        if (tally.allClear) {
            drawAllClear(painter, size, view);
        }
    }
}

std::optional<Cell> CascadePainter::placeOfStep(const CascadeScene& scene, int step) {
    const auto* run = scene.steps();
    const auto drops = static_cast<int>(run->drops.size());
    return step <= drops ? run->drops[step - 1] : run->chain->steps[step - drops - 1].where;
}

} // namespace pw::ui
