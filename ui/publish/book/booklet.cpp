#include "ui/publish/book/booklet.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "ui/common/words.h"
#include "ui/publish/book/fonts.h"
#include "ui/publish/book/typesetter.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace pw::ui {
namespace {

/// A poster is read from further away, so it is an enlarged page, and not one with more on it.
QSizeF sheetOf(const QPageSize& paper) {
    const QSizeF size = paper.size(QPageSize::Point);
    return size * std::min(1.0, QPageSize(QPageSize::Letter).size(QPageSize::Point).width() / size.width());
}

} // namespace

Booklet::Booklet(const Manuscript& manuscript, BookletOptions options, const Control& control)
    : options_(std::move(options)),
      sheet_(sheetOf(options_.paper)),
      layout_(Typesetter(manuscript, options_, sheet_, control).layOut()) {}

QStringList Booklet::faults() const {
    QStringList all{missingFontsWarning(pages())};
    if (!layout_.tooLarge.empty()) {
        all << QObject::tr("Puzzle(s) %1 (is|are) too large to be solved on this paper.", nullptr,
                           static_cast<int>(layout_.tooLarge.size()))
                   .arg(numbersText(layout_.tooLarge));
    }
    all.removeAll(QString());
    return all;
}

QImage Booklet::preview(int page, int height) const {
    const double scale = height / sheet_.height();
    QImage image((sheet_ * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, pages()[page]);
    painter.end();
    return options_.greyscale ? image.convertToFormat(QImage::Format_Grayscale8) : image;
}

void Booklet::print(QPagedPaintDevice& device, const Control& control) const {
    throwIfStopped(control);
    QPainter painter;
    if (!painter.begin(&device)) {
        throw Error(msg("the printer or its file could not be opened"));
    }
    // The printer's paper may not be the one that was laid out for.
    const double scale = std::min(device.width() / sheet_.width(), device.height() / sheet_.height());
    painter.scale(scale, scale);
    for (int page = 0; page < pageCount() && !control.stopped(); ++page) {
        control.report(static_cast<double>(page) / pageCount());
        if (page > 0 && !device.newPage()) {
            throw Error(msg("a page could not be written"));
        }
        paintPage(painter, pages()[placeOf(page)]);
    }
    if (control.stopped()) {
        // Qt's engine for CUPS cannot abort, and sends the pages so far when it is ended, so it is never ended.
        if (auto* printer = dynamic_cast<QPrinter*>(&device); printer != nullptr && !printer->abort()) {
            printer->paintEngine()->setActive(false);
        }
        throw Interrupted();
    }
}

QByteArray Booklet::pdf(const Control& control) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({options_.paper, QPageLayout::Portrait, {}});
    writer.setTitle(toQString(options_.credits.title));
    writer.setCreator("Puzzle Workbench");
    print(writer, control);
    std::vector<Section> sections = layout_.sections;
    for (Section& section : sections) {
        section.page = placeOf(section.page);
    }
    return finishedPdf(buffer.data(), sections, options_.greyscale);
}

} // namespace pw::ui
