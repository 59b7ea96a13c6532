#include "core/collection/conversion.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/words.h"
#include "ui/contest/check_dialog.h"
#include "ui/design/generate_dialog.h"
#include "ui/shell/menus/menus.h"

#include <QActionGroup>

namespace pw::ui {

namespace {

/// The next other row, wrapping around, whose answer was not accepted.
std::optional<int> failureAfter(int row, int count, const ResultCache& results) {
    for (int ahead = 1; ahead < count && row >= 0; ++ahead) {
        const int other = (row + ahead) % count;
        if (const CheckResult* found = results.checkResult(other);
            found != nullptr && found->grade != Grade::Accepted) {
            return other;
        }
    }
    return std::nullopt;
}

} // namespace

void Menus::addPuzzleMenu() {
    QMenu* menu = commands_.addMenu(nullptr, {"puzzle", tr("&Puzzle")});
    Session& session = parts_.session;
    CurrentPuzzle& current = parts_.current;
    JobRunner& runner = parts_.services.runner;
    const auto solveOrStop = [&] {
        focusBoard();
        session.solving() ? session.stopSolving() : session.solve();
    };
    const Keys solveKeys(Qt::Key_F5, Qt::CTRL | Qt::Key_Return);
    QAction* solve = commands_.add(menu, {"solve", tr("&Solve"), solveKeys, solveOrStop, hasPuzzle_});
    onRefresh([&session, solve] {
        if (const QString text = session.solving() ? tr("&Stop") : tr("&Solve");
            text != solve->text() || solve->icon().isNull()) {
            solve->setText(text);
            solve->setIconText(withoutMnemonic(text));
            solve->setIcon(icon(session.solving() ? "stop" : "solve", true));
        }
    });
    solve->setIconVisibleInMenu(false);
    const auto explain = [&] {
        focusBoard();
        session.explain();
    };
    const auto watchSearch = [&] {
        focusBoard();
        session.watchSearch();
    };
    commands_.add(menu, {"why", tr("Show &Why"), Qt::SHIFT | Qt::Key_F5, explain, hasPuzzle_});
    commands_.add(menu, {"watch-search", tr("Watch the Se&arch"), Qt::CTRL | Qt::Key_F5, watchSearch, hasPuzzle_});
    const auto stop = [&] {
        runner.activity() ? runner.stopActivity() : session.edit();
        focusBoard();
    };
    const Condition canStop = [&] { return runner.activity() || session.answer() != nullptr; };
    commands_.add(menu, {{}, tr("S&top, or Put the Answer Away"), Qt::Key_Escape, stop, canStop});
    menu->addSeparator();
    addPlayCommands(menu);
    menu->addSeparator();
    const auto generate = [&] { GenerateDialog(parts_.services, current, &parts_.window).exec(); };
    const auto check = [&] { CheckDialog(parts_.services, current, parts_.results, session, &parts_.window).exec(); };
    commands_.add(menu, {"generate", tr("&Generate…"), Qt::CTRL | Qt::Key_G, generate, {}, "generate"});
    commands_.add(menu, {"check", tr("&Check an Answer…"), Qt::CTRL | Qt::Key_K, check, hasPuzzle_, "check"});
    commands_["check"]->setIconText(tr("Check"));
    commands_.add(menu, {"test", tr("Test a Pr&ogram"), Qt::Key_F7});
    commands_.add(menu, {"run-test", tr("R&un the Test"), Qt::Key_F9});
    addConversionCommands(menu);
    menu->addSeparator();
    const auto goBy = [&](int rows) {
        return [&, rows] {
            current.select(session.mode() == Mode::Play ? parts_.pack.rowBeside(rows) : current.row() + rows);
        };
    };
    const Condition notFirst = [&] { return current.row() > 0; };
    const Condition notLast = [&] { return current.row() + 1 < parts_.document.rowCount(); };
    commands_.add(menu, {"next", tr("&Next Puzzle"), Qt::CTRL | Qt::Key_PageDown, goBy(1), notLast});
    commands_.add(menu, {"previous", tr("Pre&vious Puzzle"), Qt::CTRL | Qt::Key_PageUp, goBy(-1), notFirst});
    const auto nextFailure = [&] { return failureAfter(current.row(), parts_.document.rowCount(), parts_.results); };
    const auto goToFailure = [&, nextFailure] {
        current.select(*nextFailure());
        session.check(toShownAnswer(*current.checkResult()));
    };
    commands_.add(menu, {"next-failure", tr("Next Fa&ilure"), Qt::Key_F8, goToFailure,
                         [=] { return nextFailure().has_value(); }});
    addPackCommands(menu);
}

/// One for each game that can take another's field, shown while the current puzzle has such a field.
void Menus::addConversionCommands(QMenu* menu) {
    for (const GameUi* game : gameUis()) {
        const QString title = game->guide().title;
        const auto turn = [this, game, title] {
            Messenger& messenger = parts_.services.messenger;
            try {
                Conversion turned = convertedTo(*parts_.current.puzzle(), game->kind());
                parts_.session.edit();
                parts_.current.change(std::move(turned.puzzle), tr("Turn into %1").arg(title));
                const QString losses = tr("%1 does not keep: %2. Undo brings the puzzle back whole.")
                                           .arg(title, joinWithCommas(toQStrings(turned.losses)));
                messenger.showNotice({.message = turned.losses.empty() ? QString() : losses, .transient = true});
            } catch (const Error& error) {
                messenger.showNotice({.tone = Tone::Caution,
                                      .message = tr("This cannot be turned into %1: %2.").arg(title, error.what()),
                                      .transient = true});
            }
        };
        QAction* action = commands_.add(menu, {.text = tr("Turn into %1").arg(title), .handler = turn});
        onRefresh([this, game, action] {
            action->setVisible(hasPuzzle_() &&
                               std::ranges::count(kindsToConvertTo(parts_.current.puzzle()->kind), game->kind()) > 0);
        });
    }
}

void Menus::addPlayCommands(QMenu* menu) {
    Session& session = parts_.session;
    Player& player = parts_.player;
    auto* modes = new QActionGroup(menu);
    const auto edit = [&] {
        session.edit();
        focusBoard();
    };
    const auto play = [&] {
        session.play();
        focusBoard();
    };
    modes->addAction(commands_.add(menu, {"edit-mode", tr("&Edit"), Qt::Key_F3, edit, hasPuzzle_, "edit"}));
    modes->addAction(commands_.add(menu, {"play-mode", tr("&Play"), Qt::Key_F4, play, hasPuzzle_, "game"}));
    for (QAction* mode : modes->actions()) {
        mode->setCheckable(true);
    }
    onRefresh([this] { commands_[playing() ? "play-mode" : "edit-mode"]->setChecked(true); });
    const auto hint = [&player, play] {
        play();
        player.hint();
    };
    const Condition notWon = [&] { return hasPuzzle_() && !player.won() && !playsFreely(*parts_.current.puzzle()); };
    const Condition underWay = [&] { return player.active() && !player.won() && !player.free(); };
    const Condition hasMoved = [&] { return player.hasMoved(); };
    commands_.add(menu, {"hint", tr("&Hint"), Qt::CTRL | Qt::Key_H, hint, notWon, "hint"});
    commands_.add(menu,
                  {"solve-from-here", tr("Solve &from Here"), {}, [&] { player.solveFromHere(); }, underWay, "solve"});
    commands_.add(menu,
                  {"restart", tr("&Restart"), Qt::CTRL | Qt::Key_R, [&] { player.restart(); }, hasMoved, "restart"});
}

void Menus::addPackCommands(QMenu* menu) {
    Pack& pack = parts_.pack;
    const auto advance = [&] {
        pack.advance();
        focusBoard();
    };
    const auto reset = [&] {
        const bool inPack = playing() && !pack.keys().empty();
        const QStringList answers = inPack ? QStringList{tr("Reset &This Pack"), tr("Reset &Everything")}
                                           : QStringList{tr("Reset &Everything")};
        const std::optional<int> choice =
            ask(parts_.window, tr("Reset your progress?"),
                tr("Moves, ticks and times will be forgotten, in every window. This cannot be undone."), answers,
                DefaultAnswer::Cancel);
        if (choice) {
            pack.resetProgress(inPack && choice == 0 ? Pack::Extent::ThisPack : Pack::Extent::Everything);
        }
    };
    const Condition canMakeMore = [&] { return parts_.player.active() && !pack.generating(); };
    const Condition hasProgress = [this] { return parts_.progress.progress() != Progress(); };
    QMenu* packs = commands_.addMenu(menu, {.text = tr("Pac&k")});
    commands_.add(packs, {"go-on", tr("&Go On After a Win"), {}, advance, [&] { return pack.canAdvance(); }});
    commands_.add(packs, {"more", tr("Play &More Like This"), {}, [&] { pack.playMore(); }, canMakeMore});
    commands_.add(packs, {"reset-progress", tr("&Reset Progress…"), {}, reset, hasProgress});
}

} // namespace pw::ui
