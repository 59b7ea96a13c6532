// Reasons, hints and recorded searches, against trying everything. Those of mazes are with the maze solver's tests.
#include "core/cascade/run.h"
#include "core/chess/explaining/deduction.h"
#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "tests/support/any_nazo.h"
#include "tests/support/plain_cascade.h"
#include "tests/support/plain_chess.h"
#include "tests/support/plain_nazo.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

#include <regex>

using namespace pw;
using namespace pw::test;

namespace {

namespace reasoning = chess::reasoning;

Puzzle puzzleOf(const std::string& text) {
    return read(text).puzzles.at(0);
}

bool isWellWorded(const Explanation& explanation) {
    return !explanation.reasons.empty() && std::ranges::all_of(explanation.reasons, [](const Reason& reason) {
        return !reason.rule.empty() && reason.text.ends_with('.') && reason.text.size() <= kMaxReasonLength &&
               std::ranges::is_sorted(reason.marks.cells) &&
               std::max(reason.firstStep, reason.lastStep) <= reason.timeline.steps;
    });
}

/// The number that follows `words` in some reason.
std::optional<int> numberAfter(const std::string& words, const std::vector<Reason>& reasons) {
    for (const Reason& reason : reasons) {
        if (std::smatch found; std::regex_search(reason.text, found, std::regex(words + " ([0-9]+)"))) {
            return std::stoi(found[1]);
        }
    }
    return std::nullopt;
}

/// Calls `visit` with how each square ends, for each winning line.
void forEachWin(const chess::Board& start, const chess::Board& board, std::vector<reasoning::Ending> endings,
                std::vector<int> standing, const std::function<void(const std::vector<reasoning::Ending>&)>& visit) {
    if (board.pieces.size() == 1) {
        visit(endings);
    }
    for (const chess::Capture& capture : legalCaptures(board)) {
        const auto from = static_cast<int>(start.at(capture.from) - start.pieces.data());
        const auto to = static_cast<int>(start.at(capture.to) - start.pieces.data());
        const reasoning::Ending ending = std::exchange(endings[from], {from, standing[from], to});
        const int victim = std::exchange(standing[to], standing[from]);
        forEachWin(start, afterCapture(board, capture), endings, standing, visit);
        endings[from] = ending;
        standing[to] = victim;
    }
}

bool holdsIn(const reasoning::Step& step, const std::vector<reasoning::Ending>& endings) {
    using enum reasoning::Step::Rule;
    using reasoning::kNone;
    const int end = std::ranges::find_if(endings, &reasoning::Ending::endsGame)->square;
    const auto isVisit = [&](const reasoning::Ending& ending) {
        return !ending.endsGame() && ending.target == step.square &&
               (step.piece == kNone || ending.piece == step.piece) &&
               (step.source == kNone || ending.square == step.source);
    };
    switch (step.rule) {
    case Visitor:
    case Carrier:
    case WayIn:
    case OnlyExit:
        return !step.fails && std::ranges::any_of(endings, isVisit);
    case OwnPiece:
        return endings[step.square].byOwnPiece();
    case Closed:
    case King:
        return !step.fails && reasoning::has(step.these, end);
    case OnlyEnd:
        return step.square == end;
    case WayThrough:
        return !reasoning::has(step.these, end);
    case LastArrival:
        return endings[step.square].piece == step.piece && endings[step.source].piece == step.piece;
    case Blocked:
        return step.source != kNone || step.square == end;
    default:
        return !step.fails;
    }
}

nazo::Nazo smallNazo(Draws& random) {
    nazo::Nazo puzzle = anyNazo(random, random.between(1, 2));
    if (random.below(5) > 0) {
        const auto kind = static_cast<nazo::GoalKind>(random.below(7));
        puzzle.goal = {kind,
                       usesColor(kind) && kind != nazo::GoalKind::Places ? random.between(4, 9) : random.between(1, 3),
                       random.below(2) == 0, static_cast<nazo::BlockClass>(random.below(6))};
    }
    if (puzzle.goal.empty() || random.below(4) == 0) {
        puzzle.goal.clear = static_cast<nazo::BlockClass>(random.below(6));
    }
    puzzle.goal = puzzle.goal.normalized();
    return puzzle;
}

/// Plays by the hints alone, from wherever a few random moves lead.
void checkHints(const Puzzle& puzzle, Draws& random) {
    PlayState state = PlayState::begin(puzzle);
    for (int moves = random.below(3); moves > 0 && !state.status().legal.empty() && !state.status().won; --moves) {
        state.moves.push_back(random.pick(state.status().legal));
    }
    const bool winnable = state.status().won || state.advice().status == Status::Solved;
    while (!state.status().won) {
        const HintOf<AnyMove> hint = state.hint(state.advice());
        RC_ASSERT(!hint.why.value().text.empty());
        RC_ASSERT((hint.advice.status == Status::Solved) == winnable);
        if (!winnable) {
            return;
        }
        RC_ASSERT(std::ranges::count(state.status().legal, hint.advice.moves.front()) == 1);
        state.moves.push_back(hint.advice.moves.front());
    }
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void everyChessStepHoldsInEverySolutionThatItsSuppositionAllows() {
        QVERIFY(holds(1500, [](Draws& random) {
            const chess::Board board = smallBoard(random, 6);
            const reasoning::Endings endings(board);
            long long budget = 1'000'000'000;
            const reasoning::Deduction start(endings, budget);
            std::vector<reasoning::Deduction> supposed;
            for (const reasoning::Step& supposition :
                 start.failed() ? std::vector<reasoning::Step>() : start.suppositions()) {
                supposed.push_back(start.supposing(supposition));
            }
            std::vector<reasoning::Ending> unmoved;
            std::vector<int> standing;
            for (int square = 0; square < endings.squares; ++square) {
                unmoved.push_back({square, reasoning::kNone, square});
                standing.push_back(square);
            }
            forEachWin(board, board, unmoved, standing, [&](const std::vector<reasoning::Ending>& win) {
                const auto isTrue = [&](const reasoning::Step& step) { return holdsIn(step, win); };
                RC_ASSERT(std::ranges::all_of(start.steps(), isTrue));
                for (const reasoning::Deduction& attempt : supposed) {
                    const reasoning::Step& first = attempt.steps().front();
                    if (first.admits(win[first.subject()])) {
                        RC_ASSERT(std::ranges::all_of(attempt.steps(), isTrue));
                    }
                }
            });
        }));
    }

    void chessClaimsAreTrueAndGiveTheOneSolution() {
        QVERIFY(holds(1000, [](Draws& random) {
            const chess::Board board = smallBoard(random, 7);
            const PlainStudy plain(board);
            const Explanation found = explain({"chess", AnyValue::of(board)});
            RC_ASSERT(isWellWorded(found));
            RC_ASSERT((found.status == Status::Solved) == plain.canonical.has_value());
            std::set<std::pair<Cell, Cell>> always;
            for (const MarkedMove& move : joined(found.reasons).marks.moves) {
                const auto isMadeIn = [&](const CaptureSet& solution) {
                    return std::ranges::any_of(solution, [&](const auto& capture) {
                        return std::get<0>(capture) == move.from && std::get<1>(capture) == move.to;
                    });
                };
                if (move.kind == MarkedMove::Kind::Always) {
                    RC_ASSERT(std::ranges::all_of(plain.solutions, isMadeIn));
                    always.emplace(move.from, move.to);
                } else if (move.kind == MarkedMove::Kind::Never) {
                    RC_ASSERT(std::ranges::none_of(plain.solutions, isMadeIn));
                }
            }
            RC_ASSERT(plain.solutions.size() != 1U || always.size() + 1 == board.pieces.size());
        }));
    }

    void theChessSearchEndsWhereSolveDoes() {
        QVERIFY(holds(200, [](Draws& random) {
            const chess::Board board = smallBoard(random, 5);
            const Explanation trace = traceSearch({"chess", AnyValue::of(board)});
            const chess::Solution solution = chess::solve(board, chess::Wanted::Canonical, {});
            RC_ASSERT(isWellWorded(trace) && trace.status == solution.status);
            const auto* line = trace.reasons.back().timeline.moves.find<chess::Line>();
            RC_ASSERT((line != nullptr ? *line : chess::Line()) == solution.captures);
        }));
    }

    void aReasonNamesWhatCanBeSeen() {
        const Explanation found = explain(puzzleOf("P3/4/1N2/4\n"));
        QVERIFY(found.reasons.front().text ==
                "The pawn on a4 can never capture. Only the knight can reach a4, so it must go there.");
        const Explanation apart = explain(puzzleOf("3P/4/4/RR2\n"));
        QCOMPARE(apart.reasons.front().text, "The pawn on d4 can never capture. No piece can reach d4.");
        QCOMPARE(apart.reasons.front().marks.cells, std::vector<Cell>({{4, 4}}));
    }

    void aLongSearchIsCutShortAndSaysSo() {
        for (const char* text : {"8/8/8/7P/8/QQQ5/RRR5/RRR5 w\n", "1\n120 120\n"}) {
            const Explanation trace = traceSearch(puzzleOf(std::string(text)));
            QCOMPARE(trace.status, Status::Stopped);
            QVERIFY(trace.reasons.size() <= kMaxSearchSteps + 1);
            QVERIFY(trace.reasons.back().text.starts_with("The search goes on"));
        }
    }

    void aStoppedExplanationClaimsNothing() {
        const Explanation found = explain(puzzleOf("3P/4/4/RR2\n"), {}, Control().within(Control::Seconds(0)));
        QVERIFY(found.status == Status::Stopped && found.reasons.empty());
    }

    void nazoCountsAndNearestMissesAreTrue() {
        QVERIFY(holds(300, [](Draws& random) {
            nazo::Nazo puzzle = smallNazo(random);
            RC_PRE(!whyIncomplete(puzzle));
            const std::vector<nazo::Line> solutions = plainSolutions(puzzle);
            const Explanation found = explain({"nazo", AnyValue::of(puzzle)});
            const Explanation trace = traceSearch({"nazo", AnyValue::of(puzzle)});
            RC_ASSERT(isWellWorded(found) && isWellWorded(trace) && trace.status == found.status);
            RC_ASSERT((found.status == Status::Solved) == !solutions.empty());
            if (const auto* played = trace.reasons.back().timeline.moves.find<nazo::Run>()) {
                RC_ASSERT(played->line == solutions.at(0));
            }
            const auto canReach = [&](int number) {
                puzzle.goal = {puzzle.goal.kind, number, true, puzzle.goal.color};
                return !plainSolutions(puzzle).empty();
            };
            if (const auto best = numberAfter("(?:chain|most) here is", found.reasons)) {
                RC_ASSERT((*best == 0 || canReach(*best)) && !canReach(*best + 1));
            }
            if (const auto limit = numberAfter("they allow is", found.reasons)) {
                RC_ASSERT(!canReach(*limit + 1));
            }
        }));
    }

    void cascadeReasonsMarkEachMatchWhereItStands() {
        QVERIFY(holds(300, [](Draws& random) {
            cascade::Field field{{random.between(2, 6), random.between(2, 5)},
                                 *cascade::rulesNamed(random.pick(std::array{"group3", "line3", "square"}))};
            field.blocks.emplace(field.size, cascade::kEmpty);
            for (int index = 0; index < field.size.cells(); ++index) {
                field.blocks->set({index / field.size.columns + 1, index % field.size.columns + 1},
                                  random.pick(std::string_view("AAABBBC#.")));
            }
            const PlainCascade::Result plain = PlainCascade(field).run();
            const Explanation found = explain({"cascade", AnyValue::of(field)});
            RC_ASSERT(isWellWorded(found) && isWellWorded(traceSearch({"cascade", AnyValue::of(field)})));
            RC_ASSERT(numberAfter("at most", found.reasons).value() >= std::ssize(plain.cleared));
            const cascade::Chain chain = cascade::replay(field, {});
            for (int step = 0; step < std::ssize(plain.cleared); ++step) {
                const BoardMarks& marks = found.reasons.at(step + 1).marks;
                RC_ASSERT(std::ssize(marks.cells) == plain.cleared[step]);
                RC_ASSERT(std::ranges::count(marks.cells, chain.steps[step].where) == 1);
                if (step > 0) {
                    const MarkedMove fall = marks.moves.at(0);
                    RC_ASSERT(fall.from.row < fall.to.row &&
                              chain.after(step - 1).at(fall.from) == chain.after(step).at(fall.to));
                }
            }
        }));
    }

    void hintsLeadToAWinOrSayWhyThereIsNone() {
        QVERIFY(holds(400, [](Draws& random) { checkHints({"chess", AnyValue::of(smallBoard(random, 7))}, random); }));
        QVERIFY(holds(100, [](Draws& random) {
            const nazo::Nazo puzzle = smallNazo(random);
            RC_PRE(!whyIncomplete(puzzle));
            checkHints({"nazo", AnyValue::of(puzzle)}, random);
        }));
        for (const char* kind : {"maze", "cascade"}) {
            const std::vector<Puzzle> puzzles = generate({kind, {{"size", "4x4"}}, 6});
            QVERIFY(holds(30, [&](Draws& random) { checkHints(random.pick(puzzles), random); }));
        }
    }
};

QTEST_APPLESS_MAIN(ExplainTest)
#include "explain_test.moc"
