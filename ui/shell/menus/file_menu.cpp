#include "ui/common/file_names.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/words.h"
#include "ui/design/generate_dialog.h"
#include "ui/shell/menus/menus.h"

#include <QApplication>

namespace pw::ui {

void Menus::addFileMenu() {
    Files& files = parts_.files;
    const Preferences& preferences = parts_.services.preferences;
    QMenu* menu = commands_.addMenu(nullptr, {"file", tr("&File")});
    QMenu* games = commands_.addMenu(menu, {.id = "new", .text = tr("&New"), .picture = "new"});
    for (int index = 0; const GameUi* game : gameUis()) {
        commands_.add(games,
                      {{}, game->guide().title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index++), [&files, game] {
                           files.startNew(*game);
                       }});
    }
    commands_.add(menu, {"open", tr("&Open…"), QKeySequence::Open, [&] { files.chooseAndOpen(); }, {}, "open"});
    const auto playFile = [&] {
        if (const QString path = askFileToOpen(parts_.window, preferences, tr("Play")); !path.isEmpty()) {
            parts_.pack.playFile(path);
        }
    };
    commands_.add(menu, {"play-file", tr("P&lay a File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, playFile, {}, "game"});
    QMenu* recent = commands_.addMenu(
        menu, {.text = tr("Open &Recent"), .enabled = [&] { return !preferences.recentFiles().isEmpty(); }});
    QObject::connect(recent, &QMenu::aboutToShow, [&, recent] {
        recent->clear();
        for (const QString& path : preferences.recentFiles()) {
            commands_.add(recent, {.text = readableName(path).replace('&', "&&"),
                                   .handler = [&files, path] { files.open({path}); }});
        }
    });
    menu->addSeparator();
    const Condition hasWork = [this] { return hasPuzzle_() || parts_.document.modified(); };
    commands_.add(menu, {"save", tr("&Save"), QKeySequence::Save, [&] { files.save(); }, hasWork, "save"});
    const Keys saveAs(Qt::CTRL | Qt::SHIFT | Qt::Key_S, QKeySequence::SaveAs);
    commands_.add(menu, {{}, tr("Save &As…"), saveAs, [&] { files.saveAs(); }, hasWork});
    menu->addSeparator();
    addExportMenu(menu);
    menu->addSeparator();
    const Keys closeKeys(Qt::CTRL | Qt::Key_W, QKeySequence::Close);
    QAction* close = commands_.add(menu, {"close", tr("&Close"), closeKeys, [&] { files.close(); }, hasWork, "home"});
    close->setIconText(tr("Start page"));
    commands_.add(menu, {{}, tr("&Quit"), {Qt::CTRL | Qt::Key_Q, QKeySequence::Quit}, QApplication::closeAllWindows});
}

void Menus::addExportMenu(QMenu* file) {
    Exports& exports = parts_.exports;
    QMenu* menu = commands_.addMenu(file, {"export", tr("&Export"), {}, {}, hasPuzzle_, "export"});
    const auto add = [this](QMenu* to, const QString& text, const Keys& keys, const std::function<void()>& handler) {
        return commands_.add(to, {{}, text, keys, handler, hasPuzzle_});
    };
    add(menu, tr("&Solution as Text…"), Qt::CTRL | Qt::Key_E, [&] { exports.saveSolutions(Scope::Puzzle); });
    add(menu, tr("&All Solutions as Text…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
        [&] { exports.saveSolutions(Scope::File); });
    menu->addSeparator();
    add(menu, tr("Playable Pa&ge…"), {}, [&] { exports.saveWebPage(Scope::File); });
    add(menu, tr("Playable Page of This Pu&zzle…"), {}, [&] { exports.saveWebPage(Scope::Puzzle); });
    addLinkMenu(menu);
    menu->addSeparator();
    add(menu, tr("Picture of &This Step…"), {}, [&] { exports.savePicture(); });
    add(menu, tr("Animated GI&F…"), {}, [&] { exports.saveAnimation(); });
    QAction* width = add(menu, {}, {}, [&] { exports.choosePictureWidth(); });
    const auto showWidth = [&exports, width] {
        const int pixels = exports.pictureWidth();
        width->setText(pixels > 0 ? tr("&Width of Pictures: %n pixels…", nullptr, pixels) : tr("&Width of Pictures…"));
    };
    showWidth();
    QObject::connect(&parts_.services.preferences, &Preferences::changed, width, showWidth);
    QAction* caption = add(menu, tr("Title and &Rule in Pictures"), {},
                           [&] { exports.setCaptionsPictures(!exports.captionsPictures()); });
    caption->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, caption,
                     [&exports, caption] { caption->setChecked(exports.captionsPictures()); });
    menu->addSeparator();
    const auto makeBook = [this] {
        std::vector<Puzzle> puzzles = GenerateDialog::askForBook(parts_.services, parts_.current, &parts_.window);
        if (!puzzles.empty()) {
            parts_.session.edit();
            parts_.document.reset(std::move(puzzles), {}, {}, true);
            parts_.services.messenger.showNotice({});
            parts_.exports.makeBooklet();
        }
    };
    commands_.add(
        file,
        {"make-book", tr("Make a &Book…"), {}, [this, makeBook] { parts_.files.maybeSave(makeBook); }, {}, "book"});
    menu->addAction(add(file, tr("&Print or PDF Booklet…"), QKeySequence::Print, [&] { exports.makeBooklet(); }));
}

void Menus::addLinkMenu(QMenu* exportMenu) {
    const Condition hasLinks = [this] { return hasPuzzle_() && !linkFormatsOf(parts_.current.puzzle()->kind).empty(); };
    QMenu* menu = commands_.addMenu(exportMenu, {.text = tr("Copy Puyo &Link"), .enabled = hasLinks});
    QObject::connect(menu, &QMenu::aboutToShow, [this, menu] {
        menu->clear();
        const Puzzle& puzzle = *parts_.current.puzzle();
        for (const std::string& form : linkFormatsOf(puzzle.kind)) {
            const QString title = toQString(titleOfFormat(form));
            commands_.add(menu, {.text = title, .handler = [this, form] { parts_.exports.copyLink(form, false); }});
            if (uiOf(puzzle.kind).withLinkedMoves(puzzle, {})) {
                commands_.add(menu, {.text = tr("%1, with the Solution").arg(title),
                                     .handler = [this, form] { parts_.exports.copyLink(form, true); }});
            }
        }
    });
}

} // namespace pw::ui
