#include "core/collection/collection.h"
#include "core/collection/command_line.h"
#include "core/collection/jobs.h"
#include "core/common/particles.h"
#include "core/text/columns.h"
#include "tests/support/samples.h"

#include <QRegularExpression>
#include <QTest>

using namespace pw;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(Language::English); }

    void theLocaleChooses_data() {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* variables, const char* code) { QTest::newRow(variables) << variables << code; };
        row("LANG=", "en");
        row("LANG=ja_JP.UTF-8", "ja");
        row("LANG=ko_KR.utf8", "ko");
        row("LANG=ja", "ja");
        row("LANG=kok_IN", "en");
        row("LANG=ja_JP.eucJP", "en");
        row("LANG=ja_JP.UTF-8 LC_MESSAGES=ko_KR.UTF-8", "ko");
        row("LC_MESSAGES=ko_KR.UTF-8 LC_ALL=fr_FR.UTF-8", "en");
        row("LANG=C.UTF-8 LANGUAGE=fr:ko:ja", "ko");
        row("LANG=ja_JP.UTF-8 LANGUAGE=en_GB:ja", "en");
        row("LC_ALL=C LANGUAGE=ja", "en");
    }

    void theLocaleChooses() {
        QFETCH(QString, variables);
        QFETCH(QString, code);
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
            qunsetenv(name);
        }
        for (const QString& variable : variables.split(' ')) {
            qputenv(qPrintable(variable.section('=', 0, 0)), variable.section('=', 1).toUtf8());
        }
        QCOMPARE(codeOf(languageOfLocale()), code.toStdString());
    }

    void aParticleSuitsTheWordBeforeIt() {
        const auto after = [](const std::string& word, const std::string& particle) {
            const auto arguments = fmt::make_format_args(word);
            return fmt::vformat(withParticlesChosen("{}" + particle, arguments), arguments);
        };
        QCOMPARE(after("룩", "이(가)"), "룩이");
        QCOMPARE(after("나이트", "은(는)"), "나이트는");
        QCOMPARE(after("c3", "(으)로"), "c3으로");
        QCOMPARE(after("a1", "(으)로"), "a1로");
        QCOMPARE(after("(2,4)", "을(를)"), "(2,4)를");
        QCOMPARE(after("\"R\"", "과(와)"), "\"R\"과");
        QCOMPARE(after("maze", "을(를)"), "maze을(를)");
        QCOMPARE(after("", "을(를)"), "을(를)");
        QCOMPARE(after("{} 룩}이(가)", ""), "{} 룩}이(가)");
    }

    void linesBreakByEachLanguagesRules() {
        using Lines = std::vector<std::string>;
        QCOMPARE(columnsOf("a連鎖 연쇄"), 10);
        QCOMPARE(wrapToColumns("give --time-limit\nor not", 8), (Lines{"give", "--time-limit", "or not"}));
        QCOMPARE(wrapToColumns("連鎖です。全消し", 8), (Lines{"連鎖で", "す。全消", "し"}));
        QCOMPARE(wrapToColumns("연쇄를 만드세요", 12), (Lines{"연쇄를", "만드세요"}));
        QCOMPARE(helpSection("A", {{"連鎖", "x"}, {"-o", "y"}}), "\nA:\n  連鎖  x\n  -o    y\n");
    }

    void aSquareThatStartsASentenceKeepsItsCase() {
        for (const Language language : {Language::Japanese, Language::Korean}) {
            setLanguage(language);
            const Puzzle puzzle = read("P2R/2R1/N3/3B").puzzles.at(0);
            const QString line = QString::fromStdString(toJsonLine(puzzle, explain(puzzle)));
            QVERIFY(line.contains("\"text\":\"a4"));
            QVERIFY2(!line.contains(QRegularExpression("[A-D][1-4]")), qPrintable(line));
        }
    }

    void answersAndFilesNeverChange() {
        const auto everything = [] {
            std::string all;
            for (const char* text :
                 {test::kChess, test::kMaze, "1\n4 4\n", "K2/3/2K\n", "ishikawapuyo.net/simu/pn.html?900_01c1__u01"}) {
                const std::vector<Puzzle> puzzles = read(text).puzzles;
                all += write(puzzles, kNativeFormat).text + identityOf(puzzles.at(0));
                all += missing(puzzles[0]) ? "" : toJsonLine(puzzles[0], solve(puzzles[0])) + solve(puzzles[0]).text;
            }
            return all + write(generate({"maze", {{"size", "5x5"}, {"difficulty", "graded"}}, 4}), kNativeFormat).text;
        };
        const std::string english = everything();
        for (const Language language : {Language::Japanese, Language::Korean}) {
            setLanguage(language);
            QVERIFY(msg("No solution") != "No solution");
            QCOMPARE(everything(), english);
        }
    }
};

QTEST_APPLESS_MAIN(LanguageTest)
#include "language_test.moc"
