#include "expect.h"

#include <core/common/control.h>
#include <core/common/files.h>
#include <core/common/geometry.h>
#include <core/common/grid.h>
#include <core/common/outcome.h>
#include <core/common/puzzle.h>
#include <core/common/random.h>
#include <core/common/reading.h>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

using namespace pw;

namespace {

void useControl() {
    std::vector<double> shares;
    std::stop_source source;
    const Control::Progress note = [&](double share) { shares.push_back(share); };
    const Control control(source.get_token(), note);
    control.report(0.25);
    control.part(0.5, 1).report(0.5);
    control.quiet().report(1);
    EXPECT(shares == std::vector{0.25, 0.75});
    EXPECT(!Control().stopped() && !control.within(std::nullopt).stopped());
    EXPECT(!control.within(Control::Seconds(3600)).stopped() && control.within(Control::Seconds(0)).stopped());
    source.request_stop();
    EXPECT(control.stopped() && Control(source.get_token()).stopped());
    EXPECT(Control::Clock::is_steady);
}

void useErrors() {
    const Error error("bad", {2, 3});
    const std::runtime_error& standard = error;
    EXPECT(std::string(standard.what()) == "bad");
    EXPECT(error.place().line == 2 && error.place().column == 3 && Error("bad").place() == Place{0, 0});
}

void useFiles() {
    const auto path = std::filesystem::temp_directory_path() / ("release-library-" + std::to_string(::getpid()));
    writeFile(path, "one ");
    EXPECT(readFile(path) == "one " && readFile(path, Control()) == "one ");

    const int output = ::dup(STDOUT_FILENO);
    const int file = ::open(path.c_str(), O_WRONLY | O_APPEND);
    ::dup2(file, STDOUT_FILENO);
    writeStandardOutput("two");
    ::dup2(output, STDOUT_FILENO);
    EXPECT(std::freopen(path.c_str(), "r", stdin) != nullptr && readStandardInput() == "one two");
    std::filesystem::remove(path);
    EXPECT_ERROR(readFile(path));
}

void useGeometry() {
    constexpr Cell cell{3, 1};
    constexpr Size size{13, 6};
    static_assert(cell.row == 3 && cell.column == 1 && cell > Cell{2, 9} && cell == Cell{3, 1});
    static_assert(size.rows == 13 && size.columns == 6 && size.cells() == 78 && size == Size{13, 6});
    static_assert(size.contains(cell) && !size.contains({1, 7}));
    EXPECT(toText(cell) == "(3,1)" && toText(size) == "13×6");

    Grid<int> grid({2, 2}, 0);
    grid.set({2, 1}, 5);
    grid.setColumn(2, {6, 7});
    EXPECT(grid.size() == Size{2, 2} && grid.at({2, 1}) == 5 && grid.column(2) == Grid<int>::Column{6, 7});
    EXPECT(grid == Grid<int>(std::vector<Grid<int>::Column>{{0, 5}, {6, 7}}) && Grid<int>().size() == Size{});
    EXPECT(grid.resized({3, 1}, 9).column(1) == std::vector{0, 5, 9});
    EXPECT(grid.resized({3, 1}, 9, 1).column(1) == std::vector{9, 0, 5});
}

void useOutcomes() {
    EXPECT(numberedInOrder({Status::Solved, Status::Unsolvable, Status::Stopped}));
    EXPECT(numberedInOrder({Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert}));
    EXPECT(numberedInOrder({Grade::Accepted, Grade::Suboptimal, Grade::Wrong, Grade::Stopped}));
    EXPECT(kDifficultyNames == std::array<std::string_view, 4>{"easy", "medium", "hard", "expert"});
    static_assert(kMaxCount == Count{9'007'199'254'740'991});
    static_assert(saturatingSum(2, 3) == 5 && saturatingSum(kMaxCount, 1) == kMaxCount);
    static_assert(kMaxFileBytes >= std::size_t{256} << 20 && kMaxPuzzles >= 100'000);
}

void useRandom() {
    std::mt19937_64 standard(7);
    Random random(7);
    EXPECT(random.next() == standard());
    EXPECT(random.below(256) == static_cast<int>(standard() >> 56));
    EXPECT(random.between(10, 25) == 10 + static_cast<int>(standard() >> 60));
    EXPECT(random.share() == static_cast<double>(standard() >> 11) * 0x1p-53);
    EXPECT(random.pick(std::string("abcd")) == 'a' + static_cast<int>(standard() >> 62));
    const std::string ordered = "abcdefgh";
    std::string letters = ordered;
    random.shuffle(letters);
    EXPECT(letters != ordered && std::ranges::is_permutation(letters, ordered));
}

void useRequests() {
    const Opaque five = Opaque::of(5);
    EXPECT(five && !Opaque() && five.as<int>() == 5 && *five.find<int>() == 5 && five.find<char>() == nullptr);
    EXPECT(five != Opaque::of(5) && throws<std::bad_cast>([&] { five.as<char>(); }));

    const Puzzle puzzle{"kind", five, "name", "notes"};
    EXPECT(puzzle.kind == "kind" && puzzle.position == five && puzzle.name == "name" && puzzle.notes == "notes");
    const Settings settings{"solo", 1, 2, "FLR"};
    EXPECT(settings.rules == "solo" && settings.hiddenRows == 1 && settings.colors == 2 && settings.ties == "FLR");
    const SolveOptions options{true, 7};
    EXPECT(options.anySolution && options.seed == 7 && !SolveOptions().anySolution && SolveOptions().seed == 0);
    const Recipe recipe{"kind", {4, 5}, settings, 6, Difficulty::Hard, 7, 8, 9};
    EXPECT(recipe.kind == "kind" && recipe.size == Size{4, 5} && recipe.settings.colors == 2 && recipe.pieces == 6);
    EXPECT(recipe.level == Difficulty::Hard && recipe.count == 7 && recipe.seed == 8 && recipe.firstNumber == 9);
    EXPECT(Recipe().count == 1 && Recipe().firstNumber == 1);

    const Move move{{1, 2}, {3, 4}};
    EXPECT(move.from == Cell{1, 2} && move.to == Cell{3, 4});
    const Play play{puzzle, five, {move}};
    EXPECT(play.puzzle.name == "name" && play.deal == five && play.moves == std::vector{move});

    const Problem problem{{1, 2}, "message", "excerpt", 3, true};
    EXPECT(problem.place == Place{1, 2} && problem.message == "message" && problem.excerpt == "excerpt");
    EXPECT(problem.excerptColumn == 3 && problem.ambiguous);
    const Reading reading{{puzzle}, {{4, 5}}, {problem}, {problem, problem}, "form", true};
    EXPECT(reading.puzzles.size() == 1 && reading.places.at(0).line == 4 && reading.problems.size() == 1);
    EXPECT(reading.warnings.size() == 2 && reading.form == "form" && reading.stopped);
}

void useResults() {
    const Opaque five = Opaque::of(5);
    const Timeline timeline{2, five, "fault"};
    EXPECT(timeline.steps == 2 && timeline.moves == five && timeline.fault == "fault");
    const Answer answer{Status::Solved, timeline, "text", "caveat"};
    EXPECT(answer.status == Status::Solved && answer.timeline.steps == 2);
    EXPECT(answer.text == "text" && answer.caveat == "caveat");
    const Summary summary{Status::Unsolvable, 1, 2, false, 3.5, Difficulty::Hard, 4};
    EXPECT(summary.status == Status::Unsolvable && summary.length == 1 && summary.solutions == 2U && !summary.exact);
    EXPECT(summary.difficulty == 3.5 && summary.level == Difficulty::Hard && summary.bound == 4);
    const Analysis analysis{summary, five, {timeline}, "text"};
    EXPECT(analysis.summary.bound == 4 && analysis.details == five);
    EXPECT(analysis.lines.size() == 1 && analysis.text == "text");
    const Verdict verdict{Grade::Suboptimal, "reason", 1, 2, 3, true, timeline, answer};
    EXPECT(verdict.grade == Grade::Suboptimal && verdict.reason == "reason" && verdict.step == 1);
    EXPECT(verdict.parting == 2 && verdict.line == 3 && verdict.exactFormat);
    EXPECT(verdict.timeline.steps == 2 && verdict.expected.text == "text");
    const Standing standing{timeline, {Move{}}, true};
    EXPECT(standing.timeline.steps == 2 && standing.legal.size() == 1 && standing.won);
    const Advice advice{Status::Solved, {Move{}}};
    EXPECT(advice.status == Status::Solved && advice.moves.size() == 1);
}

} // namespace

void useCommon() {
    useControl();
    useErrors();
    useFiles();
    useGeometry();
    useOutcomes();
    useRandom();
    useRequests();
    useResults();
}
