#include "ui/shell/menus/help.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/layout.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QTextBrowser>

namespace pw::ui {
namespace {

void showPage(QMainWindow& window, const QString& title, const QString& html, QSize size = {620, 620}) {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    dialog.resize(size.boundedTo(window.screen()->availableSize() - QSize(20, 60))); // Leaves room for the frame.
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->document()->setDocumentMargin(16);
    page->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    createBox<QVBoxLayout>(&dialog, {page, buttons});
    dialog.exec();
}

QString element(const char* tag, const QString& text) {
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString keyTable(const QString& heading, const std::vector<KeyHelp>& keys) {
    QString html = element("h3", heading) + "<table cellspacing='0' cellpadding='2'>";
    for (const KeyHelp& key : keys) {
        html += "<tr><td width='170'>" + element("b", key.keys) + "</td>" + element("td", key.effect) + "</tr>";
    }
    return html + "</table>";
}

void collectShortcuts(const QMenu& menu, const QString& prefix, std::vector<KeyHelp>& keys) {
    for (QAction* action : menu.actions()) {
        const QString text = prefix + action->iconText();
        const QString shortcut = action->shortcut().toString(QKeySequence::NativeText);
        if (const auto* submenu = action->menu<QMenu*>()) {
            collectShortcuts(*submenu, text + ": ", keys);
        } else if (!shortcut.isEmpty() && std::ranges::find(keys, shortcut, &KeyHelp::keys) == keys.end()) {
            keys.push_back({shortcut, text});
        }
    }
}

} // namespace

void showRules(QMainWindow& window, const GameUi* first) {
    std::vector<const GameUi*> games = gameUis();
    std::ranges::stable_partition(games, [first](const GameUi* game) { return game == first; });
    QString html;
    for (const GameUi* game : games) {
        const GameGuide guide = game->guide();
        html += element("h2", guide.title);
        for (const QString& paragraph : guide.rules) {
            html += element("p", paragraph);
        }
        html += "<p>" + element("b", QObject::tr("To play:")) + ' ' + guide.playingHelp.toHtmlEscaped() + "</p>";
    }
    showPage(window, QObject::tr("Rules of the Games"), html);
}

void showShortcuts(QMainWindow& window) {
    QString html = keyTable(QObject::tr("While an answer is shown"),
                            {{QObject::tr("Space"), QObject::tr("Play or pause")},
                             {QObject::tr("Left, Right"), QObject::tr("One step back or forward")},
                             {QObject::tr("Home, End"), QObject::tr("First or last step")},
                             {QObject::tr("Esc"), QObject::tr("Put the answer away, and edit again")}});
    html += keyTable(QObject::tr("On the board"),
                     {{QObject::tr("Arrows"), QObject::tr("Move the cursor")},
                      {QObject::tr("Backspace"), QObject::tr("When playing, undo a move")},
                      {QObject::tr("Ctrl+arrows"), QObject::tr("Pan; so does dragging with Ctrl or the middle button")},
                      {QObject::tr("Wheel"), QObject::tr("Zoom")}});
    for (const GameUi* game : gameUis()) {
        html += keyTable(QObject::tr("Editing: %1").arg(game->guide().title), game->guide().editingKeys);
        html += keyTable(QObject::tr("Playing: %1").arg(game->guide().title), game->guide().playingKeys);
    }
    for (QAction* entry : window.menuBar()->actions()) {
        std::vector<KeyHelp> keys;
        collectShortcuts(*entry->menu<QMenu*>(), {}, keys);
        html += keyTable(entry->iconText(), keys);
    }
    showPage(window, QObject::tr("Keyboard Shortcuts"), html);
}

void showAbout(QMainWindow& window) {
    showPage(window, QObject::tr("About"),
             element("h2", "Puzzle Workbench " + QCoreApplication::applicationVersion()) +
                 element("p", programSummary()) +
                 element("p", QObject::tr("Built with %1.")
                                  .arg("Qt, Boost, CaDiCaL, CLI11, cgif, {fmt}, ICU, JSON for Modern C++, libxml2, "
                                       "OpenCV, qpdf, toml++")),
             {440, 240});
}

} // namespace pw::ui
