// The live verdict on the current puzzle, above its game's settings.
#pragma once

#include <QLabel>
#include <QTimer>

namespace pw::ui {

class CurrentPuzzle;

class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(const CurrentPuzzle& current);

    /// Where the game's editor puts its settings.
    QWidget& settingsHome() const { return *settings_; }
    /// See EditorHost::showConcern.
    void setConcern(const QString& concern);

private:
    void refresh();

    const CurrentPuzzle& current_;
    QLabel* headline_;
    QLabel* facts_;
    QWidget* settings_;
    QString concern_;
    QTimer patience_;
};

} // namespace pw::ui
