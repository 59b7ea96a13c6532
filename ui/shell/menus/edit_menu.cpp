#include "ui/common/words.h"
#include "ui/files/new_puzzle.h"
#include "ui/shell/menus/menus.h"

namespace pw::ui {

void Menus::addEditMenu() {
    QMenu* menu = commands_.addMenu(nullptr, {"edit", tr("&Edit")});
    QUndoStack& stack = parts_.document.undoStack();
    Player& player = parts_.player;
    Exports& exports = parts_.exports;
    const Condition canUndo = [&] { return playing() ? player.hasMoved() : stack.canUndo(); };
    const Condition canRedo = [&] { return !playing() && stack.canRedo(); };
    const auto undo = [&] { playing() ? player.undo() : stack.undo(); };
    Keys redoKeys(Qt::CTRL | Qt::Key_Y, QKeySequence::Redo);
    redoKeys.move(0, redoKeys.size() - 1);
    commands_.add(menu, {"undo", tr("&Undo"), QKeySequence::Undo, undo, canUndo, "undo"});
    commands_.add(menu, {"redo", tr("&Redo"), redoKeys, [&] { stack.redo(); }, canRedo, "redo"});
    onRefresh([&] {
        commands_["undo"]->setText(playing() ? tr("&Undo Move") : tr("&Undo %1").arg(stack.undoText()));
        commands_["redo"]->setText(tr("&Redo %1").arg(playing() ? QString() : stack.redoText()));
    });
    menu->addSeparator();
    commands_.add(menu, {{}, tr("&Copy Puzzle"), QKeySequence::Copy, [&] { exports.copyPuzzle({}); }, hasPuzzle_});
    QMenu* copyAs = commands_.addMenu(menu, {.text = tr("Copy Puzzle &As"), .enabled = hasPuzzle_});
    QObject::connect(copyAs, &QMenu::aboutToShow, [&, copyAs] {
        copyAs->clear();
        for (const std::string& form : formatsOf(parts_.current.puzzle()->kind)) {
            commands_.add(copyAs, {.text = toQString(titleOfFormat(form)),
                                   .handler = [&exports, form] { exports.copyPuzzle(form); }});
        }
    });
    const auto copyOne = [&] { exports.copySolutions(Scope::Puzzle); };
    commands_.add(menu, {"copy-solution", tr("Copy &Solution"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, copyOne, hasPuzzle_,
                         "duplicate"});
    commands_.add(menu, {{}, tr("Copy A&ll Solutions"), {}, [&] { exports.copySolutions(Scope::File); }, hasPuzzle_});
    commands_.add(menu, {{}, tr("Copy as &Image"), Qt::CTRL | Qt::Key_I, [&] { exports.copyPicture(); }, hasPuzzle_});
    commands_.add(menu, {"paste", tr("&Paste Puzzles"), QKeySequence::Paste, [this] { parts_.files.paste(); }});
    menu->addSeparator();
    commands_.add(menu, {"clear", tr("Clear &Board"), Qt::CTRL | Qt::Key_L, {}, editable_});
    menu->addSeparator();
    addCollectionCommands(menu);
}

void Menus::addCollectionCommands(QMenu* menu) {
    Document& document = parts_.document;
    CurrentPuzzle& current = parts_.current;
    QMenu* games = commands_.addMenu(menu, {.id = "add", .text = tr("A&dd Puzzle"), .picture = "add"});
    for (const GameUi* game : gameUis()) {
        const auto add = [&, game] {
            if (const std::optional<Puzzle> puzzle = askNewPuzzle(parts_.window, *game, document.rowCount())) {
                parts_.session.edit();
                current.addAfter({*puzzle}, tr("Add Puzzle"));
            }
        };
        commands_.add(games, {.text = game->guide().title, .handler = add});
    }
    const auto duplicate = [&] {
        Puzzle copy = *current.puzzle();
        copy.name = copy.name.empty() ? "" : tr("%1 (copy)").arg(toQString(copy.name)).toStdString();
        current.addAfter({copy}, tr("Duplicate Puzzle"));
    };
    // PuzzleList handles the commands that have no handler here, since they act on its selection.
    const Condition notFirst = [&] { return current.row() > 0 && !playing(); };
    const Condition notLast = [&] { return current.row() + 1 < document.rowCount() && !playing(); };
    commands_.add(menu, {"rename", tr("Re&name Puzzle"), Qt::Key_F2, {}, editable_, "edit"});
    commands_.add(menu,
                  {"duplicate", tr("Duplica&te Puzzle"), Qt::CTRL | Qt::Key_D, duplicate, editable_, "duplicate"});
    commands_.add(menu, {"move-up", tr("&Move Puzzle Up"), Qt::ALT | Qt::Key_Up, {}, notFirst, "up"});
    commands_.add(menu, {"move-down", tr("Move Puzzle Do&wn"), Qt::ALT | Qt::Key_Down, {}, notLast, "down"});
    commands_.add(menu, {"remove", tr("Remo&ve Puzzle"), Qt::CTRL | Qt::Key_Delete, {}, editable_, "remove"});
    menu->addSeparator();
    commands_.addMenu(menu, {"sort", tr("S&ort"), {}, {}, editable_, "sort"});
    commands_.addMenu(menu, {"chapters", tr("C&hapters"), {}, {}, editable_, "book"});
    commands_.addMenu(menu, {"filter", tr("&Filter"), {}, {}, editable_, "filter"});
}

} // namespace pw::ui
