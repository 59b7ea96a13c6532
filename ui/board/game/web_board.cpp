#include "ui/board/game/web_board.h"

#include "ui/board/canvas/svg.h"

#include <QCryptographicHash>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace pw::ui {
namespace {

/// About what a cell gets on a phone.
constexpr double kWebCellPixels = 40;

QString fragmentOf(const Artwork::Drawing& drawing, const QRectF& extent, const Theme& theme) {
    const QString file = svgDrawnBy([&](QSvgGenerator& generator) {
        QPainter painter(&generator);
        drawing(painter, {extent, kWebCellPixels, theme});
    });
    QString fragment = file.first(file.lastIndexOf("</svg>")).mid(file.indexOf("<defs>")).simplified();
    fragment.remove(QRegularExpression(R"(<g [^>]*> </g>|font-family="[^"]*")"));
    fragment.remove(QRegularExpression("</text> <text [^>]*>")); // Qt splits a label where its script changes.
    // A phone has other fonts, so it must centre each label itself.
    return fragment.replace(QRegularExpression(R"((<text [^>]* )x="[^"]*")"), R"(\1text-anchor="middle")");
}

QStringList inBothThemes(const Artwork::Drawing& drawing, const QRectF& extent) {
    QStringList fragments{fragmentOf(drawing, extent, lightTheme()), fragmentOf(drawing, extent, darkTheme())};
    fragments.removeDuplicates();
    return fragments;
}

} // namespace

void Artwork::addSprite(const QString& name, const Drawing& drawing) {
    if (!drawings_.contains(name)) {
        // Qt numbers each drawing's gradients from 1, and a page has many drawings.
        const QRegularExpression gradient(R"((id="|url\(#))");
        drawings_[name] =
            QJsonArray::fromStringList(inBothThemes(drawing, {-1, -1, 2, 2}).replaceInStrings(gradient, "\\1" + name));
    }
}

QJsonArray Artwork::addScenery(const QRectF& extent, const Drawing& drawing) {
    const QStringList fragments = inBothThemes(drawing, extent);
    const QString name =
        '0' + QCryptographicHash::hash(fragments.front().toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    drawings_[name] = QJsonArray::fromStringList(fragments);
    return {name, 0, 0};
}

} // namespace pw::ui
