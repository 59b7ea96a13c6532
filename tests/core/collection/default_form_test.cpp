#include "core/collection/default_form.h"
#include "core/collection/jobs.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

using namespace pw;

namespace {

/// Small values, so that the puzzles are quick to make.
std::string anyValue(const Option& option, test::Draws& random) {
    if (option.type == Option::Type::Choice) {
        return random.pick(option.choices).name;
    }
    if (option.type == Option::Type::Size) {
        return std::to_string(random.between(3, 5)) + 'x' + std::to_string(random.between(3, 5));
    }
    if (option.name == "goal") {
        return random.pick(std::array{"chain=2", "chain=3+", "clear=all", "chain=2,clear=R", "colors=2,clear=G",
                                      "count=5,color=R", "total_count=9+"});
    }
    if (option.name == "piece-set") {
        return random.pick(std::array{"KQRRBBNNPP", "RRRBBB", "PPPPBBRR"});
    }
    return std::to_string(random.between(option.lowest, option.name == "pieces" && option.defaultValue == "3" ? 2 : 5));
}

/// Empty if the recipe that was drawn cannot be met.
std::vector<Puzzle> anyGenerated(const std::string& kind, test::Draws& random) {
    Recipe recipe{.kind = kind, .count = random.between(1, 3), .seed = random.next()};
    for (const Option& option : optionsOf(kind)) {
        // Levels are slow to reach, and change no setting.
        if (option.serves(Task::Generate) && option.name != "difficulty" && (option.required || random.below(2) == 0)) {
            recipe.values.set(option.name, anyValue(option, random));
        }
    }
    try {
        return generate(recipe);
    } catch (const Error&) {
        return {};
    }
}

std::vector<std::string> storedFields(std::span<const Puzzle> puzzles) {
    std::vector<std::string> lines;
    std::ranges::transform(puzzles, std::back_inserter(lines), [](const Puzzle& puzzle) { return toJsonLine(puzzle); });
    return lines;
}

std::string formatFor(const char* text, const OptionValues& settings = {}) {
    const Reading reading = read(text, {.values = settings});
    return reading.puzzles.empty() ? "unread" : defaultFormatFor(reading.puzzles, reading.credits);
}

} // namespace

class DefaultFormTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenByDefaultReadsBackTheSame_data() {
        QTest::addColumn<QString>("kind");
        for (const std::string& kind : kinds()) {
            QTest::newRow(kind.c_str()) << QString::fromStdString(kind);
        }
    }

    void whatIsWrittenByDefaultReadsBackTheSame() {
        QFETCH(QString, kind);
        std::set<std::string> forms;
        QVERIFY(test::holds(80, [&](test::Draws& random) {
            std::vector<Puzzle> puzzles = anyGenerated(kind.toStdString(), random);
            if (puzzles.empty()) {
                return;
            }
            Puzzle& first = puzzles.front();
            first.name = random.pick(std::array{first.name.c_str(), "Mine", "2K/R1P", "12"});
            first.notes = random.pick(std::array{"", "", "", "A note", "K\n\n# two"});
            first.chapter = random.below(8) == 7 ? "Easy" : "";
            const Credits credits{random.below(8) == 7 ? "Book" : ""};
            const std::string form = *forms.insert(defaultFormatFor(puzzles, credits)).first;
            const Reading back = read(write(puzzles, form, credits).text);
            RC_ASSERT(back.problems.empty() && back.credits == credits);
            RC_ASSERT(storedFields(back.puzzles) == storedFields(puzzles));
        }));
        QCOMPARE(forms, (std::set{formatsOf(kind.toStdString()).front(), std::string(kNativeFormat)}));
    }

    void theFirstFormServesUnlessItLosesSomething() {
        QCOMPARE(formatFor("# A note\nName\n2K/R1P b\n"), "fen");
        QCOMPARE(formatFor("2K/R1P\n", {{"rules", "melee"}}), "puzzle");
        QCOMPARE(formatFor("2 2\nK A1\nQ B2\n"), "puzzle");
        QCOMPARE(formatFor("M\n2 1 N 1 1\n0\n"), "contest");
        QCOMPARE(formatFor("M\n2 1 N 1 1\n0\n", {{"ties", "RLF"}}), "puzzle");
        QCOMPARE(formatFor("AC\nCA\n"), "grid");
        QCOMPARE(formatFor("AC\nCA\n", {{"colors", "3"}}), "puzzle");
        QCOMPARE(formatFor("R.\nRB\n", {{"rules", "group4"}}), "puzzle"); // As a grid, it could be chess.
        const char* link = "https://ishikawapuyo.net/simu/pn.html?900_01c1__u01\n";
        QCOMPARE(formatFor(link), "ishikawa");
        QCOMPARE(formatFor(link, {{"goal", "colors=2,clear=R"}}), "puzzle");
        QCOMPARE(formatFor("2K/R1P\npuyop.com/s/99g\n"), "puzzle");
    }
};

QTEST_APPLESS_MAIN(DefaultFormTest)
#include "default_form_test.moc"
