#include "expect.h"

#include <core/cascade/chain.h>
#include <core/cascade/field.h>
#include <core/cascade/run.h>
#include <core/chess/board.h>
#include <core/chess/solver.h>
#include <core/maze/maze.h>
#include <core/maze/solver.h>

using pw::Cell;
using pw::Difficulty;
using pw::Size;
using pw::Status;

namespace {

void useChessBoard() {
    using namespace pw::chess;
    using enum PieceType;
    static_assert(kKind == "chess" && kMaxSide >= 16 && kMaxPieces >= 64 && kSoloCaptures == 2);
    static_assert(kPieceLetters == "KQRBNP" && kPieceTypes == 6 && letterOf(Knight) == 'N');
    static_assert(opposite(Side::White) == Side::Black);
    static_assert(kRuleNames[0] == "classic" && kRuleNames[1] == "solo" && kRuleNames[2] == "melee");
    EXPECT(numberedInOrder({King, Queen, Rook, Bishop, Knight, Pawn}));
    EXPECT(numberedInOrder({Side::White, Side::Black}));
    EXPECT(numberedInOrder({Rules::Classic, Rules::Solo, Rules::Melee}));
    EXPECT(numberedInOrder({Notation::Algebraic, Notation::Contest}));
    EXPECT(pieceTypeOf('q') == Queen && !pieceTypeOf('x') && nameOf(Queen) == "queen");
    EXPECT(squareName({1, 3}, Notation::Algebraic) == "c1" && squareName({1, 3}, Notation::Contest) == "A3");

    const Piece rook{{1, 1}, Rook, Side::Black, 1};
    EXPECT(rook.square == Cell{1, 1} && rook.type == Rook && rook.side == Side::Black && rook.capturesMade == 1);
    EXPECT(rook < Piece{{1, 2}} && reaches(rook, {1, 3}, Rules::Classic) && !reaches(rook, {2, 2}, Rules::Classic));
    const Capture capture{Rook, {1, 1}, {1, 3}};
    EXPECT(capture.piece == Rook && capture.from == Cell{1, 1} && capture.to == Cell{1, 3});
    EXPECT(captureText(capture, Notation::Algebraic) == "Ra1xc1");
    EXPECT(captureText(capture, Notation::Contest) == "R: A1 -> A3");

    Board board{{2, 3}, {rook}, Rules::Melee, Side::Black, Notation::Contest};
    EXPECT(board.size == Size{2, 3} && board.pieces == std::vector{rook} && board.rules == Rules::Melee);
    EXPECT(board.toMove == Side::Black && board.notation == Notation::Contest && Board().size == Size{4, 4});
    board.place({{1, 3}, Knight});
    EXPECT(board.at({1, 3})->type == Knight && board.at({1, 2}) == nullptr && !hasUnevenSides(board));
    EXPECT(legalCaptures(board) == std::vector{capture} && !whyIllegal(board, capture));
    EXPECT(whyIllegal(board, {Knight, {1, 3}, {1, 1}}));
    const Board after = afterCapture(board, capture);
    EXPECT(after != board && after.pieces.size() == 1 && after.at({1, 3})->type == Rook && after.toMove == Side::White);
    board.place({{2, 2}, Pawn});
    board.remove({1, 1});
    EXPECT(board.pieces.size() == 2 && hasUnevenSides(board));
}

void useChessSolver() {
    using namespace pw::chess;
    using enum PieceType;
    static_assert(kListedSolutions == 100);
    EXPECT(numberedInOrder({Wanted::Canonical, Wanted::Any}));
    const Board board{{3, 3}, {{{1, 1}, Rook}, {{1, 3}, Knight}, {{3, 1}, Bishop}}};
    const Line canonical{{Rook, {1, 1}, {1, 3}}, {Bishop, {3, 1}, {1, 3}}};
    const Solution solution = solve(board, Wanted::Canonical, {});
    EXPECT(solution.status == Status::Solved && solution.captures == canonical);
    EXPECT(solve(board, Wanted::Any, {}).captures.size() == 2);
    EXPECT(Solution{Status::Solved, canonical}.captures == canonical);

    const Study won = study(board, {});
    EXPECT(won.status == Status::Solved && won.solutions == 1 && won.sequences == 2 && won.exact && won.allSolutions);
    EXPECT(won.winningMoves.size() == 2 && won.losingMoves == Line{{Rook, {1, 1}, {3, 1}}} && won.allMovesJudged);
    EXPECT(won.difficulty > 0 && won.lines.size() == 1 && won.lines.at(0) == canonical && won.canonicalFirst);
    EXPECT(levelOf(board, 0) == Difficulty::Easy && levelOf(board, 1000) == Difficulty::Expert);
    const Study lost = study({{3, 3}, {{{1, 1}, Rook}, {{1, 3}, Rook}, {{2, 2}, Knight}}}, {});
    EXPECT(lost.status == Status::Unsolvable && !lost.difficulty && lost.bestLine.size() == 1 && lost.bestLineProven);
    EXPECT(lost.separation.value().these.size() + lost.separation.value().those.size() == 3);

    const Separation apart{{{1, 1}}, {}};
    const Study made{Status::Solved, 1, 2, true, false, canonical, {}, true, 3.5, {{}}, false, apart, canonical, true};
    EXPECT(made.solutions == 1 && made.sequences == 2 && made.exact && !made.allSolutions && made.allMovesJudged);
    EXPECT(made.winningMoves == canonical && made.losingMoves.empty() && made.difficulty == 3.5);
    EXPECT(made.lines.size() == 1 && !made.canonicalFirst && made.separation.value().these.size() == 1);
    EXPECT(made.bestLine == canonical && made.bestLineProven);

    const Recipe recipe{{4, 5}, Rules::Solo, 5, Difficulty::Easy, 2, 7};
    EXPECT(recipe.size == Size{4, 5} && recipe.rules == Rules::Solo && recipe.pieces == 5);
    EXPECT(recipe.level == Difficulty::Easy && recipe.count == 2 && recipe.seed == 7);
    const std::vector<Board> boards = generate(recipe, {});
    EXPECT(boards.size() == 2 && boards.at(0) != boards.at(1) && boards.at(0).rules == Rules::Solo);
    EXPECT(boards.at(1).pieces.size() == 5 && study(boards.at(1), {}).solutions == 1);
    EXPECT_ERROR(generate(Recipe{{2, 2}, Rules::Classic, 5}, {}));
}

void useMazeWords() {
    using namespace pw::maze;
    using enum Heading;
    using enum Turn;
    static_assert(kKind == "maze" && kMaxSide >= 1000 && kHeadingLetters == "NESW" && kTurnLetters == "LFR");
    static_assert(kHeadings == std::array{North, East, South, West} && kTurns == std::array{Left, Forward, Right});
    static_assert(kDefaultTies == Ties{Left, Right, Forward} && bitOf(East, Right) == Signs{1 << 5});
    static_assert(turned(North, Left) == West && reversed(East) == West && ahead({2, 2}, North) == Cell{1, 2});
    EXPECT(numberedInOrder({North, East, South, West}) && numberedInOrder({Left, Forward, Right}));
    constexpr Arrow arrow{{{2, 2}, East}, Right};
    static_assert(arrow.arrival.cell == Cell{2, 2} && arrow.arrival.heading == East && arrow.turn == Right);
    static_assert(follow(arrow) == State{{3, 2}, South} && arrow != Arrow{});
    EXPECT(headingBetween({1, 1}, {1, 2}) == East && !headingBetween({1, 1}, {2, 2}));
    EXPECT(turnBetween(North, East) == Right && !turnBetween(North, South));
    EXPECT(nameOf(North) == "north" && nameOf(kDefaultTies) == "LRF");
    EXPECT(tiesNamed("FLR") == Ties{Forward, Left, Right} && !tiesNamed("LLL"));

    const Marks marks{true, false, true, false, true};
    EXPECT(marks.reachable && !marks.leadsToGoal && marks.onRoute && !marks.onShortestRoute && marks.decision);
    EXPECT(marks.blackHole() && !marks.whiteHole() && Marks{false, true}.whiteHole());
    const Study made{Status::Solved, {{1, 1}}, 1, 2, 3, 4, 5, 6.5, 7.5, 8, {{arrow, 9}}, {1, 2}, {marks}};
    EXPECT(made.route.size() == 1 && made.shortestRoutes == 1 && made.blackHoles == 2 && made.whiteHoles == 3);
    EXPECT(made.forwardDecisions == 4 && made.backwardDecisions == 5 && made.wrongTurnCost == 6.5);
    EXPECT(made.difficulty == 7.5 && made.repairCount == 8 && made.repairs.at(0).moves == 9);
    EXPECT(made.size == Size{1, 2} && made.marks.size() == 1);
}

void useMazeSolver() {
    using namespace pw::maze;
    using enum Heading;
    static_assert(kListedRepairs == 2000);
    Maze maze{{{2, 2}, 0}, State{{2, 1}, North}, Cell{1, 2}, *tiesNamed("FLR")};
    EXPECT(maze.signs.size() == Size{2, 2} && maze.size() == Size{2, 2} && maze.entrance == State{{2, 1}, North});
    EXPECT(maze.goal == Cell{1, 2} && nameOf(maze.ties) == "FLR" && maze != Maze());
    const Arrow bend{{{1, 1}, North}, Turn::Right};
    const Route route{{2, 1}, {1, 1}, {1, 2}};
    const Study shut = study(maze, {});
    EXPECT(shut.status == Status::Unsolvable && shut.blackHoles == 1 && shut.at(bend.arrival).blackHole());
    EXPECT(shut.repairCount == 1 && shut.repairs.at(0).arrow == bend && shut.repairs.at(0).moves == 2);
    EXPECT(!maze.has(bend) && whyIllegal(maze, std::span(route).first(2), {1, 2}));

    maze.set(bend, true);
    EXPECT(maze.has(bend) && !whyIllegal(maze, std::span(route).first(2), {1, 2}));
    EXPECT(solve(maze, {}).status == Status::Solved && solve(maze, {}).route == route);
    EXPECT(solveFrom(maze, bend.arrival, {}).route == Route{{1, 1}, {1, 2}});
    EXPECT(Solution{Status::Solved, route}.route == route);
    const Study open = study(maze, {});
    EXPECT(open.status == Status::Solved && open.route == route && open.shortestRoutes == 1 && open.exact());
    EXPECT(open.difficulty && open.ofColumn(1).size() == 8 && open.ofColumn(1)[0].onRoute);
    EXPECT(levelOf(Size{9, 9}, 0) == Difficulty::Easy && levelOf(Size{9, 9}, 1e6) == Difficulty::Expert);

    const Recipe recipe{{5, 6}, Difficulty::Easy, 2, 7};
    EXPECT(recipe.size == Size{5, 6} && recipe.level == Difficulty::Easy && recipe.count == 2 && recipe.seed == 7);
    const std::vector<Maze> mazes = generate(recipe, {});
    EXPECT(mazes.size() == 2 && mazes.at(0) != mazes.at(1) && mazes.at(0).size() == Size{5, 6});
    EXPECT(study(mazes.at(1), {}).shortestRoutes == 1);
}

void useCascadeField() {
    using namespace pw::cascade;
    static_assert(kKind == "cascade" && kMaxSide >= 1000 && kEmpty == Block{'.'} && kGarbage == '#');
    static_assert(kPuyoVisibleRows == 12 && kPuyoGarbage == 'O' && kPuyoRules.puyo && kPuyoRules.scored());
    EXPECT(numberedInOrder({Shape::Group, Shape::Line, Shape::Square}));
    constexpr Rules lines{Shape::Line, 3, false};
    static_assert(lines.shape == Shape::Line && lines.matchSize == 3 && !lines.puyo && !lines.scored());
    EXPECT(nameOf(lines) == "line3" && nameOf(Rules()) == "group4");
    EXPECT(rulesNamed("puyo") == kPuyoRules && !rulesNamed("line1"));
    EXPECT(allRules().size() >= 18 && std::ranges::count(allRules(), lines) == 1);
    EXPECT(alphabetOf(kPuyoRules) == "RGBYP" && alphabetOf(lines).size() == 26);

    const Blocks blocks = blocksFrom({"B..", "AAA"});
    EXPECT(blocks.at({1, 1}) == 'B' && rowsOf(blocks) == std::vector<std::string>{"B..", "AAA"});
    const Field field{{2, 3}, lines, 1, 2, blocks};
    EXPECT(field.size == Size{2, 3} && field.rules == lines && field.hiddenRows == 1 && field.colors == 2);
    EXPECT(field.blocks == blocks && field.hidden() == 1 && field.palette() == "AB" && field != Field());
    EXPECT(Field{{13, 6}, kPuyoRules}.hidden() == 1 && Field{{13, 6}, kPuyoRules}.palette() == "RGBY");
}

void useCascadeChain() {
    using namespace pw::cascade;
    const Field field{{3, 4}, {}, {}, {}, blocksFrom({"BB..", "AABC", "AABC"})};
    const Chain chain = replay(field, {});
    EXPECT(chain.status == Status::Solved && chain.length() == 2 && chain.start == field.blocks);
    EXPECT(chain.steps.at(0).cleared == 4 && chain.steps.at(0).score == 40 && chain.steps.at(1).score == 320);
    EXPECT(chain.start.at(chain.steps.at(0).where) == 'A');
    EXPECT(chain.clearingStep.at({1, 1}) == 2 && chain.clearingStep.at({3, 4}) == kNever);
    EXPECT(rowsOf(chain.after(1)) == std::vector<std::string>{"....", "..BC", "BBBC"});

    const Field size{{4, 4}};
    EXPECT(bound(size) == 4 && build(size, 7, {}).length() == 4);
    const std::vector<Chain> chains = generate(size, 2, 7, {});
    EXPECT(chains.size() == 2 && chains.at(0).start != chains.at(1).start && chains.at(1).length() == 4);

    const Step step{1, 2, {3, 4}};
    EXPECT(step.cleared == 1 && step.score == 2 && step.where == Cell{3, 4});
    const Chain made{Status::Stopped, chain.start, chain.clearingStep, {step}};
    EXPECT(made.status == Status::Stopped && made.steps == std::vector{step});
    const Deal deal{field, "AB", {1, 2}, 3};
    EXPECT(deal.field == field && deal.hand == "AB" && deal.homes == std::vector{1, 2} && deal.target == 3);
    const Run run{pw::Opaque::of(deal), {{1, 2}}, chain, 4, true, false};
    EXPECT(run.deal.as<Deal>().target == 3 && run.drops.size() == 1 && run.chain.value().length() == 2);
    EXPECT(run.bound == 4 && run.built && !run.scored);
}

} // namespace

void useGames() {
    useChessBoard();
    useChessSolver();
    useMazeWords();
    useMazeSolver();
    useCascadeField();
    useCascadeChain();
}
