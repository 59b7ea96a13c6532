#include "expect.h"

#include <core/cascade/run.h>
#include <core/chess/solver.h>
#include <core/collection/collection.h>
#include <core/collection/jobs.h>
#include <core/maze/solver.h>

using namespace pw;

namespace {

using Names = std::vector<std::string>;

constexpr const char* kBoard = "B2/3/R1N\n";
constexpr const char* kContestBoard = "3 3\nR A1\nN A3\nB C1\n";
constexpr const char* kMaze = "Fork\n3 2 N 1 1\n2 2 NLF *\n2 1 WR *\n0\nEND\n";
constexpr const char* kGrid = "BB..\nAABC\nAABC\n";

Puzzle only(const std::string& text, const ReadOptions& options = {}) {
    return pw::read(text, options).puzzles.at(0);
}

bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

bool holdsAll(const Names& names, const Names& wanted) {
    return std::ranges::all_of(wanted, [&](const std::string& name) { return std::ranges::count(names, name) == 1; });
}

void useReading() {
    static_assert(kNativeForm == "puzzle");
    EXPECT(kinds().at(0) == "chess" && kinds().at(1) == "maze" && kinds().at(2) == "cascade");
    EXPECT(formsOf("chess").front() == "fen" && holdsAll(formsOf("chess"), {"contest", "diagram", "list"}));
    EXPECT(formsOf("maze").front() == "contest" && formsOf("maze").back() == kNativeForm);
    EXPECT(formsOf("cascade").front() == "grid" && holdsAll(formsOf("cascade"), {"puyonexus", "puyop"}));
    EXPECT(hasBareGrids("chess") && hasBareGrids("cascade") && !hasBareGrids("maze"));

    const Reading reading = pw::read(std::string("\n") + kBoard);
    EXPECT(reading.form == "fen" && reading.places.at(0) == Place{2, 1} && reading.problems.empty());
    EXPECT(reading.warnings.empty() && !reading.stopped && reading.puzzles.at(0).kind == "chess");
    EXPECT(only(kMaze).name == "Fork" && only(kMaze).position.as<maze::Maze>().goal == Cell{1, 1});
    const Problem problem = pw::read("3 2\nR A1\nX A3\n", {}, Control()).problems.at(0);
    EXPECT(problem.place == Place{3, 1} && problem.excerpt == "X A3" && problem.excerptColumn == 1);
    EXPECT(describe(problem, "file").starts_with("file:3:1: " + problem.message));
    EXPECT(pw::read("BBRR\nRRBB\n").problems.at(0).ambiguous);

    const ReadOptions options{"cascade", {"line3", 1, 3}};
    EXPECT(options.kind == "cascade" && options.settings.rules == "line3");
    const Puzzle settled = only("BBRR\nRRBB\n", options);
    EXPECT(nameOf(settled.position.as<cascade::Field>().rules) == "line3");
    EXPECT(settled.position.as<cascade::Field>().hiddenRows == 1);
    EXPECT(only("1\n4 4\n", options).position.as<cascade::Field>().colors == 3);
    EXPECT(maze::nameOf(only(kMaze, {{}, {.ties = "FLR"}}).position.as<maze::Maze>().ties) == "FLR");
    EXPECT(!throws([&] { requireFit({&settled, 1}, options); }));
    EXPECT_ERROR(requireFit(reading.puzzles, {{}, {"line3"}}));
    EXPECT_ERROR(pw::read(kBoard, {"draughts"}));
}

void useWriting() {
    std::vector puzzles{only(kBoard)};
    EXPECT(pw::write(puzzles, "fen").text == kBoard && pw::write(puzzles, "fen").losses.empty());
    EXPECT(pw::write(puzzles, "contest").text == kContestBoard);
    EXPECT_ERROR(pw::write(puzzles, "grid"));
    puzzles[0].notes = "Mind the knight.";
    EXPECT(holdsAll(pw::write(puzzles, "contest").losses, {"notes"}));
    EXPECT(only(pw::write(puzzles, kNativeForm).text).notes == "Mind the knight.");
    const Writing writing{"text", {"loss"}};
    EXPECT(writing.text == "text" && writing.losses == Names{"loss"});
}

void useSolving() {
    const Puzzle board = only(kBoard);
    const Puzzle fork = only(kMaze);
    const Puzzle draft{"maze", Opaque::of(maze::Maze())};
    EXPECT(!missing(board) && missing(draft));
    EXPECT_ERROR(solve(draft));
    EXPECT(separatorBetween(board, board) == "\n" && separatorBetween(fork, fork).empty());

    const Answer answer = solve(board);
    EXPECT(answer.status == Status::Solved && answer.text == "Ra1xc1\nBa3xc1\n" && answer.caveat.empty());
    EXPECT(answer.timeline.steps == 2 && answer.timeline.moves.as<chess::Line>().size() == 2);
    EXPECT(solve(board, {true, 7}, Control()).timeline.steps == 2);
    EXPECT(solve(fork).text == "Fork\n  (3,2) (2,2) (2,1) (1,1)\n");
    EXPECT(solve(fork).timeline.moves.as<maze::Route>().size() == 4);
    EXPECT(solve(only(kGrid)).text == "2\n....\n...C\n...C\n");
    EXPECT(solve(only("1\n4 4\n")).timeline.moves.as<cascade::Run>().built);
    EXPECT(solve(fork, {}, Control().within(Control::Seconds(0))).status != Status::Unsolvable);

    const Analysis analysis = analyze(board);
    const Summary& summary = analysis.summary;
    EXPECT(summary.status == Status::Solved && summary.length == 2 && summary.solutions == 1U && summary.exact);
    EXPECT(summary.difficulty && summary.level && !summary.bound);
    EXPECT(analysis.details.as<chess::Study>().sequences == 2 && analysis.lines.size() == 1 && !analysis.text.empty());
    EXPECT(analyze(fork, {}, Control()).details.as<maze::Study>().shortestRoutes == 1);
    EXPECT(analyze(only(kGrid)).summary.bound == 3 && analyze(only(kGrid)).details.as<cascade::Run>().scored);

    EXPECT(holds(toJsonLine(board), R"("board":["B..","...","R.N"])"));
    EXPECT(holds(toJsonLine(board, answer), R"("moves":[{"piece":"R","from":[1,1],"to":[1,3])"));
    EXPECT(holds(toJsonLine(board, analysis), R"("solutions":1)"));
}

void useChecking() {
    const std::vector puzzles(3, only(kContestBoard));
    const std::string right = "R: A1 -> A3\nB: C1 -> A3\n";
    std::vector<Verdict> verdicts;
    const auto receive = [&](std::size_t index, const Verdict& verdict) {
        EXPECT(index == verdicts.size() % 3);
        verdicts.push_back(verdict);
    };
    check(puzzles, right + "\nB: C1 -> A3\nR: A1 -> A3\n\nR: A1 -> A3\nB: C1 -> A1\n", receive);
    EXPECT(verdicts.at(0).grade == Grade::Accepted);
    EXPECT(verdicts.at(1).grade == Grade::Suboptimal && verdicts.at(1).step == 1 && verdicts.at(1).parting == 1);
    const Verdict wrong = verdicts.at(2);
    EXPECT(wrong.grade == Grade::Wrong && wrong.step == 2 && wrong.line == 8 && !wrong.reason.empty());
    EXPECT(wrong.expected.text == right && wrong.timeline.steps == 2 && !wrong.timeline.fault.empty());
    EXPECT(holds(toJsonLine(puzzles[2], wrong), R"("verdict":"wrong")"));
    check(puzzles, right, receive, Control(), Control::Seconds(3600));
    EXPECT(verdicts.at(3).grade == Grade::Accepted && verdicts.at(5).grade == Grade::Wrong);
    check(std::span(puzzles).first(1), right, receive);
    EXPECT(verdicts.at(6).exactFormat);
    EXPECT(nameOf(Grade::Accepted) == "accepted" && nameOf(Grade::Suboptimal) == "suboptimal");
    EXPECT(nameOf(Grade::Wrong) == "wrong" && nameOf(Grade::Stopped) == "stopped");
}

void useGenerating() {
    const std::vector<Puzzle> boards = generate(Recipe{"chess", {4, 5}, {"solo"}, 5, Difficulty::Easy, 2, 7, 11});
    const auto& board = boards.at(1).position.as<chess::Board>();
    EXPECT(boards.size() == 2 && boards.at(1).name.ends_with("12") && board.size == Size{4, 5});
    EXPECT(board.rules == chess::Rules::Solo && board.pieces.size() == 5);
    EXPECT(analyze(boards.at(1)).summary.level == Difficulty::Easy);
    EXPECT(analyze(generate(Recipe{"maze", {5, 5}}, Control()).at(0)).summary.solutions == 1U);
    EXPECT(solve(generate(Recipe{"cascade", {3, 3}, {"group3"}}).at(0)).timeline.steps == 3);
    EXPECT_ERROR(generate(Recipe{"chess", {2, 2}, {}, 5}));
}

/// Follows the advice, each move of which must be legal, to a win.
Standing playedOut(Play play) {
    const Advice advice = advise(play, Control());
    EXPECT(advice.status == Status::Solved && !advice.moves.empty());
    for (const Move& move : advice.moves) {
        EXPECT(!standingOf(play).won && std::ranges::count(standingOf(play).legal, move) == 1);
        play.moves.push_back(move);
    }
    EXPECT(standingOf(play).won && lastWinningPoint(play, Control()) == play.moves.size());
    return standingOf(play);
}

void usePlaying() {
    Play board = beginPlay(only(kBoard));
    EXPECT(board.moves.empty() && standingOf(board).legal.size() == 3);
    EXPECT(playedOut(board).timeline.moves.as<chess::Line>().size() == 2);
    board.moves.push_back({{1, 1}, {3, 1}});
    EXPECT(standingOf(board).legal.empty() && !standingOf(board).won);
    EXPECT(advise(board).status == Status::Unsolvable && lastWinningPoint(board) == 0U);

    const Play fork = beginPlay(only(kMaze), Control());
    EXPECT(standingOf(fork).legal == std::vector<Move>{{{3, 2}, {2, 2}}});
    EXPECT(playedOut(fork).timeline.moves.as<maze::Route>() == maze::Route{{3, 2}, {2, 2}, {2, 1}, {1, 1}});
    Play detour = fork;
    detour.moves = {{{3, 2}, {2, 2}}, {{2, 2}, {1, 2}}};
    EXPECT(advise(detour).status == Status::Unsolvable && lastWinningPoint(detour) == 1U);

    const Play grid = beginPlay(only(kGrid));
    const auto& deal = grid.deal.as<cascade::Deal>();
    EXPECT(deal.target == 2 && !deal.hand.empty() && deal.homes.size() == deal.hand.size());
    const Standing end = playedOut(grid);
    const auto& run = end.timeline.moves.as<cascade::Run>();
    EXPECT(run.drops.size() == deal.hand.size() && run.chain.value().length() == 2 && run.deal == grid.deal);
    EXPECT(end.timeline.steps == std::ssize(deal.hand) + 2);
    EXPECT_ERROR(beginPlay(only("AC\nCA\n")));
}

} // namespace

void useCollection() {
    useReading();
    useWriting();
    useSolving();
    useChecking();
    useGenerating();
    usePlaying();
}
