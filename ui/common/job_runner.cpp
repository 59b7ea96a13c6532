#include "ui/common/job_runner.h"

#include "core/common/messages.h"

#include <array>
#include <atomic>

namespace pw::ui {
namespace {

constexpr std::array kSlotsOfLane{4, 1, 2, 1, 1};

} // namespace

struct JobState {
    JobRunner* runner = nullptr;
    Lane lane = Lane::Foreground;
    QString title;
    JobRunner::Callbacks callbacks;
    bool wanted = true;
    bool posted = false;
    bool launched = false;

    std::stop_source stop;
    std::atomic<double> progress = 0;
    std::optional<std::string> error;
    bool interrupted = false;
};

Job& Job::operator=(Job&& other) noexcept {
    const Job dropped(std::exchange(state_, std::move(other.state_)));
    return *this;
}

Job::~Job() {
    if (state_) {
        state_->wanted = false;
        state_->stop.request_stop();
    }
}

bool Job::running() const {
    return state_ && state_->wanted;
}

void Job::stop() {
    if (running()) {
        state_->runner->stop(*state_);
    }
}

JobRunner::JobRunner() = default;

JobRunner::~JobRunner() {
    for (const auto& state : jobs_) {
        state->wanted = false;
        state->stop.request_stop();
    }
    workers_.clear();
    for (const auto& state : jobs_) {
        if (state->posted && !state->launched) {
            run(*state);
        }
    }
}

Job JobRunner::enqueue(Lane lane, const QString& title, Callbacks callbacks) {
    const auto state = jobs_.emplace_back(std::make_shared<JobState>());
    state->runner = this;
    state->lane = lane;
    state->title = title;
    state->callbacks = std::move(callbacks);
    launchReadyJobs();
    // Queued, so that the caller already holds its Job when anyone looks.
    QMetaObject::invokeMethod(this, &JobRunner::activityChanged, Qt::QueuedConnection);
    return Job(state);
}

void JobRunner::post(std::function<void()> work) {
    Job job = enqueue(Lane::Storage, {}, {[task = std::move(work)](const Control&, const Call&) { task(); }});
    job.state_->posted = true;
}

void JobRunner::stop(JobState& state) {
    state.stop.request_stop();
    if (!std::exchange(state.launched, true)) { // A queued job is stopped without waiting for a slot.
        state.interrupted = true;
        postEvent({&state, true});
    }
}

void JobRunner::launchReadyJobs() {
    std::erase_if(jobs_, [](const auto& state) { return !state->wanted && !state->posted && !state->launched; });
    // Cancelled work keeps its slot until it has ended, or a long drag would pile up threads and their memory.
    std::array free = kSlotsOfLane;
    std::size_t running = 0;
    bool busy = false;
    for (const auto& state : jobs_) {
        free[static_cast<std::size_t>(state->lane)] -= state->launched ? 1 : 0;
        running += state->launched ? 1 : 0;
        busy = busy || (state->wanted && state->lane < Lane::Storage);
    }
    for (const auto& state : jobs_) {
        int& left = free[static_cast<std::size_t>(state->lane)];
        if (state->launched || left <= 0 || (busy && state->lane == Lane::Idle)) {
            continue;
        }
        --left;
        state->launched = true;
        if (++running > workers_.size()) {
            workers_.emplace_back([this](const std::stop_token& closing) { workerLoop(closing); });
        }
        const std::scoped_lock lock(mutex_);
        launched_.push_back(state.get());
        wake_.notify_all();
    }
}

void JobRunner::workerLoop(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return !launched_.empty(); })) {
        JobState& state = *launched_.front();
        launched_.pop_front();
        lock.unlock();
        run(state);
        lock.lock();
    }
}

void JobRunner::run(JobState& state) {
    try {
        const Control control(state.stop.get_token(), [&state](double share) { state.progress = share; });
        const int threads = state.lane < Lane::Storage ? Control::everyCore() : 1;
        state.callbacks.work(control.withThreads(threads), [this, &state] { postEvent({&state, false}); });
    } catch (const Interrupted&) {
        state.interrupted = true;
    } catch (const std::bad_alloc&) {
        state.error = msg("there is not enough memory");
    } catch (const std::exception& error) {
        state.error = error.what();
    }
    postEvent({&state, true});
}

void JobRunner::postEvent(JobEvent event) {
    {
        const std::scoped_lock lock(mutex_);
        events_.push_back(event);
    }
    QMetaObject::invokeMethod(this, "deliverOne", Qt::QueuedConnection);
}

// One at a time, because a delivery may open a dialog, whose event loop comes back here.
void JobRunner::deliverOne() {
    std::unique_lock lock(mutex_);
    const JobEvent event = events_.front();
    events_.pop_front();
    lock.unlock();

    const auto found = std::ranges::find(jobs_, event.state, &std::shared_ptr<JobState>::get);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy outlives the erase below.
    const std::shared_ptr<JobState> state = *found;
    if (!event.finished) {
        if (state->wanted) {
            state->callbacks.receiveParts();
        }
        return;
    }
    jobs_.erase(found);
    const Callbacks callbacks = std::exchange(state->callbacks, {});
    const bool wanted = std::exchange(state->wanted, false);
    launchReadyJobs();
    emit activityChanged();
    if (!wanted) {
        return;
    }
    if (state->interrupted) {
        emit interrupted(state->title);
    } else if (!state->error) {
        callbacks.done();
    } else if (callbacks.failure) {
        callbacks.failure(QString::fromStdString(*state->error));
    } else {
        emit failed(state->title, QString::fromStdString(*state->error));
    }
}

JobState* JobRunner::shownJob() const {
    const auto found = std::find_if(jobs_.rbegin(), jobs_.rend(),
                                    [](const auto& state) { return state->wanted && !state->title.isEmpty(); });
    return found == jobs_.rend() ? nullptr : found->get();
}

std::optional<Activity> JobRunner::activity() const {
    const JobState* state = shownJob();
    return state != nullptr ? std::optional(Activity{state->title, state->progress}) : std::nullopt;
}

void JobRunner::stopActivity() {
    if (JobState* state = shownJob()) {
        stop(*state);
    }
}

} // namespace pw::ui
