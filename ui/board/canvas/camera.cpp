#include "ui/board/canvas/camera.h"

namespace pw::ui {
namespace {

constexpr double kPadding = 12;
constexpr double kLargestFittedCell = 190;
constexpr double kLargestCell = 320;

} // namespace

void Camera::setBoard(const QRectF& extent) {
    board_ = extent;
    keepInBounds();
}

void Camera::setViewport(QSizeF size) {
    viewport_ = size;
    keepInBounds();
}

double Camera::fittingScale() const {
    const QSizeF room = (viewport_ - QSizeF(2 * kPadding, 2 * kPadding)).expandedTo({1, 1});
    return std::min({room.width() / board_.width(), room.height() / board_.height(), kLargestFittedCell});
}

double Camera::greatestZoom() const {
    return kLargestCell / fittingScale();
}

QTransform Camera::transform() const {
    return QTransform::fromTranslate(viewport_.width() / 2, viewport_.height() / 2)
        .scale(scale(), scale())
        .translate(-centre_.x(), -centre_.y());
}

void Camera::fit() {
    zoom_ = 1;
    keepInBounds();
}

void Camera::zoom(double factor, QPointF pixel) {
    const QPointF anchor = toBoard(pixel);
    zoom_ = std::clamp(zoom_ * factor, 1.0, greatestZoom());
    centre_ += anchor - toBoard(pixel);
    keepInBounds();
}

void Camera::pan(QPointF pixels) {
    centre_ -= pixels / scale();
    keepInBounds();
}

void Camera::reveal(QPointF point) {
    if (!visible().adjusted(0.5, 0.5, -0.5, -0.5).contains(point)) {
        centre_ = point;
        keepInBounds();
    }
}

void Camera::keepInBounds() {
    zoom_ = std::clamp(zoom_, 1.0, greatestZoom());
    const QSizeF slack =
        ((board_.size() - viewport_ / scale()) / 2 + QSizeF(kPadding, kPadding) / scale()).expandedTo({0, 0});
    const QPointF middle = board_.center();
    centre_ = {std::clamp(centre_.x(), middle.x() - slack.width(), middle.x() + slack.width()),
               std::clamp(centre_.y(), middle.y() - slack.height(), middle.y() + slack.height())};
}

} // namespace pw::ui
