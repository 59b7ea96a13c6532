// Shows a picture beside what was read from it, for the user to correct and confirm.
#pragma once

#include "core/collection/collection.h"
#include "core/vision/scan.h"
#include "ui/board/canvas/painter.h"
#include "ui/common/job_runner.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace pw::ui {

class FrameView;
class ReadingView;
class SizeField;

/// A decoded picture, with a copy that is small enough to draw at once. Any thread may make it.
struct ScanPicture {
    explicit ScanPicture(QImage decoded);

    QImage image;
    QImage preview;
};

class ScanDialog : public QDialog {
    Q_OBJECT

public:
    struct Result {
        Puzzle puzzle;
        bool play = false;
        std::shared_ptr<const Backdrop> backdrop; ///< Null unless nothing was read.
    };

    /// `options` may say which game and rules to expect.
    ScanDialog(JobRunner& runner, ScanPicture picture, const ReadOptions& options, QWidget* parent);

    /// Once the dialog has been accepted.
    Result result() const;

private:
    struct Found {
        std::optional<vision::Scan> scan;
        std::string likelyRules; ///< Empty if the game was known.
    };

    void createWidgets(JobRunner& runner);
    ReadOptions options() const;
    void chooseGame(std::string_view kind, const std::optional<std::string>& rules);
    void startReading();
    void receive(const Found& found);
    /// Shows an empty board of the frame's size.
    void receiveNothing();
    void correct(int index, char content);
    void showScan();
    bool empty() const;
    QString advice(int doubts) const;

    JobRunner& runner_;
    ScanPicture picture_;
    vision::Scan scan_;
    std::map<int, char> corrections_; ///< Kept while the frame and the game stay the same.
    bool gameKnown_ = false;
    bool cornersChosen_ = false;
    bool sizeChosen_ = false;
    bool play_ = false;

    FrameView* frameView_ = nullptr;
    ReadingView* readingView_ = nullptr;
    QComboBox* games_ = nullptr;
    QComboBox* rules_ = nullptr;
    SizeField* size_ = nullptr;
    QCheckBox* lookAlikes_ = nullptr;
    QLabel* advice_ = nullptr;
    QPushButton* playButton_ = nullptr;
    QPushButton* editButton_ = nullptr;
    Job job_;
};

} // namespace pw::ui
