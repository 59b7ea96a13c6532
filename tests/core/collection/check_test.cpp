#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "tests/support/property.h"
#include "tests/support/samples.h"

#include <QTest>

#include <rapidcheck.h>

using namespace pw;
using namespace pw::test;

namespace {

/// Such as "accepted; wrong@2 line 3: the reason", with "~" for a layout that is not exact.
QString verdictsOn(const QString& puzzles, const QString& answers) {
    QStringList texts;
    check(read(puzzles.toStdString()).puzzles, answers.toStdString(), [&](std::size_t, const CheckResult& result) {
        QString text = nameOf(result.grade).data() + (result.step ? QString("@%1").arg(*result.step) : "");
        if (result.grade == Grade::Wrong) {
            text += QString(" line %1: %2").arg(result.line).arg(result.reason.c_str());
        }
        texts << text + (result.exactFormat || result.grade == Grade::Wrong ? "" : "~");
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
        const QString fen = "2K/R1P\n";
        for (const char* other :
             {"a1-c1\nc1-c2", "a1c1 c1c2", "1. Ra1xc1 2. Rc1xc2#", "Ra1->Pc1, Rc1->Kc2", "♖a1×c1 ♖c1→c2", "Rxc1 Rcxc2",
              "Move 1: rook on a1 takes pawn on c1\nMove 2: wR c1 x bK c2", "[('a1', 'c1'), ('c1', 'c2')]"}) {
            QTest::newRow(other) << fen << other << "accepted~";
        }
        QTest::newRow("wrong mover") << fen << "Qa1-c1 c1-c2"
                                     << "wrong@1 line 1: the piece on a1 is a rook, not a queen";
        QTest::newRow("wrong victim") << fen << "a1-c1\nc1xQc2"
                                      << "wrong@2 line 2: the piece on c2 is a king, not a queen";
        QTest::newRow("short and unclear")
            << "RKR/" << "Rxb1" << "wrong line 1: the capture on b1 fits no legal move, or more than one";
        for (const char* changed : {"Ra-1xc1", "Ra1xc1.0", "Ra1 0xc1"}) {
            QTest::newRow(changed)
                << fen << changed
                << QString("wrong line 1: expected a move such as \"Qa3xc1\", but found \"%1\"").arg(changed);
        }
        QTest::newRow("dashes") << fork << "Fork\n(3,1)-(2,1)->(1,1)\n" << "accepted~";
        QTest::newRow("minus") << fork << "Fork\n(3,1) (2,1) (-1,1)\n" << "wrong@2 line 2: (-1,1) is not next to (2,1)";
        QTest::newRow("regrouped") << fork << "Fork\n(3,1,2) (1,1,1)\n"
                                   << "wrong line 2: expected intersections such as (3,1), or \"No Solution "
                                      "Possible\", but found \"(3,1,2) (1,1,1)\"";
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

    void ourOwnAnswersAreExactInAnyMix() {
        std::vector<Puzzle> stock;
        for (const char* text :
             {kChess, kLostChess, "K/", "2K/R1P", kMaze, "M\n1 1 S 2 2\n0\n", kCascade, "1 1 2\n1 1 2\n", "1\n2 3\n"}) {
            stock.push_back(read(text).puzzles.at(0));
        }
        const std::vector<std::string> names{"",           "A",  "7",   "a1c1",   "No solution", "two\u00A0words",
                                             "two\nlines", " ,", "```", "\x1B[0m"};
        const auto entry = rc::gen::pair(rc::gen::inRange<std::size_t>(0, stock.size()), rc::gen::elementOf(names));
        QVERIFY(holdsForAll(1500, [&] {
            std::vector<Puzzle> puzzles;
            for (const auto& [index, name] :
                 *rc::gen::scale(0.1, rc::gen::container<std::vector<std::pair<std::size_t, std::string>>>(
                                          rc::gen::resize(100, entry)))) {
                puzzles.emplace_back(stock[index]).name = name;
            }
            std::string answers;
            solveEach(puzzles, [&](std::size_t index, const Answer& answer) {
                answers += textWithSeparator(puzzles, index, answer);
            });
            check(puzzles, answers, [](std::size_t, const CheckResult& result) {
                RC_ASSERT(result.reason + result.layoutFault == (result.grade == Grade::Accepted ? result.reason : ""));
                RC_ASSERT(result.exactFormat);
            });
        }));
    }

    void aFaultOfLayoutIsShownWithItsLine_data() {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("fault");
        QTest::newRow("crlf") << "Ra1xc1\r\nRc1xc2\r\n" << R"(line 1: expected "Ra1xc1", but found "Ra1xc1\r")";
        QTest::newRow("space") << "Ra1xc1\nRc1xc2 \n" << R"(line 2: expected "Rc1xc2", but found "Rc1xc2 ")";
        QTest::newRow("no end") << "Ra1xc1\nRc1xc2"
                                << R"(line 2: expected "Rc1xc2", but found "Rc1xc2" with no line end)";
        QTest::newRow("blank") << "Ra1xc1\nRc1xc2\n\n" << "line 3: expected nothing more, but found a blank line";
    }

    void aFaultOfLayoutIsShownWithItsLine() {
        QFETCH(QString, answers);
        QString found;
        check(read("2K/R1P").puzzles, answers.toStdString(),
              [&](std::size_t, const CheckResult& result) { found = result.layoutFault.c_str(); });
        QTEST(found, "fault");
    }

    void aStoppedSearchJudgesNoDenial() {
        std::optional<Grade> grade;
        check(
            read(kMaze).puzzles, "SAMPLE\n  No Solution Possible\n",
            [&](std::size_t, const CheckResult& result) { grade = result.grade; }, {}, Control::Seconds(0));
        QCOMPARE(grade, Grade::Stopped);
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "check_test.moc"
