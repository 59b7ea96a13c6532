// An author's work: arranging the list, finding duplicates, generating, and making a book.
#include "core/chess/board.h"
#include "core/collection/duplicates.h"
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/publish/book/booklet.h"
#include "ui/publish/headless.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListView>
#include <QSpinBox>

using namespace pw;
using namespace pw::test;

namespace {

/// Each entry is "name|chapter|board", with a slash between the board's rows.
QByteArray fileOf(const QStringList& entries) {
    QStringList objects;
    for (const QString& entry : entries) {
        const QStringList fields = entry.split('|');
        objects << QString(R"({"kind": "chess", "name": "%1", "chapter": "%2", "board": ["%3"]})")
                       .arg(fields[0], fields.value(1), fields.value(2, "RK").replace("/", R"(", ")"));
    }
    return R"({"format": "puzzle-workbench", "version": 2, "puzzles": [)" + objects.join(',').toUtf8() + "]}";
}

std::vector<Puzzle> puzzlesOf(const QStringList& entries) {
    return read(fileOf(entries).toStdString()).puzzles;
}

/// The names, with each chapter's in brackets where it starts.
QString orderOf(Driver& user) {
    const ui::Document& document = user.parts().document;
    QStringList words;
    for (int row = 0; row < document.rowCount(); ++row) {
        if (document.startsChapter(row)) {
            words << '[' + ui::toQString(document.at(row).chapter) + ']';
        }
        words << ui::toQString(document.at(row).name);
    }
    return words.join(' ');
}

QListView& listOf(Driver& user) {
    return dynamic_cast<QListView&>(control(user.window(), "Puzzles"));
}

QRect rectOf(Driver& user, int row) {
    return listOf(user).visualRect(listOf(user).model()->index(row, 0));
}

void clickRow(Driver& user, int row, Qt::KeyboardModifiers keys = {}) {
    listOf(user).setFocus();
    QTest::mouseClick(listOf(user).viewport(), Qt::LeftButton, keys, rectOf(user, row).center());
}

void dragBelow(Driver& user, int row, int target) {
    QWidget* rows = listOf(user).viewport();
    const QPoint end(40, rectOf(user, target).bottom() - 4);
    QTest::mousePress(rows, Qt::LeftButton, {}, rectOf(user, row).center());
    QTest::mouseMove(rows, end);
    QTest::mouseRelease(rows, Qt::LeftButton, {}, end);
}

void choose(Driver& user, const QString& menu, const QString& item) {
    user.pick({"Edit", menu, item});
    user.settle();
}

void nameChapter(Driver& user, const QString& item, const QString& name) {
    user.onDialog([name](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->selectAll();
        QTest::keyClicks(field, name);
        click(dialog, "OK");
    });
    choose(user, "Chapters", item);
}

QStringList linesOf(const ui::Page& page) {
    QStringList lines;
    for (const ui::PageItem& item : page) {
        if (const auto* line = std::get_if<ui::PageText>(&item.content)) {
            lines << line->text.trimmed();
        }
    }
    return lines;
}

} // namespace

class BooksTest : public QObject {
    Q_OBJECT

private slots:
    void aGradedBookTakesFiveActions() {
        const Sandbox sandbox;
        Driver user;
        user.onDialog([](QWidget& dialog) { click(dialog, "Generate"); }); // The second.
        user.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Club <b>night</b>"); // The third.
            click(dialog, "Save PDF…");                                  // The fourth.
        });
        user.chooseFile(sandbox.path("book.pdf")); // The fifth.
        user.click("Make a book");
        user.settle();
        QVERIFY(user.dialogsDone());
        QCOMPARE(sandbox.read("book.pdf").count("/Type /Page "), 7); // Two at the front, four chapters, the answers.
        const ui::Document& document = user.parts().document;
        QCOMPARE(document.rowCount(), 20);
        QCOMPARE(document.at(4).chapter + document.at(5).chapter + document.at(19).chapter, "EasyMediumExpert");
        const auto piecesAt = [&](int row) { return document.at(row).position.as<chess::Board>().pieces.size(); };
        QVERIFY(piecesAt(0) == 4 && piecesAt(19) == 8);

        user.chooseFile(sandbox.path("book.puzzle"));
        user.press(Qt::CTRL | Qt::Key_S);
        user.settle();
        QCOMPARE(read(sandbox.read("book.puzzle").toStdString()).credits.title, "Club <b>night</b>");
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(document.credits().title.empty() && document.modified());
    }

    void selectedPuzzlesAreDraggedMovedAndRemovedTogether() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("a.puzzle", fileOf({"a|One", "b|One", "c|One", "d|Two", "e|Two"})));
        clickRow(user, 0);
        clickRow(user, 2, Qt::ControlModifier);
        dragBelow(user, 0, 3);
        QCOMPARE(orderOf(user), "[One] b [Two] d a c e");
        user.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(orderOf(user), "[One] b [Two] d e a c");
        clickRow(user, 0);
        dragBelow(user, 0, 4);
        QCOMPARE(orderOf(user), "[Two] d e a c [One] b");
        clickRow(user, 1);
        clickRow(user, 3, Qt::ControlModifier);
        user.press(Qt::Key_Delete);
        QCOMPARE(orderOf(user), "[Two] d a [One] b");
        for (int step = 0; step < 4; ++step) {
            user.press(Qt::CTRL | Qt::Key_Z);
        }
        QCOMPARE(orderOf(user), "[One] a b c [Two] d e");
        QVERIFY(!user.parts().document.modified());
    }

    void sortingKeepsToChaptersAndRenumberingToSerialNumbers() {
        const Sandbox sandbox;
        Driver user;
        user.open(
            sandbox.write("a.puzzle", fileOf({"Chess 10||RK", "Mate in 3||R.K.", "chess 9||R.K", "7. Fork||RK"})));
        clickRow(user, 3);
        nameChapter(user, "Start", "End");
        choose(user, "Sort", "By Name");
        QCOMPARE(orderOf(user), "chess 9 Chess 10 Mate in 3 [End] 7. Fork");
        choose(user, "Sort", "By Size");
        choose(user, "Sort", "Renumber");
        QCOMPARE(orderOf(user), "Chess 1 chess 2 Mate in 3 [End] 4. Fork");
        clickRow(user, 0);
        nameChapter(user, "Move", "End");
        QCOMPARE(orderOf(user), "chess 2 Mate in 3 [End] 4. Fork Chess 1");
    }

    void generateAddsAtTheEndAndRemembersAndLevelsBecomeChapters() {
        const Sandbox sandbox;
        Driver user;
        user.onDialog([](QWidget& dialog) {
            chooseIn(dialog, "Difficulty", "hard");
            typeInto(dialog, "Piece set", "RRBBNNPP");
            typeInto(dialog, "How many", "2");
            click(dialog, "Generate");
        });
        user.press(Qt::CTRL | Qt::Key_G);
        user.onDialog([](QWidget& dialog) {
            const QString set = dynamic_cast<QComboBox&>(control(dialog, "Piece set")).currentText();
            chooseIn(dialog, "Difficulty", "easy");
            click(dialog, "Generate");
            QCOMPARE(set, "RRBBNNPP");
        });
        user.press(Qt::CTRL | Qt::Key_G);
        const std::vector<Puzzle> made = user.parts().document.puzzles();
        choose(user, "Sort", "By Difficulty");
        QVERIFY(user.parts().document.at(0).position == made.at(2).position);
        QCOMPARE(listOf(user).model()->index(0, 0).data(), "Puzzle 1"); // As in a book.
        choose(user, "Chapters", "A Chapter for Each Level");
        QCOMPARE(orderOf(user), "[Easy]   [Hard]  ");
    }

    void filtersFindFaultsAndDuplicates() {
        const Sandbox sandbox;
        Driver user;
        user.open(
            sandbox.write("a.puzzle", fileOf({"good||RN", "lost||N.N", "two||RK", "mirror||NR", "upright||R/N"})));
        for (const auto& [filter, name] : {std::pair("Unsolvable", "lost"), {"Not Unique", "two"}}) {
            choose(user, "Filter", filter);
            QCOMPARE(listOf(user).model()->rowCount(), 1);
            QCOMPARE(user.parts().current.puzzle()->name, name);
        }
        user.click("Show All");
        QCOMPARE(listOf(user).model()->rowCount(), 5);
        choose(user, "Filter", "Duplicates");
        QCOMPARE(user.label("listFilter"), "Duplicates: 3");
        user.press(Qt::CTRL | Qt::Key_Delete);
        QCOMPARE(orderOf(user), "good lost two");
        QCOMPARE(user.parts().current.row(), 0);
    }

    void aLongListIsSortedFilteredAndThinned() {
        const int count =
            qEnvironmentVariableIsSet("PW_LIST_SIZE") ? qEnvironmentVariableIntValue("PW_LIST_SIZE") : 400;
        const Sandbox sandbox;
        Driver user;
        const std::vector<Puzzle> kinds = puzzlesOf({"||R.N", "||RK"});
        std::vector<Puzzle> puzzles(count);
        for (int row = 0; row < count; ++row) {
            puzzles[row] = {"chess", kinds[row % 2].position, "Chess " + std::to_string(count - row), "", "One"};
        }
        ui::Document& document = user.parts().document;
        document.reset(puzzles, {});
        const auto timed = [&](const QString& menu, const QString& item) {
            QElapsedTimer clock;
            clock.start();
            choose(user, menu, item);
            qInfo("%s: %lld ms", qPrintable(item), clock.elapsed());
        };
        timed("Sort", "By Name");
        QVERIFY(document.at(0).name == "Chess 1" && document.at(9).name == "Chess 10");
        timed("Sort", "Renumber");
        timed("Filter", "Not Unique");
        QCOMPARE(listOf(user).model()->rowCount(), count / 2);
        timed("Filter", "Duplicates");
        user.pick({"Edit", "Remove Puzzle"});
        QCOMPARE(orderOf(user), "[One] Chess 1 Chess 2");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(document.at(count - 1).name, "Chess " + std::to_string(count));
    }

    void eachGameKnowsItsMirrorImages_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("alike");
        QTest::newRow("pawns, left to right") << "1R/P1\n" << "R1/1P\n" << true;
        QTest::newRow("pawns, upside down") << "1R/P1\n" << "P1/1R\n" << false;
        QTest::newRow("melee, sides changed") << "1r/P1 w\n" << "p1/1R b\n" << true;
        QTest::newRow("melee, other to move") << "1r/P1 w\n" << "1r/P1 b\n" << false;
        const QString maze = "A\n2 1 N 1 2\n1 1 NR *\n2 2 SL *\n0\nEND\n";
        QTest::newRow("maze, mirrored") << maze << "B\n2 2 N 1 1\n1 2 NL *\n2 1 SR *\n0\nEND\n" << true;
        QTest::newRow("maze, turned") << maze << "B\n1 1 E 2 2\n1 2 ER *\n2 1 WL *\n0\nEND\n" << true;
        QTest::newRow("maze, turns unmirrored") << maze << "B\n2 2 N 1 1\n1 2 NR *\n2 1 SL *\n0\nEND\n" << false;
        QTest::newRow("cascade, relettered") << "AAC\nACC\n" << "DEE\nDDE\n" << true;
        QTest::newRow("cascade, upside down") << "AAA\nACC\n" << "ACC\nAAA\n" << false;
    }

    void eachGameKnowsItsMirrorImages() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(bool, alike);
        ReadOptions options;
        if (first.endsWith(" w\n")) {
            options.values.set("rules", "melee");
        }
        const std::vector puzzles{read(first.toStdString(), options).puzzles.at(0),
                                  read(second.toStdString(), options).puzzles.at(0)};
        QCOMPARE(originalsOf(puzzles).at(1) == 0, alike);
    }

    void theBookletWarnsOfFaultsAndRemembersItsChoices() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("a.puzzle", fileOf({"good||RN", "lost||N.N", "two||RK", "blank||.."})));
        QString faults;
        user.onDialog([&](QWidget& dialog) {
            user.settle();
            faults = control(dialog, "faults").property("text").toString().simplified();
            chooseIn(dialog, "Paper", "A0");
            user.settle();
            click(dialog, "Save PDF…");
            dialog.close();
        });
        user.answer("Cancel");
        user.press(Qt::CTRL | Qt::Key_P);
        QCOMPARE(faults, "Puzzle 4 is a draft. Puzzle 2 has no solution. Puzzle 3 is not unique.");
        QVERIFY(user.dialogsDone() && !user.parts().document.modified());
        QString paper;
        user.onDialog([&](QWidget& dialog) {
            paper = dynamic_cast<QComboBox&>(control(dialog, "Paper")).currentText();
            dialog.close();
        });
        user.press(Qt::CTRL | Qt::Key_P);
        QCOMPARE(paper, "A0");
    }

    void aBookHasContentsItsOwnRulesAndOneNumberForEachPuzzle() {
        const QString longName = QString("A name that goes on and on, ").repeated(4) + "to the end";
        const auto puzzles = puzzlesOf({"Medium chess 6|One|RN", longName + "|One|R.N", "Mate in 3|Two|R..N"});
        const ui::Booklet book(ui::manuscriptOf(puzzles, {}), {.credits = {"Title", "Zoë"}, .perPage = 4});
        QCOMPARE(book.pageCount(), 5);
        QVERIFY(linesOf(book.pages()[0]).contains("Zoë"));
        QVERIFY(linesOf(book.pages()[1])
                    .join('|')
                    .startsWith("Contents|How to play|2|One|3|Puzzles 1 to 2|Two|4|Puzzle 3|Answers|5"));
        const QString rules = (linesOf(book.pages()[1]) + linesOf(book.pages()[2])).join(' ');
        QVERIFY(rules.contains("Classic") && rules.contains("An example") && !rules.contains("Melee"));
        const QStringList lines = linesOf(book.pages()[2]);
        QVERIFY(lines.join(' ').contains("One 1 Classic 2 " + longName) && !lines.contains(longName));
        QVERIFY(linesOf(book.pages()[3]).contains("Mate in 3"));
    }

    void anAnswerCanCarryItsKeyIdea() {
        ui::Manuscript manuscript = ui::manuscriptOf(puzzlesOf({"One||..P/.../R.N"}), {});
        ui::addKeyIdeas(manuscript, {});
        QVERIFY(manuscript.entries.front().keyIdea.contains("the rook"));
        for (const bool wanted : {false, true}) {
            const ui::Booklet book(manuscript, {.keyIdeas = wanted});
            QCOMPARE(linesOf(book.pages().back()).join(' ').contains(manuscript.entries.front().keyIdea), wanted);
        }
    }

    void everyGameHasAnExampleAndStaysOnThePage() {
        for (const ui::GameUi* game : ui::gameUis()) {
            QFile pack(":/examples/" + ui::toQString(game->kind()) + "-graded.puzzle");
            QVERIFY(pack.open(QIODevice::ReadOnly));
            std::vector<Puzzle> puzzles = read(pack.readAll().toStdString()).puzzles;
            puzzles.resize(5);
            const ui::Manuscript manuscript = ui::manuscriptOf(puzzles, {});
            for (const ui::BookRule& rule : manuscript.rules) {
                QVERIFY2(rule.example && rule.example->timeline.steps > 0, qPrintable(rule.title));
            }
            const QPageSize paper(QPageSize::A5);
            const ui::Booklet book(manuscript, {.credits = {std::string(300, 'W')}, .paper = paper, .perPage = 9});
            for (const ui::Page& page : book.pages()) {
                QVERIFY(std::ranges::all_of(page, [&](const ui::PageItem& item) {
                    const QRectF sheet = paper.rect(QPageSize::Point);
                    return item.box.height() >= 0 && sheet.contains(item.box.topLeft()) &&
                           sheet.contains(item.box.bottomRight());
                }));
            }
        }
    }

    void exportsTakeAWidthAPaperAndATimeLimit() {
        const Sandbox sandbox;
        const QString input = sandbox.write("board.txt", "RN/\n");
        for (const char* name : {"a.png", "a.gif"}) {
            ui::exportFile({.input = input, .output = sandbox.path(name), .width = 333});
            QCOMPARE(QImage(sandbox.path(name)).width(), 333);
        }
        ui::exportFile({.input = input, .output = sandbox.path("a.pdf"), .paper = QPageSize(QPageSize::A0)});
        QVERIFY(sandbox.read("a.pdf").contains("/MediaBox [ 0 0 2384"));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 ui::exportFile({.input = input, .output = sandbox.path("b.pdf"), .width = 333}));
        const QString hard = sandbox.write("hard.txt", "NBKNBKNB/BKNBKNBK/KNBKNBKN/NBKNBKNB/BKNBKNBK/KNBKNBKN\n");
        QVERIFY(
            ui::exportFile({.input = hard, .output = sandbox.path("b.gif"), .timeLimit = Control::Seconds(0)}).stopped);
        QVERIFY(!QFile::exists(sandbox.path("b.gif")));

        Driver user;
        user.open(input);
        user.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QSpinBox*>(), "640");
            click(dialog, "OK");
        });
        user.pick({"File", "Export", "Width"});
        user.chooseFile(sandbox.path("c.png"));
        user.pick({"File", "Export", "Picture"});
        user.settle();
        QCOMPARE(QImage(sandbox.path("c.png")).width(), 640);
    }
};

QTEST_MAIN(BooksTest)
#include "books_test.moc"
