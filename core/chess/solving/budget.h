// A limit on work. It counts steps rather than time, so that results are reproducible. It also ends when Control stops.
#pragma once

#include "core/common/control.h"

#include <cstdint>
#include <limits>

namespace pw::chess::engine {

/// A budget named `effort` covers a whole job. Its unit is depth-first search's work for one piece in one position.
using Work = std::int64_t;
inline constexpr Work kUnlimited = std::numeric_limits<Work>::max();

class Budget {
public:
    Budget(Work limit, const Control& control) : limit_(limit), control_(control) {}

    /// False once the budget has run out, and until it is renewed.
    bool spend(Work work = 1) {
        spent_ += work;
        if (spent_ >= nextPoll_) {
            nextPoll_ = spent_ + kPollEvery;
            limit_ = control_.stopped() ? 0 : limit_;
        }
        return !exhausted();
    }

    /// Starts again, with a new limit.
    void renew(Work limit) {
        limit_ = limit;
        spent_ = nextPoll_ = 0;
    }

    bool exhausted() const { return spent_ > limit_; }
    Work spent() const { return spent_; }
    Work left() const { return exhausted() ? 0 : limit_ - spent_; }

private:
    static constexpr Work kPollEvery = 1024;

    Work limit_;
    Work spent_ = 0;
    Work nextPoll_ = 0;
    const Control& control_;
};

} // namespace pw::chess::engine
