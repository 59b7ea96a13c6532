// What holds whatever the game: keys, the theme, the list, plurals, and the program's own command line.
#include "tests/support/driver.h"
#include "tests/support/samples.h"

#include <QAbstractButton>
#include <QLabel>
#include <QListView>
#include <QMenuBar>
#include <QPainter>
#include <QProcess>
#include <QProxyStyle>
#include <QShortcut>

using namespace pw;
using namespace pw::test;

namespace {

/// The keys that two things in a window answer to, in whatever focus, and the letters that two items of a menu share.
QString sharedKeys(const QWidget& window) {
    QStringList keys;
    const auto add = [&keys](const QList<QKeySequence>& more, const QString& scope = {}) {
        for (const QKeySequence& key : more) {
            if (!key.isEmpty()) {
                keys << scope + key.toString();
            }
        }
    };
    for (const QAction* action : window.findChildren<QAction*>()) {
        add(action->shortcuts());
    }
    for (const QShortcut* shortcut : window.findChildren<QShortcut*>()) {
        add(shortcut->keys());
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (qobject_cast<const QMenu*>(widget) != nullptr || qobject_cast<const QMenuBar*>(widget) != nullptr) {
            for (const QAction* action : widget->actions()) {
                add({QKeySequence::mnemonic(action->text())},
                    widget->isWindow() ? widget->property("title").toString() + ": " : QString());
            }
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget); button && button->isVisible()) {
            add({button->shortcut()});
        } else if (label != nullptr && label->isVisible() && label->buddy() != nullptr) {
            add({QKeySequence::mnemonic(label->text())});
        }
    }
    QStringList shared;
    std::ranges::copy_if(keys, std::back_inserter(shared), [&](const QString& key) { return keys.count(key) > 1; });
    return shared.join(' ');
}

/// Stands in for a desktop: Qt has the style finish the palette that it takes from there.
class Desktop final : public QProxyStyle {
public:
    Desktop() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QPalette& palette) override {
        if (palette.resolveMask() == 0 || palette.color(QPalette::Link) == QPalette(Qt::white).color(QPalette::Link)) {
            palette = dark ? QPalette(Qt::black) : QPalette(Qt::white);
        }
    }

    bool dark = false;
};

void clickRow(QWidget& list, int row) {
    auto& view = dynamic_cast<QAbstractItemView&>(list);
    const QPoint point = view.viewport()->mapTo(view.window(), view.visualRect(view.model()->index(row, 0)).center());
    QTest::mouseClick(view.window()->windowHandle(), Qt::LeftButton, {},
                      point); // Through the window, to move the focus.
}

void startProgram(QProcess& program, const Sandbox& sandbox, const QString& script) {
    sandbox.write("[a]", kChess);
    program.setWorkingDirectory(sandbox.path("."));
    program.start("sh", {"-c", "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM; odd=$(printf 'd\\351j\\340'); " + script,
                         PW_WINDOW});
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoActionsShareAKey() {
        const Sandbox sandbox;
        Driver user;
        QCOMPARE(sharedKeys(user.window()), "");
        // Each shows a control that its blank puzzle lacks.
        user.paste("Kq1/nRB b\n");
        user.paste(QString(kMaze).replace("SFR EL", "SR EL"));
        user.answer("Melee");
        for (const ui::GameUi* game : ui::gameUis()) {
            user.pick({"Edit", "Add Puzzle", game->guide().title});
        }
        for (int row = 0; row < user.parts().document.rowCount(); ++row) {
            clickRow(control(user.window(), "Puzzles"), row);
            for (const Qt::Key mode : {Qt::Key_F5, Qt::Key_F4, Qt::Key_F3}) {
                user.press(mode);
                user.settle();
                QCOMPARE(sharedKeys(user.window()), "");
            }
            for (const Qt::Key dialog : {Qt::Key_G, Qt::Key_K, Qt::Key_P}) {
                user.onDialog([](QWidget& opened) {
                    const QString shared = sharedKeys(opened);
                    opened.close();
                    QCOMPARE(shared, "");
                });
                user.press(Qt::CTRL | dialog);
            }
        }
    }

    void theListDuplicatesAndRemovesByKey() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kChess);
        clickRow(control(user.window(), "Puzzles"), 0);
        QVERIFY(control(user.window(), "Puzzles").hasFocus());
        QCOMPARE(sharedKeys(user.window()), "");
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.parts().document.rowCount(), 2);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.parts().document.rowCount(), 1);
    }

    void inPlayTheKeysStayWithTheGameAfterAClickOnAList() {
        const Sandbox sandbox;
        Driver user;
        user.paste(QString(kMaze) + kMaze);
        user.press(Qt::Key_F4);
        clickRow(control(user.window(), "Puzzles"), 1);
        user.settle();
        user.press(Qt::Key_Up);
        QCOMPARE(user.parts().current.row(), 1);
        QCOMPARE(user.session().scene().timeline.steps, 1);
        clickRow(control(user.window(), "Steps"), 0);
        user.press(Qt::Key_Up);
        QCOMPARE(user.session().scene().timeline.steps, 2);
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.session().scene().timeline.steps, 1);
    }

    void rowsAreAnalysedAsTheyComeIntoViewAndPaintingStartsNothing() {
        const Sandbox sandbox;
        Driver user;
        user.paste(QString("RK/\n").repeated(100));
        const ui::ResultCache& results = user.parts().results;
        QVERIFY(results.summary(5) != nullptr && results.summary(95) == nullptr);
        auto& list = dynamic_cast<QListView&>(control(user.window(), "Puzzles"));
        QImage image(200, 70, QImage::Format_RGB32);
        QPainter painter(&image);
        QStyleOptionViewItem option;
        option.rect = image.rect();
        list.itemDelegate()->paint(&painter, option, list.model()->index(95, 0));
        user.settle();
        QVERIFY(results.summary(95) == nullptr);
        list.scrollToBottom();
        user.settle();
        QVERIFY(results.summary(95) != nullptr && results.summary(50) == nullptr);
    }

    void pluralsAreEnglish() {
        QLocale::setDefault(QLocale::c());
        QCOMPARE(tr("%n move(s) (is|are) left (so far)", nullptr, 1), "1 move is left (so far)");
        QCOMPARE(tr("%n move(s) (is|are) left", nullptr, 2500), "2,500 moves are left");
        QCOMPARE(tr("%n move(s)", nullptr, 0), "0 moves");
    }

    void theThemeFollowsTheDesktopUnlessOneIsChosen() {
        const Sandbox sandbox;
        auto* desktop = new Desktop;
        QApplication::setStyle(desktop);
        Driver user;
        const auto isDarkOnceDesktopIs = [&](bool dark) {
            desktop->dark = dark;
            QEvent change(QEvent::ThemeChange);
            QApplication::sendEvent(user.window().windowHandle(), &change);
            user.settle();
            return user.window().palette().color(QPalette::Window) == ui::darkTheme().surface;
        };
        QVERIFY(isDarkOnceDesktopIs(true));
        QVERIFY(!isDarkOnceDesktopIs(false));
        user.pick({"View", "Light"});
        QVERIFY(!isDarkOnceDesktopIs(true));
        user.pick({"View", "As the Desktop"});
        QVERIFY(ui::themeOf(user.window().palette()).dark);
    }

    void theProgramTakesQtsOptionsAndAnyFileName() {
        const Sandbox sandbox;
        QProcess program;
        startProgram(program, sandbox,
                     "cp [[]a] $odd; exec $0 -platform offscreen --style=windows -reverse -qwindowtitle x '[a]' $odd");
        const auto settings = [&] { return sandbox.read("config/puzzle-workbench/puzzle-workbench.conf"); };
        PW_EVENTUALLY(settings().contains("/d%E9j%E0") || program.state() == QProcess::NotRunning);
        program.kill();
        program.waitForFinished(kPatience);
        QVERIFY2(settings().contains("/[a]"), program.readAllStandardError().constData());

        startProgram(program, sandbox, "$0 $odd -platform offscreen --export $odd.png && head -c 4 $odd.png");
        QVERIFY(program.waitForFinished(kPatience));
        QCOMPARE(program.readAllStandardOutput(), "\x89PNG");
    }

    void noControlCharacterReachesTheTerminal() {
        const Sandbox sandbox;
        const QString name = QString::fromUtf16(u"\033]0;\007\u009b\r");
        for (const QStringList& arguments : {QStringList{name, "--export", "a.png"},
                                             {"-", "--export", name},
                                             {"--" + name},
                                             {"--puzzle", name, "-", "--export", "a.png"}}) {
            QProcess program;
            program.start(PW_WINDOW, arguments);
            QVERIFY(program.waitForFinished(kPatience) && program.exitCode() == 2);
            const QString said = program.readAllStandardError().trimmed();
            QVERIFY2(said.contains("]0;") && std::ranges::all_of(said, [](QChar one) { return one.isPrint(); }),
                     qPrintable(said));
        }
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
