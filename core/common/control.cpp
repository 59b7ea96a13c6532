#include "core/common/control.h"

#include <algorithm>

namespace pw {

Control Control::within(std::optional<Seconds> limit) const {
    Control limited = *this;
    if (limit) {
        constexpr Seconds kLongest = std::chrono::years(10); // Keeps the clock's arithmetic from overflowing.
        const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(std::min(*limit, kLongest));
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

} // namespace pw
