#include "ui/common/widgets/job_progress_bar.h"

#include "ui/common/job_runner.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace pw::ui {

JobProgressBar::JobProgressBar(JobRunner& runner)
    : runner_(runner), title_(createLabel(TextStyle::Body, {}, false)), bar_(new QProgressBar) {
    bar_->setTextVisible(false);
    bar_->setFixedSize(130, 10);
    bar_->setAccessibleName(tr("Progress"));
    auto* stop = new QPushButton(tr("Stop"));
    stop->setAutoDefault(false);
    connect(stop, &QPushButton::clicked, &runner, &JobRunner::stopActivity);

    createBox<QHBoxLayout>(this, {title_, bar_, stop}, kNoMargins);
    hide();

    // It shows from the first tick, so that quick work does not make it flicker.
    timer_.setInterval(120);
    connect(&timer_, &QTimer::timeout, this, &JobProgressBar::refresh);
    connect(&runner, &JobRunner::activityChanged, this, [this] {
        if (!runner_.activity()) {
            refresh();
        } else if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

void JobProgressBar::refresh() {
    const std::optional<Activity> activity = runner_.activity();
    setVisible(activity.has_value());
    if (!activity) {
        timer_.stop();
        return;
    }
    constexpr int kTicks = 1000;
    title_->setText(tr("%1…").arg(activity->title));
    bar_->setMaximum(activity->progress > 0 ? kTicks : 0);
    bar_->setValue(qRound(activity->progress * kTicks));
}

} // namespace pw::ui
