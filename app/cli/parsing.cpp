#include "app/cli/parsing.h"

#include "app/cli/help.h"
#include "core/common/messages.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pw::cli {
namespace {

/// Put before a word that the parser must take as it is: it would read "[a,b]" as a list.
constexpr char kLiteralPrefix = '\1';

std::string withoutPrefix(const std::string& word) {
    return word.substr(word.starts_with(kLiteralPrefix) ? 1 : 0);
}

void add(CLI::App& command, const Flag& flag) {
    const auto take = [flag](const std::string& text) {
        try {
            flag.take(withoutPrefix(text));
        } catch (const Error& error) {
            throw Error(msg("{}: {}", flag.name, error.what()));
        }
    };
    if (flag.arity == Flag::Arity::Switch) {
        command.add_flag_callback(flag.name, [take] { take("true"); });
    } else if (flag.arity == Flag::Arity::Many) {
        const auto takeEach = [take](const std::vector<std::string>& texts) { std::ranges::for_each(texts, take); };
        command.add_option_function<std::vector<std::string>>(flag.name, takeEach);
    } else {
        command.add_option_function<std::string>(flag.name, take);
    }
}

/// With the games' flags and the common ones. Where two have one name, the command's own wins.
Command::Description describeWhole(Command& command, Arguments& arguments) {
    Command::Description description = command.describe();
    Flags& flags = description.flags;
    for (const Flags& more : {declaredFlags(description.task, arguments.options), commonFlags(arguments)}) {
        for (const Flag& flag : more) {
            if (std::ranges::find(flags, flag.name, &Flag::name) == flags.end()) {
                flags.push_back(flag);
            }
        }
    }
    return description;
}

/// Gives each flag its values. Throws Error, worded here since the parser's messages are in English only.
void takeWords(std::span<char*> words, const Flags& flags, Arguments& arguments) {
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    for (const Flag& flag : flags) {
        add(app, flag);
    }
    std::vector<std::string> lastFirst;
    for (bool literal = false; const std::string word : words) {
        if (!literal && word == "--") {
            literal = true;
            continue;
        }
        if (literal) {
            arguments.afterDashes.push_back(word);
        }
        const bool escaped = literal || word.starts_with('[') || word.starts_with(kLiteralPrefix);
        lastFirst.insert(lastFirst.begin(), escaped ? kLiteralPrefix + word : word);
    }
    try {
        app.parse(lastFirst);
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string_view text = error.what();
        throw Error(msg("{} takes one value, and is given at most once", text.substr(0, text.find(':'))));
    } catch (const CLI::ConversionError&) {
        throw Error(msg("a flag that takes no value was given one"));
    }
    if (arguments.help) {
        return;
    }
    if (const std::vector<std::string> extra = app.remaining(); !extra.empty()) {
        throw Error(msg("{} was not expected", inQuotes(withoutPrefix(extra.front()))));
    }
    for (const Flag& flag : flags) {
        if (flag.arity == Flag::Arity::Required && app.count(flag.name) == 0) {
            throw Error(msg("{} is required", flag.name));
        }
    }
}

/// With no command, it only gives the help or the version.
ExitStatus runWithoutCommand(std::span<char*> words, std::span<const Command::Description> commands,
                             Arguments& arguments) {
    bool version = false;
    Flags flags = programFlags(arguments);
    flags.push_back(switchFlag("--version", msg("Show the version"), version));
    takeWords(words, flags, arguments);
    const bool asked = version || arguments.help;
    (asked ? std::cout : std::cerr) << (version ? "puzzle-cli " PW_VERSION "\n" : programHelp(commands, flags));
    return asked ? ExitStatus::Answered : ExitStatus::BadInput;
}

std::variant<Command*, ExitStatus>
chooseCommand(std::span<char*> words, std::span<const std::unique_ptr<Command>> commands, Arguments& arguments) {
    // Only the program's own flags may come before the command.
    const auto word = std::ranges::find_if(
        words, [](std::string_view text) { return !text.starts_with('-') && !languageWithCode(text); });
    std::vector<Command::Description> all;
    for (const std::unique_ptr<Command>& command : commands) {
        if (all.emplace_back(command->describe()); word == words.end() || all.back().name != *word) {
            continue;
        }
        const Command::Description description = describeWhole(*command, arguments);
        std::rotate(words.begin(), word, word + 1);
        takeWords(words.subspan(1), description.flags, arguments);
        if (arguments.help) {
            std::cout << commandHelp(description);
            return ExitStatus::Answered;
        }
        arguments.task = description.task;
        return command.get();
    }
    return runWithoutCommand(words, all, arguments);
}

} // namespace

std::variant<Command*, ExitStatus> parse(std::span<char*> words, std::span<const std::unique_ptr<Command>> commands,
                                         Arguments& arguments) {
    try {
        return chooseCommand(words, commands, arguments);
    } catch (const Error& error) {
        std::cerr << printable(error.what()) << '\n' << msg("Run with --help for more information.") << '\n';
        return ExitStatus::BadInput;
    }
}

} // namespace pw::cli
