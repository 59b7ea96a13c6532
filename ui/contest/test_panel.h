// Test a Program, in the side panel: the program and its problem, the run, and the report.
#pragma once

#include "ui/contest/tester.h"

#include <QWidget>

class QLabel;
class QMimeData;
class QPushButton;
class QTextEdit;

namespace pw::ui {

class Commands;
class TestForm;

class TestPanel : public QWidget {
    Q_OBJECT

public:
    TestPanel(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results, Session& session,
              const Commands& commands);

    /// Takes a dropped source file as the program, and says whether there was one. Nothing is run.
    bool takeSource(const QMimeData& dropped);
    void stop() { tester_.stop(); }

signals:
    /// The user has asked for it, so it should come to the front.
    void showRequested();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void open();
    void run(void (Tester::*job)(const TestRequest&));
    void refresh();
    void writeReport();

    Tester tester_;
    TestForm* form_;
    QPushButton* run_;
    QPushButton* runOnCollection_;
    QPushButton* nextFailure_;
    QLabel* headline_;
    QTextEdit* report_;
    bool hasRun_ = false;
};

} // namespace pw::ui
