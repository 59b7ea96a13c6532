#include "core/cascade/making/triggers.h"

#include "core/cascade/garbage.h"
#include "core/cascade/making/designing.h"
#include "core/common/error.h"
#include "core/common/messages.h"

#include <bitset>

namespace pw::cascade {
namespace {

/// Calls `found` for each trigger of the field's grid, from the left. Returns false if some were not tried.
bool findTriggers(const Field& field, Work budget, const Control& control,
                  const std::function<void(const Trigger&)>& found) {
    TriggerFinder finder(field.rules, settled(field));
    const std::string colors = colorsOf(field);
    for (int column = 0; column < field.size.columns; ++column) {
        for (const Block color : colors) {
            if (finder.work() > budget || control.stopped()) {
                return false;
            }
            if (const std::optional<Trigger> trigger = finder.trigger(column, color)) {
                found(*trigger);
            }
        }
        control.report(std::max((column + 1.0) / field.size.columns,
                                std::min(1.0, static_cast<double>(finder.work()) / static_cast<double>(budget))));
    }
    return true;
}

} // namespace

std::string colorsOf(const Field& field) {
    constexpr int kDefaultColors = 4;
    std::bitset<256> used;
    for (int column = 1; field.blocks && column <= field.blocks->size().columns; ++column) {
        for (const Block block : field.blocks->column(column)) {
            used.set(static_cast<unsigned char>(withPlainGarbage(block, field.rules)));
        }
    }
    const std::string_view alphabet = alphabetOf(field.rules);
    for (const Block letter : alphabet) {
        if (static_cast<int>(used.count()) - used[kEmpty] - used[kGarbage] < field.colors.value_or(kDefaultColors)) {
            used.set(static_cast<unsigned char>(letter));
        }
    }
    std::string colors;
    const std::string everyLetter = std::string(alphabet) + std::string(alphabetOf({})) + "123456789";
    for (const Block letter : everyLetter) {
        if (used[static_cast<unsigned char>(letter)] && colors.find(letter) == std::string::npos) {
            colors += letter;
        }
    }
    return colors;
}

TriggerFinder::TriggerFinder(Rules rules, Stacks stacks) : simulator_(rules, std::move(stacks)) {
    simulator_.findAllMatches();
    initialMatches_ = simulator_.matched();
    simulator_.forgetMatches();
}

bool TriggerFinder::inMatch(Spot spot) {
    simulator_.findMatch(spot);
    const bool matched = !simulator_.matched().empty();
    simulator_.forgetMatches();
    return matched;
}

int TriggerFinder::steps(std::span<const Spot> added) {
    for (const std::span<const Spot> spots : {std::span<const Spot>(initialMatches_), added}) {
        for (const Spot spot : spots) {
            simulator_.findMatch(spot);
        }
    }
    int taken = 0;
    for (; !simulator_.matched().empty(); ++taken) {
        simulator_.step([this](int column, Gap gap) {
            for (Spot spot{column, gap.highest}; spot.level >= gap.lowest; --spot.level) {
                if (simulator_.vanishes(spot)) {
                    vanished_.emplace_back(spot, stacks().at(spot));
                }
            }
        });
    }
    for (; !vanished_.empty(); vanished_.pop_back()) {
        stacks().insert(vanished_.back().first, 1, vanished_.back().second);
    }
    return taken;
}

std::optional<Trigger> TriggerFinder::trigger(int column, Block color, std::span<const Spot> added) {
    Trigger drop{{column, stacks().height(column)}, color};
    while (drop.steps == 0 && drop.blocks < kMaxTriggerBlocks && stacks().height(column) < stacks().size().rows) {
        stacks().push(column, color);
        simulator_.findMatch({column, drop.lowest.level + drop.blocks++});
        drop.steps = steps(added);
    }
    stacks().erase(drop.lowest, drop.blocks);
    return drop.steps > 0 ? std::optional(drop) : std::nullopt;
}

BestTrigger bestTrigger(const Field& field, const Control& control) {
    constexpr Work kBudget = 15'000'000;
    BestTrigger best;
    best.exact = findTriggers(field, kBudget, control, [&best](const Trigger& trigger) {
        if (!best.trigger || trigger.merit() > best.trigger->merit()) {
            best.trigger = trigger;
        }
    });
    return best;
}

std::string toText(const Trigger& trigger, Rules rules) {
    const int column = trigger.lowest.column + 1;
    if (const std::size_t index = alphabetOf(rules).find(trigger.color); rules.puyo && index != std::string::npos) {
        const std::array<std::array<std::string, kMaxTriggerBlocks>, 5> names{{
            {msg("a red"), msg("two reds"), msg("three reds")},
            {msg("a green"), msg("two greens"), msg("three greens")},
            {msg("a blue"), msg("two blues"), msg("three blues")},
            {msg("a yellow"), msg("two yellows"), msg("three yellows")},
            {msg("a purple"), msg("two purples"), msg("three purples")},
        }};
        return msg("{} in column {}", names[index][trigger.blocks - 1], column);
    }
    if (trigger.blocks > 1) {
        return trigger.blocks == 2 ? msg("two {} blocks in column {}", trigger.color, column)
                                   : msg("three {} blocks in column {}", trigger.color, column);
    }
    const bool vowelSound = std::string_view("AEFHILMNORSX8").find(trigger.color) != std::string_view::npos;
    return vowelSound ? msg("an {} in column {}", trigger.color, column)
                      : msg("a {} in column {}", trigger.color, column);
}

std::vector<Cell> cellsOf(const Trigger& trigger, Size size) {
    std::vector<Cell> cells(trigger.blocks);
    for (int index = 0; index < trigger.blocks; ++index) {
        cells[index] = {size.rows - trigger.lowest.level - index, trigger.lowest.column + 1};
    }
    return cells;
}

Field withTrigger(Field field, const Trigger& trigger) {
    for (const Cell cell : cellsOf(trigger, field.size)) {
        field.blocks->set(cell, trigger.color);
    }
    return field;
}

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
        list.reportIfChanged();
    });
}

} // namespace pw::cascade
