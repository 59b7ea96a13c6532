#include "ui/play/marks.h"

#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/play/words.h"

#include <QCoreApplication>
#include <QPainter>
#include <QProgressBar>

namespace pw::ui {

void drawSolvedMark(QPainter& painter, const QRectF& box, const Theme& theme) {
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    painter.setPen(QPen(theme.surface, 0.08));
    painter.setBrush(theme.good);
    painter.drawEllipse(QRectF(0.04, 0.04, 0.92, 0.92));
    painter.setPen(QPen(theme.surface, 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0.3, 0.52}, {0.45, 0.67}, {0.71, 0.36}}));
    painter.restore();
}

SolvedMeter::SolvedMeter() : words_(createLabel(TextStyle::Body, {}, false)), bar_(new QProgressBar) {
    bar_->setProperty("meter", true);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(6);
    createBox<QVBoxLayout>(this, {words_, bar_}, kNoMargins, 5);
    setTally({});
}

void SolvedMeter::setTally(SolvedCount tally) {
    words_->setText(tally.total > 0 ? solvedText(tally) : QString());
    bar_->setRange(0, std::max(1, tally.total));
    bar_->setValue(tally.solved);
    bar_->setAccessibleName(tally.total > 0 ? words_->text() : QObject::tr("Progress"));
}

} // namespace pw::ui
