#include "ui/scan/scan_dialog.h"

#include "core/collection/jobs.h"
#include "core/vision/puzzles.h"
#include "ui/board/game/controls.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/job_progress_bar.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/scan/frame_view.h"
#include "ui/scan/picture_file.h"
#include "ui/scan/reading_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace pw::ui {
namespace {

/// A square in the middle of the picture, for the user to move onto the board.
vision::Frame firstFrame(QSize picture) {
    const double side = 0.8 * std::min(picture.width(), picture.height());
    return {vision::rectangle((picture.width() - side) / 2, (picture.height() - side) / 2, side, side), {4, 4}};
}

/// What is inside the frame, seen straight on.
Backdrop backdropOf(const ScanPicture& picture, const vision::Frame& frame) {
    const int cell = 1200 / std::max(frame.size.rows, frame.size.columns);
    QImage image(QSize(frame.size.columns, frame.size.rows) * cell, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(gridToPicture(frame).value_or(QTransform()).inverted() * QTransform::fromScale(cell, cell));
    painter.drawImage(picture.image.rect(), picture.preview);
    painter.end();
    return {image, frame.size};
}

} // namespace

ScanPicture::ScanPicture(QImage decoded) : image(std::move(decoded)) {
    constexpr int kLongestSide = 1400;
    const QSize size = image.size().scaled(image.size().boundedTo({kLongestSide, kLongestSide}), Qt::KeepAspectRatio);
    preview = image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .convertToFormat(QImage::Format_RGB32);
}

ScanDialog::ScanDialog(JobRunner& runner, ScanPicture picture, const ReadOptions& options, QWidget* parent)
    : QDialog(parent), runner_(runner), picture_(std::move(picture)) {
    setWindowTitle(tr("Read a Picture"));
    createWidgets(runner);
    resize(QSize(1100, 700).boundedTo(screen()->availableSize() - QSize(40, 60)));
    const std::optional<vision::Subject> subject = vision::requestFor(options).subject;
    gameKnown_ = subject.has_value();
    chooseGame(options.kind.value_or(std::string(usualKind(subject.value_or(vision::Subject::Board)))),
               options.values.text("rules"));
    frameView_->setFrame(firstFrame(picture_.image.size()));

    connect(games_, &QComboBox::activated, this, [this] {
        chooseGame(gameUis()[games_->currentIndex()]->kind(), std::nullopt);
        gameKnown_ = true;
        corrections_.clear();
        startReading();
    });
    connect(rules_, &QComboBox::activated, this, [this] {
        gameKnown_ = true;
        startReading();
    });
    connect(size_, &SizeField::edited, this, [this](Size size) {
        frameView_->setFrame({frameView_->frame().corners, size});
        cornersChosen_ = sizeChosen_ = true;
        startReading();
    });
    connect(frameView_, &FrameView::cornersMoved, this, [this] {
        cornersChosen_ = true;
        corrections_.clear();
        startReading();
    });
    connect(frameView_, &FrameView::cellClicked, readingView_, &ReadingView::offerContents);
    connect(readingView_, &ReadingView::corrected, this, &ScanDialog::correct);
    connect(&runner, &JobRunner::interrupted, this, [this] {
        if (!job_.running() && !editButton_->isEnabled()) {
            receiveNothing();
            advice_->setText(tr("Reading was stopped. Move the frame to read again, or trace over the picture."));
        }
    });
    startReading();
}

void ScanDialog::createWidgets(JobRunner& runner) {
    frameView_ = new FrameView(picture_.preview, picture_.image.size());
    readingView_ = new ReadingView;
    const std::array forms{new QFormLayout, new QFormLayout, new QFormLayout};
    QStringList titles;
    for (const GameUi* game : gameUis()) {
        titles << game->guide().title;
    }
    games_ = addChoiceField(*forms[0], tr("&Game"), titles);
    rules_ = addChoiceField(*forms[1], tr("&Rules"), {});
    rules_->setMinimumContentsLength(12);
    size_ = addSizeField(*forms[2], {4, 4}, vision::kMinSide, vision::kMaxFieldSide);
    lookAlikes_ = new QCheckBox(tr("Correct cells that &look alike together"));
    lookAlikes_->setChecked(true);
    advice_ = createLabel(TextStyle::Body);
    advice_->setObjectName("advice");
    advice_->setFixedHeight(2 * advice_->fontMetrics().lineSpacing() + 4);
    playButton_ = createPrimaryButton(tr("&Play"));
    editButton_ = new QPushButton(tr("Open in the &Editor"));
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(playButton_, &QPushButton::clicked, this, [this] {
        play_ = true;
        accept();
    });
    connect(editButton_, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    createBox<QVBoxLayout>(
        this, {{createBox<QHBoxLayout>(nullptr, {{frameView_, 5}, {readingView_, 4}}), 1},
               createBox<QHBoxLayout>(nullptr, {forms[0], Spacing{8}, forms[1], Spacing{8}, forms[2], Stretch{1}}),
               advice_,
               createBox<QHBoxLayout>(
                   nullptr, {lookAlikes_, Stretch{1}, new JobProgressBar(runner), cancel, editButton_, playButton_})});
}

ReadOptions ScanDialog::options() const {
    ReadOptions chosen{std::string(gameUis()[games_->currentIndex()]->kind())};
    if (rules_->count() > 0) {
        chosen.values.set("rules", rules_->currentData().toString().toStdString());
    }
    return chosen;
}

void ScanDialog::chooseGame(std::string_view kind, const std::optional<std::string>& rules) {
    games_->setCurrentIndex(static_cast<int>(std::ranges::find(gameUis(), &uiOf(kind)) - gameUis().begin()));
    rules_->clear();
    for (const Option& option : optionsOf(kind)) {
        if (option.name == "rules") {
            for (const Option::Choice& choice : option.choices) {
                rules_->addItem(toQString(choice.title), toQString(choice.name));
            }
            rules_->setCurrentIndex(std::max(0, rules_->findData(toQString(rules.value_or(option.defaultValue)))));
        }
    }
    rules_->setEnabled(rules_->count() > 0);
}

void ScanDialog::startReading() {
    job_ = {};
    if (!vision::isReadable(*options().kind)) {
        receiveNothing();
        return;
    }
    vision::Request request = gameKnown_ ? vision::requestFor(options()) : vision::Request();
    request.corners = cornersChosen_ ? std::optional(frameView_->frame().corners) : std::nullopt;
    request.size = sizeChosen_ ? std::optional(size_->value()) : std::nullopt;
    playButton_->setEnabled(false);
    editButton_->setEnabled(false);
    advice_->setText(tr("Reading the picture…"));
    setTone(*advice_, Tone::Plain);
    job_ = runner_.start(
        Lane::Foreground, tr("Reading the picture"),
        [image = picture_.image, request, shown = vision::requestFor(options()), size = size_->value(),
         guess = !gameKnown_](const Control& control) mutable {
            std::optional<vision::Scan> found = vision::scan(pixelsOf(image), request, control);
            if (!found && request.corners) { // The picture does not tell, so the game and the size that are shown do.
                shown.corners = request.corners;
                shown.size = size;
                found = vision::scan(pixelsOf(image), shown, control);
            }
            return Found{found, found && guess ? vision::likelyRules(*found, control) : ""};
        },
        [this](const Found& found) { receive(found); },
        [this](const QString& reason) {
            receiveNothing();
            advice_->setText(sentence(reason.toStdString()));
            setTone(*advice_, Tone::Bad);
        });
}

void ScanDialog::receive(const Found& found) {
    if (!found.scan) {
        receiveNothing();
        return;
    }
    if (!gameKnown_) {
        chooseGame(usualKind(found.scan->subject), found.likelyRules);
        gameKnown_ = true;
        if (vision::requestFor(options()).puyo) { // That settles its size and its colours.
            startReading();
            return;
        }
    }
    if (found.scan->frame.size != scan_.frame.size) {
        corrections_.clear();
    }
    scan_ = *found.scan;
    showScan();
}

void ScanDialog::receiveNothing() {
    corrections_.clear();
    scan_ = {.frame = frameView_->frame()};
    if (vision::requestFor(options()).puyo && !sizeChosen_) {
        scan_.frame.size = vision::kPuyoSize;
    }
    for (int index = 0; index < scan_.frame.size.cells(); ++index) {
        scan_.cells.push_back({.group = index});
    }
    showScan();
}

void ScanDialog::correct(int index, char content) {
    for (int other = 0; other < std::ssize(scan_.cells) && !job_.running(); ++other) {
        if (other == index || (lookAlikes_->isChecked() && scan_.cells[other].group == scan_.cells[index].group)) {
            corrections_[other] = content;
            scan_.cells[other].content = content;
        }
    }
    showScan();
}

bool ScanDialog::empty() const {
    return std::ranges::all_of(scan_.cells,
                               [](const vision::ScannedCell& cell) { return cell.content == vision::kEmpty; });
}

void ScanDialog::showScan() {
    for (const auto& [index, content] : corrections_) {
        scan_.cells[index] = {content, false, scan_.cells[index].group};
    }
    std::vector<int> doubtful;
    for (int index = 0; index < std::ssize(scan_.cells); ++index) {
        if (scan_.cells[index].doubtful) {
            doubtful.push_back(index);
        }
    }
    frameView_->setFrame(scan_.frame);
    frameView_->setDoubtful(doubtful);
    size_->setValue(scan_.frame.size);
    bool made = true;
    try {
        readingView_->showScan(scan_, options());
        advice_->setText(advice(static_cast<int>(doubtful.size())));
        setTone(*advice_,
                doubtful.empty() && scan_.frameDoubt == vision::FrameDoubt::None ? Tone::Plain : Tone::Caution);
    } catch (const Error& error) {
        made = false;
        readingView_->clear();
        advice_->setText(sentence(error.what()));
        setTone(*advice_, Tone::Bad);
    }
    const bool playable = made && !empty() && !missing(readingView_->scene().puzzle);
    const bool first = !editButton_->isEnabled() && (focusWidget() == nullptr || !cornersChosen_) &&
                       !rules_->hasFocus() && !games_->hasFocus();
    playButton_->setEnabled(playable);
    editButton_->setEnabled(made);
    QPushButton* usual = playable ? playButton_ : editButton_;
    usual->setDefault(true);
    if (first) {
        usual->setFocus();
    }
}

QString ScanDialog::advice(int doubts) const {
    if (!vision::isReadable(*options().kind)) {
        return tr("Give the size, and frame it so that each intersection is in the middle of a cell. Then open it in "
                  "the editor, and trace over the picture.");
    }
    if (empty() && doubts == 0) {
        return tr("No board was found. Drag across it to frame it, or open the editor and trace over the picture.");
    }
    const QString cells =
        doubts > 0 ? tr("%n cell(s) (is|are) doubtful, and marked with ?. Click a cell to confirm or correct it.",
                        nullptr, doubts)
                   : tr("Check it against the picture, and check the rules. Click a cell to correct it.");
    return scan_.frameDoubt == vision::FrameDoubt::None ? cells
                                                        : joinSentences({sentence(describe(scan_.frameDoubt)), cells});
}

ScanDialog::Result ScanDialog::result() const {
    return {readingView_->scene().puzzle, play_,
            empty() ? std::make_shared<const Backdrop>(backdropOf(picture_, scan_.frame)) : nullptr};
}

} // namespace pw::ui
