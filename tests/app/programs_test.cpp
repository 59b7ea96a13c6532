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

/// In the script, "$cli" and "$window" are the programs. There is no display.
Run run(const Sandbox& sandbox, const QString& script) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("cli", PW_CLI);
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

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void statusAndOutput_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("err");
        const auto row = [](const char* script, int status, const QString& out, const char* err = "") {
            QTest::newRow(script) << script << status << out << err;
        };
        row(R"("$cli" solve chess - maze <chess)", 0, QString(kChessAnswer) + '\n' + kChessAnswer + kMazeAnswer);
        row(R"(echo 'RK/' | "$cli" solve --json)", 0,
            R"({"kind":"chess","name":"","status":"solved","moves":[{"piece":"R","from":[1,1],"to":[1,2]}]})"
            "\n");
        row(R"("$cli" solve maze --time-limit 1e-9)", 3, "SAMPLE\n  Stopped\n");
        row(R"(echo 'K1/3' | "$cli" solve chess -)", 2, "", "<stdin>:1:4: expected a rank");
        row(R"(echo '2/2' | "$cli" solve)", 2, "", "the board has no pieces");
        row(R"("$cli" solve chess --colors 0x3)", 2, "", "from 1 to 26");
        row(R"("$cli" solve chess >/dev/full)", 2, "", "standard output cannot be written");
        row(R"("$cli" solve chess -o out && "$cli" check chess out)", 0, "Puzzle 1: accepted: it is a solution\n");
        row(R"(echo 'No solution' | "$cli" check chess -)", 1,
            "Puzzle 1: wrong (line 1): there is a solution, in 4 moves\n");
        row(R"("$cli" convert chess --rules solo --to fen)", 0, "2N2/5/QR1B1/5/2R2\n", "drops rules");
        row(R"("$cli" generate chess --size 2x2 --pieces 5)", 2, "", "puzzle-cli: ");
        row(R"(echo old >out; (ulimit -f 0; "$cli" solve chess -o out); status=$?; cat out; exit $status)", 2, "old\n",
            "left as it was");
        row(R"("$window" chess)", 2, "", "puzzle-cli");
        row(R"("$window" chess --export a.bmp)", 2, "", ".png, .svg, .gif or .pdf");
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

    void aStepIsExportedWithNoDisplay() {
        const Sandbox sandbox;
        QCOMPARE(run(sandbox, R"("$window" chess --export 0.png && "$window" chess --export 2.png --step 2)").status,
                 0);
        QVERIFY(QImage(sandbox.path("0.png")).width() > 500);
        QVERIFY(sandbox.read("0.png") != sandbox.read("2.png"));
    }

    void inputPastALimitIsRefusedWithinAGibibyte() {
#ifdef __SANITIZE_ADDRESS__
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
