// The right of the window: the live verdict and the settings, or the game in play; then the steps and the notes.
#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace pw::ui {

class Commands;
class Session;
class StepList;

class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Session& session, const Commands& commands);

    /// Where the game's editor puts its settings.
    QWidget& settingsHome() const { return *settings_; }

private:
    QWidget* createStepsPage(const Commands& commands);
    void showVerdict();
    void showAnswerHeading();
    void showTimeline();
    void showNotes();
    void storeNotes();

    Session& session_;
    QWidget* verdictPane_;
    QWidget* playPane_;
    QLabel* headline_;
    QLabel* facts_;
    QWidget* settings_;
    QTabWidget* tabs_;
    QLabel* answerTitle_;
    QWidget* lineChooser_;
    QAction* previousLine_ = nullptr;
    QAction* nextLine_ = nullptr;
    StepList* steps_;
    QPlainTextEdit* notes_;
    QTimer patience_;
};

} // namespace pw::ui
