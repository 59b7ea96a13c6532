// The side of the window: the puzzle's panel alone or, once a test is asked for, a tab for each.
#pragma once

#include <QWidget>

namespace pw::ui {

class Commands;
class Session;
class TestPanel;

class TestSwitch : public QWidget {
    Q_OBJECT

public:
    TestSwitch(const Session& session, const Commands& commands, QWidget* puzzlePanel, TestPanel* testPanel);
};

} // namespace pw::ui
