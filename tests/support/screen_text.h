// Reads a window as its user would: all the text that it shows, and what of that is cut off.
#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPaintEngine>
#include <QPainter>
#include <QTabBar>
#include <QTextEdit>

namespace pw::test {

/// Records the text that is painted on it, which covers lists and boards as well as controls.
class TextRecorder final : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), like_(size, QImage::Format_RGB32) {}

    QPaintEngine* paintEngine() const override { return self_; }
    const QStringList& texts() const { return texts_; }

private:
    int metric(PaintDeviceMetric asked) const override {
        return asked == PdmWidth              ? like_.width()
               : asked == PdmHeight           ? like_.height()
               : asked == PdmDevicePixelRatio ? 1
               : asked > PdmDevicePixelRatio  ? QPaintDevice::metric(asked)
               : asked >= PdmDpiX             ? like_.logicalDpiX()
                                              : like_.depth();
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override { texts_ << item.text(); }

    QPaintEngine* self_ = this;
    QImage like_;
    QStringList texts_;
};

/// What is painted, and what shows on request: tooltips, accessible names, menus, choices and scrolled text.
inline QStringList textsOf(QWidget& window) {
    TextRecorder recorder(window.size());
    window.render(&recorder);
    QStringList texts = recorder.texts();
    texts << window.windowTitle();
    for (const QAction* action : window.findChildren<QAction*>()) {
        texts << action->text();
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->accessibleDescription()
              << widget->property("placeholderText").toString() << widget->property("plainText").toString();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            texts << label->text();
        } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            for (int index = 0; index < box->count(); ++index) {
                texts << box->itemText(index);
            }
        }
    }
    return texts;
}

/// The texts of the visible labels and buttons that have less room than they need.
inline QStringList cutOffIn(QWidget& window) {
    QStringList cut;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const QString text = widget->property("text").toString();
        if (!widget->isVisible() || widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored) {
            continue;
        }
        if (widget->objectName() == "qt_toolbar_ext_button" || widget->objectName() == "ScrollRightButton") {
            cut << widget->parent()->metaObject()->className();
        } else if (!text.isEmpty() && (label != nullptr || widget->inherits("QAbstractButton"))) {
            const bool wraps = widget->hasHeightForWidth();
            const QRect shown = widget->visibleRegion().boundingRect();
            // The style asks for 80 pixels for any button, however short its text.
            const bool isShortButton = widget->inherits("QPushButton") && widget->sizeHint().width() == 80;
            const int needed =
                isShortButton ? widget->fontMetrics().horizontalAdvance(text) + 12 : widget->sizeHint().width();
            if ((wraps ? widget->heightForWidth(widget->width()) > widget->height() : needed > widget->width()) ||
                (!shown.isEmpty() && shown.width() < widget->width())) {
                cut << text;
            }
        }
    }
    return cut;
}

} // namespace pw::test
