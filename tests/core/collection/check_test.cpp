#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace pw;
using namespace pw::test;

namespace {

/// Such as "accepted; wrong@2 line 3: the reason", with "~" for a layout that is not exact.
QString verdictsOn(const QString& puzzles, const QString& answers) {
    QStringList texts;
    check(read(puzzles.toStdString()).puzzles, answers.toStdString(), [&](std::size_t, const Verdict& verdict) {
        QString text = nameOf(verdict.grade).data() + (verdict.step ? QString("@%1").arg(*verdict.step) : "");
        if (verdict.grade == Grade::Wrong) {
            text += QString(" line %1: %2").arg(verdict.line).arg(verdict.reason.c_str());
        }
        texts << text + (verdict.exactFormat || verdict.grade == Grade::Wrong ? "" : "~");
    });
    return texts.join("; ");
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void answersAreJudged_data() {
        QTest::addColumn<QString>("puzzles");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("verdicts");
        const QString rooks = "3 3\nR A1\nR A2\nR A3\n";
        const QString two = rooks + kLostChess;
        const QString fork = "Fork\n3 1 N 1 1\n2 1 NFR *\n2 2 EL *\n1 2 NL *\n0\n";
        const QString right = "R: A1 -> A2\nR: A2 -> A3\n";
        QTest::newRow("exact") << two << right + "\nNo solution\n" << "accepted; accepted";
        QTest::newRow("no blank line") << two << right + "no solution\n" << "accepted; accepted~";
        QTest::newRow("crlf") << rooks << QString(right).replace("\n", "\r\n") << "accepted~";
        QTest::newRow("double spaced") << two << "r a1->a2\n\nr a2->a3\n\nNo solution\n" << "accepted~; accepted";
        QTest::newRow("not the lowest") << rooks << "R: A1 -> A2\nR: A3 -> A2\n" << "suboptimal@2";
        QTest::newRow("any is good outside the contest") << "RRR/\n" << "Rc1xb1\nRb1xa1\n" << "accepted";
        QTest::newRow("blocked") << two << "R: A1 -> A3\nR: A2 -> A3\n\nNo solution\n"
                                 << "wrong@1 line 1: the rook on A1 is blocked by A2; accepted";
        QTest::newRow("unfinished") << two << "R: A1 -> A2\n\nNo solution\n"
                                    << "wrong line 1: the answer ends with 2 pieces on the board; accepted";
        QTest::newRow("lone piece") << "1 1\nK A1\n" + two << "\n" + right + "\nNo solution\n"
                                    << "accepted; accepted; accepted";
        QTest::newRow("missing") << two << right << "accepted; wrong line 3: the answer is missing";
        QTest::newRow("extra") << kLostChess << "No solution\n\nDone\n"
                               << "wrong line 3: there is an extra answer: \"Done\"";
        QTest::newRow("route") << kMaze << kMazeAnswer << "accepted";
        QTest::newRow("detour") << fork << "Fork\n  (3,1) (2,1) (2,2) (1,2) (1,1)\n" << "suboptimal";
        QTest::newRow("against a sign") << fork << "Fork\n(3,1) (2,1) (2,2)\n(3,2)\n"
                                        << "wrong@3 line 3: travelling east, (2,2) allows only left, not right";
        QTest::newRow("past the goal") << fork << "Fork\n(3,1) (2,1) (1,1) (1,2)\n"
                                       << "wrong@3 line 2: the route has already ended at the goal (1,1)";
        QTest::newRow("first maze skipped")
            << fork + kMaze << kMazeAnswer << "wrong line 1: the answer is missing; accepted";
        QTest::newRow("false denial") << fork << "Fork\n  No Solution Possible\n"
                                      << "wrong line 2: there is a solution, in 2 moves";
        QTest::newRow("replay") << kCascade << kCascadeAnswer << "accepted";
        QTest::newRow("false replay") << kCascade << "2\n...\n...\n..D\n..D\n"
                                      << "wrong line 3: at rest (2,3) holds \"D\", not \".\"";
        QTest::newRow("builds") << "3\n8 1\n2 2\n2 2\n"
                                << "1\nA\nA\nA\nA\nA\nA\nA\nA\n1\nA.\nAA\n1\nz z\nz z\n"
                                << "suboptimal; wrong line 11: the grid must be full, but (1,2) is empty; accepted~";
    }

    void answersAreJudged() {
        QFETCH(QString, puzzles);
        QFETCH(QString, answers);
        QFETCH(QString, verdicts);
        QCOMPARE(verdictsOn(puzzles, answers), verdicts);
    }

    void aStoppedSearchJudgesNoDenial() {
        std::optional<Grade> grade;
        check(
            read(kMaze).puzzles, "SAMPLE\n  No Solution Possible\n",
            [&](std::size_t, const Verdict& verdict) { grade = verdict.grade; }, {}, Control::Seconds(0));
        QCOMPARE(grade, Grade::Stopped);
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "check_test.moc"
