#include "core/nazo/goal.h"

#include "core/common/messages.h"
#include "core/text/lines.h"

namespace pw::nazo {
namespace {

template <std::size_t Count>
std::optional<int> indexAmong(const std::array<std::string_view, Count>& names, std::string_view name) {
    const auto found = std::ranges::find_if(names, [&](std::string_view each) { return sameWords(each, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

BlockClass classFrom(std::string_view name) {
    if (const auto index = indexAmong(kClassNames, name)) {
        return static_cast<BlockClass>(*index);
    }
    throw Error(msg("expected the goal's class of blocks to be {}, but found {}",
                    joinWithOr({kClassNames.begin(), kClassNames.end()}), inQuotes(name)));
}

void readTarget(std::string_view key, std::string_view value, Goal& goal) {
    const auto kind = indexAmong(kGoalKindNames, key);
    if (!kind) {
        std::vector<std::string> keys(kGoalKindNames.begin(), kGoalKindNames.end());
        keys.insert(keys.end(), {"clear", "color"});
        throw Error(msg("expected a goal such as chain=5, with {} before each =, but found {}", joinWithOr(keys),
                        inQuotes(key)));
    }
    goal.kind = static_cast<GoalKind>(*kind);
    goal.orMore = value.ends_with('+');
    goal.number = parseNumber(value.substr(0, value.size() - (goal.orMore ? 1 : 0))).value_or(-1);
    if (goal.number < 0 || goal.number > kMaxGoalNumber) {
        throw Error(msg("expected the goal's number, from 0 to {} and with + for \"or more\", but found {}",
                        kMaxGoalNumber, inQuotes(value)));
    }
}

} // namespace

Goal Goal::normalized() const {
    if (!kind) {
        return {.clear = clear};
    }
    return {kind, number, orMore, usesColor(*kind) ? color : BlockClass::All, clear};
}

bool Goal::names(Block block) const {
    const auto isJustIt = [block](BlockClass named) { return named >= BlockClass::Red && includes(named, block); };
    return isJustIt(color) || isJustIt(clear.value_or(BlockClass::All));
}

std::string toText(const Goal& goal) {
    std::string text;
    if (goal.kind) {
        text.append(kGoalKindNames[static_cast<int>(*goal.kind)]).append("=" + std::to_string(goal.number));
        text.append(goal.orMore ? "+" : "");
        if (usesColor(*goal.kind) && goal.color != BlockClass::All) {
            text.append(",color=").append(kClassNames[static_cast<int>(goal.color)]);
        }
    }
    if (goal.clear) {
        text.append(goal.kind ? ",clear=" : "clear=").append(kClassNames[static_cast<int>(*goal.clear)]);
    }
    return text;
}

Goal goalFrom(std::string_view text) {
    Goal goal;
    std::optional<BlockClass> color;
    const TextLine line{text};
    for (Fields parts(line); !parts.done();) {
        const std::string_view part = parts.take();
        const std::string_view key = part.substr(0, part.find('='));
        const std::string_view value = part.substr(std::min(key.size() + 1, part.size()));
        auto* blockClass = sameWords(key, "clear") ? &goal.clear : sameWords(key, "color") ? &color : nullptr;
        if (blockClass ? blockClass->has_value() : goal.kind && indexAmong(kGoalKindNames, key)) {
            throw Error(
                msg("a goal has one kind, one color and one clear at most, but {} is a second", inQuotes(part)));
        }
        if (blockClass) {
            *blockClass = classFrom(value);
        } else {
            readTarget(key, value, goal);
        }
    }
    if (color && !(goal.kind && usesColor(*goal.kind))) {
        throw Error(msg("only the goals count, places, connection and total_count take a color"));
    }
    if (goal.empty()) {
        throw Error(msg("expected a goal such as chain=5, chain=9+ or clear=all, but found {}", inQuotes(text)));
    }
    goal.color = color.value_or(BlockClass::All);
    return goal;
}

} // namespace pw::nazo
