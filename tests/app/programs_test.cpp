// Both programs, run as a script would run them.
#include "tests/support/driver.h"
#include "tests/support/samples.h"

#include <QImage>
#include <QProcess>

using namespace pw::test;

namespace {

struct Run {
    int status = 0;
    QByteArray out;
    QByteArray err;
};

/// In the script, "$cli" and "$window" are the programs, and "$toy" is the first with a toy game. There is no display.
Run run(const Sandbox& sandbox, const QString& script) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("cli", PW_CLI);
    environment.insert("toy", PW_TOY_CLI);
    environment.insert("window", PW_WINDOW);
    sandbox.write("chess", kChess);
    sandbox.write("maze", kMaze);
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(sandbox.path("."));
    shell.start("sh", {"-c", script});
    shell.closeWriteChannel();
    shell.waitForFinished(120'000);
    return {shell.exitStatus() == QProcess::NormalExit ? shell.exitCode() : -1, shell.readAllStandardOutput(),
            shell.readAllStandardError()};
}

void addColumns() {
    QTest::addColumn<QString>("script");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("out");
    QTest::addColumn<QString>("err");
}

void row(const char* script, int status, const QString& out, const char* err = "") {
    QTest::newRow(QByteArray(script).left(200).constData()) << script << status << out << err;
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void statusAndOutput_data() {
        addColumns();
        row(R"("$cli" solve chess - maze <chess)", 0, QString(kChessAnswer) + '\n' + kChessAnswer + kMazeAnswer);
        row(R"(echo 'RK/' | "$cli" solve --json)", 0,
            R"({"kind":"chess","name":"","status":"solved","moves":[{"piece":"R","from":[1,1],"to":[1,2]}]})"
            "\n");
        row(R"("$cli" solve maze --time-limit 1e-9)", 3, "SAMPLE\n  Stopped\n");
        row(R"(echo 'K1/3' | "$cli" solve chess -)", 2, "", "<stdin>:1:4: expected a rank");
        row(R"(echo '2/2' | "$cli" solve)", 2, "", "the board has no pieces");
        row(R"("$cli" solve chess --colors 0x3)", 2, "", "from 1 to 26");
        row(R"("$cli" solve chess >/dev/full)", 2, "", "standard output: it cannot be written");
        row(R"("$cli" solve chess -o out && "$cli" check chess out)", 0, "Puzzle 1: accepted: it is a solution\n");
        row(R"(echo 'No solution' | "$cli" check chess -)", 1,
            "Puzzle 1: wrong (line 1): there is a solution, in 4 moves\n");
        row(R"("$cli" convert chess --rules solo --to fen)", 0, "2N2/5/QR1B1/5/2R2\n", "drops rules");
        row(R"("$cli" generate chess --size 2x2 --pieces 5)", 2, "", "puzzle-cli: ");
        row(R"(echo old >out; (ulimit -f 0; "$cli" solve chess -o out); status=$?; cat out; exit $status)", 2, "old\n",
            "left as it was");
        row(R"x(cp chess '[a,b]'; cp maze ./-m; "$cli" solve '[a,b]' -- -m)x", 0, QString(kChessAnswer) + kMazeAnswer);
        row(R"(printf '# 2K/R1P\nRa1\n' | "$cli" solve)", 2, "", ":2:1: the puzzle could be this line or the one in");
        row(R"("$cli" solve --help | grep -c '^  --any  ')", 0, "1\n");
        row(R"("$cli" solve chess --kind)", 2, "", "--kind takes one value");
        row(R"("$cli" solve chess --nonsense)", 2, "", R"("--nonsense" was not expected)");
        row(R"("$cli" check chess)", 2, "", "ANSWERS is required");
        row(R"("$cli" solve maze --any --colors 3)", 0, kMazeAnswer, "--any does nothing");
        row(R"(echo 'RK/' | "$cli" solve --ties rlf)", 0, "Ra1xb1\n", "--ties does nothing");
        row(R"("$cli" generate cascade --size 2x2 --difficulty expert --json | grep -o '"name":"[[:alnum:] ]*"')", 0,
            "\"name\":\"Cascade 1\"\n", "--difficulty does nothing");
        row(R"("$cli" generate maze --size 4x4 | sed -n 1p)", 0, "Maze1\n");
        row(R"("$cli" generate maze --size 1001x2)", 2, "", "each from 2 to 1000 (maze)");
        row(R"("$cli" generate maze)", 2, "", "needs --size");
        row(R"("$cli" generate maze --size 4x4 --rules solo)", 2, "", "not for maze");

        row(R"(printf 'RB\nBR\n' | "$cli" solve)", 2, "", "--kind chess or --kind cascade");
        row(R"(printf 'RB\nBR\n' | "$window" - --export a.png)", 2, "", "--kind chess or --kind cascade");

        row(R"(printf '{"format":"puzzle-workbench","version":1,"puzzles":[{"kind":"maze","name":"a\\u001bb\\u009bc",
            "size":[2,1],"entrance":[2,1,"N"],"goal":[1,1]}]}' >odd; "$cli" solve odd; "$cli" analyze odd | cut -d: -f1
            "$cli" solve odd --json | cut -d, -f2)",
            0, "a b c\n  (2,1) (1,1)\na b c\n\"name\":\"a\\u001bb\\u009bc\"\n");
        row(R"("$cli" solve chess | tr -d : | "$cli" check --strict chess -)", 1,
            "Puzzle 1: accepted: it is a solution\n", R"(line 1: expected "Q: C1 -> A3", but found "Q C1 -> A3")");
        row(R"(cat chess chess chess >three; "$cli" solve chess | "$cli" check three -)", 1,
            "Puzzle 1: accepted: it is a solution\nPuzzle 2: wrong (line 5): the answer is missing; the output ended "
            "early, with 1 more puzzle to come\n",
            "1 of 3 accepted, 2 wrong");

        // Contest data, and testing a program.
        row(R"("$cli" generate maze --size 5x5 --difficulty easy --to contest | head -1)", 0, "EasyMaze1\n");
        row(R"("$cli" generate chess --size 6x6 --pieces 7 --count 20 --to contest | grep -c '^[NBRQK] ')", 0, "140\n");
        row(R"(echo 'PK/2' | "$cli" convert --to contest)", 0, "2 2\nP B1\nK B2\n", "not valid contest input");
        row(R"("$cli" cases maze d --cases 10 && ls d | wc -l && "$cli" solve d/07.in | cmp - d/07.ans && "$cli" cases maze d)",
            2, "20\n", "d is not empty");
        row(R"("$cli" cases chess e --cases 2 --time-limit 1 && ls e | wc -l)", 0, "4\n", "--time-limit does nothing");
        row(R"("$cli" stress cascade --cases 6 --size 4x4 --rules line3 --strict -- "$cli" solve --rules line3)", 0,
            "Passed 6 inputs.\n", "The slowest was input");
        row(R"("$cli" stress cascade --save least -- false >report; echo $?; head -1 report; cat least)", 0,
            "1\nCrashed on input 1.\n1\n1 1\n");
        row(R"(echo 'int main() { oops }' >a.c; "$cli" stress maze a.c)", 2, "", "oops");
        row(R"(touch a.c; "$cli" stress maze a.c --save a.c)", 2, "", "will not be written over");
        row(R"(mkfifo pipe; mkdir tmp; echo "echo \$\$ >$PWD/pipe; exec sleep 45" >wait.sh
            TMPDIR=tmp "$cli" stress maze --jobs 1 --time-limit 40 -- sh wait.sh & read -r id <pipe; kill $!; wait
            ls tmp; kill -0 $id)",
            1, "Stopped after 0 inputs.\nNone of those failed, but the rest were not tried.\n");

        row(R"("$toy" generate toy --count 2 --reach 3 -o heaps && "$toy" solve heaps && "$toy" solve heaps --reach 1)",
            0, "1\n2\n3\n4\n");
        row(R"("$toy" generate toy | "$toy" convert --to puzzle -o heap; echo 2 | "$toy" check heap - && "$toy" analyze heap)",
            0, "Toy 1: accepted: counted\nToy 1: Solvable in 2 moves · unique\n");
        row(R"("$toy" generate toy --reach 10)", 2, "", "from 1 to 9");
        row(R"("$toy" solve --help | grep -c 'one move takes (toy)')", 0, "1\n");

        row(R"("$window" chess)", 2, "", "puzzle-cli");
        row(R"("$window" chess --export a.bmp)", 2, "", ".png, .svg, .gif, .pdf or .html");
        row(R"("$window" chess --export a.html && head -c 15 a.html)", 0, "<!doctype html>", "");
        row(R"("$window" chess --export a.html --bound)", 2, "", "are for a PDF");
        row(R"("$window" chess --export a.pdf --paper 6x9 --bound --greyscale --answers-alone && pdfinfo a.pdf | grep -o '432 x 648')",
            0, "432 x 648\n", "");
        row(R"("$window" chess --export a.png --step 5)", 2, "", "the solution has 4");
        row(R"("$window" maze --export a.pdf && head -c 4 a.pdf)", 0, "%PDF");
    }

    void statusAndOutput() {
        QFETCH(QString, script);
        QFETCH(int, status);
        QFETCH(QString, out);
        QFETCH(QString, err);
        const Run result = run(Sandbox(), script);
        QVERIFY2(result.status == status && result.err.contains(err.toUtf8()), result.err.constData());
        QCOMPARE(result.out, out);
    }

    void languages_data() {
        addColumns();
        row(R"("$cli" solve chess --language fr)", 2, "", "expected en, ja or ko");
        row(R"("$window" --language fr)", 2, "", "expected en, ja or ko");
        row(R"("$cli" --language ko solve chess nothing)", 2, "", "디렉터리");
        row(R"("$window" --language=ja --nonsense)", 2, "", "オプション");
        row(R"(for p in "$cli" "$window"; do LC_ALL= LANGUAGE= LC_MESSAGES=ja_JP.UTF-8 "$p" -h | grep -c ^オプション; done)",
            0, "1\n1\n");
        row(R"(export LC_ALL=C.UTF-8; for p in "$cli stress" "$window"; do $p -h --language ja | wc -L; done | awk '$1 > 79')",
            0, "");
        row(R"(export LC_ALL=C.UTF-8; echo 'No solution' | LANGUAGE=ja "$cli" check chess - --json | grep -c '"wrong".*there is a')",
            0, "1\n", "問中");
        row(R"(echo 'No solution' | "$cli" check chess - --json --language ja | grep -c '"wrong".*解')", 0, "1\n",
            "問中");
        row(R"(echo '<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>cache</cachedir></fontconfig>' >fonts
               FONTCONFIG_FILE=$PWD/fonts "$window" chess --language ko --export a.svg --caption && grep -c capture a.svg)",
            0, "1\n", "Install fonts-noto-cjk");
    }

    void languages() { statusAndOutput(); }

    void nothingIsLost_data() {
        addColumns();
        // What is written by default reads back as the same puzzles.
        for (const char* recipe : {"chess --size 4x4 --rules melee", "chess --size 4x4 --difficulty graded --pieces 6",
                                   "maze --size 4x4 --ties RLF", "cascade --size 6x6 --rules line3",
                                   "nazo --pieces 2 --goal colors=2,clear=G"}) {
            row(qPrintable(
                    QString(
                        R"(for to in '' '--to puzzle'; do "$cli" generate %1 --count 4 $to; done | grep -c '"format"')")
                        .arg(recipe)),
                0, "2\n");
        }
        row(R"(echo 'K3/4/4/R3' | "$cli" complete --rules solo | "$cli" convert --to puzzle | grep -c '"solo"')", 0,
            "1\n");
        row(R"("$cli" generate chess --size 4x4 --rules solo --to fen 2>&1 >/dev/null)", 0,
            "warning: the form \"fen\" drops rules\n");

        // Nothing is lost through -o, a closed pipe or Ctrl-C.
        row(R"("$cli" solve chess -o chess && cat chess~ chess)", 0, QString(kChess) + kChessAnswer, "kept as chess~");
        row(R"("$cli" solve -o chess <chess && cat chess~)", 0, kChess, "kept as chess~");
        row(R"("$cli" solve chess -o out; "$cli" check chess out -o out && cat out~)", 0, kChessAnswer);
        row(R"("$cli" convert chess --to puzzle -o chess && ls chess*)", 0, "chess\n");
        row(R"("$cli" convert chess --to fen -o chess && cat chess~)", 0, kChess, "drops the notation");
        row(R"("$cli" generate chess --size 9x9 --pieces 60 --time-limit 1e-9 -o chess; cat chess)", 0, kChess,
            "Stopped after 0");
        row(R"(echo older >chess~; "$cli" solve chess -o chess && cat chess~ chess.~2~)", 0,
            "older\n" + QString(kChess), "kept as chess.~2~");
        row(R"("$cli" convert chess --rules solo --to puzzle -o chess && cat chess~)", 0, kChess, "kept as chess~");
        row(R"(echo 'ishikawapuyo.net/simu/pn.html?900_01c1__u01' >n; "$cli" convert n --goal chain=2 --to ishikawa -o n; cat n~)",
            0, "ishikawapuyo.net/simu/pn.html?900_01c1__u01\n");
        row(R"(echo old >out; "$cli" solve maze --time-limit 1e-9 -o out; echo $?; cat out out.partial)", 0,
            "3\nold\nSAMPLE\n  Stopped\n", "it is in out.partial");
        row(R"(printf '1\n2 2\n' >size; "$cli" suggest chess size -o out; echo $?; ls out*; cut -c1-8 out.partial | head -1)",
            0, "2\nout.partial\nPuzzle 1\n", "only a size");
        row(R"(cat maze maze >two; "$cli" solve maze | "$cli" check two - --time-limit 1e-9 -o out; echo $?; ls out*)",
            0, "1\nout.partial\n");
        row(R"(echo '{"format":"puzzle-workbench","version":2,"puzzles":[{"kind":"nazo","grid":["RRR..."],"goal":{"kind":"chain",
            "number":1},"steps":["RG","BY","RG","BY","RG","BY","PP","PP","GB","YR","RG","BY","RG","BY","RG","BY"]}]}' >loose
            "$cli" analyze loose --time-limit 0.5 -o out; echo $?; ls out*; grep -c ' part ' out.partial)",
            1, "3\nout.partial\n0\n");
        row(R"(cp chess a.svg; "$window" a.svg --export a.svg && cat a.svg~ && grep -c '<svg' a.svg)", 0,
            QString(kChess) + "1\n", "kept as a.svg~");
        row(R"(echo old >a.pdf; "$window" chess --export a.pdf --time-limit 1e-9; echo $?; cat a.pdf; head -c 4 a.pdf.partial)",
            0, "3\nold\n%PDF");
        row(R"(echo nonsense | "$cli" solve -o chess; cat chess)", 0, kChess);
        row(R"(echo old >log; "$cli" solve chess -o /dev/stdout >>log; cat log)", 0, "old\n" + QString(kChessAnswer));
        row(R"(yes RK/ | head -50000 >many; ("$cli" solve many; echo $? >status) | head -1; cat status)", 0,
            "Ra1xb1\n2\n", "standard output: it cannot be written");
        const QString slow = "(echo 201; echo 1 1; yes 999 999 | head -200) >slow; mkfifo pipe; ";
        row(qPrintable(slow + R"("$cli" solve slow --rules line9 >pipe & read -r first <pipe; echo $first; kill $!)"),
            0, "0\n");
        row(R"(mkfifo pipe; "$cli" solve pipe -o chess & exec 3>pipe; kill $!; wait $!; echo $?; cat chess)", 0,
            "143\n" + QString(kChess));
    }

    void nothingIsLost() { statusAndOutput(); }

    void aStepIsExportedWithNoDisplay() {
        const Sandbox sandbox;
        QCOMPARE(run(sandbox, R"("$window" chess --export 0.png && "$window" chess --export 2.png --step 2)").status,
                 0);
        QVERIFY(QImage(sandbox.path("0.png")).width() > 500);
        QVERIFY(sandbox.read("0.png") != sandbox.read("2.png"));
    }

    void inputPastALimitIsRefusedWithinAGibibyte() {
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
        QSKIP("AddressSanitizer reserves more address space than the cap allows");
#endif
        for (const auto& [input, limit] : {std::pair("yes AB | head -c 300000000", "256 MiB"),
                                           {"yes K/ | head -c 200000000", "100,000"},
                                           {"yes AB | head -c 200000000", "1000 rows"},
                                           {"yes A | tr -d '\\n' | head -c 50000000", "1000 columns"}}) {
            const Run result = run(Sandbox(), QString(R"(ulimit -v 1048576; %1 | "$cli" solve)").arg(input));
            QVERIFY2(result.status == 2 && result.err.contains(limit), result.err.constData());
        }
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
