#include "core/common/control.h"

#include <algorithm>
#include <sched.h>
#include <thread>

namespace pw {

Control Control::within(std::optional<Seconds> limit) const {
    Control limited = *this;
    if (limit) {
        constexpr Seconds kMaxTime = std::chrono::years(10); // Keeps the clock's arithmetic from overflowing.
        const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(std::min(*limit, kMaxTime));
        limited.deadline_ = std::min(deadline, deadline_.value_or(deadline));
    }
    return limited;
}

Control Control::part(double from, double to) const {
    Control narrowed = *this;
    narrowed.from_ = from_ + from * (to_ - from_);
    narrowed.to_ = from_ + to * (to_ - from_);
    return narrowed;
}

Control Control::quiet() const {
    Control silent = *this;
    silent.progress_ = nullptr;
    return silent;
}

Control Control::withThreads(int count) const {
    Control wider = *this;
    wider.threads_ = std::max(1, count);
    return wider;
}

Control Control::branch(std::stop_token stop, Progress progress) const {
    Control child(std::move(stop), std::move(progress));
    child.threads_ = threads_;
    child.parent_ = std::make_shared<const Control>(*this);
    return child;
}

int Control::everyCore() {
#ifdef __linux__
    if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace pw
