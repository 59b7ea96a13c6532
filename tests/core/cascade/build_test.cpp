#include "core/cascade/walking/walk.h"
#include "core/common/error.h"
#include "tests/support/plain_cascade.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

using namespace pw;
using namespace pw::cascade;
using namespace pw::test;

Q_DECLARE_METATYPE(Field)

namespace {

bool isFullAndInPalette(const Field& field, const Chain& chain) {
    const auto inPalette = [&](const std::string& row) { return row.find_first_not_of(field.palette()) == row.npos; };
    return chain.start.size() == field.size && std::ranges::all_of(rowsOf(chain.start), inPalette);
}

bool isSound(const Field& field, const Chain& chain) {
    return isFullAndInPalette(field, chain) && chain.length() == plainLength(field, chain.start) &&
           chain.length() <= bound(field);
}

/// Stops when the work first reports that much progress.
Control stoppingAt(double share) {
    const auto source = std::make_shared<std::stop_source>();
    return Control(source->get_token(), [source, share](double done) {
        if (done >= share) {
            source->request_stop();
        }
    });
}

void addTarget(const Field& field, int steps) {
    const std::string name = nameOf(field.rules) + ' ' + toText(field.size) + ", " + std::to_string(field.hidden()) +
                             " hidden, " + std::string(field.palette());
    QTest::newRow(name.c_str()) << field << steps;
}

} // namespace

class BuildTest : public QObject {
    Q_OBJECT

private slots:
    void isSoundUnderAnySettings() {
        QVERIFY(holds(50, [](Draws& random) {
            Field field{.size = {random.between(1, 12), random.between(1, 10)}, .rules = random.pick(allRules())};
            field.hiddenRows = random.below(2) * random.between(0, field.size.rows);
            field.colors = random.pick(std::array{1, 2, 3, 4, 5, 6, 26, 26});
            const Chain chain = build(field, random.next(), {});
            RC_ASSERT(chain.status == Status::Solved);
            RC_ASSERT(isSound(field, chain));
        }));
    }

    void groupsOfFourUseEveryBlockFromThreeRowsUp() {
        for (int rows = 3; rows <= 18; ++rows) {
            for (int columns = 1; columns <= 13; ++columns) {
                const Field field{.size = {rows, columns}};
                const Chain chain = build(field, 0, {});
                QVERIFY2(chain.length() == rows * columns / 4 && isSound(field, chain), toText(field.size).c_str());
            }
        }
    }

    void reachesItsTargets_data() {
        QTest::addColumn<Field>("field");
        QTest::addColumn<int>("steps");
        for (const int colors : {3, 4, 5}) {
            addTarget(fieldOf("puyo", {13, 6}, 1, colors), 19);
        }
        addTarget(fieldOf("group4", {27, 16}, 1, 5), 108);
        addTarget(fieldOf("puyo", {27, 16}, 1, 3), 108);
        addTarget(fieldOf("line3", {8, 8}, 0, 4), 21);
        addTarget(fieldOf("line3", {4, 10}), 12);
        addTarget(fieldOf("group4", {2, 50}), 24);
        addTarget(fieldOf("puyo", {60, 20}), 300);
        addTarget(fieldOf("square", {41, 31}, 0, 3), 300);
        addTarget(fieldOf("square", {40, 30}), 299);
        addTarget(fieldOf("line3", {99, 2}), 33);
        addTarget(fieldOf("line4", {30, 30}), 224);
        addTarget(fieldOf("group2", {20, 20}), 200);
        addTarget(fieldOf("group9", {45, 40}), 200);
        addTarget(fieldOf("group4", {20, 20}, 0, 3), 85);
        addTarget(fieldOf("group4", {100, 100}, 0, 3), 2375);
        addTarget(fieldOf("group4", {103, 37}, 0, 3), 905);
        addTarget(fieldOf("line3", {50, 50}, 0, 3), 700);
        addTarget(fieldOf("line3", {53, 601}, 0, 3), 8500);
        addTarget(fieldOf("line3", {20, 20}, 0, 3), 100);
        for (const Size size : {Size{1000, 1}, {999, 2}, {1000, 3}, {3, 1000}, {5, 999}, {101, 103}}) {
            addTarget(fieldOf("group4", size), size.cells() / 4);
        }
        for (const Size size : {Size{400, 5}, {23, 200}, {101, 103}}) {
            addTarget(fieldOf("group3", size), size.cells() / 3);
            addTarget(fieldOf("line3", size), size.cells() / 3);
        }
    }

    void reachesItsTargets() {
        QFETCH(Field, field);
        QFETCH(int, steps);
        const Chain chain = build(field, 0, {});
        QVERIFY(chain.length() >= steps);
        QVERIFY(field.size.cells() > 2000 ? isFullAndInPalette(field, chain) : isSound(field, chain));
    }

    void prefersFewLetters() { QVERIFY(isFullAndInPalette({.colors = 5}, build({}, 0, {}))); }

    void aSeedRepeatsAndOthersDiffer() {
        const Field field{.size = {10, 8}};
        QVERIFY(build(field, 7, {}).start == build(field, 7, {}).start);
        QVERIFY(build(field, 7, {}).clearingStep != build(field, 8, {}).clearingStep);
    }

    void aStoppedBuildGivesWhatItHas() {
        const Field field{.size = {40, 40}};
        const Chain chain = build(field, 0, stoppingAt(0.4));
        QCOMPARE(chain.status, Status::Stopped);
        QVERIFY(chain.length() >= 100 && chain.length() < 400);
        QVERIFY(isSound(field, chain));
    }

    void aLidSavesAnUnfinishedChainWithNoSpareLetter() {
        for (const Field& field : {fieldOf("line4", {48, 30}, 0, 5), fieldOf("group4", {48, 30}, 0, 4)}) {
            const Chain chain = build(field, 0, stoppingAt(0.2));
            QVERIFY(chain.length() >= 90);
            QVERIFY(isSound(field, chain));
        }
    }

    void aStoppedWalkKeepsItsChain() {
        for (const Field& field : {fieldOf("line3", {61, 47}, 0, 3), fieldOf("group4", {61, 47}, 0, 3)}) {
            const Chain chain = build(field, 0, stoppingAt(0.4));
            QCOMPARE(chain.status, Status::Stopped);
            QVERIFY(chain.length() >= bound(field) * 45 / 100 && chain.length() < bound(field) * 3 / 4);
            QVERIFY(isSound(field, chain));
        }
    }

    /// The builder replays what a walk gives it, so only here would a wrong count show.
    void aWalkRunsAsLongAsItSays() {
        QVERIFY(holds(40, [](Draws& random) {
            const Rules rules{random.pick(std::array{Shape::Group, Shape::Line}), random.between(2, 5)};
            const Field field{
                .size = {random.between(9, 20), random.between(1, 16)}, .rules = rules, .colors = random.between(2, 5)};
            const WalkPlan plan{.rules = rules,
                                .colors = field.palette(),
                                .floors = std::vector<int>(field.size.columns),
                                .thickness = thicknessFor(rules),
                                .width = 4,
                                .lid = StripedLid(rules, field.palette()),
                                .budget = 200'000};
            Random walkRandom(random.next());
            const GrownChain walked = walk(Stacks(field), plan, walkRandom, {});
            RC_ASSERT(walked.stacks.room() == 0);
            RC_ASSERT(plainLength(field, walked.stacks.blocks()) == std::max(1, walked.length));
        }));
    }

    void aBuildStoppedAtOnceIsStillFull() {
        for (const Field& field : {fieldOf("group4", {30, 30}), fieldOf("puyo", {30, 30})}) {
            const Chain chain = build(field, 0, Control().within(Control::Seconds(0)));
            QCOMPARE(chain.status, Status::Stopped);
            QVERIFY(isSound(field, chain));
        }
    }

    void progressNeverGoesBack() {
        std::vector<double> shares;
        build(fieldOf("line3", {4, 12}), 0, Control({}, [&](double share) { shares.push_back(share); }));
        QVERIFY(shares.size() > 1 && std::ranges::is_sorted(shares) && shares.front() >= 0 && shares.back() <= 1);
    }

    void generatesDifferentGridsAsLongAsABuild() {
        for (const Field& field : {fieldOf("group4", {8, 6}), fieldOf("line3", {4, 7}), fieldOf("group4", {2, 2})}) {
            const int length = build(field, 0, {}).length();
            std::set<std::vector<std::string>> grids;
            for (const Chain& chain : generate(field, 12, 5, {})) {
                QVERIFY(chain.length() >= length && isSound(field, chain));
                grids.insert(rowsOf(chain.start));
            }
            QCOMPARE(grids.size(), 12U);
        }
    }

    void generatesAlikeOnAnyCores() {
        for (const Field& field : {fieldOf("group4", {8, 6}), fieldOf("group4", {2, 2})}) {
            QVERIFY(std::ranges::equal(generate(field, 12, 5, {}), generate(field, 12, 5, Control().withThreads(3)), {},
                                       &Chain::start, &Chain::start));
        }
    }

    void generateSaysWhenThereAreTooFewGrids() {
        QVERIFY_THROWS_EXCEPTION(Error, generate(fieldOf("group4", {2, 2}, 0, 3), 4, 0, {}));
    }

    void generateStopsWithTheGridsSoFar() {
        const std::size_t count = generate({}, 20, 0, stoppingAt(0.5)).size();
        QVERIFY(count > 0 && count < 20);
    }
};

QTEST_APPLESS_MAIN(BuildTest)
#include "build_test.moc"
