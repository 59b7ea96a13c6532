// A designer's measures of the current puzzle, and the settings that a newcomer does not need.
#pragma once

#include <QWidget>

namespace pw::ui {

class CurrentPuzzle;

class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPanel(const CurrentPuzzle& current);

    QWidget& settingsContainer() const { return *settings_; }

private:
    QWidget* settings_;
};

} // namespace pw::ui
