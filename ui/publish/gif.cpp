#include "ui/publish/gif.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "ui/board/canvas/drawing.h"
#include "ui/board/game/game_ui.h"
#include "ui/board/game/narration.h"
#include "ui/common/words.h"
#include "ui/publish/pictures.h"

#include <cgif.h>

#include <span>

namespace pw::ui {
namespace {

/// At most 255 colours that stand for those of some sample frames.
class Palette {
public:
    void sample(const QImage& frame) {
        for (const QRgb pixel : pixelsOf(frame)) {
            Bucket& bucket = buckets_[bucketOf(pixel)];
            // A majority vote, so that a flat area keeps its exact colour.
            bucket.colour = bucket.lead == 0 ? pixel : bucket.colour;
            bucket.lead += pixel == bucket.colour ? 1 : -1;
            ++bucket.count;
        }
    }

    /// Takes the commonest colours first, and keeps them further apart until they all fit.
    std::vector<std::uint8_t> choose() {
        constexpr std::size_t kMaxColours = 255; // The encoder needs one more, for unchanged pixels.
        std::erase_if(buckets_, [](const Bucket& bucket) { return bucket.count == 0; });
        std::ranges::stable_sort(buckets_, std::greater(), &Bucket::count);
        for (int spacing = 16; colours_.empty() || colours_.size() > kMaxColours; spacing += spacing / 2) {
            colours_.clear();
            for (const Bucket& bucket : buckets_) {
                const auto tooNear = [&](QRgb taken) { return distance(taken, bucket.colour) < spacing; };
                if (colours_.size() <= kMaxColours && std::ranges::none_of(colours_, tooNear)) {
                    colours_.push_back(bucket.colour);
                }
            }
        }
        std::vector<std::uint8_t> table;
        for (const QRgb colour : colours_) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
                table.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        return table;
    }

    std::vector<std::uint8_t> indexed(const QImage& frame) {
        std::vector<std::uint8_t> indices;
        for (const QRgb pixel : pixelsOf(frame)) {
            int& index = nearest_[bucketOf(pixel)];
            if (index < 0) {
                index = static_cast<int>(
                    std::ranges::min_element(colours_, {}, [pixel](QRgb colour) { return distance(colour, pixel); }) -
                    colours_.begin());
            }
            indices.push_back(static_cast<std::uint8_t>(index));
        }
        return indices;
    }

private:
    struct Bucket {
        QRgb colour = 0;
        int lead = 0;
        int count = 0;
    };

    static constexpr std::size_t kBuckets = 1U << 18;

    static std::span<const QRgb> pixelsOf(const QImage& frame) {
        return {reinterpret_cast<const QRgb*>(frame.constBits()),
                static_cast<std::size_t>(frame.width()) * frame.height()};
    }
    static int bucketOf(QRgb pixel) { return qRed(pixel) >> 2 << 12 | qGreen(pixel) >> 2 << 6 | qBlue(pixel) >> 2; }
    static int distance(QRgb left, QRgb right) {
        const auto squared = [](int difference) { return difference * difference; };
        return squared(qRed(left) - qRed(right)) + squared(qGreen(left) - qGreen(right)) +
               squared(qBlue(left) - qBlue(right));
    }

    std::vector<Bucket> buckets_ = std::vector<Bucket>(kBuckets);
    std::vector<int> nearest_ = std::vector<int>(kBuckets, -1);
    std::vector<QRgb> colours_;
};

QImage frameOf(const Scene& scene, int width) {
    const bool narrating = explanationIn(scene.timeline) != nullptr;
    const int sentenceHeight = narrating ? 84 : 0;
    constexpr int kCaptionHeight = 30;
    const GameUi& game = uiOf(scene.puzzle.kind);
    const QSize board = pictureSize(scene, 560, 110).expandedTo({narrating ? 560 : 300, 1});
    QImage image(atWidth(board + QSize(0, sentenceHeight + kCaptionHeight), width), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const double scale = static_cast<double>(image.width()) / board.width();
    painter.scale(scale, scale);
    game.paintInto(painter, QRect({}, board), scene, lightTheme(), Purpose::Screen, scale);
    if (narrating && scene.playhead > 0) {
        drawParagraph(painter, QRect(12, board.height() + 4, board.width() - 24, sentenceHeight - 4), 15,
                      toQString(reasonAt(scene).text), lightTheme().ink);
    }
    drawLabel(painter, {board.width() / 2.0, board.height() + sentenceHeight + kCaptionHeight / 2.0 - 3}, 14,
              game.progressText(scene), lightTheme().mutedInk, false, board.width() - 12);
    return image;
}

int append(void* bytes, const std::uint8_t* data, const std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    return 0;
}

/// With fewer frames than `steps` + 1, steps are skipped at even intervals.
int gifFrameCount(const Timeline& timeline) {
    const int steps = timeline.steps;
    const int smoothest = explanationIn(timeline) != nullptr ? 1 : 16; // A sentence stays still, to be read.
    const int perStep = std::min(smoothest, (kMaxGifFrames - 1) / std::max(steps, 1));
    return perStep > 0 ? steps * perStep + 1 : kMaxGifFrames;
}

} // namespace

QString gifRemark(const Timeline& timeline) {
    const int steps = timeline.steps;
    const int frames = gifFrameCount(timeline);
    return frames > steps
               ? QObject::tr("The animation has %n frame(s).", nullptr, frames)
               : QObject::tr("The %1 steps are sampled down to %2 frames.").arg(numberText(steps)).arg(frames);
}

QByteArray gifOf(Scene scene, const Control& control, int width) {
    const int steps = scene.timeline.steps;
    const int last = gifFrameCount(scene.timeline) - 1;
    const auto frame = [&](int index) {
        throwIfStopped(control);
        const double playhead = last == 0 ? 0 : static_cast<double>(index) * steps / last;
        scene.playhead = last < steps ? std::round(playhead) : playhead;
        return frameOf(scene, width);
    };
    Palette palette;
    constexpr int kSamples = 11;
    for (int sample = 0; sample <= kSamples; ++sample) {
        palette.sample(frame(last * sample / kSamples));
    }
    std::vector<std::uint8_t> table = palette.choose();
    const QSize size = frame(0).size();

    QByteArray bytes;
    CGIF_Config settings{.pGlobalPalette = table.data(),
                         .attrFlags = CGIF_ATTR_IS_ANIMATED,
                         .width = static_cast<std::uint16_t>(size.width()),
                         .height = static_cast<std::uint16_t>(size.height()),
                         .numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3),
                         .pWriteFn = append,
                         .pContext = &bytes};
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&settings), cgif_close);
    const double stepTime = 100 / uiOf(scene.puzzle.kind).guide().stepsPerSecond; // In hundredths of a second.
    // Of the frame that was drawn last.
    const auto delay = [&](int index) {
        if (explanationIn(scene.timeline) != nullptr && index > 0) {
            return 50 + 3 * static_cast<int>(reasonAt(scene).text.size());
        }
        return index == 0 ? 100 : index == last ? 200 : std::clamp(qRound(stepTime * steps / std::max(last, 1)), 3, 10);
    };
    bool good = gif != nullptr;
    for (int index = 0; good && index <= last; ++index) {
        control.report(static_cast<double>(index) / (last + 1));
        std::vector<std::uint8_t> pixels = palette.indexed(frame(index));
        CGIF_FrameConfig picture{.pImageData = pixels.data(),
                                 .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                 .delay = static_cast<std::uint16_t>(delay(index))};
        good = cgif_addframe(gif.get(), &picture) == CGIF_OK;
    }
    if (!good || cgif_close(gif.release()) != CGIF_OK) {
        throw Error(msg("the GIF could not be encoded"));
    }
    return bytes;
}

} // namespace pw::ui
