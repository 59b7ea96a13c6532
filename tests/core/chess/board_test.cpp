#include "core/chess/board.h"

#include <QTest>

using namespace pw;
using namespace pw::chess;

class BoardTest : public QObject {
    Q_OBJECT

    static Board rowOfQueens(Rules rules) {
        Board board{.size = {3, 3}, .rules = rules, .notation = Notation::Contest};
        for (const int column : {3, 1, 2}) {
            board.place({{1, column}, PieceType::Queen});
        }
        return board;
    }

    static QString reason(const Board& board, int from, int to) {
        return QString::fromStdString(whyIllegal(board, {PieceType::Queen, {1, from}, {1, to}}).value_or("legal"));
    }

private slots:
    void listsCapturesInCanonicalOrder() {
        QStringList texts;
        for (const Capture& capture : legalCaptures(rowOfQueens(Rules::Classic))) {
            texts << QString::fromStdString(captureText(capture, Notation::Algebraic));
        }
        QCOMPARE(texts, QStringList({"Qa1xb1", "Qb1xa1", "Qb1xc1", "Qc1xb1"}));
    }

    void slidersDoNotJump() { QCOMPARE(reason(rowOfQueens(Rules::Classic), 1, 3), "the queen on A1 is blocked by A2"); }

    void soloSparesKingsAndTiresPieces() {
        Board board = rowOfQueens(Rules::Solo);
        board.place({{1, 3}, PieceType::King});
        QCOMPARE(reason(board, 2, 3), "the king on A3 cannot be captured");
        board.place({{1, 1}, PieceType::Queen, Side::White, 1});
        QCOMPARE(reason(afterCapture(board, {PieceType::Queen, {1, 1}, {1, 2}}), 2, 3),
                 "the queen on A2 has already captured twice");
    }

    void meleeAlternatesSides() {
        Board board = rowOfQueens(Rules::Melee);
        board.place({{1, 3}, PieceType::Queen, Side::Black});
        QCOMPARE(reason(board, 3, 2), "the queen on A3 must wait: White is to move");
        QCOMPARE(reason(board, 1, 2), "the queen on A1 cannot capture its own side's piece on A2");
        QCOMPARE(reason(board, 2, 3), "legal");
    }

    void blackPawnsCaptureDownwardOnlyInMelee() {
        const Piece pawn{{2, 2}, PieceType::Pawn, Side::Black};
        QVERIFY(reaches(pawn, {3, 1}, Rules::Classic));
        QVERIFY(reaches(pawn, {1, 1}, Rules::Melee));
        QVERIFY(!reaches(pawn, {3, 1}, Rules::Melee));
    }
};

QTEST_APPLESS_MAIN(BoardTest)
#include "board_test.moc"
