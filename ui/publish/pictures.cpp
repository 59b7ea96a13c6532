#include "ui/publish/pictures.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/scan/picture_file.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace pw::ui {
namespace {

void paintPicture(QPaintDevice& device, QSize size, const Scene& scene) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), Qt::white);
    uiOf(scene.puzzle.kind).paintInto(painter, QRect({}, size), scene, lightTheme(), Purpose::Screen);
}

/// Small boards make modest pictures, and large ones get room for their detail.
QSize stillSize(const Scene& scene, int longestSide, int width) {
    const QSizeF extent = uiOf(scene.puzzle.kind).shapeOf(scene).extent().size();
    return width > 0 ? atWidth(extent, width)
                     : pictureSize(
                           scene, std::clamp(qCeil(std::max(extent.width(), extent.height()) * 48), 1000, longestSide));
}

} // namespace

QSize pictureSize(const Scene& scene, int longestSide, double largestCell) {
    const QSizeF extent = uiOf(scene.puzzle.kind).shapeOf(scene).extent().size();
    const double scale = std::min(largestCell, longestSide / std::max(extent.width(), extent.height()));
    return (extent * scale).toSize().expandedTo({1, 1});
}

QSize atWidth(QSizeF size, int width) {
    constexpr double kTallest = 32'000; // QPainter draws no further.
    constexpr double kMaxPixels = 300e6;
    const double height = width > 0 ? size.height() * width / size.width() : size.height();
    if (height > kTallest || height * width > kMaxPixels) {
        throw Error(msg("at a width of {}, the picture would be {} pixels high, which is too large", width,
                        std::llround(height)));
    }
    return width > 0 ? QSize(width, std::max(1, qRound(height))) : size.toSize();
}

QImage pictureOf(const Scene& scene, int width) {
    QImage image(stillSize(scene, 4000, width), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error(msg("there is not enough memory for a picture so large"));
    }
    paintPicture(image, image.size(), scene);
    embedPuzzle(image, scene.puzzle);
    return image;
}

QByteArray pngOf(const Scene& scene, int width) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    pictureOf(scene, width).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(const Scene& scene, int width) {
    QBuffer buffer;
    QSvgGenerator generator;
    const QSize size = stillSize(scene, 1500, width);
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setDescription("Puzzle Workbench");
    generator.setTitle("@title@");
    paintPicture(generator, size, scene);
    // Whether Qt escapes a title depends on its version, so we put it in ourselves.
    QString title = scene.puzzle.name.empty() ? uiOf(scene.puzzle.kind).guide().title : titleOf(scene.puzzle, 0);
    title.removeIf([](QChar character) { return character.unicode() < ' ' || character.unicode() >= 0xFFFE; });
    QByteArray svg = buffer.data();
    embedPuzzle(svg, scene.puzzle);
    return svg.replace("@title@", title.toHtmlEscaped().toUtf8());
}

} // namespace pw::ui
