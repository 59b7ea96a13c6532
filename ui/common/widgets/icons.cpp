#include "ui/common/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace pw::ui {
namespace {

class DrawnEngine final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, QIcon::Mode)>;

    explicit DrawnEngine(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnEngine(draw_); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const double side = std::min(rect.width(), rect.height());
        painter->translate(QRectF(rect).center() - QPointF(side, side) / 2);
        painter->scale(side, side);
        draw_(*painter, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        if (!picture.isNull()) {
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paint(&painter, picture.rect(), mode, state);
        }
        return picture;
    }

private:
    Draw draw_;
};

} // namespace

QByteArray resourceBytes(const QString& path) {
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QIcon icon(const QString& name, bool onAccent) {
    const QByteArray svg = resourceBytes("icons/" + name + ".svg");
    Q_ASSERT(!svg.isEmpty());
    return QIcon(new DrawnEngine([svg, onAccent](QPainter& painter, QIcon::Mode mode) {
        const QPalette palette = QGuiApplication::palette();
        const QColor ink = mode == QIcon::Disabled
                               ? palette.color(QPalette::Disabled, QPalette::WindowText)
                               : palette.color(onAccent ? QPalette::HighlightedText : QPalette::WindowText);
        QSvgRenderer(QByteArray(svg).replace("currentColor", ink.name().toLatin1()))
            .render(&painter, QRectF(0, 0, 1, 1));
    }));
}

QIcon drawnIcon(std::function<void(QPainter&)> draw) {
    return QIcon(new DrawnEngine([draw = std::move(draw)](QPainter& painter, QIcon::Mode) { draw(painter); }));
}

QIcon applicationIcon() {
    return drawnIcon([svg = resourceBytes("desktop/puzzle-workbench.svg")](QPainter& painter) {
        QSvgRenderer(svg).render(&painter, QRectF(0, 0, 1, 1));
    });
}

} // namespace pw::ui
