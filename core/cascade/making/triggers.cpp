#include "core/cascade/making/triggers.h"

#include "core/cascade/garbage.h"

#include <bitset>

namespace pw::cascade::detail {

std::string colorsOf(const Field& field) {
    constexpr int kUsualColors = 4;
    std::bitset<256> used;
    for (int column = 1; field.blocks && column <= field.blocks->size().columns; ++column) {
        for (const Block block : field.blocks->column(column)) {
            used.set(static_cast<unsigned char>(withPlainGarbage(block, field.rules)));
        }
    }
    const std::string_view alphabet = alphabetOf(field.rules);
    for (const Block letter : alphabet) {
        if (static_cast<int>(used.count()) - used[kEmpty] - used[kGarbage] < field.colors.value_or(kUsualColors)) {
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

Trials::Trials(Rules rules, Stacks stacks) : runner_(rules, std::move(stacks)) {
    runner_.lookAtAll();
    sparks_ = runner_.matched();
    runner_.overlook();
}

bool Trials::inMatch(Spot spot) {
    runner_.lookAt(spot);
    const bool matched = !runner_.matched().empty();
    runner_.overlook();
    return matched;
}

int Trials::steps(std::span<const Spot> added) {
    for (const std::span<const Spot> spots : {std::span<const Spot>(sparks_), added}) {
        for (const Spot spot : spots) {
            runner_.lookAt(spot);
        }
    }
    int taken = 0;
    for (; !runner_.matched().empty(); ++taken) {
        runner_.step([this](int column, Gap gap) {
            for (Spot spot{column, gap.highest}; spot.level >= gap.lowest; --spot.level) {
                if (runner_.vanishes(spot)) {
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

std::optional<Trigger> Trials::trigger(int column, Block color, std::span<const Spot> added) {
    Trigger drop{{column, stacks().height(column)}, color};
    while (drop.steps == 0 && drop.blocks < kLargestDrop && stacks().height(column) < stacks().size().rows) {
        stacks().push(column, color);
        runner_.lookAt({column, drop.lowest.level + drop.blocks++});
        drop.steps = steps(added);
    }
    stacks().erase(drop.lowest, drop.blocks);
    return drop.steps > 0 ? std::optional(drop) : std::nullopt;
}

bool findTriggers(const Field& field, Work budget, const Control& control,
                  const std::function<void(const Trigger&)>& found) {
    Trials trials(field.rules, settled(field));
    const std::string colors = colorsOf(field);
    for (int column = 0; column < field.size.columns; ++column) {
        for (const Block color : colors) {
            if (trials.work() > budget || control.stopped()) {
                return false;
            }
            if (const std::optional<Trigger> trigger = trials.trigger(column, color)) {
                found(*trigger);
            }
        }
        control.report(std::max((column + 1.0) / field.size.columns,
                                std::min(1.0, static_cast<double>(trials.work()) / static_cast<double>(budget))));
    }
    return true;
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
    constexpr std::array kPuyoNames{"red", "green", "blue", "yellow", "purple"};
    const std::size_t named = rules.puyo ? alphabetOf(rules).find(trigger.color) : std::string_view::npos;
    const bool hasName = named != std::string_view::npos;
    std::string text = hasName ? kPuyoNames[named] : std::string(1, trigger.color);
    if (trigger.blocks > 1) {
        text = (trigger.blocks == 2 ? "two " : "three ") + text + (hasName ? "s" : " blocks");
    } else {
        const bool vowel = !hasName && std::string_view("AEFHILMNORSX8").find(trigger.color) != std::string_view::npos;
        text = (vowel ? "an " : "a ") + text;
    }
    return text + " in column " + std::to_string(trigger.lowest.column + 1);
}

std::vector<Cell> cellsOf(const Trigger& trigger, Size size) {
    std::vector<Cell> cells;
    cells.reserve(trigger.blocks);
    for (int index = 0; index < trigger.blocks; ++index) {
        cells.push_back({size.rows - trigger.lowest.level - index, trigger.lowest.column + 1});
    }
    return cells;
}

Field withTrigger(Field field, const Trigger& trigger) {
    for (const Cell cell : cellsOf(trigger, field.size)) {
        field.blocks->set(cell, trigger.color);
    }
    return field;
}

} // namespace pw::cascade::detail
