// Under default settings, the window gives no wrong result, loses nothing and leaks nothing.
#include "core/chess/board.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/common/own_folders.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>

using namespace pw;
using namespace pw::test;

namespace {

/// Its first solutions come at once, and counting them all would take years.
constexpr const char* kEndlessNazo = R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
    "grid": ["......"], "steps": ["RG", "BY", "RG", "BY", "RG", "BY", "PP", "PP", "GB", "YR", "RG", "BY", "RG", "PG"],
    "goal": {"kind": "chain", "number": 5}}]})";

bool isPrivate(const QString& folder) {
    constexpr auto kOthers =
        QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    return QFileInfo(folder).isDir() && !QFile::permissions(folder).testAnyFlags(kOthers);
}

} // namespace

class SafeDefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aPartialVerdictNeverReplacesAnExactOne() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kChess);
        const ui::Document& document = user.parts().document;
        ui::ResultCache& results = user.parts().results;
        for (const Summary& partial : {Summary{.status = Status::Solved, .solutions = 2, .exact = false}, Summary()}) {
            results.record(document.idAt(0), document.at(0).position, partial);
            QVERIFY(results.summary(0)->exact && results.summary(0)->solutions == 9U);
        }
    }

    void aBuildNeverLandsOnADuplicate() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kCascade);
        user.press(QKeySequence("Ctrl+D, Ctrl+PgUp"));
        user.settle();
        const AnyValue drawn = user.parts().current.puzzle()->position;
        QTest::mouseClick(&control(user.window(), "Build longest chain"), Qt::LeftButton);
        user.parts().current.select(1); // Before any event can deliver the grid.
        user.settle();
        QVERIFY(user.parts().document.at(1).position == drawn);
    }

    void reloadingKeepsTheKindAndTheRules() {
        const Sandbox sandbox;
        Driver user;
        const QString path = sandbox.write("board.txt", "RB\nBR\n");
        user.parts().files.open({path}, {.kind = "chess", .values = {{"rules", "solo"}}});
        user.settle();
        user.click(Cell{1, 1}, Qt::RightButton);
        sandbox.write("board.txt", "RR\nBB\n");
        user.answer("Reload");
        user.press(Qt::CTRL | Qt::Key_S);
        PW_EVENTUALLY(!user.parts().document.modified());
        QCOMPARE(user.written("fen"), "RR/BB\n");
        QVERIFY(user.parts().current.puzzle()->position.as<chess::Board>().rules == chess::Rules::Solo);
    }

    void aLiveAnalysisCanBeStoppedAndToldToGoOn() {
        const Sandbox sandbox;
        Driver user;
        user.parts().files.open({sandbox.write("long.puzzle", kEndlessNazo)});
        PW_EVENTUALLY(hasControl(user.window(), "Stop analysing"));
        user.click("Stop analysing");
        user.settle();
        QVERIFY(!user.label("headline").contains("No solution") && !user.label("headline").contains("· unique"));
        user.click("Go on analysing");
        QVERIFY(user.parts().current.analysing());
    }

    void noLiveWorkRunsForEver() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kEndlessNazo);
        QVERIFY(hasControl(user.window(), "Go on analysing"));
        user.press(Qt::Key_F4);
        user.settle();
        QCOMPARE(user.label("playMessage"), "");
    }

    void copyingLeavesTheNotesBehind() {
        const Sandbox sandbox;
        Driver user;
        user.paste(R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
            {"kind": "chess", "rules": "solo", "notes": "a secret", "board": ["RP"]}]})");
        user.press(Qt::CTRL | Qt::Key_C);
        user.settle();
        const QString copied = QApplication::clipboard()->text();
        QVERIFY2(copied.contains("solo") && !copied.contains("secret"), qPrintable(copied));
    }

    void ourFoldersAreClosedToOthers() {
        const Sandbox sandbox;
        // As an earlier version left it.
        const QString top = QFileInfo(sandbox.write("data/puzzle-workbench/old", "")).path();
        QVERIFY(QFile::setPermissions(top, QFile::permissions(top) | QFile::ReadOther | QFile::ExeOther));
        Driver user;
        user.paste(kChess);
        const QString recovery = ui::dataFolder() + "/recovery";
        PW_EVENTUALLY(!QDir(recovery).entryList({"*.puzzle"}).isEmpty());
        for (const QString& folder : {top, ui::dataFolder(), recovery, sandbox.path("config/puzzle-workbench")}) {
            QVERIFY2(isPrivate(folder), qPrintable(folder));
        }
        QVERIFY(!isPrivate(sandbox.path("data")));
    }

    void aCharacterWithNoFontIsNamedBeforePrinting() {
        const Sandbox sandbox;
        Driver user;
        const QString rare = QString::fromUcs4(U"\U00017000");
        if (QFontMetrics(QFont()).inFontUcs4(0x17000)) {
            QSKIP("This machine has a font for Tangut.");
        }
        user.paste(R"({"format": "puzzle-workbench", "version": 1, "puzzles": [{"kind": "chess", "name": "Café )" +
                   rare + R"(", "board": ["RP"]}]})");
        QString said;
        user.onDialog([&](QWidget& dialog) {
            user.onDialog([&](QWidget& question) {
                said = question.property("text").toString();
                click(question, "Cancel");
            });
            click(dialog, "Save PDF…");
            PW_EVENTUALLY(!said.isEmpty());
            dialog.close();
        });
        user.press(Qt::CTRL | Qt::Key_P);
        QVERIFY2(said.contains("1 character") && said.contains("U+17000") && said.contains("fonts-noto-core"),
                 qPrintable(said));
    }
};

QTEST_MAIN(SafeDefaultsTest)
#include "safe_defaults_test.moc"
