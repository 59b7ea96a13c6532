#include "tests/support/plain_cascade.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

using namespace pw;
using namespace pw::cascade;
using namespace pw::test;

namespace {

using Rows = std::vector<std::string>;

Field fieldWith(std::string_view rules, const Rows& rows, int hiddenRows = 0) {
    const Blocks blocks = blocksFrom(rows);
    Field field = fieldOf(rules, blocks.size(), hiddenRows);
    field.blocks = blocks;
    return field;
}

/// Few colours for large matches, so that most of these grids run for some steps.
Field randomField(test::Draws& random) {
    const Rules rules = random.pick(allRules());
    const Size size{random.between(1, 30), random.between(1, 12)};
    std::string blocks = std::string("ABO1C").substr(0, random.between(2, rules.matchSize > 4 ? 3 : 5));
    blocks += blocks + blocks + random.pick(Rows{"", "", "#", ".", "#.", "AAAAAA"});
    Rows rows(size.rows, std::string(size.columns, kEmpty));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random.pick(blocks); });
    }
    return fieldWith(nameOf(rules), rows, random.below(2) * random.between(0, size.rows));
}

void assertSameAsPlain(const Field& field) {
    const Chain chain = replay(field, {});
    const PlainCascade::Result plain = PlainCascade(field).run();
    RC_ASSERT(rowsOf(chain.start) == plain.start);
    RC_ASSERT(chain.steps.size() == plain.cleared.size());
    RC_ASSERT(rowsOf(chain.after(chain.length())) == plain.final);
    for (int step = 0; step < chain.length(); ++step) {
        RC_ASSERT(chain.steps[step].cleared == plain.cleared[step]);
        RC_ASSERT(chain.steps[step].score == plain.scores[step]);
    }
    for (Cell cell{1, 1}; cell.row <= field.size.rows; ++cell.row) {
        for (cell.column = 1; cell.column <= field.size.columns; ++cell.column) {
            RC_ASSERT(chain.clearingStep.at(cell) == plain.clearingSteps[cell.row - 1][cell.column - 1]);
        }
    }
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void equalsThePlainReplay() {
        QVERIFY(holds(3000, [](Draws& random) { assertSameAsPlain(randomField(random)); }));
    }

    void equalsThePlainReplayOfLongChains() {
        for (const char* rules : {"group4", "line3", "square", "puyo"}) {
            QVERIFY(holds(1, [&](Draws& random) {
                Field field = fieldOf(rules, {30, 12});
                field.blocks = build(field, random.next(), {}).start;
                assertSameAsPlain(field);
            }));
        }
    }

    void pointsAtABlockOfEachStep() {
        QVERIFY(holds(300, [](Draws& random) {
            Field field = randomField(random);
            const Chain chain = replay(field, {});
            for (int step = 0; step < chain.length(); ++step) {
                field.blocks = chain.after(step);
                RC_ASSERT(replay(field, {}).clearingStep.at(chain.steps[step].where) == 1);
            }
        }));
    }

    void dropsBlocksInMidAirFirst() {
        const Chain chain = replay(fieldWith("line3", {"AB.", "..A", ".A."}), {});
        QCOMPARE(rowsOf(chain.start), Rows({"...", ".B.", "AAA"}));
        QCOMPARE(rowsOf(chain.after(1)), Rows({"...", "...", ".B."}));
    }

    void hiddenBlocksNeitherMatchNorVanish() {
        const Chain chain = replay(fieldWith("group2", {"A#", "AA"}, 1), {});
        QCOMPARE(chain.length(), 1);
        QCOMPARE(rowsOf(chain.after(1)), Rows({"..", "A#"}));
    }

    void onlyPuyoReadsTheLetterOAsGarbage() {
        const Rows rows{"OOOO", "RRRR"};
        const Chain puyo = replay(fieldWith("puyo", rows), {});
        QCOMPARE(rowsOf(puyo.start).front(), "####");
        QCOMPARE(puyo.steps.front().score, 40);
        QCOMPARE(replay(fieldWith("group4", rows), {}).steps.front().score, 10 * 8 * 3);
    }

    void stopsWithTheStepsSoFar() {
        Field field = fieldOf("group4", {100, 100});
        field.blocks = build(field, 0, {}).start;
        const auto source = std::make_shared<std::stop_source>();
        const auto stopPartWay = [&](double share) {
            if (share > 0.25) {
                source->request_stop();
            }
        };
        const Chain chain = replay(field, Control(source->get_token(), stopPartWay));
        QCOMPARE(chain.status, Status::Stopped);
        QVERIFY(chain.length() > 0 && chain.length() < 2500);
        QVERIFY(chain.after(chain.length()) == replay(field, {}).after(chain.length()));
    }
};

QTEST_APPLESS_MAIN(ReplayTest)
#include "replay_test.moc"
