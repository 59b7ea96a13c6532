// Setting up a board, a maze and a grid from the start page, solving each, and exporting an answer that a judge takes.
#include "core/chess/board.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"

#include <QProcess>

using namespace pw;
using namespace pw::test;

namespace {

constexpr const char* kLostMaze =
    "NOSOLUTION\n3 1 N 3 2\n1 1 WL NR *\n1 2 NL ER *\n2 1 SL WR NFR *\n2 2 SR EL *\n0\nEND\n";

QByteArray exported(Driver& user, const Sandbox& sandbox, const QString& command = "Solution as Text") {
    QFile::remove(sandbox.path("answer.out"));
    user.chooseFile(sandbox.path("answer.out"));
    user.pick({"File", "Export", command});
    user.settle();
    return sandbox.read("answer.out");
}

bool solvesAndSteps(Driver& user) {
    user.click("Solve");
    user.settle();
    user.press(QKeySequence("Right, Right"));
    return user.canvas().scene().playhead == 2;
}

/// Empty if `check --strict` accepts the last export.
QString complaint(const Sandbox& sandbox, const QByteArray& puzzles) {
    QProcess check;
    check.setProcessChannelMode(QProcess::MergedChannels);
    check.start(PW_CLI, {"check", "--strict", sandbox.write("puzzles.in", puzzles), sandbox.path("answer.out")});
    return check.waitForFinished(kPatience) && check.exitCode() == 0 ? QString() : "rejected: " + check.readAll();
}

void resize(Driver& user, int rows, int columns) {
    typeInto(user.window(), "Rows", QString::number(rows));
    typeInto(user.window(), "Columns", QString::number(columns));
}

/// Copies a 3×3 maze that starts at the bottom left from its contest text, a click for each arrow.
void drawMaze(Driver& user, const QString& text) {
    const QStringList lines = text.split('\n');
    user.press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), lines[0]);
    user.press(Qt::Key_Return);
    resize(user, 3, 3);
    user.click("Goal");
    user.click(Cell{lines[1].section(' ', 3, 3).toInt(), lines[1].section(' ', 4, 4).toInt()});
    user.click("Arrows");
    for (const QString& line : lines.filter("*")) {
        const QStringList words = line.split(' ');
        for (const QString& sign : words.mid(2, words.size() - 3)) {
            const maze::State arrival{{words[0].toInt(), words[1].toInt()},
                                      maze::kHeadings[maze::kHeadingLetters.find(sign[0].toLatin1())]};
            for (const QChar turn : sign.mid(1)) {
                user.click(maze::Arrow{arrival, maze::kTurns[maze::kTurnLetters.find(turn.toLatin1())]});
            }
        }
    }
}

} // namespace

class FirstJobsTest : public QObject {
    Q_OBJECT

private slots:
    void theContestsBoard() {
        const Sandbox sandbox;
        Driver user;
        user.answer("The contest problem");
        user.click("Chess solitaire: Solve your own");
        // Each square is found by its label, as the status bar gives it.
        for (const auto& [piece, label] :
             {std::pair("Knight", "E3"), {"Queen", "C1"}, {"Rook", "C2"}, {"Bishop", "C4"}, {"Rook", "A3"}}) {
            user.click(piece);
            for (int index = 0; index < 25; ++index) {
                if (const Cell square{index / 5 + 1, index % 5 + 1}; user.canvas().describe(square).startsWith(label)) {
                    user.click(square);
                }
            }
        }
        QVERIFY(solvesAndSteps(user));
        QCOMPARE(exported(user, sandbox), kChessAnswer);
        QCOMPARE(complaint(sandbox, kChess), "");
    }

    void theContestsMazes() {
        const Sandbox sandbox;
        Driver user;
        user.click("Arrow maze: Solve your own");
        drawMaze(user, kMaze);
        QVERIFY(solvesAndSteps(user));
        QCOMPARE(exported(user, sandbox), kMazeAnswer);
        QCOMPARE(complaint(sandbox, kMaze), "");
        user.pick({"Edit", "Add Puzzle", "Arrow maze"});
        drawMaze(user, kLostMaze);
        QCOMPARE(exported(user, sandbox, "All Solutions"),
                 QByteArray(kMazeAnswer) + "NOSOLUTION\n  No Solution Possible\n");
        QCOMPARE(complaint(sandbox, QByteArray(kMaze) + kLostMaze), "");
    }

    void aGridToFill_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("solved") << "Solve";
        QTest::newRow("built") << "Build longest chain";
    }

    void aGridToFill() {
        QFETCH(QString, button);
        const Sandbox sandbox;
        Driver user;
        user.click("Cascade: Solve your own");
        resize(user, 5, 7);
        user.click(button);
        user.settle();
        user.press(QKeySequence("F6, Right, Right"));
        QCOMPARE(user.canvas().scene().playhead, 2);
        const QByteArray answer = exported(user, sandbox);
        QVERIFY2(answer.startsWith("8\n") && !answer.contains('.'), answer.constData());
        QCOMPARE(complaint(sandbox, "1\n5 7\n"), "");
        user.press(Qt::Key_Escape);
        QCOMPARE(exported(user, sandbox, "All Solutions"), answer);
    }

    void aBuiltGridThatIsChangedIsReplayed() {
        const Sandbox sandbox;
        Driver user;
        user.click("Cascade: Solve your own");
        user.click("Build longest chain");
        user.settle();
        const QByteArray built = exported(user, sandbox);
        user.click(Cell{1, 1}, Qt::RightButton);
        exported(user, sandbox);
        QCOMPARE(complaint(sandbox, user.written("grid").toUtf8()), "");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(exported(user, sandbox), built);
    }

    void whatWasSavedUnfinishedIsSolvedAlike() {
        const Sandbox sandbox;
        Driver user;
        const QByteArray unnamed = R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
            {"kind": "maze", "size": [2, 2], "entrance": [2, 1, "N"], "goal": [1, 2], "signs": ["1 1 NR"]}]})";
        user.paste(unnamed);
        QCOMPARE(exported(user, sandbox), "Maze1\n  (2,1) (1,1) (1,2)\n");
        QCOMPARE(complaint(sandbox, unnamed), "");
        user.paste(
            R"({"format": "puzzle-workbench", "version": 1, "puzzles": [{"kind": "cascade", "grid": ["...", "...", "..."]}]})");
        QVERIFY(solvesAndSteps(user));
        exported(user, sandbox);
        QCOMPARE(complaint(sandbox, "1\n3 3\n"), "");
    }

    void everyNazoSolutionIsExportedAsAnAnswer() {
        const Sandbox sandbox;
        Driver user;
        const QByteArray puzzle = R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
            "grid": ["R.....", "R....."], "steps": ["RR"], "goal": {"kind": "chain", "number": 1}}]})";
        user.paste(puzzle);
        user.click("Solve");
        user.settle();
        user.click("Next solution");
        QCOMPARE(exported(user, sandbox), "RR 12\n");
        QCOMPARE(complaint(sandbox, puzzle), "");
    }

    void aPresetSetsSizeRulesAndNotation_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("fields");
        QTest::newRow("boxed") << "Solitaire Chess 4×4" << "4 classic algebraic";
        QTest::newRow("contest") << "The contest problem" << "5 classic contest";
        QTest::newRow("solo") << "Solo Chess" << "8 solo algebraic";
        QTest::newRow("melee") << "Melee" << "8 melee algebraic";
    }

    void aPresetSetsSizeRulesAndNotation() {
        QFETCH(QString, preset);
        QFETCH(QString, fields);
        const Sandbox sandbox;
        Driver user;
        user.answer(preset);
        user.press(Qt::CTRL | Qt::Key_1);
        const auto& board = user.parts().current.puzzle()->position.as<chess::Board>();
        QCOMPARE(QString("%1 %2 %3")
                     .arg(board.size.rows)
                     .arg(chess::kRuleNames[static_cast<std::size_t>(board.rules)].data(),
                          board.notation == chess::Notation::Contest ? "contest" : "algebraic"),
                 fields);
    }

    void aTextWithNoRulesAsksForThem() {
        const Sandbox sandbox;
        Driver user;
        const auto rulesAt = [&](int row) { return user.parts().document.at(row).position.as<chess::Board>().rules; };
        user.paste(kChess);
        QCOMPARE(user.banner(), "");
        user.paste("Kq1/nRB b\nRn1/3\n");
        QVERIFY(user.banner().startsWith("Which rules"));
        user.click("Melee");
        PW_EVENTUALLY(user.parts().document.rowCount() == 3 && rulesAt(2) == chess::Rules::Melee);
        QVERIFY(rulesAt(0) == chess::Rules::Classic && rulesAt(1) == chess::Rules::Melee);
        QCOMPARE(user.banner(), "");

        user.paste("RP1/3\n");
        user.click(Cell{1, 1});
        QCOMPARE(user.banner(), ""); // Reading the text again would lose this edit.

        user.answer("Discard");
        user.drop(QUrl::fromLocalFile(sandbox.write("board.fen", "RP1/3\n")));
        user.click("Solo");
        PW_EVENTUALLY(rulesAt(0) == chess::Rules::Solo);
    }
};

QTEST_MAIN(FirstJobsTest)
#include "first_jobs_test.moc"
