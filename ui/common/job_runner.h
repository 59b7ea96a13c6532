// Runs slow work on a bounded pool of threads, off the window's thread, and hands the results back on it.
#pragma once

#include "core/common/control.h"

#include <QObject>

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

namespace pw::ui {

/// Each lane has a few slots of its own, so no kind of work can starve another. A job waits for one, in order.
enum class Lane : std::uint8_t {
    Foreground, ///< What the user asked for, and is waiting on.
    Analysis,   ///< The current puzzle's live verdict.
    Live,       ///< Other work that is redone at each change, such as a preview.
    Storage,    ///< The window's own files, one at a time.
    Idle,       ///< One at a time, and only while the lanes before Storage are empty.
};

struct JobState;

/// A handle that owns a job. Destroying or replacing it cancels the job, and its result is never delivered.
class Job {
public:
    Job() = default;
    Job(Job&& other) noexcept = default;
    Job& operator=(Job&& other) noexcept;
    ~Job();

    bool running() const;
    /// Asks the work to end early; what it has is still delivered.
    void stop();

private:
    friend class JobRunner;
    explicit Job(std::shared_ptr<JobState> state) : state_(std::move(state)) {}

    std::shared_ptr<JobState> state_;
};

struct Activity {
    QString title;
    double progress = 0;
};

class JobRunner : public QObject {
    Q_OBJECT

public:
    using Failure = std::function<void(const QString&)>;

    JobRunner();
    /// Stops all jobs and waits for them, and finishes what was posted.
    ~JobRunner() override;

    /// `work(control)` runs on another thread, so it must own what it uses. Then `done(result)` runs on this
    /// thread or, if the work threw, `failure`, which defaults to the `failed` signal. A job with a title is shown.
    template <typename Work, typename Done>
    [[nodiscard]] Job start(Lane lane, const QString& title, Work work, Done done, Failure failure = {}) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Control&>>>();
        return enqueue(
            lane, title,
            {[task = std::move(work), result](const Control& control, const Call&) mutable { *result = task(control); },
             {},
             [finish = std::move(done), result]() mutable { finish(std::move(**result)); },
             std::move(failure)});
    }

    /// The same for `work(control, give)`, which may call `give(Part)` from any thread as it goes. `receive` gets
    /// the parts on this thread, in order and before `done`, as a vector of those that have come since its last call.
    template <typename Part, typename Work, typename Receive, typename Done>
    [[nodiscard]] Job startInParts(Lane lane, const QString& title, Work work, Receive receive, Done done,
                                   Failure failure = {}) {
        using Publish = std::function<void(Part)>;
        struct Results {
            std::mutex mutex;
            std::vector<Part> parts;
            std::optional<std::invoke_result_t<Work, const Control&, const Publish&>> whole;
        };
        auto results = std::make_shared<Results>();
        auto producer = [task = std::move(work), results](const Control& control, const Call& announce) mutable {
            results->whole = task(control, Publish([&](Part part) {
                                      const std::scoped_lock lock(results->mutex);
                                      results->parts.push_back(std::move(part));
                                      if (results->parts.size() == 1) {
                                          announce();
                                      }
                                  }));
        };
        auto consumer = [take = std::move(receive), results]() mutable {
            std::unique_lock lock(results->mutex);
            std::vector<Part> parts = std::exchange(results->parts, {});
            lock.unlock();
            take(std::move(parts));
        };
        return enqueue(lane, title,
                       {std::move(producer), std::move(consumer),
                        [finish = std::move(done), results]() mutable { finish(std::move(*results->whole)); },
                        std::move(failure)});
    }

    /// Runs work in the Storage lane, with no result. It cannot be cancelled, and runs even if the window closes first.
    void post(std::function<void()> work);

    /// The newest job that has a title.
    std::optional<Activity> activity() const;
    void stopActivity();
    bool idle() const { return jobs_.empty(); }

signals:
    void activityChanged();
    void failed(const QString& title, const QString& reason);
    void interrupted(const QString& title);

private:
    friend struct JobState;
    friend class Job;
    using Call = std::function<void()>;

    struct Callbacks {
        std::function<void(const Control&, const Call& announceParts)> work;
        Call receiveParts;
        Call done;
        Failure failure;
    };
    struct JobEvent {
        JobState* state = nullptr;
        bool finished = false; ///< Otherwise it has parts.
    };

    Job enqueue(Lane lane, const QString& title, Callbacks callbacks);
    void stop(JobState& state);
    void launchReadyJobs();
    void workerLoop(const std::stop_token& closing);
    void run(JobState& state);
    void postEvent(JobEvent event);
    Q_INVOKABLE void deliverOne();
    JobState* shownJob() const;

    std::list<std::shared_ptr<JobState>> jobs_;
    std::mutex mutex_; ///< Guards the two queues, which pass a job to a worker and back.
    std::list<JobState*> launched_;
    std::list<JobEvent> events_;
    std::condition_variable_any wake_;
    std::vector<std::jthread> workers_;
};

} // namespace pw::ui
