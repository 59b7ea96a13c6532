#include "core/chess/solver.h"
#include "core/common/error.h"
#include "tests/support/plain_chess.h"

#include <QTest>

using namespace pw;
using namespace pw::chess;
using namespace pw::test;

namespace {

constexpr std::array kAllRules{Rules::Classic, Rules::Solo, Rules::Melee};

QString refusalOf(const Recipe& recipe) {
    try {
        generate(recipe, {});
    } catch (const Error& error) {
        return error.what();
    }
    return "no refusal";
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void boardsAreDistinctAndUnique() {
        for (const Rules rules : kAllRules) {
            for (const auto& [size, pieces] : {std::pair{Size{4, 4}, 7}, {{3, 6}, 6}, {{16, 16}, 8}, {{2, 3}, 3}}) {
                std::set<std::vector<Piece>> seen;
                for (const Board& board : generate({.size = size, .rules = rules, .pieces = pieces, .count = 8}, {})) {
                    QVERIFY(board.size == size && board.rules == rules && std::ssize(board.pieces) == pieces);
                    QVERIFY(std::ranges::all_of(board.pieces,
                                                [&](const Piece& piece) { return board.size.contains(piece.square); }));
                    QCOMPARE(PlainStudy(board).solutions.size(), 1U);
                    seen.insert(board.pieces);
                }
                QCOMPARE(seen.size(), 8U);
            }
        }
    }

    void largerBoardsAreUniqueToo() {
        for (const Rules rules : kAllRules) {
            const Study found = study(generate({.size = {8, 8}, .rules = rules, .pieces = 15}, {}).front(), {});
            QVERIFY(found.exact && found.solutions == 1);
        }
    }

    void boardsLookLikePublishedOnes() {
        for (const Rules rules : kAllRules) {
            for (const Board& board : generate({.size = {6, 6}, .rules = rules, .pieces = 7, .count = 10}, {})) {
                std::set<PieceType> types;
                for (const Piece& piece : board.pieces) {
                    types.insert(piece.type);
                    QCOMPARE(piece.capturesMade, 0);
                }
                QVERIFY(types.size() >= 4);
                QCOMPARE(board.toMove, Side::White);
                QCOMPARE(std::ranges::count(board.pieces, Side::Black, &Piece::side), rules == Rules::Melee ? 4 : 0);
                QVERIFY(rules != Rules::Solo || std::ranges::count(board.pieces, PieceType::King, &Piece::type) == 1);
            }
        }
    }

    void boardsHaveTheLevelAskedFor() {
        for (const Rules rules : kAllRules) {
            for (const auto level : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert}) {
                for (const Board& board : generate({.rules = rules, .pieces = 7, .level = level, .count = 3}, {})) {
                    QCOMPARE(levelOf(board, *study(board, {}).difficulty), level);
                }
            }
        }
    }

    void boardsKeepToThePieceSet() {
        for (const Rules rules : kAllRules) {
            const std::string set = rules == Rules::Melee ? "RBNP" : "RRBBNNP";
            for (const Board& board : generate({.rules = rules, .pieces = 7, .count = 5, .pieceSet = set}, {})) {
                QVERIFY(isWithin(set, board));
                QCOMPARE(PlainStudy(board).solutions.size(), 1U);
            }
        }
    }

    void theNumberOfCoresChangesNothing() {
        // So few boards are possible that many come up twice.
        for (const Recipe& recipe : {Recipe{.size = {2, 2}, .pieces = 2, .count = 40}, Recipe{.count = 20}}) {
            QVERIFY(generate(recipe, Control().withThreads(3)) == generate(recipe, {}));
        }
    }

    void aSeedRepeats() {
        const auto boards = [](std::uint64_t seed) { return generate({.count = 4, .seed = seed}, {}); };
        QVERIFY(boards(1) == boards(1));
        QVERIFY(boards(1) != boards(2));
    }

    void stoppingKeepsTheBoardsSoFar() {
        const Control control = stoppingPast(0.299);
        QVERIFY(generate({.count = 10}, control) == generate({.count = 3}, {}));
    }

    void refusalsGiveTheReason() {
        QCOMPARE(refusalOf({.size = {17, 4}}), "a chess board is 1×1 to 16×16, not 17×4");
        QCOMPARE(refusalOf({.pieces = 65}), "a generated board has 2 to 64 pieces, not 65");
        QCOMPARE(refusalOf({.pieces = 17}), "17 pieces do not fit on a 4×4 board");
        QCOMPARE(refusalOf({.count = 0}), "the number of boards must be at least 1, not 0");
        QCOMPARE(refusalOf({.pieceSet = "k, q, r"}), "the piece set is enough for 3 pieces, not for 6");
        QVERIFY(refusalOf({.pieceSet = "KQX"}).startsWith("expected a piece set of the letters K, Q, R, B, N and P"));
        QVERIFY(refusalOf({.pieces = 2, .level = Difficulty::Hard}).endsWith("always easy"));
        QVERIFY(refusalOf({.size = {1, 3}, .pieces = 3, .level = Difficulty::Expert})
                    .startsWith("no expert 1×3 boards with 3 pieces and one solution were found"));
        QVERIFY(refusalOf({.size = {1, 2}, .pieces = 2, .count = 100}).startsWith("only 18 of 100 different"));
    }
};

QTEST_APPLESS_MAIN(GeneratorTest)
#include "generator_test.moc"
