#include "ui/board/playback/playback_bar.h"

#include "ui/board/playback/playback.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace pw::ui {
namespace {

/// Jumps to where it is clicked, and leaves the keys to playback.
class Scrubber final : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

    void mousePressEvent(QMouseEvent* event) override {
        QMouseEvent asJump(event->type(), event->position(), event->globalPosition(), Qt::MiddleButton,
                           Qt::MiddleButton, event->modifiers());
        QSlider::mousePressEvent(&asJump);
    }
};

} // namespace

PlaybackBar::PlaybackBar(Playback& playback)
    : playback_(playback), scrubber_(new Scrubber), progress_(new QLabel), speed_(new QComboBox) {
    auto* row = createBox<QHBoxLayout>(nullptr, {}, std::nullopt, 2);
    const auto addButton = [&](const char* picture, const QString& name, const QString& key, auto handler) {
        auto* button = new QToolButton;
        button->setIcon(icon(picture));
        button->setIconSize({22, 22});
        button->setAccessibleName(name);
        button->setToolTip(QString("%1 (%2)").arg(name, key));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, &playback_, handler);
        row->addWidget(button);
        return button;
    };
    addButton("first", tr("First"), tr("Home", "key"), [this] { playback_.seek(0); });
    addButton("back", tr("Back"), tr("Left", "key"), &Playback::stepBack);
    playButton_ = addButton("play", tr("Play or pause"), tr("Space"), &Playback::togglePlay);
    addButton("forward", tr("Forward"), tr("Right", "key"), &Playback::stepForward);
    addButton("last", tr("Last"), tr("End", "key"), [this] { playback_.seek(playback_.length()); });

    scrubber_->setAccessibleName(tr("Position"));
    scrubber_->setFocusPolicy(Qt::NoFocus);
    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int tick) { playback_.seek(static_cast<double>(tick) / ticksPerStep()); });

    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 256.0, 4096.0}) {
        speed_->addItem(QString("%L1×").arg(factor), factor);
    }
    speed_->setCurrentIndex(speed_->findData(1.0));
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { playback_.setSpeed(speed_->currentData().toDouble()); });

    progress_->setTextFormat(Qt::PlainText);
    progress_->setAlignment(Qt::AlignCenter);
    progress_->setWordWrap(true);
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // So that no text moves the controls.
    progress_->setMinimumHeight(2 * fontMetrics().height());
    row->addWidget(progress_, 1);
    row->addWidget(speed_);

    createBox<QVBoxLayout>(this, {scrubber_, row}, QMargins(14, 0, 14, 8), 2);

    connect(&playback_, &Playback::stateChanged, this, &PlaybackBar::showState);
    connect(&playback_, &Playback::moved, this, &PlaybackBar::showPosition);
}

void PlaybackBar::setProgressText(const QString& text) {
    progress_->setText(text);
}

/// Short timelines can be scrubbed within a step.
int PlaybackBar::ticksPerStep() const {
    return playback_.length() < 500 ? 50 : 1;
}

void PlaybackBar::showState() {
    playButton_->setIcon(icon(playback_.playing() ? "pause" : "play"));
    const QSignalBlocker blocker(scrubber_);
    scrubber_->setMaximum(playback_.length() * ticksPerStep());
    scrubber_->setSingleStep(ticksPerStep());
}

void PlaybackBar::showPosition() {
    const QSignalBlocker blocker(scrubber_);
    scrubber_->setValue(qRound(playback_.playhead() * ticksPerStep()));
}

bool handlePlaybackKey(Playback& playback, const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Space:
        playback.togglePlay();
        return true;
    case Qt::Key_Left:
    case Qt::Key_Up:
        playback.stepBack();
        return true;
    case Qt::Key_Right:
    case Qt::Key_Down:
        playback.stepForward();
        return true;
    case Qt::Key_Home:
        playback.seek(0);
        return true;
    case Qt::Key_End:
        playback.seek(playback.length());
        return true;
    default:
        return false;
    }
}

} // namespace pw::ui
