// The triggers of a grid as suggestions.
#include "core/cascade/detail/designing/designing.h"
#include "core/cascade/detail/designing/triggers.h"
#include "core/common/detail/words.h"
#include "core/common/error.h"

namespace pw::cascade {

bool suggestDrops(const Field& field, SuggestionList& list, const Control& control) {
    constexpr detail::Work kBudget = 150'000'000;
    if (!field.blocks) {
        throw Error("this puzzle is only a size, with no blocks to drop others on");
    }
    Field resting = field;
    resting.blocks = detail::settled(field).blocks();
    return detail::findTriggers(resting, kBudget, control, [&](const detail::Trigger& trigger) {
        list.add(trigger.merit(), [&] {
            return Suggestion{.edit = "drop " + toText(trigger, field.rules),
                              .outcome = "a chain of " + groupedCount(trigger.steps, "step"),
                              .position = Opaque::of(withTrigger(resting, trigger)),
                              .cells = cellsOf(trigger, field.size)};
        });
        list.share();
    });
}

} // namespace pw::cascade
