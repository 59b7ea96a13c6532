#include "core/game/suggestion_list.h"

#include <algorithm>

namespace pw {

void SuggestionList::keep(double merit, Suggestion suggestion) {
    suggestion.merit = merit;
    list_.best.insert(std::ranges::upper_bound(list_.best, merit, std::greater(), &Suggestion::merit),
                      std::move(suggestion));
    if (std::ssize(list_.best) > options_.count) {
        list_.best.pop_back();
    }
    changed_ = true;
    reportIfChanged();
}

void SuggestionList::reportIfChanged() {
    if (changed_ && options_.partial && Control::Clock::now() - lastShared_ > std::chrono::milliseconds(100)) {
        options_.partial(list_);
        changed_ = false;
        lastShared_ = Control::Clock::now();
    }
}

Suggestions SuggestionList::finish(bool exact) {
    list_.exact = exact;
    return std::move(list_);
}

} // namespace pw
