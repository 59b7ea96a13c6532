#include "core/common/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <numeric>
#include <thread>
#include <vector>

namespace pw {
namespace {

using namespace std::chrono_literals;
using Work = std::function<Delivery(std::size_t, const Control&)>;

class WorkerPool {
public:
    WorkerPool(std::size_t count, int workers, const Control& control, const Work& work)
        : count_(count), control_(control), work_(work), workerProgress_(workers) {}

    void run() {
        std::vector<std::jthread> threads;
        std::exception_ptr failure;
        try {
            threads.reserve(workerProgress_.size());
            for (double& progress : workerProgress_) {
                threads.emplace_back([this, own = &progress] { workerLoop(*own); });
            }
            receiveAll();
        } catch (...) {
            failure = std::current_exception();
        }
        {
            const std::scoped_lock lock(mutex_);
            shutdown_.request_stop();
        }
        canStart_.notify_all();
        threads.clear();
        if (failure) {
            std::rethrow_exception(failure);
        }
    }

private:
    struct Slot {
        Delivery delivery; ///< Null until the worker finishes.
        Control::Clock::duration cost{};
    };

    /// Limits the compute time of undelivered results, as an estimate of the memory that they hold.
    bool canStartItem() const {
        return slots_.size() < 2 * workerProgress_.size() || undeliveredTime_ < std::ssize(workerProgress_) * 500ms;
    }

    void workerLoop(double& progress) {
        const Control own = control_.withThreads(control_.threads() / static_cast<int>(workerProgress_.size()))
                                .branch(shutdown_.get_token(), [this, &progress](double done) {
                                    const std::scoped_lock guard(mutex_);
                                    progress = done;
                                });
        std::unique_lock lock(mutex_);
        while (true) {
            canStart_.wait(lock, [this] { return shutdown_.stop_requested() || canStartItem(); });
            const std::size_t index = received_ + slots_.size();
            if (index == count_ || shutdown_.stop_requested()) {
                return;
            }
            Slot& slot = slots_.emplace_back();
            lock.unlock();
            const auto start = Control::Clock::now();
            Delivery delivery = attempt(index, own);
            const auto cost = Control::Clock::now() - start;
            lock.lock();
            slot = {std::move(delivery), cost};
            undeliveredTime_ += cost;
            progress = 0;
            // Quick results wait for the receiver's next poll, since waking it would cost more than they did.
            if (++finished_ == count_ || cost > 200us) {
                resultReady_.notify_one();
            }
        }
    }

    Delivery attempt(std::size_t index, const Control& own) const {
        try {
            return work_(index, own);
        } catch (...) {
            return [failure = std::current_exception()]() -> bool { std::rethrow_exception(failure); };
        }
    }

    void receiveAll() {
        std::vector<Delivery> ready;
        for (bool more = true; more; ready.clear()) {
            std::unique_lock lock(mutex_);
            if (slots_.empty() || !slots_.front().delivery) {
                resultReady_.wait_for(lock, 5ms);
            }
            for (; !slots_.empty() && slots_.front().delivery; slots_.pop_front(), ++received_) {
                undeliveredTime_ -= slots_.front().cost;
                ready.push_back(std::move(slots_.front().delivery));
            }
            more = received_ < count_;
            const double done =
                std::accumulate(workerProgress_.begin(), workerProgress_.end(), static_cast<double>(finished_));
            lock.unlock();
            canStart_.notify_all();
            control_.report(done / static_cast<double>(count_));
            more = std::ranges::all_of(ready, [](const Delivery& delivery) { return delivery(); }) && more;
        }
    }

    std::size_t count_;
    const Control& control_;
    const Work& work_;
    std::stop_source shutdown_;

    std::mutex mutex_; ///< Guards all that follows.
    std::condition_variable resultReady_;
    std::condition_variable canStart_;
    std::vector<double> workerProgress_; ///< How far each worker is with its item.
    std::deque<Slot> slots_;             ///< From the first item that has not been received.
    std::size_t received_ = 0;
    std::size_t finished_ = 0;
    Control::Clock::duration undeliveredTime_{};
};

} // namespace

void deliverInOrder(std::size_t count, const Control& control, const Work& work) {
    if (const auto workers = std::min<std::size_t>(count, control.threads()); workers > 1) {
        WorkerPool(count, static_cast<int>(workers), control, work).run();
        return;
    }
    const auto progress = [count](std::size_t index) {
        return static_cast<double>(index) / static_cast<double>(count);
    };
    for (std::size_t index = 0; index < count; ++index) {
        control.report(progress(index));
        if (!work(index, control.part(progress(index), progress(index + 1)))()) {
            return;
        }
    }
}

} // namespace pw
