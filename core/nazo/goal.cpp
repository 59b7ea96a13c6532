#include "core/nazo/goal.h"

#include "core/text/lines.h"

namespace pw::nazo {
namespace {

std::string taskOf(const Goal& goal) {
    const auto amount = [&](const std::string& noun) {
        return (goal.orMore ? "at least " : "exactly ") + counted(goal.number, noun);
    };
    const std::string number = std::to_string(goal.number);
    switch (*goal.kind) {
    case GoalKind::Chain:
        return goal.orMore ? "make a chain of " + number + " or more" : "make " + chainOf(goal.number);
    case GoalKind::Colors:
        return "clear " + amount("colour") + " at once";
    case GoalKind::Count:
        return "clear " + amount(nounFor(goal.color, "block")) + " at once";
    case GoalKind::Places:
        return "clear " + amount(nounFor(goal.color, "group")) + " at once";
    case GoalKind::Connection:
        return "clear a group of " + amount(nounFor(goal.color, "block"));
    case GoalKind::TotalColors:
        return "clear " + amount("colour") + " in total";
    case GoalKind::TotalCount:
        return "clear " + amount(nounFor(goal.color, "block")) + " in total";
    }
    return {};
}

template <std::size_t Count>
std::optional<int> indexAmong(const std::array<std::string_view, Count>& names, std::string_view name) {
    const auto found = std::ranges::find_if(names, [&](std::string_view each) { return sameWords(each, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

BlockClass classFrom(std::string_view name) {
    if (const auto index = indexAmong(kClassNames, name)) {
        return static_cast<BlockClass>(*index);
    }
    throw Error("expected the goal's class of blocks to be " + listed({kClassNames.begin(), kClassNames.end()}) +
                ", but found " + inQuotes(name));
}

void readTarget(std::string_view key, std::string_view value, Goal& goal) {
    const auto kind = indexAmong(kGoalKindNames, key);
    if (!kind) {
        std::vector<std::string> keys(kGoalKindNames.begin(), kGoalKindNames.end());
        keys.insert(keys.end(), {"clear", "color"});
        throw Error("expected a goal such as chain=5, with " + listed(keys) + " before each =, but found " +
                    inQuotes(key));
    }
    goal.kind = static_cast<GoalKind>(*kind);
    goal.orMore = value.ends_with('+');
    goal.number = numberIn(value.substr(0, value.size() - (goal.orMore ? 1 : 0))).value_or(-1);
    if (goal.number < 0 || goal.number > kMaxGoalNumber) {
        throw Error("expected the goal's number, from 0 to " + std::to_string(kMaxGoalNumber) +
                    " and with + for \"or more\", but found " + inQuotes(value));
    }
}

} // namespace

Goal Goal::normalized() const {
    if (!kind) {
        return {.clear = clear};
    }
    return {kind, number, orMore, usesColor(*kind) ? color : BlockClass::All, clear};
}

std::string nounFor(BlockClass blockClass, std::string_view noun) {
    constexpr std::array<std::string_view, kClassNames.size()> kAdjectives{
        "", "coloured ", "garbage ", "red ", "green ", "blue ", "yellow ", "purple "};
    return std::string(kAdjectives[static_cast<int>(blockClass)]).append(noun);
}

std::string chainOf(int links) {
    const bool vowel = links == 8 || links == 11 || links == 18;
    return (vowel ? "an " : "a ") + std::to_string(links) + "-chain";
}

std::string sentenceOf(const Goal& goal) {
    std::string sentence = goal.kind ? taskOf(goal) : "";
    if (goal.clear) {
        sentence += (goal.kind ? " and clear all " : "clear all ") + nounFor(*goal.clear, "blocks");
    }
    if (sentence.empty()) {
        return "No goal";
    }
    sentence.front() = upper(sentence.front());
    return sentence;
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
            throw Error("a goal has one kind, one color and one clear at most, but " + inQuotes(part) + " is a second");
        }
        if (blockClass) {
            *blockClass = classFrom(value);
        } else {
            readTarget(key, value, goal);
        }
    }
    if (color && !(goal.kind && usesColor(*goal.kind))) {
        throw Error("only the goals count, places, connection and total_count take a color");
    }
    if (goal.empty()) {
        throw Error("expected a goal such as chain=5, chain=9+ or clear=all, but found " + inQuotes(text));
    }
    goal.color = color.value_or(BlockClass::All);
    return goal;
}

} // namespace pw::nazo
