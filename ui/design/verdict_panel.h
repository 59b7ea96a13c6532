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
    QWidget& settingsHome() const { return *settings_; }
    /// See EditorHost::showConcern.
    void setConcern(const QString& concern);

private:
    void refresh();

    const CurrentPuzzle& current_;
    const Session& session_;
    QLabel* headline_;
    QLabel* facts_;
    QPushButton* stopOrGoOn_;
    QWidget* settings_;
    QString concern_;
    QTimer delay_; ///< Most verdicts come at once, so for a moment nothing says that one is awaited.
};

} // namespace pw::ui
