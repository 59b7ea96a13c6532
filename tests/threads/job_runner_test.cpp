#include "ui/common/job_runner.h"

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
            Lane::Foreground, {}, [](const Control&) { return std::vector{std::this_thread::get_id()}; },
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
        const Job job = runner.start(Lane::Foreground, "Waiting", untilStopped, [&](int value) { result = value; });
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
                static_cast<Lane>(index % 5), {}, [index](const Control&) { return index; },
                [&](int value) { delivered << value; });
        }
        QTRY_VERIFY(runner.idle());
        QCOMPARE(delivered, QList<int>{300});
    }

    void askedWorkIsBoundedAndLeavesRoomForAnalysis() {
        JobRunner runner;
        QStringList order;
        std::atomic<int> begun = 0;
        const auto quick = [](const Control&) { return 0; };
        const auto endless = [&begun](const Control& control) { return ++begun + untilStopped(control); };
        std::vector<Job> asked(50);
        for (Job& job : asked) {
            job = runner.start(Lane::Foreground, "Waiting", endless, [](int) {});
        }
        const Job idle = runner.start(Lane::Idle, {}, quick, [&](int) { order << "idle"; });
        const Job analysis = runner.start(Lane::Analysis, {}, quick, [&](int) { order << "analysis"; });
        QTRY_COMPARE(order, QStringList{"analysis"});
        QTRY_COMPARE(begun.load(), 4);
        asked.back().stop(); // One that is waiting for a slot ends without one.
        QTRY_VERIFY(!asked.back().running());
        asked.clear();
        QTRY_COMPARE(order, QStringList({"analysis", "idle"}));
        QCOMPARE(begun.load(), 4);
    }

    void partsArriveInOrderWhileTheWorkGoesOn() {
        constexpr int kParts = 1000;
        JobRunner runner;
        std::vector<int> received;
        const auto work = [](const Control& control, const std::function<void(int)>& publish) {
            for (int part = 0; part < kParts; ++part) {
                publish(part);
            }
            publish(untilStopped(control) * kParts);
            return -1;
        };
        const auto receive = [&](const std::vector<int>& parts) {
            received.insert(received.end(), parts.begin(), parts.end());
        };
        Job job = runner.startInParts<int>(Lane::Live, {}, work, receive, [&](int last) { received.push_back(last); });
        QTRY_COMPARE(std::ssize(received), kParts);
        QVERIFY(job.running() && std::ranges::is_sorted(received));
        job.stop();
        QTRY_COMPARE(received.back(), -1);
        QCOMPARE(received.at(kParts), 7 * kParts);

        received.clear();
        job = runner.startInParts<int>(Lane::Live, {}, work, receive, [](int) {});
        job = {};
        QTRY_VERIFY(runner.idle());
        QVERIFY(received.empty());
    }

    void postedWorkRunsInOrderEvenAtTheEnd() {
        std::vector<int> order;
        {
            JobRunner runner;
            for (int index = 0; index < 3; ++index) {
                runner.post([&order, index] { order.push_back(index); });
            }
        }
        QCOMPARE(order, std::vector({0, 1, 2}));
    }

    void exceptionsBecomeMessages() {
        JobRunner runner;
        QSignalSpy failures(&runner, &JobRunner::failed);
        QSignalSpy interruptions(&runner, &JobRunner::interrupted);
        const Job failing = runner.start(
            Lane::Foreground, "A", [](const Control&) -> int { throw std::runtime_error("broken"); },
            [](int) { QFAIL("delivered"); });
        const Job stopping = runner.start(
            Lane::Foreground, "B", [](const Control&) -> int { throw Interrupted(); }, [](int) { QFAIL("delivered"); });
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
                Lane::Foreground, {}, [&](const Control& control) { return ended = untilStopped(control) != 0; },
                [](bool) { QFAIL("delivered"); });
        }
        QVERIFY(ended);
        QVERIFY(!job.running());
        QCoreApplication::processEvents();
    }
};

QTEST_GUILESS_MAIN(JobRunnerTest)
#include "job_runner_test.moc"
