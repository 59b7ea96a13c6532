// The triggers of a grid as suggestions.
#include "core/cascade/making/designing.h"
#include "core/cascade/making/triggers.h"
#include "core/common/error.h"
#include "core/common/messages.h"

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
                              .position = AnyValue::of(withTrigger(resting, trigger)),
                              .cells = cellsOf(trigger, field.size)};
        });
        list.share();
    });
}

} // namespace pw::cascade
