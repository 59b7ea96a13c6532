// One window. It joins the parts, and handles closing, drops and the keys that no widget took.
#pragma once

#include "ui/shell/menus/menus.h"

class QLabel;
class QSplitter;
class QStackedWidget;

namespace pw::ui {

class TestPanel;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::shared_ptr<Document> document = std::make_shared<Document>());
    ~MainWindow() override;

    Parts& parts() { return parts_; }
    /// For the next window to start with.
    void saveLayout();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void createWorkspace(QLabel* cellLabel);
    /// The author's list and, in Play, the player's.
    QWidget* createLists();
    QLabel* createStatusBar();
    void showDocument();
    bool mayCancelWriting();

    Parts parts_;
    Menus menus_{parts_};
    QStackedWidget* pages_;
    QSplitter* workspace_;
    TestPanel* test_ = nullptr;
    std::optional<quint64> confirmedRevision_; ///< The revision that the user has agreed to close with.
};

} // namespace pw::ui
