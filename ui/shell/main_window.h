// One window: it puts the parts together, and handles what only a window can: closing, drops and the last keys.
#pragma once

#include "ui/document/recovery.h"
#include "ui/shell/commands.h"
#include "ui/shell/exports.h"
#include "ui/shell/files.h"

#include <QMainWindow>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace pw::ui {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }
    Recovery& recovery() { return recovery_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void createWorkspace(QLabel* cellLabel);
    QLabel* createStatusBar();
    void showDocument();

    Session session_;
    Files files_{*this, session_};
    Exports exports_{*this, session_};
    Recovery recovery_{session_.document, session_.runner};
    Commands commands_{*this, session_, files_, exports_};
    QStackedWidget* pages_;
    QSplitter* workspace_;
    bool mayClose_ = false;
};

} // namespace pw::ui
