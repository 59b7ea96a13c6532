// Playing packs: the way through one, what is kept from the player, and progress that lasts.
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "ui/common/own_folders.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"
#include "ui/play/words.h"

#include <QDir>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>

using namespace pw;
using namespace pw::test;
using namespace pw::ui;

namespace {

/// Each is won by the rook's taking the pawn on its right.
constexpr const char* kThree = "RP1/3\nRP2/4\nRP3/5\n";
constexpr const char* kProgress = "data/puzzle-workbench/puzzle-workbench/progress.json";

QByteArray sample(const QString& name) {
    QFile file(QT_TESTCASE_SOURCEDIR "/data/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void plant(const Sandbox& sandbox, const QByteArray& progress) {
    QDir().mkpath(dataFolder());
    sandbox.write(kProgress, progress);
}

void playFile(Driver& user, const QString& path) {
    user.chooseFile(path);
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    user.settle();
}

void step(Driver& user, const QKeySequence& keys) {
    user.press(keys);
    user.settle();
}

void capture(Driver& user, Cell from = {2, 1}, Cell to = {2, 2}) {
    user.click(from);
    user.click(to);
    user.settle();
}

QString tally(Driver& user, const QString& meter = "packTally") {
    return control(user.window(), meter).findChild<QLabel*>()->text();
}

int movesMade(Driver& user) {
    return user.parts().player.scene().timeline.steps;
}

} // namespace

class PacksTest : public QObject {
    Q_OBJECT

private slots:
    void aPackIsPlayedLeftAndContinued() {
        const Sandbox sandbox;
        {
            Driver user;
            QCOMPARE(tally(user, "chessTally"), "0 of 20 solved");
            user.click("Chess solitaire: Play");
            user.settle();
            QCOMPARE(user.session().mode(), Mode::Play);
            for (const char* name : {"Solve", "Generate", "King", "puzzles", "headline", "Notes", "goOn"}) {
                QVERIFY2(!hasControl(user.window(), name), name);
            }
            QVERIFY(user.label("playRule").startsWith("Every move must capture"));
            QVERIFY(user.label("lesson").startsWith("Click a piece"));
            step(user, Qt::CTRL | Qt::Key_H);
            capture(user, {1, 1}, {3, 1});
            capture(user, {3, 1}, {3, 3});
            QCOMPARE(user.label("playHeadline"), "Solved!");
            QVERIFY(user.label("playMessage").endsWith(" · 1 hint"));
            QVERIFY(!hasControl(user.window(), "celebration"));
            QCOMPARE(tally(user), "1 of 20 solved");

            step(user, Qt::Key_Return);
            QCOMPARE(user.parts().current.row(), 1);
            QVERIFY(!hasControl(user.window(), "lesson"));
            const Move move = user.parts().player.legalMoves().back().as<Move>();
            capture(user, move.from, move.to);
            step(user, Qt::CTRL | Qt::Key_PageDown);
            QCOMPARE(movesMade(user), 0);
            step(user, Qt::CTRL | Qt::Key_PageUp);
            QCOMPARE(movesMade(user), 1);
            QVERIFY(!user.parts().document.modified());
            // It is on disk already, as a crash would need it to be.
            QCOMPARE(parseProgress(sandbox.read(kProgress)).progress, user.parts().progress.progress());
        }
        Driver user;
        user.settle();
        QCOMPARE(tally(user, "chessTally"), "1 of 20 solved");
        user.click("Chess solitaire: Continue");
        user.settle();
        QCOMPARE(user.parts().current.row(), 1);
        QCOMPARE(movesMade(user), 1);
        step(user, Qt::Key_Backspace);
        user.click("Start page");
        user.click("Chess solitaire: Continue");
        user.settle();
        QCOMPARE(movesMade(user), 0);
    }

    void progressFollowsTheContentAndNotTheFile() {
        const Sandbox sandbox;
        Driver user;
        playFile(user, sandbox.write("three.txt", kThree));
        capture(user);
        QCOMPARE(sandbox.read("three.txt"), kThree);
        user.click("Start page");
        user.click("three.txt: Continue");
        user.settle();
        QCOMPARE(user.parts().current.row(), 1);
        playFile(user, sandbox.write("other.txt", "RN1/3\nRenamed: RP1/3\n"));
        QCOMPARE(tally(user), "1 of 2 solved");
        QVERIFY(user.parts().pack.recordAt(1)->best);
    }

    void aFinishedPackOffersMoreAtItsLevel() {
        const Sandbox sandbox;
        Driver user(true);
        playFile(user, sandbox.write("one.txt", "RP1/3\n"));
        QSignalSpy wins(&user.parts().player, &Player::solvedByHand);
        capture(user);
        QCOMPARE(wins.size(), 1);
        user.parts().playback.seek(user.parts().playback.length());
        QVERIFY(user.window().findChild<QWidget*>("celebration")->isVisible());
        QCOMPARE(dynamic_cast<QAbstractButton&>(control(user.window(), "goOn")).text(), "More at this level (Enter)");
        step(user, Qt::Key_Return);
        QCOMPARE(tally(user), "0 of 5 solved");
        QVERIFY(!hasControl(user.window(), "celebration"));
        QVERIFY(!user.parts().document.modified());
        QVERIFY(QFile::exists(user.parts().document.origin().path));
        for (const Puzzle& puzzle : user.parts().document.puzzles()) {
            QCOMPARE(analyze(puzzle).summary.level, Difficulty::Easy);
        }
    }

    void aLargePackIsFilteredAndNextStaysWithinTheFilter() {
        const Sandbox sandbox;
        Driver user;
        QByteArray links;
        for (int index = 0; index < 24; ++index) {
            links += "https://ishikawapuyo.net/simu/pn.html?2g0h80_" + QByteArray(index % 4 == 3 ? "q10101" : "q101") +
                     "__u02\n";
        }
        playFile(user, sandbox.write("links.txt", links));
        const auto& list = static_cast<QListView&>(control(user.window(), "pack"));
        const auto filter = [&](const QString& choice) {
            QMenu& menu = *static_cast<QPushButton&>(control(user.window(), "Filter the pack")).menu();
            menu.popup({});
            const QList<QAction*> actions = menu.actions();
            QAction* action =
                *std::ranges::find_if(actions, [&](QAction* one) { return one->text().startsWith(choice); });
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
            user.settle();
        };
        filter("3 pair");
        QCOMPARE(list.model()->rowCount(), 6);
        QCOMPARE(user.parts().current.row(), 3);
        step(user, Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(user.parts().current.row(), 7);
        filter("Solved");
        QCOMPARE(list.model()->rowCount(), 1); // The puzzle that is being played.
        filter("Show All");
        QCOMPARE(list.model()->rowCount(), 24);
    }

    void ourOwnMovesEarnNoTick() {
        const Sandbox sandbox;
        Driver user;
        playFile(user, sandbox.write("three.txt", kThree));
        user.click("Solve from here");
        user.settle();
        QVERIFY(user.parts().player.won());
        QCOMPARE(tally(user), "0 of 3 solved");
        user.click("Restart");
        capture(user);
        QVERIFY(user.label("playMessage").endsWith(" · 1 hint"));
        user.click("Restart");
        QCOMPARE(tally(user), "1 of 3 solved");
        capture(user);
        QCOMPARE(user.parts().pack.recordAt(0)->best->hints, 0);
    }

    void aCascadeNeverShowsItsAnswer() {
        const Sandbox sandbox;
        Driver user;
        // The stored grid is the answer, and so is the note.
        user.open(sandbox.write("grid.puzzle", R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
            {"kind": "cascade", "notes": "Lesson: Think.\nColumn 2 first.", "grid": ["BBA", "BAA", "ABA"]}]})"));
        user.settle();
        user.parts().commands["play-mode"]->trigger();
        QVERIFY(user.session().scene().hidden);
        user.settle();
        QVERIFY(!user.session().scene().hidden);
        QCOMPARE(user.label("lesson"), "Think.");
        QVERIFY(!hasControl(user.window(), "playNotes"));
        user.click("Show the note (it may spoil this)");
        QCOMPARE(user.label("playNotes"), "Column 2 first.");

        const auto blocksInThumbnail = [&](const QString& list) {
            const QImage picture = dynamic_cast<QListView&>(control(user.window(), list)).grab().toImage();
            int coloured = 0;
            for (int index = 0; index < 54 * 54; ++index) {
                coloured += picture.pixelColor(10 + index % 54, 7 + index / 54).hsvSaturation() > 100 ? 1 : 0;
            }
            return coloured;
        };
        const int atStart = blocksInThumbnail("pack");
        step(user, Qt::Key_F3);
        QVERIFY(atStart > 0 && atStart < blocksInThumbnail("puzzles") * 3 / 4);
        step(user, Qt::Key_F5);
        QCOMPARE(user.label("answerTitle"), "Answer");
    }

    void eachRuleOfAPackStartsWithALesson() {
        for (const GameUi* game : gameUis()) {
            const QByteArray pack = resourceBytes("examples/" + toQString(game->kind()) + "-graded.puzzle");
            std::optional<std::string> rules = "none yet";
            for (const Puzzle& puzzle : read(pack.toStdString()).puzzles) {
                const std::optional<std::string> own = game->optionsLike(puzzle).text("rules");
                QVERIFY2(own == std::exchange(rules, own) || !notesOf(puzzle).lesson.isEmpty(), puzzle.name.c_str());
                QVERIFY(!PlayState::begin(puzzle).status().won);
            }
        }
    }

    void twoWindowsKeepEachOthersWins() {
        const Sandbox sandbox;
        const QString path = sandbox.write("three.txt", kThree);
        Driver first;
        playFile(first, path);
        Driver second;
        playFile(second, path);
        step(second, Qt::CTRL | Qt::Key_PageDown);
        capture(second);
        QCOMPARE(tally(first), "0 of 3 solved"); // It has not looked since.
        capture(first);
        QCOMPARE(tally(first), "2 of 3 solved");
        step(first, Qt::Key_Return);
        QCOMPARE(first.parts().current.row(), 2);
        step(second, Qt::Key_F6);
        QCOMPARE(tally(second), "2 of 3 solved");
    }

    void writersTakeTurnsAndLoseNothing() {
        const Sandbox sandbox;
        constexpr int kWriters = 3;
        constexpr int kRounds = 5;
        const auto addHints = [path = sandbox.path("progress.json")] {
            ProgressFile file(path);
            for (int round = 0; round < kRounds; ++round) {
                file.add([](Progress& progress) { ++progress.puzzles[PuzzleKey{7}].spent.hints; });
                file.flush();
            }
        };
        std::vector<std::jthread> writers(kWriters);
        std::ranges::generate(writers, [&] { return std::jthread(addHints); });
        writers.clear();
        QCOMPARE(ProgressFile(sandbox.path("progress.json")).read().of(PuzzleKey{7}).spent.hints, kWriters * kRounds);
    }

    void aDamagedFileIsSetAside_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("cut short") << sample("progress-1.json").left(100);
        QTest::newRow("a wrong type") << sample("progress-1.json").replace("\"hints\":1", "\"hints\":\"one\"");
    }

    void aDamagedFileIsSetAside() {
        QFETCH(QByteArray, bytes);
        const Sandbox sandbox;
        plant(sandbox, bytes);
        sandbox.write(kProgress + QString(".damaged"), "an earlier one");
        Driver user;
        user.settle();
        QVERIFY(user.banner().contains("progress.json.damaged-2"));
        playFile(user, sandbox.write("three.txt", kThree));
        capture(user);
        QCOMPARE(sandbox.read(kProgress + QString(".damaged")), "an earlier one");
        QCOMPARE(sandbox.read(kProgress + QString(".damaged-2")), bytes);
        QCOMPARE(parseProgress(sandbox.read(kProgress)).progress.puzzles.size(), 1U);
    }

    void aNewerFileIsLeftAlone() {
        const Sandbox sandbox;
        const QByteArray newer = sample("progress-1.json").replace("\"version\":1", "\"version\":3");
        plant(sandbox, newer);
        Driver user;
        user.settle();
        QVERIFY(user.banner().contains("newer version"));
        playFile(user, sandbox.write("three.txt", kThree));
        capture(user);
        QCOMPARE(tally(user), "1 of 3 solved");
        QCOMPARE(sandbox.read(kProgress), newer);
    }

    /// Each sample was written by the version of the format that it names. They must never be changed.
    void everyVersionStillOpens_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("1") << "progress-1.json";
        QTest::newRow("2") << "progress-2.json";
    }

    void everyVersionStillOpens() {
        QFETCH(QString, name);
        const Sandbox sandbox;
        plant(sandbox, sample(name));
        Driver user;
        user.open(sandbox.write("pack.puzzle", sample("progress-1.puzzle")));
        step(user, Qt::Key_F4);
        QCOMPARE(tally(user), "1 of 3 solved");
        QVERIFY(user.label("playMessage").endsWith(" · 1 hint"));
        for (int row = 1; row < 3; ++row) {
            step(user, Qt::CTRL | Qt::Key_PageDown);
            QCOMPARE(movesMade(user), 2);
        }
        // A move rewrites this record as text, and leaves the others whole.
        step(user, Qt::Key_Backspace);
        const Progress stored = parseProgress(sandbox.read(kProgress)).progress;
        const Progress before = parseProgress(sample(name)).progress;
        const std::vector<PuzzleKey>& keys = user.parts().pack.keys();
        QVERIFY(stored.of(keys[2]).moves.size() == 1 && stored.of(keys[2]).indexedMoves.empty());
        QVERIFY(stored.of(keys[0]).indexedMoves == before.of(keys[0]).indexedMoves);
        QVERIFY(stored.of(keys[0]).moves == before.of(keys[0]).moves && stored.of(keys[0]).best);
    }

    /// As version 1 worked them out, for every field of every game.
    void keysNeverChange() {
        QStringList keys;
        for (const Puzzle& puzzle : read(sample("progress-keys.puzzle").toStdString()).puzzles) {
            keys << QString::number(static_cast<quint64>(keyOf(puzzle)), 16);
        }
        QCOMPARE(keys.join(' '), "e81c77d14f50abd2 6d7a8e57a090c878 750c2c8784227707 8bf1522bf46b8168 2dd54787eb011bce "
                                 "ed773c78a0ba5516 87a44e16ec51597f");
    }

    void staleMovesAreNotMade_data() {
        QTest::addColumn<int>("index");
        QTest::newRow("an illegal move") << -1;
        QTest::newRow("no such index") << 9;
        QTest::newRow("the index of another move") << 0;
    }

    void staleMovesAreNotMade() {
        QFETCH(int, index);
        const Sandbox sandbox;
        Progress progress;
        progress.puzzles[keyOf(read(kThree).puzzles.front())] =
            index < 0 ? PlayRecord{.moves = {"(2,2)(2,1)"}, .best = Effort()}
                      : PlayRecord{.indexedMoves = {{index, {1, 3}}}, .best = Effort()};
        plant(sandbox, toJson(progress));
        Driver user;
        user.paste(kThree);
        user.parts().current.select(0);
        step(user, Qt::Key_F4);
        QCOMPARE(movesMade(user), 0);
        QVERIFY(user.banner().contains("no longer fit"));
        QCOMPARE(tally(user), "1 of 3 solved");
    }

    void progressCanBeReset() {
        const Sandbox sandbox;
        plant(sandbox, sample("progress-1.json"));
        Driver user;
        playFile(user, sandbox.write("three.txt", kThree));
        capture(user);
        const auto reset = [&](const QString& answer) {
            user.answer(answer);
            user.pick({"Puzzle", "Pack", "Reset Progress"});
            user.settle();
            return parseProgress(sandbox.read(kProgress)).progress.puzzles.size();
        };
        QCOMPARE(reset("Cancel"), 4U);
        QCOMPARE(reset("Reset This Pack"), 3U);
        QCOMPARE(tally(user), "0 of 3 solved");
        QCOMPARE(movesMade(user), 0);
        QCOMPARE(reset("Reset Everything"), 0U);
    }

    void theLevelComesFirst() {
        const Analysis analysis = analyze(read(kThree).puzzles.front());
        QCOMPARE(analysis.summary.brief, "Easy for 2 pieces\n1 move · unique");
        QCOMPARE(analysis.facts.front(), "Easy for 2 pieces");
    }

    void theCascadeEditorOffersAsManyLettersAsColours() {
        const Sandbox sandbox;
        Driver user;
        user.click("Cascade: Solve your own");
        typeInto(user.window(), "Colours", "5");
        QVERIFY(hasControl(user.window(), "Block E"));
        QVERIFY(!hasControl(user.window(), "Block F"));
    }
};

QTEST_MAIN(PacksTest)
#include "packs_test.moc"
