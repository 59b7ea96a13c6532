#include "core/game/options.h"

#include "core/common/error.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw {
namespace {

std::optional<Size> sizeIn(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const auto rows = parseDecimal<int>(text.substr(0, cross));
    const auto columns = parseDecimal<int>(text.substr(cross + 1));
    return rows && columns ? std::optional(Size{*rows, *columns}) : std::nullopt;
}

} // namespace

bool Option::serves(Task task) const {
    return stored || std::ranges::find(tasks, task) != tasks.end();
}

std::optional<std::string> Option::accepted(std::string_view value) const {
    const auto within = [this](std::optional<int> number) { return number && number >= lowest && number <= highest; };
    bool fits = true;
    if (type == Type::Choice) {
        const auto found = std::ranges::find_if(choices, [&](const Choice& one) { return sameWords(one.name, value); });
        return found == choices.end() ? std::nullopt : std::optional(found->name);
    }
    if (type == Type::Flag) {
        fits = value == "true" || value == "false";
    } else if (type == Type::Number) {
        fits = within(parseDecimal<int>(value));
    } else if (type == Type::Seed) {
        fits = parseDecimal<std::uint64_t>(value).has_value();
    } else if (type == Type::Size) {
        const std::optional<Size> size = sizeIn(value);
        fits = size && within(size->rows) && within(size->columns);
    }
    return fits ? std::optional(std::string(value)) : std::nullopt;
}

std::string Option::expectation() const {
    std::vector<std::string> names;
    std::ranges::transform(choices, std::back_inserter(names), &Choice::name);
    return type == Type::Choice ? joinWithOr(names)
           : type == Type::Flag ? joinWithOr({"true", "false"})
           : type == Type::Size ? msg("ROWSxCOLUMNS, each from {} to {}", lowest, highest)
           : type == Type::Seed ? msg("a number from {} to {}", 0, UINT64_MAX)
                                : msg("a number from {} to {}", lowest, highest);
}

std::string acceptedByAny(std::span<const Option> options, std::string_view value) {
    std::vector<std::string> expectations;
    for (const Option& option : options) {
        if (const std::optional<std::string> accepted = option.accepted(value)) {
            return *accepted;
        }
    }
    for (const Option& option : options) {
        if (std::ranges::find(expectations, option.expectation()) == expectations.end()) {
            expectations.push_back(option.expectation());
        }
    }
    throw Error(msg("expected {}, but found {}", joinWithOr(expectations), inQuotes(value)));
}

void OptionValues::set(const std::string& name, Size size) {
    set(name, std::to_string(size.rows) + 'x' + std::to_string(size.columns));
}

std::optional<std::string> OptionValues::text(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> OptionValues::number(std::string_view name) const {
    return parseDecimal<int>(text(name).value_or(""));
}

std::optional<Size> OptionValues::size(std::string_view name) const {
    return sizeIn(text(name).value_or(""));
}

std::uint64_t OptionValues::seed() const {
    return parseDecimal<std::uint64_t>(text("seed").value_or("")).value_or(0);
}

} // namespace pw
