#include "ui/board/canvas/svg.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace pw::ui {

QString svgDrawnBy(const std::function<void(QSvgGenerator&)>& draw) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    draw(generator);
    const QString drawn = QString::fromUtf8(buffer.data());
    // Qt 6.4 takes a pen under half a unit wide to be 1 wide, which makes its dashes whole cells long.
    const QRegularExpression longDashes(
        R"re(stroke-dasharray="([1-9][\d.]*),([\d.]+)"([^>]*stroke-width="(0\.[0-4]\d*)"))re");
    QString mended;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : longDashes.globalMatch(drawn)) {
        const double width = match.captured(4).toDouble();
        mended += drawn.sliced(copied, match.capturedStart() - copied) + QString(R"(stroke-dasharray="%1,%2")")
                                                                             .arg(match.captured(1).toDouble() * width)
                                                                             .arg(match.captured(2).toDouble() * width);
        copied = match.capturedStart(3);
    }
    return mended + drawn.sliced(copied);
}

} // namespace pw::ui
