// Lets a caller stop long work and follow its progress.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace pw {

/// A default Control never stops and reports to nobody.
class Control {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    /// Takes the share done, from 0 to 1, on the working thread.
    using Progress = std::function<void(double)>;

    Control() = default;
    explicit Control(std::stop_token stop, Progress progress = {})
        : stop_(std::move(stop)), progress_(std::move(progress)) {}

    /// A copy that also stops when `limit` has passed, counted from now.
    Control within(std::optional<Seconds> limit) const;
    /// A copy whose progress from 0 to 1 is reported as `from` to `to`.
    Control part(double from, double to) const;
    /// A copy that reports no progress.
    Control quiet() const;
    /// A copy whose work may use this many threads. That never changes a result.
    Control withThreads(int count) const;
    /// A copy that `stop` ends too, and that reports to `progress` instead.
    Control branch(std::stop_token stop, Progress progress = {}) const;

    /// The cores that this process may run on.
    static int everyCore();
    /// 1, unless `withThreads` has said otherwise.
    int threads() const { return threads_; }

    /// May read the clock, so hot loops call it only every few thousand iterations.
    bool stopped() const {
        return stop_.stop_requested() || (deadline_ && Clock::now() >= *deadline_) || (parent_ && parent_->stopped());
    }

    void report(double share) const {
        if (progress_) {
            progress_(from_ + share * (to_ - from_));
        }
    }

private:
    std::stop_token stop_;
    Progress progress_;
    std::optional<Clock::time_point> deadline_;
    double from_ = 0;
    double to_ = 1;
    int threads_ = 1;
    std::shared_ptr<const Control> parent_;
};

/// Stopped work gives Status::Stopped if its result has a status, and otherwise throws this. It never gives a result
/// that looks whole.
struct Interrupted : std::exception {
    const char* what() const noexcept override { return "stopped"; }
};

inline void throwIfStopped(const Control& control) {
    if (control.stopped()) {
        throw Interrupted();
    }
}

} // namespace pw
