// Runs slow work off the window's thread, and hands the results back on it.
#pragma once

#include "core/common/control.h"

#include <QObject>

#include <list>
#include <memory>
#include <mutex>

namespace pw::ui {

/// A job waits while one that comes earlier in this list is running. Idle jobs also go one at a time.
enum class Priority : std::uint8_t { Asked, Live, Idle };

/// Work that has nothing to show for a stop throws this.
struct Interrupted {};
void throwIfStopped(const Control& control);

struct Ticket;

/// The owner's hold on a job. Dropping or replacing it cancels the job, and its result is never delivered.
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
    explicit Job(std::shared_ptr<Ticket> ticket) : ticket_(std::move(ticket)) {}

    std::shared_ptr<Ticket> ticket_;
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
    /// Stops all work, and waits for it.
    ~JobRunner() override;

    /// `work(control)` runs on a thread of its own, so it must own what it uses. Then `done(result)` runs on this
    /// thread or, if the work threw, `failure`, which defaults to the `failed` signal. A job with a title is shown.
    template <typename Work, typename Done>
    [[nodiscard]] Job start(Priority priority, const QString& title, Work work, Done done, Failure failure = {}) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Control&>>>();
        return enqueue(
            priority, title,
            [work = std::move(work), result](const Control& control) mutable { *result = work(control); },
            [done = std::move(done), result]() mutable { done(std::move(**result)); }, std::move(failure));
    }

    /// The newest job that has a title.
    std::optional<Activity> activity() const;
    void stopActivity();
    bool idle() const { return tickets_.empty(); }

signals:
    void activityChanged();
    void failed(const QString& title, const QString& reason);
    void interrupted(const QString& title);

private:
    Job enqueue(Priority priority, const QString& title, std::function<void(const Control&)> work,
                std::function<void()> done, Failure failure);
    void launchWhatMay();
    void run(Ticket& ticket);
    Q_INVOKABLE void deliverOne();
    Ticket* shownTicket() const;

    std::list<std::shared_ptr<Ticket>> tickets_;
    std::mutex mutex_;
    std::list<Ticket*> finished_; ///< Guarded by mutex_, through which a worker hands its whole ticket back.
};

} // namespace pw::ui
