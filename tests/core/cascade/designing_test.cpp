#include "core/cascade/run.h"
#include "core/collection/designing.h"
#include "core/collection/jobs.h"
#include "core/common/error.h"
#include "tests/support/plain_cascade.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

using namespace pw;
using namespace pw::cascade;
using namespace pw::test;

namespace {

using Picture = std::vector<std::string>;

Puzzle puzzleOf(Field field) {
    return {.kind = std::string(kKind), .position = AnyValue::of(std::move(field))};
}

/// The picture stands on the floor, `indent` columns from the left.
Field sketch(std::string_view rules, Size size, const Picture& picture, int indent = 0) {
    Picture rows(size.rows, std::string(size.columns, kEmpty));
    for (std::size_t row = 0; row < picture.size(); ++row) {
        rows[size.rows - picture.size() + row].replace(indent, picture[row].size(), picture[row]);
    }
    Field field = fieldOf(rules, size);
    field.blocks = blocksFrom(rows);
    return field;
}

/// One red short of three steps.
Field staircase(std::string_view rules = "puyo", Size size = {13, 6}, int indent = 0) {
    return sketch(rules, size, {".YB.", "RYB.", "RRYB", "GGYB"}, indent);
}

Field anyField(Rules rules, int mostSide) {
    Field field{.size = {*rc::gen::inRange(1, mostSide + 1), *rc::gen::inRange(1, mostSide + 1)}, .rules = rules};
    field.hiddenRows = *rc::gen::element(0, 0, 1, 2);
    field.colors = *rc::gen::inRange(2, 5);
    const std::string letters = std::string(field.palette()).append(field.palette()) + "#...";
    const auto row = rc::gen::container<std::string>(field.size.columns, rc::gen::elementOf(letters));
    field.blocks = blocksFrom(*rc::gen::container<Picture>(field.size.rows, row));
    if (*rc::gen::inRange(0, 4) != 0) {
        field.blocks = blocksFrom(PlainCascade(field).run().final);
    }
    return field;
}

/// Each grid that the fewest equal blocks in a column set off, with its steps.
std::set<std::pair<Picture, int>> everyDrop(const Field& field) {
    std::set<std::pair<Picture, int>> found;
    for (int column = 0; column < field.size.columns; ++column) {
        for (const Block color : field.palette()) {
            Picture rows = PlainCascade(field).run().start;
            int steps = 0;
            for (int row = field.size.rows - 1, blocks = 0; row >= 0 && blocks < 3 && steps == 0; --row) {
                if (rows[row][column] == kEmpty) {
                    rows[row][column] = color;
                    ++blocks;
                    steps = plainLength(field, blocksFrom(rows));
                }
            }
            if (steps > 0) {
                found.emplace(rows, steps);
            }
        }
    }
    return found;
}

const Blocks& blocksOf(const AnyValue& position) {
    return *position.as<Field>().blocks;
}

int lengthOf(const Completion& completion) {
    return replay(completion.position.as<Field>(), {}).length();
}

/// Whether the given blocks have only settled, and the marked cells are all that is new, in the given colours.
bool onlyAdds(const Field& field, const Completion& completion, std::string_view colors) {
    Picture rows = rowsOf(blocksOf(completion.position));
    for (const Cell cell : completion.added) {
        if (colors.find(std::exchange(rows[cell.row - 1][cell.column - 1], kEmpty)) == std::string_view::npos) {
            return false;
        }
    }
    return blocksFrom(rows) == replay(field, {}).start;
}

} // namespace

class DesigningTest : public QObject {
    Q_OBJECT

private slots:
    void suggestsWhatTryingEveryDropFinds() {
        for (const Rules rules : allRules()) {
            QVERIFY(holdsForAll(20, [rules] {
                const Field field = anyField(rules, std::max(6, rules.matchSize + 1));
                const Suggestions suggestions = suggest(puzzleOf(field), {.count = 1000});
                std::set<std::pair<Picture, int>> found;
                int longest = kNever;
                for (const Suggestion& suggestion : suggestions.best) {
                    const int steps = plainLength(field, blocksOf(suggestion.position));
                    RC_ASSERT(steps <= std::exchange(longest, steps));
                    RC_ASSERT(suggestion.outcome.starts_with("a chain of " + std::to_string(steps) + " step"));
                    found.emplace(rowsOf(blocksOf(suggestion.position)), steps);
                }
                RC_ASSERT(suggestions.exact && suggestions.found == found.size());
                RC_ASSERT(found == everyDrop(field));
            }));
        }
    }

    void stoppedSuggestionsSayThatTheyAreNotAll() {
        QVERIFY(!suggest(puzzleOf(staircase()), {}, Control().within(Control::Seconds(0))).exact);
        QVERIFY_THROWS_EXCEPTION(Error, suggest(puzzleOf({})));
    }

    void aGridAtRestShowsItsTrigger() {
        const Analysis analysis = analyze(puzzleOf(staircase()), {}, {});
        QCOMPARE(analysis.headline, "One drop sets off 3 steps");
        QCOMPARE(analysis.measures.front(), "A red in column 1 sets off 3 steps");
        QCOMPARE(analysis.summary.length, 0);
        const Run& run = analysis.lines.at(0).moves.as<Run>();
        QCOMPARE(analysis.lines[0].steps, 4);
        QVERIFY(run.drops == (std::vector<Cell>{{10, 1}}) && run.setup.as<Setup>().hand == "R");
        QCOMPARE(run.chain->length(), 3);
        QCOMPARE(solve(puzzleOf(staircase()), {}, {}).timeline.steps, 0);
        QCOMPARE(analyze(puzzleOf(staircase("group4")), {}, {}).measures.front(), "An R in column 1 sets off 3 steps");
        QCOMPARE(analyze(puzzleOf(sketch("puyo", {13, 6}, {"YY"})), {}, {}).measures.front(),
                 "Two yellows in column 1 set off 1 step");
        QCOMPARE(analyze(puzzleOf(sketch("group9", {9, 6}, {"AA"})), {}, {}).headline, "Nothing matches");
    }

    void aGridAtRestIsPlayedWithItsTrigger() {
        PlayState play = PlayState::begin(puzzleOf(staircase()));
        const AnyMove lastDrop = play.status().legal.back();
        play.moves = play.advice().moves;
        QVERIFY(play.moves.size() == 1 && play.moves[0].as<Move>().to == (Cell{10, 1}));
        QVERIFY(play.status().won);
        play.moves = {lastDrop};
        QVERIFY(!play.status().won);
    }

    void puyoVerdictsGiveGarbageAndAnAllClear() {
        const auto has = [](const Field& field, std::string_view fact) {
            return std::ranges::count(analyze(puzzleOf(field), {}, {}).measures, fact) == 1;
        };
        // 40 + 320 points.
        QVERIFY(has(sketch("puyo", {13, 6}, {".G..", "RRG.", "RRGG"}), "Garbage sent: 5 blocks"));
        QVERIFY(has(sketch("puyo", {13, 6}, {".G..", "RRG.", "RRGG"}), "All clear: no block is left"));
        QVERIFY(!has(staircase(), "All clear: no block is left"));
    }

    void completingOnlyAddsAndLengthens() {
        for (const Rules rules : allRules()) {
            QVERIFY(holdsForAll(2, [rules] {
                const Field field = anyField(rules, 4);
                int least = plainLength(field, *field.blocks) + 1;
                bool possible = false;
                for (const auto& [rows, steps] : everyDrop(field)) {
                    possible = possible || steps >= least;
                    least = std::max(least, steps);
                }
                try {
                    const Completion completion = complete(puzzleOf(field));
                    RC_ASSERT(onlyAdds(field, completion, field.palette()));
                    RC_ASSERT(plainLength(field, blocksOf(completion.position)) >= least);
                } catch (const Error&) {
                    RC_ASSERT(!possible);
                }
            }));
        }
    }

    void completesAStaircaseAlikeOnAnyCores() {
        const Puzzle puzzle = puzzleOf(staircase("puyo", {8, 6}));
        const Completion completion = complete(puzzle, {}, 1);
        QVERIFY(onlyAdds(staircase("puyo", {8, 6}), completion, "RGBY"));
        QVERIFY(lengthOf(completion) >= 11);
        QCOMPARE(completion.outcome.ends_with("the best found"), lengthOf(completion) < 12);
        QVERIFY(blocksOf(complete(puzzle, {}, 1, Control().withThreads(3)).position) == blocksOf(completion.position));
        QVERIFY(blocksOf(complete(puzzle, {}, 2).position) != blocksOf(completion.position));
    }

    void addsTheLinksAskedForAndLeavesTheTriggerOpen() {
        const Field field = sketch("puyo", {13, 6}, {"R", "RG", "RGG"});
        const auto longest = [](const Field& atRest) {
            return std::ranges::max(everyDrop(atRest), {}, &std::pair<Picture, int>::second).second;
        };
        for (const int links : {1, 4}) {
            const Completion completion = complete(puzzleOf(field), {{"links", std::to_string(links)}});
            QVERIFY(onlyAdds(field, completion, "RGBY"));
            QCOMPARE(lengthOf(completion), 0);
            QCOMPARE(longest(completion.position.as<Field>()), longest(field) + links);
        }
        QVERIFY_THROWS_EXCEPTION(Error, complete(puzzleOf(sketch("puyo", {13, 6}, {"RRRR"})), {{"links", "1"}}));
    }

    void completesALargeGrid() {
        const Field field = staircase("group4", {60, 45}, 20);
        const Completion completion = complete(puzzleOf(field));
        QVERIFY(onlyAdds(field, completion, "RGBY"));
        QVERIFY(lengthOf(completion) >= field.size.cells() / 4 * 85 / 100);
    }

    void completingSaysWhyItCannot() {
        QVERIFY_THROWS_EXCEPTION(Error, complete(puzzleOf(sketch("group4", {2, 2}, {"AB", "BA"}))));
        QVERIFY_THROWS_EXCEPTION(Error, complete(puzzleOf(sketch("group4", {2, 2}, {"AB"}))));
        const Completion stopped = complete(puzzleOf(staircase()), {}, 0, Control().within(Control::Seconds(0)));
        QVERIFY(!stopped.position || lengthOf(stopped) >= 3);
    }
};

QTEST_APPLESS_MAIN(DesigningTest)
#include "designing_test.moc"
