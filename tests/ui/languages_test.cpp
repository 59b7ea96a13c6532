// The window in other languages. CTest runs it twice: once with the pseudo-language in place of Japanese.
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "tests/support/screen_text.h"
#include "ui/common/language.h"
#include "ui/common/words.h"
#include "ui/shell/windows.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>

using namespace pw;
using namespace pw::test;

namespace {

bool isPseudo() {
    return qEnvironmentVariableIsSet("PW_CATALOGUE");
}

/// The words with a plain vowel, other than names and what users type. The pseudo-language has none.
QStringList englishWordsIn(const QStringList& texts) {
    const QRegularExpression allowed(
        "<[^>]*>|&\\w+;|Puzzle "
        "Workbench|English|SAMPLE|Lesson:|Ctrl|Shift|Alt|Backspac?e|PgDown|Page|Return|Enter|Esc|Del|"
        "Letter|Legal|Qt, Boost.*|UVa "
        "816.*|ICPC.*|(chain|clear)=\\w+|\\b(chess|maze|cascade)\\b(?=[-.])|Maze\\d|[a-h]\\dx[a-h]\\d");
    const QRegularExpression word("[A-Za-z]*[a-z]{2}[A-Za-z]*");
    QStringList words;
    for (QString text : texts) {
        for (const QRegularExpressionMatch& match : word.globalMatch(text.remove(allowed))) {
            if (match.captured().contains(QRegularExpression("[aeiouAEIOU]"))) {
                words << match.captured() + " in: " + text.left(80);
            }
        }
    }
    words.removeDuplicates();
    return words;
}

/// Visits the screens of one game on a small screen, by the ids of their commands.
class Tour {
public:
    explicit Tour(QSize size) { user_.window().resize(size); }

    void design(const QString& kind) {
        look();
        user_.parts().files.openExample("examples/" + kind + ".puzzle", "0");
        user_.settle();
        auto& tabs = *user_.window().findChild<QTabBar*>("sidePages");
        for (int tab = tabs.count() - 1; tab >= 0; --tab) {
            tabs.setCurrentIndex(tab);
            look();
        }
        for (const char* id : {"solve", "why", "watch-search", "test"}) {
            run(id);
            user_.parts().playback.seek(std::min(2, user_.parts().playback.length()));
            look();
        }
        openDialog([this] { run("generate"); });
    }

    void play(const QString& kind) {
        user_.parts().pack.playExample("examples/" + kind + "-graded.puzzle", "0");
        for (const char* id : {"focus-board", "hint", "hint", "hint", "solve-from-here"}) {
            user_.settle();
            run(id);
            look();
        }
    }

    void openTheSharedDialogs() {
        for (const QString keys : {"Ctrl+K", "Ctrl+P", "F1", "Ctrl+/", "Ctrl+1"}) {
            openDialog([&] { user_.press(keys); });
        }
        openDialog([this] { user_.parts().exports.saveWebPage(ui::Scope::Puzzle); });
        user_.paste("K1/3\n");
        look();
    }

    QStringList texts;
    QStringList cutOff;

private:
    void run(const char* id) { user_.parts().commands[id]->trigger(); }

    void look(QWidget* window = nullptr) {
        user_.settle();
        for (int depth = 0; depth < 12; ++depth) { // A change of size goes up one layout at a time.
            QCoreApplication::processEvents();
        }
        texts << textsOf(window != nullptr ? *window : user_.window());
        cutOff << cutOffIn(window != nullptr ? *window : user_.window());
    }

    void openDialog(const std::function<void()>& open) {
        bool seen = false;
        user_.onDialog([&](QWidget& dialog) {
            look(&dialog);
            if (dialog.width() > 1024 || dialog.minimumSizeHint().height() > 570) {
                cutOff << dialog.windowTitle();
            }
            dialog.close();
            seen = true;
        });
        open();
        PW_EVENTUALLY(seen);
    }

    Driver user_;
};

void compose(QWidget& field, const QString& unfinished, const QString& finished) {
    field.setFocus();
    QVERIFY(field.testAttribute(Qt::WA_InputMethodEnabled));
    QInputMethodEvent typing(unfinished, {});
    QApplication::sendEvent(&field, &typing);
    QCoreApplication::processEvents();
    QInputMethodEvent done;
    done.setCommitString(finished);
    QApplication::sendEvent(&field, &done);
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.closeWriteChannel();
    process.waitForFinished(kPatience);
    return process.readAll();
}

void addGamesAndLanguages() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<Language>("language");
    for (const std::string& kind : kinds()) {
        QTest::addRow("%s ja", kind.c_str()) << ui::toQString(kind) << Language::Japanese;
        if (!isPseudo()) {
            QTest::addRow("%s ko", kind.c_str()) << ui::toQString(kind) << Language::Korean;
        }
    }
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    /// Most desktops have a Latin font, whose lines are lower than those of Japanese and Korean.
    void initTestCase() { QApplication::setFont(QFont("DejaVu Sans", 9)); }
    void cleanup() { ui::useLanguage(Language::English); }

    void nothingIsCutOffOrBypassesTheCatalogue_data() { addGamesAndLanguages(); }

    void nothingIsCutOffOrBypassesTheCatalogue() {
        QFETCH(QString, kind);
        QFETCH(Language, language);
        const Sandbox sandbox;
        ui::useLanguage(language);
        Tour tour(kind == "chess" ? QSize(940, 500) : QSize(1016, 560));
        tour.design(kind);
        if (kind == "chess") {
            tour.openTheSharedDialogs();
        }
        tour.play(kind);
        tour.cutOff.removeDuplicates();
        const QStringList faults = tour.cutOff + (isPseudo() ? englishWordsIn(tour.texts) : QStringList());
        QVERIFY(tour.texts.size() > 1000);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void booksAndReportsComeFromTheCatalogue_data() { addGamesAndLanguages(); }

    void booksAndReportsComeFromTheCatalogue() {
        QFETCH(QString, kind);
        QFETCH(Language, language);
        const Sandbox sandbox;
        const QString flag = "--language=" + ui::toQString(codeOf(language));
        const QHash<QString, QString> puzzles{
            {"chess", kChess},
            {"maze", kMaze},
            {"cascade", "A...\nBA..\nBAA.\nBBC.\n"},
            {"nazo", R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
                         "grid": ["RRGGG."], "steps": ["RR", "GB"], "goal": {"clear": "G"}}]})"}};
        const QString file = sandbox.write("0", puzzles[kind].toUtf8());
        QCOMPARE(outputOf(PW_WINDOW, {file, flag, "--export", sandbox.path("0.pdf")}).count("puzzle-workbench:"), 0);
        QStringList texts{outputOf("pdftotext", {sandbox.path("0.pdf"), "-"})};
        for (const char* command : {"analyze", "explain", "suggest"}) {
            texts << outputOf(PW_CLI, {command, file, flag});
        }
        texts << outputOf(PW_CLI, {"check", file, "-", flag});
        if (isPseudo()) {
            QVERIFY2(englishWordsIn(texts).isEmpty(), qPrintable(englishWordsIn(texts).join('\n')));
            return;
        }
        const bool japanese = language == Language::Japanese;
        for (const QString& text : texts) {
            QVERIFY2(text.contains(QRegularExpression(japanese ? R"(\p{Han})" : R"(\p{Hangul})")), qPrintable(text));
        }
        QVERIFY2(texts[0].contains(japanese ? "遊び方" : "방법"), "the book can be searched");
        QVERIFY(kind != "chess" || texts[0].contains("C1 -> A3"));
        const QString fonts = outputOf("pdffonts", {sandbox.path("0.pdf")});
        QVERIFY2(fonts.contains(japanese ? "CJKjp" : "CJKkr"), qPrintable(fonts));
        QVERIFY2(!fonts.contains(QRegularExpression(R"(no +\w+ +\w+ +\d+ +\d+\n)")), "every font is embedded");
    }

    void theMenuChangesTheLanguageAndKeepsTheWork() {
        const Sandbox sandbox;
        {
            ui::Windows windows;
            ui::Parts& before = windows.open().parts();
            before.document.reset(read("RK/\nQK/\n").puzzles, {});
            before.current.select(1);
            Puzzle renamed = *before.current.puzzle();
            renamed.name = "Mine";
            before.current.change(renamed, "Rename");
            check(std::span(&renamed, 1), "No solution\n", [&](std::size_t, const CheckResult& result) {
                before.results.record(before.document.idAt(1), renamed.position, result);
            });
            pick(before.window, {"View", "Language", "日本語"});
            PW_EVENTUALLY(currentLanguage() == Language::Japanese);

            ui::Parts& after = windows.first().parts();
            QCOMPARE(after.commands["file"]->text(), "ファイル(&F)");
            QCOMPARE(after.commands["open"]->iconText(), "開く");
            QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().startsWith("キャンセル"));
            QCOMPARE(after.current.puzzle()->name, "Mine");
            QVERIFY(after.window.isWindowModified());
            QCOMPARE(after.session.mode(), ui::Mode::Check);
            QCOMPARE(after.current.checkResult()->grade, Grade::Wrong);
            PW_EVENTUALLY(
                QDir(sandbox.path("data/puzzle-workbench/puzzle-workbench/recovery")).entryList({"*.puzzle"}).size() ==
                1);
            after.commands["undo"]->trigger();
            QCOMPARE(after.current.puzzle()->name, "");
        }
        ui::useLanguage(Language::English);
        QCOMPARE((ui::Windows(), currentLanguage()), Language::Japanese);
        QCOMPARE((ui::Windows(Language::Korean), currentLanguage()), Language::Korean);
    }

    void fieldsTakeAnInputMethodsText() {
        const Sandbox sandbox;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_4);
        compose(control(user.window(), "Pairs"), "ｒ", "ＲＢ　ＧＧ");
        auto& number = dynamic_cast<QSpinBox&>(control(user.window(), "Goal number"));
        number.selectAll();
        compose(number, "１", "１２");
        user.openTab("Notes");
        compose(control(user.window(), "Notes"), "れんさ", "連鎖");
        compose(control(user.window(), "Notes"), "여", "연쇄");
        user.press(Qt::Key_F6);
        user.press(Qt::Key_F2);
        PW_EVENTUALLY(qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr);
        compose(*QApplication::focusWidget(), "なぞ", "なぞぷよ");
        user.press(Qt::Key_F5);
        const QString stored = user.written("puzzle");
        for (const char* text : {R"("RB")", R"("GG")", R"("number":12)", "連鎖연쇄", "なぞぷよ"}) {
            QVERIFY2(stored.contains(text), qPrintable(stored));
        }
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
