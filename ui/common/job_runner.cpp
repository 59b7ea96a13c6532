#include "ui/common/job_runner.h"

#include "core/common/messages.h"

#include <array>
#include <atomic>

namespace pw::ui {
namespace {

constexpr std::array kSlotsOfLane{4, 1, 2, 1, 1};

} // namespace

struct Ticket {
    JobRunner* runner = nullptr;
    Lane lane = Lane::Asked;
    QString title;
    JobRunner::Calls calls;
    bool wanted = true;
    bool posted = false;
    bool launched = false;

    std::stop_source stop;
    std::atomic<double> progress = 0;
    std::optional<std::string> error;
    bool interrupted = false;
};

Job& Job::operator=(Job&& other) noexcept {
    const Job dropped(std::exchange(ticket_, std::move(other.ticket_)));
    return *this;
}

Job::~Job() {
    if (ticket_) {
        ticket_->wanted = false;
        ticket_->stop.request_stop();
    }
}

bool Job::running() const {
    return ticket_ && ticket_->wanted;
}

void Job::stop() {
    if (running()) {
        ticket_->runner->stop(*ticket_);
    }
}

JobRunner::JobRunner() = default;

JobRunner::~JobRunner() {
    for (const auto& ticket : tickets_) {
        ticket->wanted = false;
        ticket->stop.request_stop();
    }
    workers_.clear();
    for (const auto& ticket : tickets_) {
        if (ticket->posted && !ticket->launched) {
            run(*ticket);
        }
    }
}

Job JobRunner::enqueue(Lane lane, const QString& title, Calls calls) {
    const auto ticket = tickets_.emplace_back(std::make_shared<Ticket>());
    ticket->runner = this;
    ticket->lane = lane;
    ticket->title = title;
    ticket->calls = std::move(calls);
    launchWhatMay();
    // Queued, so that the caller already holds its Job when anyone looks.
    QMetaObject::invokeMethod(this, &JobRunner::activityChanged, Qt::QueuedConnection);
    return Job(ticket);
}

void JobRunner::post(std::function<void()> work) {
    Job job = enqueue(Lane::Upkeep, {}, {[task = std::move(work)](const Control&, const Call&) { task(); }});
    job.ticket_->posted = true;
}

void JobRunner::stop(Ticket& ticket) {
    ticket.stop.request_stop();
    if (!std::exchange(ticket.launched, true)) { // It need not wait for a slot only to end.
        ticket.interrupted = true;
        tell({&ticket, true});
    }
}

void JobRunner::launchWhatMay() {
    std::erase_if(tickets_, [](const auto& ticket) { return !ticket->wanted && !ticket->posted && !ticket->launched; });
    // Cancelled work keeps its slot until it has ended, or a long drag would pile up threads and their memory.
    std::array free = kSlotsOfLane;
    std::size_t running = 0;
    bool busy = false;
    for (const auto& ticket : tickets_) {
        free[static_cast<std::size_t>(ticket->lane)] -= ticket->launched ? 1 : 0;
        running += ticket->launched ? 1 : 0;
        busy = busy || (ticket->wanted && ticket->lane < Lane::Upkeep);
    }
    for (const auto& ticket : tickets_) {
        int& left = free[static_cast<std::size_t>(ticket->lane)];
        if (ticket->launched || left <= 0 || (busy && ticket->lane == Lane::Idle)) {
            continue;
        }
        --left;
        ticket->launched = true;
        if (++running > workers_.size()) {
            workers_.emplace_back([this](const std::stop_token& closing) { serve(closing); });
        }
        const std::scoped_lock lock(mutex_);
        launched_.push_back(ticket.get());
        wake_.notify_all();
    }
}

void JobRunner::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return !launched_.empty(); })) {
        Ticket& ticket = *launched_.front();
        launched_.pop_front();
        lock.unlock();
        run(ticket);
        lock.lock();
    }
}

void JobRunner::run(Ticket& ticket) {
    try {
        const Control control(ticket.stop.get_token(), [&ticket](double share) { ticket.progress = share; });
        const int threads = ticket.lane < Lane::Upkeep ? Control::everyCore() : 1;
        ticket.calls.work(control.withThreads(threads), [this, &ticket] { tell({&ticket, false}); });
    } catch (const Interrupted&) {
        ticket.interrupted = true;
    } catch (const std::bad_alloc&) {
        ticket.error = msg("there is not enough memory");
    } catch (const std::exception& error) {
        ticket.error = error.what();
    }
    tell({&ticket, true});
}

void JobRunner::tell(News news) {
    {
        const std::scoped_lock lock(mutex_);
        news_.push_back(news);
    }
    QMetaObject::invokeMethod(this, "deliverOne", Qt::QueuedConnection);
}

// One at a time, because a delivery may open a dialog, whose event loop comes back here.
void JobRunner::deliverOne() {
    std::unique_lock lock(mutex_);
    const News news = news_.front();
    news_.pop_front();
    lock.unlock();

    const auto found = std::ranges::find(tickets_, news.ticket, &std::shared_ptr<Ticket>::get);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy outlives the erase below.
    const std::shared_ptr<Ticket> ticket = *found;
    if (!news.finished) {
        if (ticket->wanted) {
            ticket->calls.receiveParts();
        }
        return;
    }
    tickets_.erase(found);
    const Calls calls = std::exchange(ticket->calls, {});
    const bool wanted = std::exchange(ticket->wanted, false);
    launchWhatMay();
    emit activityChanged();
    if (!wanted) {
        return;
    }
    if (ticket->interrupted) {
        emit interrupted(ticket->title);
    } else if (!ticket->error) {
        calls.done();
    } else if (calls.failure) {
        calls.failure(QString::fromStdString(*ticket->error));
    } else {
        emit failed(ticket->title, QString::fromStdString(*ticket->error));
    }
}

Ticket* JobRunner::shownTicket() const {
    const auto found = std::find_if(tickets_.rbegin(), tickets_.rend(),
                                    [](const auto& ticket) { return ticket->wanted && !ticket->title.isEmpty(); });
    return found == tickets_.rend() ? nullptr : found->get();
}

std::optional<Activity> JobRunner::activity() const {
    const Ticket* ticket = shownTicket();
    return ticket != nullptr ? std::optional(Activity{ticket->title, ticket->progress}) : std::nullopt;
}

void JobRunner::stopActivity() {
    if (Ticket* ticket = shownTicket()) {
        stop(*ticket);
    }
}

} // namespace pw::ui
