#include "ui/scan/picture_file.h"

#include "core/common/messages.h"
#include "core/vision/puzzles.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QXmlStreamReader>

#include <mutex>

namespace pw::ui {
namespace {

constexpr const char* kEmbeddedKey = "puzzle-workbench";
constexpr qint64 kMaxPicturePixels = 50'000'000;

QByteArray viewOf(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

/// A reader of bytes that it does not copy.
class PictureReader {
public:
    explicit PictureReader(std::string_view bytes) {
        buffer_.setData(viewOf(bytes));
        buffer_.open(QIODevice::ReadOnly);
        reader_.setDevice(&buffer_);
    }

    QImageReader* operator->() { return &reader_; }

private:
    QBuffer buffer_;
    QImageReader reader_;
};

/// Qt fills the rest of a JPEG that is cut short with grey, and reports no error.
bool jpegIsCutShort(std::string_view bytes) {
    const auto byteAt = [bytes](std::size_t index) { return static_cast<std::uint8_t>(bytes[index]); };
    constexpr std::uint8_t kStartOfScan = 0xDA;
    std::size_t segment = 2;
    while (segment + 4 <= bytes.size() && byteAt(segment) == 0xFF && byteAt(segment + 1) != kStartOfScan) {
        segment += byteAt(segment + 1) == 0xFF ? 1 : 2 + byteAt(segment + 2) * 256 + byteAt(segment + 3);
    }
    return bytes.find("\xFF\xD9", segment) == std::string_view::npos;
}

void requireFewEnoughPixels(QSize size) {
    if (qint64{size.width()} * size.height() > kMaxPicturePixels) {
        throw Error(
            msg("the picture is {}×{} pixels, and at most 50 million can be read", size.width(), size.height()));
    }
}

// Base64, since neither PNG's text nor XML holds every character that a name may have.
QByteArray encodedPuzzle(const Puzzle& puzzle) {
    return QByteArray::fromStdString(vision::textForPicture(puzzle)).toBase64();
}

std::optional<std::string> decodedPuzzle(const QString& text) {
    return text.isEmpty() ? std::nullopt : std::optional(QByteArray::fromBase64(text.toLatin1()).toStdString());
}

std::optional<std::string> embeddedInSvg(std::string_view bytes) {
    constexpr std::size_t kHead = 4096;
    if (bytes.substr(0, kHead).find("<svg") == std::string_view::npos) {
        return std::nullopt;
    }
    QXmlStreamReader xml(viewOf(bytes));
    if (!xml.readNextStartElement() || xml.name() != u"svg") {
        return std::nullopt;
    }
    while (xml.readNextStartElement()) {
        if (xml.name() == u"metadata" && xml.attributes().value("id") == QLatin1String(kEmbeddedKey)) {
            return decodedPuzzle(xml.readElementText());
        }
        xml.skipCurrentElement();
    }
    throw Error(msg("this SVG drawing carries no puzzle; take a screenshot of it, and read that"));
}

} // namespace

bool isPicture(std::string_view bytes) {
    // Qt knows more formats, but by marks so short that a grid of letters could begin with one.
    const QByteArrayList formats{"png", "jpeg", "gif", "webp", "tiff"};
    PictureReader reader(bytes);
    return formats.contains(reader->format()) || (reader->format() == "bmp" && bytes.find('\0') < 10);
}

QImage decodePicture(std::string_view bytes) {
    if (!isPicture(bytes)) {
        throw Error(msg("expected a PNG, JPEG, WebP, GIF, TIFF or BMP picture"));
    }
    PictureReader reader(bytes);
    requireFewEnoughPixels(reader->size());
    static std::once_flag once; // Qt's own limit is too low for as many pixels of 16-bit colour.
    std::call_once(once, QImageReader::setAllocationLimit, 512);
    reader->setAutoTransform(true);
    const bool cutShort = reader->format() == "jpeg" && jpegIsCutShort(bytes);
    QImage image = cutShort ? QImage() : reader->read();
    if (image.isNull()) {
        throw Error(msg("the picture is damaged or cut short"));
    }
    return flattened(std::move(image));
}

QImage flattened(QImage image) {
    requireFewEnoughPixels(image.size());
    image.setDevicePixelRatio(1);
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    return std::move(image).convertToFormat(QImage::Format_RGB888);
}

vision::Picture pixelsOf(const QImage& image) {
    return {image.constBits(), image.width(), image.height(), static_cast<std::size_t>(image.bytesPerLine())};
}

void embedPuzzle(QImage& image, const Puzzle& puzzle) {
    image.setText(kEmbeddedKey, encodedPuzzle(puzzle));
}

void embedPuzzle(QByteArray& svg, const Puzzle& puzzle) {
    svg.insert(svg.indexOf("<defs>"),
               "<metadata id=\"" + QByteArray(kEmbeddedKey) + "\">" + encodedPuzzle(puzzle) + "</metadata>\n");
}

std::optional<std::string> embeddedPuzzle(std::string_view bytes) {
    return isPicture(bytes) ? decodedPuzzle(PictureReader(bytes)->text(kEmbeddedKey)) : embeddedInSvg(bytes);
}

std::optional<std::string> embeddedPuzzle(const QImage& image) {
    return decodedPuzzle(image.text(kEmbeddedKey));
}

} // namespace pw::ui
