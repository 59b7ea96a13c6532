#include "ui/play/celebration.h"

#include "ui/play/marks.h"
#include "ui/session/player.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace pw::ui {

Celebration::Celebration(const Player& player, const Playback& playback, const Preferences& preferences, QWidget& board)
    : QWidget(&board) {
    setObjectName("celebration");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(1600);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] {
        setGeometry(parentWidget()->rect());
        update();
    });
    connect(&animation_, &QVariantAnimation::finished, this, &QWidget::hide);

    const auto beginIfDue = [this, &player] {
        if (due_ && player.won() && player.showsLastMove()) {
            due_ = false;
            animation_.start();
            raise();
            show();
        }
    };
    connect(&player, &Player::solvedByHand, this, [this, &preferences, beginIfDue] {
        due_ = preferences.animated();
        beginIfDue();
    });
    connect(&playback, &Playback::moved, this, beginIfDue);
    connect(&player, &Player::changed, this, [this, &player] {
        if (!player.won()) {
            due_ = false;
            animation_.stop();
            hide();
        }
    });
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kPieces = 110;
    constexpr std::array<QRgb, 5> kColours{0xf2b134, 0xe85d75, 0x3fa7d6, 0x59cd90, 0xa17fe0};
    const double time = animation_.currentValue().toDouble();
    const double reach = std::min(width(), height());
    const double flown = 1 - std::exp(-5 * time); // Air resistance.
    const QPointF centre = QRectF(rect()).center();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));

    QRandomGenerator random(1); // The same pieces in each frame.
    for (int piece = 0; piece < kPieces; ++piece) {
        const double angle = random.bounded(2 * std::numbers::pi);
        const double distance = reach * (0.12 + random.bounded(0.48)) * flown;
        const double spin = random.bounded(24.0) - 12;
        const double side = reach * (0.012 + random.bounded(0.01));
        painter.save();
        painter.translate(centre + distance * QPointF(std::cos(angle), std::sin(angle)) +
                          QPointF(0, reach * 0.3 * time * time));
        painter.rotate(60 * (angle + spin * time));
        painter.fillRect(QRectF(-side / 2, 0, side, 0.6 * side * std::cos(angle + spin * time)),
                         QColor(kColours[piece % kColours.size()]));
        painter.restore();
    }
    const double radius = 0.1 * reach * QEasingCurve(QEasingCurve::OutBack).valueForProgress(4 * time);
    drawSolvedMark(painter, QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                   themeOf(palette()));
}

} // namespace pw::ui
