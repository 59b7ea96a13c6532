#include "ui/shell/main_window.h"

#include "ui/board/playback/playback_bar.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/job_progress_bar.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/contest/test_panel.h"
#include "ui/contest/test_switch.h"
#include "ui/design/details_panel.h"
#include "ui/design/list/puzzle_list.h"
#include "ui/design/notes_panel.h"
#include "ui/design/suggest_panel.h"
#include "ui/design/verdict_panel.h"
#include "ui/play/celebration.h"
#include "ui/play/pack_list.h"
#include "ui/play/play_panel.h"
#include "ui/play/start_page.h"
#include "ui/shell/banner.h"
#include "ui/shell/board_area.h"
#include "ui/shell/side_panel.h"
#include "ui/shell/steps_panel.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QStyleHints>
#include <QToolBar>

namespace pw::ui {

MainWindow::MainWindow(std::shared_ptr<Document> document)
    : parts_{*this, std::move(document)}, pages_(new QStackedWidget), workspace_(new QSplitter) {
    const auto followDesktop = [this] { applyAppearance(parts_.services.preferences.appearance()); };
    followDesktop();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, followDesktop, Qt::QueuedConnection);
#endif
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    // With its frame, it fits 1024×600, and 1920×1080 at twice the scale.
    setMinimumSize(QSize(940, 500).boundedTo(screen()->availableSize()));

    auto* banner = new Banner;
    Messenger& messenger = parts_.services.messenger;
    connect(&messenger, &Messenger::noticePosted, banner, &Banner::showNotice);
    connect(&parts_.current, &CurrentPuzzle::changed, banner, &Banner::hideIfTransient);
    connect(&parts_.document, &Document::contentsChanged, banner, &Banner::hideOnEdit);
    connect(&parts_.services.runner, &JobRunner::interrupted, this,
            [&messenger](const QString& title) { messenger.showStatus(tr("%1 was stopped.").arg(title)); });
    connect(&parts_.services.runner, &JobRunner::failed, this,
            [&messenger](const QString& title, const QString& reason) {
                messenger.showNotice({Tone::Bad, tr("%1 failed: %2.").arg(title, reason)});
            });

    createWorkspace(createStatusBar());
    pages_->addWidget(createScrollArea(
        new StartPage(parts_.services.preferences, parts_.progress, parts_.files, parts_.pack, parts_.commands)));
    pages_->addWidget(workspace_);
    auto* centre = new QWidget;
    createBox<QVBoxLayout>(centre, {banner, {pages_, 1}}, kNoMargins, 0);
    setCentralWidget(centre);

    if (!restoreGeometry(parts_.services.preferences.layout("window"))) {
        resize(1280, 800);
    }
    if (!isMaximized() && !isFullScreen()) {                                // The size may come from a larger screen.
        resize(size().boundedTo(screen()->availableSize() - QSize(8, 40))); // Leaves room for the frame.
    }
    connect(&parts_.document, &Document::stateChanged, this, &MainWindow::showDocument);
    showDocument();
}

MainWindow::~MainWindow() {
    // The widgets refer to the parts, so they must go first.
    parts_.session.disconnect();
    parts_.current.disconnect();
    parts_.pack.disconnect();
    delete workspace_->widget(1);
    delete takeCentralWidget();
    setStatusBar(nullptr);
}

void MainWindow::createWorkspace(QLabel* cellLabel) {
    auto* verdict = new VerdictPanel(parts_.current, parts_.session);
    auto* panel = new SidePanel(parts_.session);
    panel->addPane(verdict, {Mode::Edit, Mode::Watch, Mode::Check});
    panel->addPane(createScrollArea(new PlayPanel(parts_.session, parts_.player, parts_.playback, parts_.pack,
                                                  parts_.services.preferences, parts_.commands)),
                   {Mode::Play});
    panel->addTab(new StepsPanel(parts_.session, parts_.playback, parts_.commands));
    auto* suggestions = new SuggestPanel(parts_.services, parts_.current, parts_.session, parts_.commands);
    panel->addTab(suggestions, {Mode::Edit, Mode::Watch, Mode::Check});
    connect(suggestions, &SuggestPanel::showRequested, panel, [panel, suggestions] { panel->showTab(suggestions); });
    connect(&parts_.services.messenger, &Messenger::warningPosted, verdict, &VerdictPanel::setWarning);
    panel->addTab(new NotesPanel(parts_.current));
    auto* details = new DetailsPanel(parts_.current);
    panel->addTab(details);
    auto* board = new BoardArea(parts_.services, parts_.session, parts_.current, parts_.playback, parts_.player,
                                parts_.commands, {verdict->settingsContainer(), details->settingsContainer()});
    connect(board, &BoardArea::cellPointedAt, cellLabel, &QLabel::setText);
    new Celebration(parts_.player, parts_.playback, parts_.services.preferences, *board);
    workspace_->addWidget(createLists());
    workspace_->addWidget(board);
    test_ = new TestPanel(parts_.services, parts_.document, parts_.current, parts_.results, parts_.session,
                          parts_.commands);
    workspace_->addWidget(new TestSwitch(parts_.session, parts_.commands, panel, test_));
    for (const QAbstractItemView* list : workspace_->findChildren<QAbstractItemView*>()) {
        if (list->window() == workspace_) {
            list->viewport()->installEventFilter(this);
        }
    }
    connect(&parts_.current, &CurrentPuzzle::changed, workspace_, [this, board](PuzzleChange how) {
        if (how == PuzzleChange::Another) {
            statusBar()->clearMessage();
            orderTabs({workspace_->widget(0), board, workspace_->widget(2)});
        }
    });
    workspace_->setStretchFactor(1, 1);
    workspace_->setChildrenCollapsible(false);
    workspace_->setHandleWidth(1);
    if (!workspace_->restoreState(parts_.services.preferences.layout("panels"))) {
        workspace_->setSizes({std::min(230, screen()->availableSize().width() / 5), 740, 310});
    }
}

QWidget* MainWindow::createLists() {
    auto* lists = new QStackedWidget;
    lists->addWidget(new PuzzleList(parts_.services, parts_.document, parts_.current, parts_.results, parts_.commands));
    lists->addWidget(
        new PackList(parts_.services.runner, parts_.document, parts_.current, parts_.results, parts_.pack));
    connect(&parts_.session, &Session::sceneChanged, lists,
            [this, lists] { lists->setCurrentIndex(parts_.session.mode() == Mode::Play ? 1 : 0); });
    return lists;
}

QLabel* MainWindow::createStatusBar() {
    constexpr int kMessageTime = 8000;
    QLabel* cellLabel = createLabel(TextStyle::Muted, {}, false);
    cellLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cellLabel->setIndent(4);
    auto* tasks = new JobProgressBar(parts_.services.runner);
    statusBar()->addWidget(cellLabel, 1);
    statusBar()->addPermanentWidget(tasks);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setMinimumHeight(tasks->sizeHint().height() + 6);
    connect(&parts_.services.messenger, &Messenger::statusPosted, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, kMessageTime); });
    return cellLabel;
}

void MainWindow::showDocument() {
    const Document& document = parts_.document;
    const bool empty = document.rowCount() == 0;
    if (const int page = empty ? 0 : 1; page != pages_->currentIndex()) {
        pages_->setCurrentIndex(page);
        parts_.commands["focus-board"]->trigger();
    }
    setWindowTitle(empty && !document.modified() ? "[*]" : document.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.modified());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange) { // Queued, since Qt applies the desktop's palette after this event.
        QTimer::singleShot(0, this, [this] { applyAppearance(parts_.services.preferences.appearance()); });
    }
    if (event->type() == QEvent::Resize) {
        // A tool of low priority shows only its icon, so that the toolbar fits a narrow window.
        for (const char* id : {"new", "open", "save"}) {
            parts_.commands[id]->setPriority(width() < 1000 ? QAction::LowPriority : QAction::NormalPriority);
        }
    }
    if (event->type() == QEvent::ActivationChange) {
        parts_.player.setWindowActive(isActiveWindow());
        if (isActiveWindow()) {
            parts_.progress.refresh();
        }
    }
    return QMainWindow::event(event);
}

/// In Play the keys are the game's, so a click on a list leaves them with the board.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && parts_.session.mode() == Mode::Play) {
        parts_.commands["focus-board"]->trigger();
    }
    return false;
}

void MainWindow::saveLayout() {
    parts_.services.preferences.setLayout("window", saveGeometry());
    parts_.services.preferences.setLayout("panels", workspace_->saveState());
}

bool MainWindow::mayCancelWriting() {
    return (!parts_.exports.writing() && !parts_.files.writing()) ||
           ask(*this, tr("A file is still being written."), tr("If you quit now, it will not be finished."),
               {tr("&Quit Anyway")}, DefaultAnswer::Cancel) == 0;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitPendingEdits(*this);
    if (confirmedRevision_ != parts_.document.revision()) {
        event->ignore();
        if (!mayCancelWriting()) {
            return;
        }
        if (parts_.document.modified()) {
            parts_.files.maybeSave([this] {
                confirmedRevision_ = parts_.document.revision();
                QTimer::singleShot(0, this, &QWidget::close);
            });
            return;
        }
    }
    parts_.exports.cancel();
    saveLayout();
    parts_.document.reset({}, {});
    parts_.recovery.discard();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    commitPendingEdits(*this);
    if (!test_->takeSource(*event->mimeData())) {
        parts_.files.take(*event->mimeData());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Backspace && parts_.session.mode() == Mode::Play) {
        parts_.player.undo();
    } else if (enter && button != nullptr && button->isVisible()) { // Outside a dialog, Qt takes only Space.
        if (!event->isAutoRepeat()) {
            button->click();
        }
    } else if (enter && parts_.pack.canAdvance()) {
        if (!event->isAutoRepeat()) { // The key that made the winning move may still be down.
            parts_.commands["go-on"]->trigger();
        }
    } else if (parts_.playback.length() == 0 || !handlePlaybackKey(parts_.playback, *event)) {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace pw::ui
