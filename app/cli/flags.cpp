#include "app/cli/flags.h"

#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"

#include <set>

namespace pw::cli {
namespace {

std::string placeholderOf(const Option& option) {
    return option.type == Option::Type::Flag                                          ? ""
           : option.type == Option::Type::Size                                        ? "ROWSxCOLUMNS"
           : option.type == Option::Type::Number || option.type == Option::Type::Seed ? "N"
           : option.type == Option::Type::Choice                                      ? "NAME"
                                                                                      : "TEXT";
}

/// One option, as each of several games declares it.
struct SharedOption {
    std::vector<std::string> kinds;
    std::vector<Option> declarations;

    /// Each text with the games that it is for. Games that say the same share one.
    std::vector<std::string> byGame(const std::function<std::string(const Option&)>& textOf) const {
        std::vector<std::pair<std::string, std::vector<std::string>>> lines;
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            const std::string text = textOf(declarations[index]);
            const auto same = std::ranges::find_if(lines, [&](const auto& line) { return line.first == text; });
            (same == lines.end() ? lines.emplace_back(text, std::vector<std::string>()) : *same)
                .second.push_back(kinds[index]);
        }
        std::vector<std::string> texts;
        std::ranges::transform(lines, std::back_inserter(texts),
                               [](const auto& line) { return msg("{} ({})", line.first, joinWithAnd(line.second)); });
        return texts;
    }

    std::string help() const {
        const auto helpOf = [](const Option& option) {
            return option.type == Option::Type::Choice ? msg("{}: {}", option.help, option.expectation()) : option.help;
        };
        std::string all;
        for (const std::string& line : byGame(helpOf)) {
            all.append(all.empty() ? "" : "\n").append(line);
        }
        return all;
    }

    /// The game is not known yet, so an error says what each would take.
    std::string accepted(const std::string& text) const {
        const auto accepts = [&](const Option& option) { return option.accepted(text).has_value(); };
        if (const auto expected = byGame(&Option::expectation);
            expected.size() > 1 && std::ranges::none_of(declarations, accepts)) {
            throw Error(msg("expected {}, but found {}", joinWithOr(expected), inQuotes(text)));
        }
        return acceptedByAny(declarations, text);
    }
};

} // namespace

Flag switchFlag(std::string name, std::string help, bool& target) {
    return {std::move(name), "", std::move(help), [&target](const std::string&) { target = true; },
            Flag::Arity::Switch};
}

Flag textFlag(std::string name, std::string placeholder, std::string help, std::string& target) {
    return {std::move(name), std::move(placeholder), std::move(help),
            [&target](const std::string& text) { target = text; }};
}

Flag numberFlag(std::string name, std::string help, int lowest, int highest, int& target) {
    const Option option{.type = Option::Type::Number, .lowest = lowest, .highest = highest};
    return {std::move(name), "N", std::move(help), [option, &target](const std::string& text) {
                target = *parseDecimal<int>(acceptedByAny({&option, 1}, text));
            }};
}

Flag choiceFlag(std::string name, const std::string& help, const std::vector<std::string>& choices,
                std::string& target) {
    Option option{.type = Option::Type::Choice};
    for (const std::string& choice : choices) {
        option.choices.push_back({choice});
    }
    return {std::move(name), "NAME", msg("{}: {}", help, option.expectation()),
            [option, &target](const std::string& text) { target = acceptedByAny({&option, 1}, text); }};
}

Flag seedFlag(std::uint64_t& target) {
    return {"--seed", "N", msg("The same seed gives the same result"), [&target](const std::string& text) {
                target =
                    *parseDecimal<std::uint64_t>(acceptedByAny(std::array{Option{.type = Option::Type::Seed}}, text));
            }};
}

Flag formatFlag(std::string& target) {
    std::set<std::string> forms;
    for (const std::string& kind : kinds()) {
        std::ranges::copy(formatsOf(kind), std::inserter(forms, forms.end()));
    }
    return choiceFlag("--to", msg("The form to write"), {forms.begin(), forms.end()}, target);
}

Flag filesOperand(std::vector<std::string>& target) {
    return {"FILE", "", msg("Puzzles in any form; none, or -, is standard input"),
            [&target](const std::string& file) { target.push_back(file); }, Flag::Arity::Many};
}

Flag required(Flag flag) {
    flag.arity = Flag::Arity::Required;
    return flag;
}

Flags declaredFlags(Task task, OptionValues& target) {
    std::map<std::string, SharedOption> byName;
    for (const std::string& kind : kinds()) {
        for (const Option& option : optionsOf(kind)) {
            if (option.serves(task)) {
                byName[option.name].kinds.push_back(kind);
                byName[option.name].declarations.push_back(option);
            }
        }
    }
    Flags flags;
    for (const auto& [name, shared] : byName) {
        const Option& first = shared.declarations.front();
        const auto take = [option = shared, &target](const std::string& text) {
            target.set(option.declarations.front().name, option.accepted(text));
        };
        flags.push_back({"--" + name, placeholderOf(first), shared.help(), take,
                         first.type == Option::Type::Flag ? Flag::Arity::Switch : Flag::Arity::One});
    }
    return flags;
}

} // namespace pw::cli
