#include "ui/document/job_runner.h"

#include <atomic>
#include <thread>

namespace pw::ui {

struct Ticket {
    Priority priority = Priority::Asked;
    QString title;
    std::function<void(const Control&)> work;
    std::function<void()> done;
    JobRunner::Failure failure;
    bool wanted = true;

    std::stop_source stop;
    std::atomic<double> progress = 0;
    std::optional<std::string> error;
    bool interrupted = false;
    std::jthread thread;
};

void throwIfStopped(const Control& control) {
    if (control.stopped()) {
        throw Interrupted();
    }
}

Job& Job::operator=(Job&& other) noexcept {
    const Job dropped(std::exchange(ticket_, std::move(other.ticket_)));
    return *this;
}

Job::~Job() {
    if (ticket_) {
        ticket_->wanted = false;
        stop();
    }
}

bool Job::running() const {
    return ticket_ && ticket_->wanted;
}

void Job::stop() {
    if (ticket_) {
        ticket_->stop.request_stop();
    }
}

JobRunner::JobRunner() = default;

JobRunner::~JobRunner() {
    for (const auto& ticket : tickets_) {
        ticket->wanted = false;
        ticket->stop.request_stop();
    }
    for (const auto& ticket : tickets_) {
        ticket->thread = {};
    }
}

Job JobRunner::enqueue(Priority priority, const QString& title, std::function<void(const Control&)> work,
                       std::function<void()> done, Failure failure) {
    const auto ticket = tickets_.emplace_back(std::make_shared<Ticket>());
    ticket->priority = priority;
    ticket->title = title;
    ticket->work = std::move(work);
    ticket->done = std::move(done);
    ticket->failure = std::move(failure);
    launchWhatMay();
    // Queued, so that the caller already holds its Job when anyone looks.
    QMetaObject::invokeMethod(this, &JobRunner::activityChanged, Qt::QueuedConnection);
    return Job(ticket);
}

void JobRunner::launchWhatMay() {
    std::erase_if(tickets_, [](const auto& ticket) { return !ticket->wanted && !ticket->thread.joinable(); });
    for (const auto& ticket : tickets_) {
        // Cancelled background work is waited for too, or a long drag would pile up threads and their memory.
        const auto holdsBack = [&](const auto& other) {
            const bool rival =
                other->priority == ticket->priority && other->thread.joinable() &&
                (ticket->priority == Priority::Idle || (ticket->priority == Priority::Live && !other->wanted));
            return rival || (other->wanted && other->priority < ticket->priority);
        };
        if (!ticket->thread.joinable() && std::ranges::none_of(tickets_, holdsBack)) {
            ticket->thread = std::jthread([this, own = ticket.get()] { run(*own); });
        }
    }
}

void JobRunner::run(Ticket& ticket) {
    try {
        ticket.work(Control(ticket.stop.get_token(), [&ticket](double share) { ticket.progress = share; }));
    } catch (const Interrupted&) {
        ticket.interrupted = true;
    } catch (const std::bad_alloc&) {
        ticket.error = "there is not enough memory";
    } catch (const std::exception& error) {
        ticket.error = error.what();
    }
    {
        const std::scoped_lock lock(mutex_);
        finished_.push_back(&ticket);
    }
    QMetaObject::invokeMethod(this, "deliverOne", Qt::QueuedConnection);
}

// One at a time, because a delivery may open a dialog, whose event loop comes back here.
void JobRunner::deliverOne() {
    std::unique_lock lock(mutex_);
    const auto found = std::ranges::find(tickets_, finished_.front(), &std::shared_ptr<Ticket>::get);
    finished_.pop_front();
    lock.unlock();

    const std::shared_ptr<Ticket> ticket = std::move(*found);
    tickets_.erase(found);
    ticket->thread.join();
    ticket->work = nullptr;
    const std::function<void()> done = std::exchange(ticket->done, nullptr);
    const bool wanted = std::exchange(ticket->wanted, false);
    launchWhatMay();
    emit activityChanged();
    if (!wanted) {
        return;
    }
    if (ticket->interrupted) {
        emit interrupted(ticket->title);
    } else if (!ticket->error) {
        done();
    } else if (ticket->failure) {
        ticket->failure(QString::fromStdString(*ticket->error));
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
        ticket->stop.request_stop();
    }
}

} // namespace pw::ui
