#include "ui/document/job_runner.h"

#include <QSignalSpy>
#include <QTest>

#include <atomic>
#include <thread>

using namespace pw;
using namespace pw::ui;

namespace {

int untilStopped(const Control& control) {
    control.report(0.5);
    while (!control.stopped()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return 7;
}

} // namespace

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void workRunsElsewhereAndIsDeliveredHere() {
        JobRunner runner;
        std::vector<std::thread::id> threads;
        const Job job = runner.start(
            Priority::Asked, {}, [](const Control&) { return std::vector{std::this_thread::get_id()}; },
            [&](std::vector<std::thread::id> result) {
                threads = std::move(result);
                threads.push_back(std::this_thread::get_id());
            });
        QVERIFY(job.running());
        QTRY_VERIFY(!job.running());
        QVERIFY(threads.at(0) != std::this_thread::get_id());
        QVERIFY(threads.at(1) == std::this_thread::get_id());
    }

    void aStoppedJobShowsProgressAndStillDelivers() {
        JobRunner runner;
        int result = 0;
        const Job job = runner.start(Priority::Asked, "Waiting", untilStopped, [&](int value) { result = value; });
        QTRY_COMPARE(runner.activity()->progress, 0.5);
        runner.stopActivity();
        QTRY_COMPARE(result, 7);
        QVERIFY(!runner.activity());
    }

    void onlyTheLatestOfManyIsDelivered() {
        JobRunner runner;
        QList<int> delivered;
        Job job;
        for (int index = 1; index <= 300; ++index) {
            job = runner.start(
                static_cast<Priority>(index % 3), {}, [index](const Control&) { return index; },
                [&](int value) { delivered << value; });
        }
        QTRY_VERIFY(runner.idle());
        QCOMPARE(delivered, QList<int>{300});
    }

    void backgroundWorkWaitsForWhatWasAskedFor() {
        JobRunner runner;
        QStringList order;
        const auto quick = [](const Control&) { return 0; };
        Job asked = runner.start(Priority::Asked, {}, untilStopped, [&](int) { order << "asked"; });
        const Job idle = runner.start(Priority::Idle, {}, quick, [&](int) { order << "idle"; });
        const Job live = runner.start(Priority::Live, {}, quick, [&](int) { order << "live"; });
        const Job other = runner.start(Priority::Asked, {}, quick, [&](int) { order << "other"; });
        QTRY_COMPARE(order, QStringList{"other"});
        asked.stop();
        QTRY_COMPARE(order, QStringList({"other", "asked", "live", "idle"}));
    }

    void exceptionsBecomeMessages() {
        JobRunner runner;
        QSignalSpy failures(&runner, &JobRunner::failed);
        QSignalSpy interruptions(&runner, &JobRunner::interrupted);
        const Job failing = runner.start(
            Priority::Asked, "A", [](const Control&) -> int { throw std::runtime_error("broken"); },
            [](int) { QFAIL("delivered"); });
        const Job stopping = runner.start(
            Priority::Asked, "B", [](const Control&) -> int { throw Interrupted(); }, [](int) { QFAIL("delivered"); });
        QTRY_VERIFY(runner.idle());
        QCOMPARE(failures.takeFirst(), QVariantList({"A", "broken"}));
        QCOMPARE(interruptions.takeFirst(), QVariantList{"B"});
    }

    void destroyingTheRunnerEndsItsWork() {
        std::atomic<bool> ended = false;
        Job job;
        {
            JobRunner runner;
            job = runner.start(
                Priority::Asked, {}, [&](const Control& control) { return ended = untilStopped(control) != 0; },
                [](bool) { QFAIL("delivered"); });
        }
        QVERIFY(ended);
        QVERIFY(!job.running());
        QCoreApplication::processEvents();
    }
};

QTEST_GUILESS_MAIN(JobRunnerTest)
#include "job_runner_test.moc"
