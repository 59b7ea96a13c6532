#include "ui/publish/pictures.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "ui/board/canvas/svg.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/scan/picture_file.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace pw::ui {
namespace {

/// Its name or, without one, its game's. It has no character that XML forbids.
QString pictureTitleOf(const Puzzle& puzzle) {
    QString title = puzzle.name.empty() ? uiOf(puzzle.kind).guide().title : titleOf(puzzle, 0);
    return title.removeIf([](QChar character) { return character.unicode() < ' ' || character.unicode() >= 0xFFFE; });
}

/// A board, with its title above it and its rule below it if they are wanted.
class PictureLayout {
public:
    PictureLayout(const Scene& scene, QSize board, Caption caption) : scene_(scene), board_({}, board), size_(board) {
        if (caption == Caption::TitleAndRule) {
            const GameUi& game = uiOf(scene.puzzle.kind);
            size_.setHeight(0);
            addText(pictureTitleOf(scene.puzzle), 44, true);
            addText(game.conditions(scene.puzzle), 28, false);
            board_.moveTop(size_.height());
            size_.rheight() += board.height();
            addText(game.rule(scene.puzzle), 28, false);
            size_.rheight() += qCeil(kMargin * scale());
        }
    }

    QSize size() const { return size_; }

    void paint(QPaintDevice& device) const {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size_), Qt::white);
        uiOf(scene_.puzzle.kind).paintInto(painter, board_, scene_, lightTheme(), Purpose::Screen);
        painter.scale(scale(), scale());
        painter.setPen(lightTheme().ink);
        for (const Text& text : texts_) {
            painter.setFont(text.font);
            painter.drawText(text.box, kFlags, text.words);
        }
    }

private:
    // Text is set as if the picture had this width, and scaled.
    static constexpr double kTextWidth = 1000;
    static constexpr double kMargin = 20;
    static constexpr int kFlags = int{Qt::AlignHCenter} | Qt::TextWordWrap;

    struct Text {
        QString words;
        QFont font;
        QRectF box;
    };

    double scale() const { return board_.width() / kTextWidth; }

    void addText(const QString& words, int pixels, bool bold) {
        QFont font;
        font.setPixelSize(pixels);
        font.setBold(bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        const QFontMetricsF metrics(font);
        QRectF box(2 * kMargin, size_.height() / scale() + (bold ? kMargin : kMargin / 4), kTextWidth - 4 * kMargin, 0);
        const QString shown = bold ? metrics.elidedText(words, Qt::ElideRight, 3 * box.width()) : words;
        box.setHeight(metrics.boundingRect(box, kFlags, shown).height());
        texts_.push_back({shown, font, box});
        size_.setHeight(qCeil(box.bottom() * scale()));
    }

    const Scene& scene_;
    QRect board_;
    QSize size_;
    std::vector<Text> texts_;
};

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

QImage pictureOf(const Scene& scene, int width, Caption caption) {
    const PictureLayout layout(scene, stillSize(scene, 4000, width), caption);
    QImage image(atWidth(layout.size(), width), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error(msg("there is not enough memory for a picture so large"));
    }
    layout.paint(image);
    embedPuzzle(image, scene.puzzle);
    return image;
}

QByteArray pngOf(const Scene& scene, int width, Caption caption) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    pictureOf(scene, width, caption).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(const Scene& scene, int width, Caption caption) {
    const PictureLayout layout(scene, stillSize(scene, 1500, width), caption);
    QByteArray svg = svgDrawnBy([&layout](QSvgGenerator& generator) {
                         generator.setResolution(96);
                         generator.setSize(layout.size());
                         generator.setViewBox(QRect({}, layout.size()));
                         generator.setDescription("Puzzle Workbench");
                         generator.setTitle("@title@");
                         layout.paint(generator);
                     }).toUtf8();
    embedPuzzle(svg, scene.puzzle);
    // Whether Qt escapes a title depends on its version, so we put it in ourselves.
    return svg.replace("<title>@title@", "<title>" + pictureTitleOf(scene.puzzle).toHtmlEscaped().toUtf8());
}

} // namespace pw::ui
