#include "ui/shell/main_window.h"

#include "ui/canvas/icons.h"
#include "ui/playback/transport.h"
#include "ui/shell/banner.h"
#include "ui/shell/board_area.h"
#include "ui/shell/puzzle_list.h"
#include "ui/shell/side_panel.h"
#include "ui/shell/start_page.h"
#include "ui/shell/style.h"
#include "ui/shell/task_bar.h"

#include <QCloseEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace pw::ui {

MainWindow::MainWindow() : pages_(new QStackedWidget), workspace_(new QSplitter) {
    applyAppearance(session_.preferences.appearance());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(
        QSize(1000, 620).expandedTo(findChild<QToolBar*>()->sizeHint()).boundedTo(screen()->availableSize()));

    auto* banner = new Banner;
    connect(&session_, &Session::noticed, banner, &Banner::announce);
    connect(&session_.desk, &Desk::puzzleChanged, banner, &Banner::dropPassingNotice);
    connect(&recovery_, &Recovery::failed, banner,
            [banner](const QString& message) { banner->announce({Tone::Caution, message}); });
    connect(&recovery_, &Recovery::restored, banner, [banner] {
        banner->announce(
            {Tone::Plain, tr("This work was recovered from a run that ended without saving it. Save it to keep it.")});
    });

    pages_->addWidget(new StartPage(session_, files_, commands_));
    createWorkspace(createStatusBar());
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner);
    column->addWidget(pages_, 1);
    setCentralWidget(centre);

    if (!restoreGeometry(session_.preferences.layout("window"))) {
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(8, 40))); // Leaves room for the frame.
    }
    connect(&session_.document, &Document::stateChanged, this, &MainWindow::showDocument);
    showDocument();
}

MainWindow::~MainWindow() {
    // The widgets refer to the session, so they must go before it does.
    session_.disconnect();
    session_.desk.disconnect();
    delete workspace_->widget(1);
    delete takeCentralWidget();
    setStatusBar(nullptr);
}

void MainWindow::createWorkspace(QLabel* cellLabel) {
    auto* panel = new SidePanel(session_, commands_);
    auto* board = new BoardArea(session_, commands_, panel->settingsHome());
    connect(board, &BoardArea::cellPointedAt, cellLabel, &QLabel::setText);
    workspace_->addWidget(new PuzzleList(session_, commands_));
    workspace_->addWidget(board);
    workspace_->addWidget(panel);
    connect(&session_.desk, &Desk::puzzleChanged, workspace_, [this, board, panel](bool another) {
        if (another) {
            statusBar()->clearMessage();
            orderTabs({workspace_->widget(0), board, panel});
        }
    });
    workspace_->setStretchFactor(1, 1);
    workspace_->setChildrenCollapsible(false);
    workspace_->setHandleWidth(1);
    if (!workspace_->restoreState(session_.preferences.layout("panels"))) {
        workspace_->setSizes({230, 740, 310});
    }
    pages_->addWidget(workspace_);
}

QLabel* MainWindow::createStatusBar() {
    constexpr int kMessageTime = 8000;
    QLabel* cellLabel = createLabel(TextStyle::Muted, {}, false);
    cellLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cellLabel->setIndent(4);
    auto* tasks = new TaskBar(session_.runner);
    statusBar()->addWidget(cellLabel, 1);
    statusBar()->addPermanentWidget(tasks);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setMinimumHeight(tasks->sizeHint().height() + 6);
    connect(&session_, &Session::said, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, kMessageTime); });
    return cellLabel;
}

void MainWindow::showDocument() {
    const Document& document = session_.document;
    const bool empty = document.rowCount() == 0;
    if (const int page = empty ? 0 : 1; page != pages_->currentIndex()) {
        pages_->setCurrentIndex(page);
        commands_.view.focusBoard->trigger();
    }
    setWindowTitle(empty && !document.modified() ? "[*]" : document.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (session_.document.modified() && !mayClose_) {
        event->ignore();
        files_.settleUnsaved([this] {
            mayClose_ = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
        return;
    }
    session_.preferences.setLayout("window", saveGeometry());
    session_.preferences.setLayout("panels", workspace_->saveState());
    session_.document.reset({}, {});
    recovery_.discard();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (session_.playback.length() == 0 || !steerByKey(session_.playback, *event)) {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace pw::ui
