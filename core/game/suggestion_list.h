// Keeps the best of the suggestions that a game finds, and passes them on as they come.
#pragma once

#include "core/common/control.h"
#include "core/game/suggestions.h"

namespace pw {

/// For one thread. Of two with equal merit, the one that was added first stays ahead.
class SuggestionList {
public:
    explicit SuggestionList(const SuggestOptions& options) : options_(options) {}

    /// Counts an edit that would do. `make` gives its Suggestion, and is called only if that is among the best.
    template <typename Make>
    void add(double merit, Make make) {
        ++list_.found;
        if (std::ssize(list_.best) < options_.count || (!list_.best.empty() && merit > list_.best.back().merit)) {
            keep(merit, make());
        }
    }

    /// Passes on what is new, unless it has only just done so. Call it between slow tries.
    void share();
    Suggestions finish(bool exact);

private:
    void keep(double merit, Suggestion suggestion);

    const SuggestOptions& options_;
    Suggestions list_;
    bool changed_ = false;
    Control::Clock::time_point lastShared_;
};

} // namespace pw
