// Keeps the best of the suggestions that a game finds, and passes them on as they come.
#pragma once

#include "core/common/control.h"
#include "core/game/suggestions.h"

namespace pw {

/// For one thread. Of two with equal merit, the one that was added first stays ahead.
class SuggestionList {
public:
    explicit SuggestionList(const SuggestOptions& options, SuggestionList* nearMisses = nullptr)
        : options_(options), nearMisses_(nearMisses) {}

    const SuggestOptions& options() const { return options_; }
    /// For edits that will not do, but that another might follow; the nearer, the higher their merit. Null unless they
    /// are wanted.
    SuggestionList* nearMisses() const { return nearMisses_; }
    /// The share of the game's own budget that has been spent.
    double effort() const { return effort_; }
    void setEffort(double share) { effort_ = share; }
    Count found() const { return list_.found; }

    /// Counts a suitable edit. `make` builds its Suggestion, and is called only if that is among the best.
    template <typename Make>
    void add(double merit, Make make) {
        ++list_.found;
        if (std::ssize(list_.best) < options_.count || (!list_.best.empty() && merit > list_.best.back().merit)) {
            keep(merit, make());
        }
    }

    /// Reports the list if it has changed, at most ten times a second. Call it between slow attempts.
    void reportIfChanged();
    Suggestions finish(bool exact);

private:
    void keep(double merit, Suggestion suggestion);

    const SuggestOptions& options_;
    SuggestionList* nearMisses_;
    double effort_ = 0;
    Suggestions list_;
    bool changed_ = false;
    Control::Clock::time_point lastShared_;
};

} // namespace pw
