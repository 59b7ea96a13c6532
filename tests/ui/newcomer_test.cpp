// What a newcomer meets: no answer unasked, plain words, controls that stay put, small screens and screen readers.
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/common/own_folders.h"

#include <QAccessible>
#include <QFileDialog>
#include <QLabel>
#include <QProcess>
#include <QScreen>
#include <QScrollArea>

using namespace pw;
using namespace pw::test;

namespace {

constexpr const char* kLooseNazo = R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
    "grid": ["R.....", "R....."], "steps": ["RG", "RG"], "goal": {"kind": "chain", "number": 1}}]})";
/// Three moves by the top row, or five by the bottom one.
constexpr const char* kTwoWays = "Two\n2 1 E 1 3\n2 2 ELR *\n1 2 NR *\n3 2 SL *\n3 3 EL *\n2 3 NF *\n0\n";

QString visibleWords(const QWidget& window) {
    QString words;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        words += widget->isVisible() ? widget->property("text").toString().remove('&') + '\n' : QString();
    }
    return words;
}

/// Qt tells a screen reader of each widget that is shown, and the reader speaks those that are notifications.
struct NotificationListener final : QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            const QAccessibleInterface* shown = QAccessible::queryAccessibleInterface(watched);
            if (shown != nullptr && shown->role() == QAccessible::Notification) {
                heard << shown->text(QAccessible::Name);
            }
        }
        return false;
    }

    QStringList heard;
};

} // namespace

class NewcomerTest : public QObject {
    Q_OBJECT

private slots:

    void noAnswerShowsUntilItIsAskedFor_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("spoiler");
        QTest::newRow("chess") << kChess << "->";
        QTest::newRow("nazo") << kLooseNazo << "part at";
        QTest::newRow("cascade") << "6 4\n....\n....\n....\n.Y..\n.XY.\nXXYY\n" << "column";
    }

    void noAnswerShowsUntilItIsAskedFor() {
        QFETCH(QString, puzzle);
        QFETCH(QString, spoiler);
        const Sandbox sandbox;
        Driver user;
        user.paste(puzzle);
        const QImage shown = user.canvas().grab().toImage();
        QVERIFY(!(user.label("headline") + user.label("facts")).contains(spoiler));
        user.openTab("Details");
        QVERIFY(user.label("measures").contains(spoiler));
        user.parts().services.preferences.setOverlays(user.parts().current.game()->kind(), 0);
        QCOMPARE(user.canvas().grab().toImage(), shown);
    }

    void rivalsDrawNoArrowOfALaterPosition() {
        const Sandbox sandbox;
        Driver user;
        // The rooks must merge first; then the survivor takes the pawns in either order.
        user.paste("P1P/3/R1R\n");
        const QImage plain = user.canvas().grab().toImage();
        user.toggleOverlay("Rivals");
        const QImage marked = user.canvas().grab().toImage();
        QVERIFY(marked != plain);
        // No pawn can capture now, so nothing may cross the square between them.
        const ui::Canvas& canvas = user.canvas();
        const QRect between(canvas.pixelOf({1.1, 0.1}), canvas.pixelOf({1.9, 0.9}));
        QCOMPARE(marked.copy(between), plain.copy(between));
    }

    void aHintInTheEditorGivesOneClueEvenAfterAWin() {
        const Sandbox sandbox;
        Driver user;
        user.paste("RP1/3\n");
        user.press(Qt::Key_F4);
        user.settle();
        user.drag({{2, 1}, {2, 2}});
        QCOMPARE(user.label("playHeadline"), "Solved!");
        user.press(Qt::Key_F3);
        user.click("Hint");
        user.settle();
        QCOMPARE(user.label("playMessage"), "Only one capture is possible. Ask again for the move.");
        QVERIFY(!user.parts().player.hasMoved());
    }

    void anUnfinishedPuzzleSaysWhatToDoNext() {
        const Sandbox sandbox;
        Driver user;
        user.answer("Solo Chess");
        for (const auto& [keys, step] : {std::pair("Ctrl+1", "Place the pieces"),
                                         {"Ctrl+2", "Draw a route"},
                                         {"Ctrl+3", "Paint blocks, or press Solve"},
                                         {"Ctrl+4", "Add the pairs"}}) {
            user.press(QKeySequence(keys));
            user.settle();
            QCOMPARE(user.label("headline"), step);
            QCOMPARE(control(user.window(), "headline").property("tone").toInt(), static_cast<int>(ui::Tone::Plain));
        }
    }

    void aDesignersWordsAreOneClickFurther() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kMaze);
        QVERIFY2(user.label("facts").endsWith(" for 3×3"), qPrintable(user.label("facts")));
        const QStringList words{"Ties", "holes", "Decisions", "rating"};
        for (const QString& word : words) {
            QVERIFY2(!visibleWords(user.window()).contains(word, Qt::CaseInsensitive), qPrintable(word));
        }
        user.openTab("Details");
        for (const QString& word : words) {
            QVERIFY2(visibleWords(user.window()).contains(word), qPrintable(word));
        }
        user.paste(kLooseNazo);
        QVERIFY2(user.label("facts").contains(" for 2 pairs"), qPrintable(user.label("facts")));
    }

    void noMessageNamesAFlag_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a grid of two games") << "RB\nBR\n";
        QTest::newRow("a link of two games") << "https://www.puyop.com/s/10g_1a\n";
    }

    void noMessageNamesAFlag() {
        QFETCH(QString, text);
        const Sandbox sandbox;
        Driver user;
        QString said;
        user.onDialog([&](QWidget& dialog) {
            said = visibleWords(dialog);
            click(dialog, "Cascade");
        });
        user.paste(text);
        user.settle();
        QVERIFY(said.contains("Which game"));
        QVERIFY2(!(said + visibleWords(user.window())).contains("--"), qPrintable(said));
    }

    void anotherEncodingIsChosenByItsPreview() {
        const Sandbox sandbox;
        Driver user;
        QString said;
        user.onDialog([&](QWidget& dialog) {
            said = visibleWords(dialog);
            click(dialog, "Japanese");
        });
        user.drop(QUrl::fromLocalFile(sandbox.write("old.txt", "\x92\xA9\n2K/R1P\n")));
        user.settle();
        QVERIFY2(said.contains("(shift_jis): 朝") && said.contains("(windows-1252): ’©") && !said.contains("--"),
                 qPrintable(said));
        QCOMPARE(user.parts().document.puzzles().at(0).name, "朝");
        // Saving over it would change its encoding.
        QVERIFY(user.parts().document.origin().path.isEmpty());
    }

    void noVerdictMovesTheControls() {
        const Sandbox sandbox;
        Driver user;
        user.window().resize(1016, 560);
        const auto places = [&] {
            return QList{control(user.window(), "Pages of the side panel").mapTo(&user.window(), QPoint()),
                         control(user.window(), "Build longest chain").mapTo(&user.window(), QPoint())};
        };
        user.press(Qt::CTRL | Qt::Key_3);
        const QList<QPoint> first = places();
        user.paste("6 4\n....\n....\n....\n.Y..\n.XY.\nXXYY\n");
        QCOMPARE(places(), first);
        typeInto(user.window(), "Colours", "2");
        user.click("Build longest chain");
        user.settle();
        QCOMPARE(places(), first);
        dynamic_cast<QLabel&>(control(user.window(), "facts")).setText(QString("A long verdict. ").repeated(50));
        QCOMPARE(places(), first);
    }

    void keysHintsAndStepsNameADirectionAlike() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kTwoWays);
        user.press(Qt::Key_F4);
        user.settle();
        user.press(QKeySequence("Right, Left"));
        QCOMPARE(user.status(), "From (2,2), your line goes up or down.");
        user.press(QKeySequence("Ctrl+H, Ctrl+H, Ctrl+H"));
        user.settle();
        QCOMPARE(user.label("playMessage"), "Go up to (1,2).");
        user.press(QKeySequence("Up, Right"));
        QCOMPARE(user.parts().current.game()->stepText(user.session().scene(), 2), "up to (1,2)");
        QCOMPARE(user.parts().current.game()->stepText(user.session().scene(), 3), "right to (1,3)");
        QVERIFY(user.label("playMessage").startsWith("No route is shorter."));
    }

    void aWinByALongerRouteSaysSo() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kTwoWays);
        user.press(Qt::Key_F4);
        user.settle();
        user.press(QKeySequence("Right, Down, Right, Up"));
        user.press(Qt::Key_Up);
        QVERIFY(user.label("playMessage").startsWith("Your route took 5 moves, and the shortest takes 3."));
    }

    void everyScreenFitsASmallWindow() {
        const Sandbox sandbox;
        Driver user;
        const QSize room(952, 500); // 1920×1080 at twice the scale, less a frame.
        user.window().resize(room);
        const auto fits = [&] {
            user.settle();
            const auto overflows = [](const QScrollArea* area) {
                return area->isVisible() && area->widget()->width() > area->viewport()->width();
            };
            return user.window().size() == room &&
                   user.window().minimumSizeHint().boundedTo(room) == user.window().minimumSizeHint() &&
                   std::ranges::none_of(user.window().findChildren<QScrollArea*>(), overflows);
        };
        QVERIFY(fits());
        for (const char* puzzle : {kChess, kMaze, kCascade, kLooseNazo}) {
            user.paste(puzzle);
            for (const char* keys : {"F5", "Ctrl+J", "F4", "F3", "F7", "Ctrl+J"}) {
                user.press(QKeySequence(keys));
                QVERIFY2(fits(), qPrintable(keys + QDebug::toString(user.window().minimumSizeHint())));
            }
        }
    }

    /// On a screen of its own, which only a new process can have.
    void everyDialogFitsAScreenAtTwiceTheScale() {
        const Sandbox sandbox;
        const QSize screen = QGuiApplication::primaryScreen()->availableSize();
        if (screen != QSize(960, 540)) {
            const QString layout = sandbox.write(
                "screen.json",
                R"({"screens": [{"name": "s", "width": 960, "height": 540, "logicalDpi": 96, "logicalBaseDpi": 96}]})");
            QVERIFY(qEnvironmentVariableIsEmpty("PW_SMALL_SCREEN"));
            QProcess again;
            again.start("env", {"PW_SMALL_SCREEN=1", QCoreApplication::applicationFilePath(), "-platform",
                                "offscreen:configfile=" + layout, QTest::currentTestFunction()});
            QVERIFY(again.waitForFinished(kPatience));
            QVERIFY2(again.exitCode() == 0, again.readAllStandardOutput().constData());
            return;
        }
        {
            Driver onALargerScreen;
            onALargerScreen.window().resize(1016, 560);
            onALargerScreen.window().saveLayout();
        }
        const ui::MainWindow restored;
        QCOMPARE(restored.size().boundedTo(screen), restored.size());

        Driver user;
        user.paste(kLooseNazo);
        for (const char* keys : {"Ctrl+P", "Ctrl+G", "Ctrl+K", "F1", "Ctrl+/", "Ctrl+O", "Ctrl+E"}) {
            QSize size;
            user.onDialog([&](QWidget& dialog) {
                size = dialog.size() + QSize(8, 40);
                dialog.close();
            });
            user.press(QKeySequence(keys));
            QVERIFY2(size.isValid() && size.boundedTo(screen) == size, keys);
        }
    }

    void enterPressesTheFocusedButton() {
        const Sandbox sandbox;
        Driver user;
        control(user.window(), "Arrow maze: Solve your own").setFocus();
        user.press(Qt::Key_Return);
        QCOMPARE(user.parts().document.rowCount(), 1);
    }

    void noKeyOfPlayChangesTheCollection() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kChess);
        user.press(Qt::Key_F4);
        user.settle();
        const quint64 revision = user.parts().document.revision();
        user.press(QKeySequence("Ctrl+Del, Del, Ctrl+D, Ctrl+L"));
        QCOMPARE(user.parts().document.revision(), revision);
    }

    void aWinIsToldOnlyWhenItsChainHasRun() {
        const Sandbox sandbox;
        Driver user(true);
        user.paste(QString(kLooseNazo).replace(R"("RG", "RG")", R"("RR")"));
        user.press(Qt::Key_F4);
        user.settle();
        user.press(QKeySequence("1, Down"));
        QVERIFY(user.parts().player.won() && user.parts().playback.moving());
        QVERIFY(!visibleWords(user.window()).contains("Solved!") &&
                !visibleWords(user.window()).contains("1 of 1 solved"));
        PW_EVENTUALLY(user.label("playHeadline") == "Solved!");
        QVERIFY(!user.parts().playback.moving() && hasControl(user.window(), "goOn"));
    }

    void fileDialogsNeverStartInOurDataFolder() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("mine/board.txt", kChess));
        user.press(Qt::Key_F4);
        user.settle();
        user.pick({"Puzzle", "Pack", "Play More"});
        PW_EVENTUALLY(ui::isInDataFolder(user.parts().document.origin().path));
        QString folder;
        user.onDialog([&](QWidget& dialog) {
            folder = dynamic_cast<QFileDialog&>(dialog).directory().path();
            dialog.close();
        });
        user.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(folder, sandbox.path("mine"));
    }

    void aPartlyReadableFileShowsItsProgress() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("club.fen", "RP1/3\nRP2/4\nRP3/9\n"));
        QCOMPARE(user.parts().document.rowCount(), 2);
        user.press(Qt::Key_F4);
        user.settle();
        user.drag({{2, 1}, {2, 2}});
        user.press(Qt::CTRL | Qt::Key_W);
        user.settle();
        QVERIFY(visibleWords(user.window()).contains("1 of 2 solved"));
    }

    void aScreenReaderHearsBannersAndTheHeldPair() {
        const Sandbox sandbox;
        Driver user;
        NotificationListener listener;
        qApp->installEventFilter(&listener);
        const QStringList messages{"First.", "Second."};
        for (const QString& message : messages) {
            user.parts().services.messenger.showNotice({.message = message});
        }
        QCOMPARE(listener.heard, messages);
        user.paste(kLooseNazo);
        user.press(Qt::Key_F4);
        user.settle();
        const auto spoken = [&] {
            return QAccessible::queryAccessibleInterface(&user.canvas())->focusChild()->text(QAccessible::Name);
        };
        user.press(Qt::Key_Right);
        QCOMPARE(spoken(), "Holding red below green, over column 4.");
        user.press(Qt::Key_X);
        QCOMPARE(spoken(), "Holding red over column 4, and green over column 5.");
    }
};

QTEST_MAIN(NewcomerTest)
#include "newcomer_test.moc"
