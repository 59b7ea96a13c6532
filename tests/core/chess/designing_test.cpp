#include "core/collection/designing.h"
#include "core/common/error.h"
#include "tests/support/plain_chess.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

#include <cmath>
#include <map>

using namespace pw;
using namespace pw::chess;
using namespace pw::test;

namespace {

constexpr std::array kAllRules{Rules::Classic, Rules::Solo, Rules::Melee};
const SuggestOptions kEverything{.count = 100'000};

Puzzle puzzleOf(const Board& board) {
    return {.kind = std::string(kKind), .position = AnyValue::of(board)};
}

/// RapidCheck shrinks it by dropping pieces. Some solo games are in progress.
Board drawnBoard(Rules rules, std::size_t mostPieces) {
    Board board{.size = {*rc::gen::inRange(2, 5), *rc::gen::inRange(3, 5)}, .rules = rules};
    board.toMove = rules == Rules::Melee && *rc::gen::arbitrary<bool>() ? Side::Black : Side::White;
    const auto number = [](int count) { return rc::gen::resize(100, rc::gen::inRange(0, count)); };
    const auto pieces = rc::gen::tuple(number(board.size.cells()), number(kPieceTypes), number(12));
    const std::size_t count = 1 + *number(static_cast<int>(mostPieces));
    Side side = board.toMove;
    for (const auto& [index, type, made] : *rc::gen::container<std::vector<std::tuple<int, int, int>>>(count, pieces)) {
        side = rules == Rules::Melee ? opposite(side) : side;
        board.place({{index / board.size.columns + 1, index % board.size.columns + 1},
                     static_cast<PieceType>(type),
                     side,
                     rules == Rules::Solo && made <= kSoloCaptures ? made : 0});
    }
    return board;
}

/// The unique boards one edit away, with their difficulties, by trying every line of every edit.
std::map<std::vector<Piece>, double> plainSuggestions(const Board& board) {
    std::map<std::vector<Piece>, double> unique;
    const auto consider = [&](std::optional<Cell> emptied, std::optional<Piece> put) {
        Board edited = board;
        edited.remove(emptied.value_or(Cell{}));
        if (put) {
            edited.place(*put);
        }
        if (const PlainStudy plain(edited);
            edited != board && edited.pieces.size() > 1 && plain.solutions.size() == 1) {
            unique[edited.pieces] = static_cast<double>(edited.pieces.size()) - 1 - std::log2(plain.chance);
        }
    };
    for (int index = 0; index < board.size.cells(); ++index) {
        const Cell square{index / board.size.columns + 1, index % board.size.columns + 1};
        const Piece* standing = board.at(square);
        consider(square, {});
        for (int kind = 0; kind < kPieceTypes * (board.rules == Rules::Melee ? 2 : 1); ++kind) {
            consider({},
                     Piece{square, static_cast<PieceType>(kind % kPieceTypes), static_cast<Side>(kind / kPieceTypes),
                           standing != nullptr ? standing->capturesMade : 0});
        }
        for (const Piece& piece : standing == nullptr ? board.pieces : std::vector<Piece>()) {
            consider(piece.square, Piece{square, piece.type, piece.side, piece.capturesMade});
        }
    }
    return unique;
}

Board completed(const Board& sketch, const OptionValues& options, std::uint64_t seed = 0) {
    return complete(puzzleOf(sketch), options, seed).position.as<Board>();
}

QString refusalOf(const Board& sketch, const OptionValues& options) {
    try {
        completed(sketch, options);
    } catch (const Error& error) {
        return error.what();
    }
    return "no refusal";
}

bool keeps(const Board& board, const Board& sketch) {
    return std::ranges::includes(board.pieces, sketch.pieces) && board.size == sketch.size &&
           board.rules == sketch.rules && board.toMove == sketch.toMove;
}

} // namespace

class DesigningTest : public QObject {
    Q_OBJECT

private slots:
    void suggestionsAreJustTheEditsThatLeaveOneSolution() {
        for (const Rules rules : kAllRules) {
            std::size_t total = 0;
            QVERIFY(holdsForAll(40, [&] {
                const Board board = drawnBoard(rules, 5);
                auto expected = plainSuggestions(board);
                const Suggestions found = suggest(puzzleOf(board), kEverything);
                if (found.several) {
                    RC_ASSERT(expected.empty());
                    for (const Suggestion& way : found.best) {
                        RC_ASSERT(PlainStudy(way.position.as<Board>()).solutions.size() == 1U);
                    }
                    return;
                }
                RC_ASSERT(found.exact && found.found == expected.size() && found.best.size() == expected.size());
                RC_ASSERT(std::ranges::is_sorted(found.best, std::greater(), &Suggestion::merit));
                for (const Suggestion& suggestion : found.best) {
                    const auto entry = expected.extract(suggestion.position.as<Board>().pieces);
                    RC_ASSERT(!entry.empty() && std::abs(entry.mapped() - suggestion.merit) < 0.0051);
                }
                total += found.best.size();
            }));
            QVERIFY(total > 100);
        }
    }

    void suggestionsSayWhatTheyDo() {
        std::map<std::string, Suggestion> byWords;
        for (const Board& board :
             {boardOf({"R.R", "..P"}), boardOf({"...", "N.P"}), boardOf({"N."}), boardOf({"Rr"}, Rules::Melee)}) {
            for (const Suggestion& suggestion : suggest(puzzleOf(board), kEverything).best) {
                byWords[suggestion.edit] = suggestion;
            }
        }
        QCOMPARE(byWords["remove the rook on a2"].outcome, "one solution, easy");
        QCOMPARE(byWords["change the rook on c2 to a bishop"].cells, (std::vector<Cell>{{2, 3}}));
        QCOMPARE(byWords["move the knight on a1 to a2"].cells, (std::vector<Cell>{{1, 1}, {2, 1}}));
        QCOMPARE(byWords["add a rook on b1"].cells, (std::vector<Cell>{{1, 2}}));
        QVERIFY(byWords.contains("change the black rook on b1 to a black pawn"));
    }

    void largerBoardsAgreeWithTheStudyOnAnyNumberOfCores() {
        for (const Rules rules : kAllRules) {
            const Puzzle puzzle = puzzleOf(generate({.size = {5, 5}, .rules = rules, .pieces = 10}, {}).front());
            const Suggestions found = suggest(puzzle, {}, Control().withThreads(3));
            QVERIFY(found.exact && !found.best.empty());
            QCOMPARE(toJsonLine(puzzle, found), toJsonLine(puzzle, suggest(puzzle)));
            for (const Suggestion& suggestion : found.best) {
                const Study studied = study(suggestion.position.as<Board>(), {});
                QVERIFY(studied.allSolutions && studied.solutions == 1 && studied.difficulty == suggestion.merit);
            }
        }
    }

    void stoppedSuggestionsSayThatTheyAreNotAll() {
        const Puzzle puzzle = puzzleOf(boardOf({"N...", ".B..", "P.R.", "...."}));
        // Halfway through the quick pass, which is the first tenth and settles every edit of this board.
        const Suggestions some = suggest(puzzle, kEverything, stoppingPast(0.05));
        QVERIFY(!some.exact && some.found > 0 && some.found < suggest(puzzle).found);
    }

    void completingKeepsTheSketchAndLeavesOneSolution() {
        for (const Rules rules : kAllRules) {
            QVERIFY(holdsForAll(20, [&] {
                Board sketch = drawnBoard(rules, 2);
                sketch.size = {5, 5};
                RC_PRE(std::ranges::count(sketch.pieces, PieceType::King, &Piece::type) < 2);
                RC_PRE(std::ranges::count(sketch.pieces, kSoloCaptures, &Piece::capturesMade) == 0);
                const Completion completion = complete(puzzleOf(sketch), {{"pieces", "7"}});
                const auto& board = completion.position.as<Board>();
                RC_ASSERT(keeps(board, sketch) && board.pieces.size() == 7U);
                RC_ASSERT(PlainStudy(board).solutions.size() == 1U);
                RC_ASSERT(completion.added.size() == 7 - sketch.pieces.size());
                RC_ASSERT(std::ranges::none_of(completion.added, [&](Cell cell) { return sketch.at(cell); }));
            }));
        }
    }

    void aSketchGrowsIntoALargeBoard() {
        for (const Rules rules : kAllRules) {
            Board sketch = boardOf({"R...", "....", ".n.B"}, rules);
            sketch.size = {8, 8};
            const Board board = completed(sketch, {{"pieces", "13"}});
            QVERIFY(keeps(board, sketch) && board.pieces.size() == 13);
            QCOMPARE(study(board, {}).solutions, 1U);
        }
    }

    void completingHonoursTheLevelTheSetAndTheSeed() {
        for (const Board& sketch : {boardOf({"R...", "....", "...B", "...."}), Board{}}) {
            std::set<std::vector<Piece>> seen;
            for (int seed = 0; seed < 8; ++seed) {
                const std::string level(kDifficultyNames[seed % 4]);
                const Board board = completed(sketch, {{"difficulty", level}, {"piece-set", "RRBBNNP"}}, seed);
                QVERIFY(keeps(board, sketch) && board.pieces.size() == 6 && seen.insert(board.pieces).second);
                QCOMPARE(levelOf(board, *study(board, {}).difficulty), static_cast<Difficulty>(seed % 4));
                QVERIFY(isWithin("RRBBNNP", board));
            }
        }
    }

    void completingEndsWithAReason() {
        const Board rooks = boardOf({"RR.", "R.."});
        QCOMPARE(refusalOf(rooks, {{"pieces", "2"}}), "the board already has 3 pieces, which is more than 2");
        QCOMPARE(refusalOf(rooks, {{"pieces", "3"}}),
                 "the board has more than one solution, and 3 pieces leave none to add");
        QCOMPARE(refusalOf(rooks, {{"pieces", "7"}}), "7 pieces do not fit on a 2×3 board");
        QCOMPARE(refusalOf(rooks, {{"piece-set", "RRNNN"}}), "the board has 3 rooks, but the piece set has 2");
        QCOMPARE(refusalOf(boardOf({"RRR..."}, Rules::Melee), {{"pieces", "5"}}),
                 "the sides take turns, so it takes 6 pieces to even them, not 5");
        QVERIFY(refusalOf(boardOf({"KK.."}, Rules::Solo), {}).startsWith("a king cannot be captured"));
        QVERIFY(refusalOf(boardOf({"P.P"}), {}).startsWith("no board with these pieces, 3 in all, and one solution"));
        QVERIFY(!complete(puzzleOf(rooks), {}, 0, Control().within(Control::Seconds(0))).position);
    }
};

QTEST_APPLESS_MAIN(DesigningTest)
#include "designing_test.moc"
