#include "app/cli/flags.h"

#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"

#include <set>

namespace pw::cli {
namespace {

std::string placeholderOf(const Option& option) {
    return option.type == Option::Type::Size                                          ? "ROWSxCOLUMNS"
           : option.type == Option::Type::Number || option.type == Option::Type::Seed ? "N"
           : option.type == Option::Type::Choice                                      ? "NAME"
                                                                                      : "TEXT";
}

/// One option, as each of several games declares it.
struct SharedOption {
    std::vector<std::string> kinds;
    std::vector<Option> declarations;

    /// Games that say the same share a line.
    std::string help() const {
        std::vector<std::pair<std::string, std::vector<std::string>>> lines;
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            const Option& option = declarations[index];
            const std::string text =
                option.type == Option::Type::Choice ? msg("{}: {}", option.help, option.expectation()) : option.help;
            const auto same = std::ranges::find_if(lines, [&](const auto& line) { return line.first == text; });
            (same == lines.end() ? lines.emplace_back(text, std::vector<std::string>()) : *same)
                .second.push_back(kinds[index]);
        }
        std::string all;
        for (const auto& [text, games] : lines) {
            all.append(all.empty() ? "" : "\n").append(msg("{} ({})", text, joinWithAnd(games)));
        }
        return all;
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
        const auto take = [options = shared.declarations, &target](const std::string& text) {
            target.set(options.front().name, acceptedByAny(options, text));
        };
        flags.push_back({"--" + name, placeholderOf(first), shared.help(), take,
                         first.type == Option::Type::Flag ? Flag::Arity::Switch : Flag::Arity::One});
    }
    return flags;
}

} // namespace pw::cli
