#include "ui/play/words.h"

#include "ui/common/words.h"

#include <QObject>

namespace pw::ui {
namespace {

/// "0:42", or "1:05:09".
QString clockText(std::chrono::milliseconds time) {
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    const auto padded = [](qint64 number) { return QString::number(number % 60).rightJustified(2, '0'); };
    return seconds < 3600 ? QString::number(seconds / 60) + ':' + padded(seconds)
                          : QString::number(seconds / 3600) + ':' + padded(seconds / 60) + ':' + padded(seconds);
}

} // namespace

QString effortText(const Effort& effort) {
    return clockText(effort.time) + " · " +
           (effort.hints == 0 ? QObject::tr("no hints") : QObject::tr("%n hint(s)", nullptr, effort.hints));
}

QString solvedText(SolvedCount tally) {
    return QObject::tr("%1 of %2 solved").arg(numberText(tally.solved), numberText(tally.total));
}

} // namespace pw::ui
