// The triggers of a grid as suggestions.
#include "core/cascade/making/designing.h"
#include "core/cascade/making/triggers.h"
#include "core/common/error.h"
#include "core/common/messages.h"

namespace pw::cascade {

bool suggestDrops(const Field& field, SuggestionList& list, const Control& control) {
    constexpr Work kBudget = 150'000'000;
    if (!field.blocks) {
        throw Error(msg("this puzzle is only a size, with no blocks to drop others on"));
    }
    Field resting = field;
    resting.blocks = settled(field).blocks();
    return findTriggers(resting, kBudget, control, [&](const Trigger& trigger) {
        list.add(trigger.merit(), [&] {
            return Suggestion{.edit = msg("drop {}", toText(trigger, field.rules)),
                              .outcome = msgPlural("a chain of {0} step", "a chain of {0} steps", trigger.steps),
                              .position = AnyValue::of(withTrigger(resting, trigger)),
                              .cells = cellsOf(trigger, field.size)};
        });
        list.share();
    });
}

} // namespace pw::cascade
