// The live verdict on the current puzzle, above its game's settings.
#pragma once

#include <QLabel>
#include <QTimer>

class QPushButton;

namespace pw::ui {

class CurrentPuzzle;
class Session;

class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel(CurrentPuzzle& current, const Session& session);

    /// Where the game's editor puts its settings.
    QWidget& settingsContainer() const { return *settings_; }
    /// See EditorHost::showWarning.
    void setWarning(const QString& warning);

private:
    void refresh();

    const CurrentPuzzle& current_;
    const Session& session_;
    QLabel* headline_;
    QLabel* facts_;
    QPushButton* stopOrResume_;
    QWidget* settings_;
    QString warning_;
    QTimer delay_; ///< Delays "Analysing…", since most analyses finish at once.
};

} // namespace pw::ui
