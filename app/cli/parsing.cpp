#include "app/cli/parsing.h"

#include "core/collection/jobs.h"
#include "core/common/messages.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pw::cli {
namespace {

/// Put before a word that the parser must take as it is: it would read "[a,b]" as a list.
constexpr char kLiteralPrefix = '\1';

void add(CLI::App& command, const Flag& flag) {
    const auto take = [flag](const std::string& text) {
        try {
            flag.take(text.substr(text.starts_with(kLiteralPrefix) ? 1 : 0));
        } catch (const Error& error) {
            throw CLI::ValidationError(flag.name, printable(error.what()));
        }
    };
    if (flag.arity == Flag::Arity::Switch) {
        command.add_flag_callback(flag.name, [take] { take("true"); }, flag.help);
    } else if (flag.arity == Flag::Arity::Many) {
        const auto takeEach = [take](const std::vector<std::string>& texts) { std::ranges::for_each(texts, take); };
        command.add_option_function<std::vector<std::string>>(flag.name, takeEach, flag.help)
            ->type_name(flag.placeholder);
    } else {
        command.add_option_function<std::string>(flag.name, take, flag.help)
            ->type_name(flag.placeholder)
            ->required(flag.arity == Flag::Arity::Required);
    }
}

/// Where two flags have one name, the command's own wins.
void add(CLI::App& app, Command& command, Arguments& arguments, Command*& chosen) {
    Command::Description description = command.describe();
    CLI::App& subcommand = *app.add_subcommand(description.name, description.help);
    subcommand.callback([&, task = description.task] {
        chosen = &command;
        arguments.task = task;
    });
    Flags& flags = description.flags;
    for (const Flags& more : {declaredFlags(description.task, arguments.options), commonFlags(arguments)}) {
        for (const Flag& flag : more) {
            if (std::ranges::find(flags, flag.name, &Flag::name) == flags.end()) {
                flags.push_back(flag);
            }
        }
    }
    for (const Flag& flag : flags) {
        add(subcommand, flag);
    }
}

} // namespace

std::variant<Command*, ExitStatus> parse(std::span<char*> words, std::span<const std::unique_ptr<Command>> commands,
                                         Arguments& arguments) {
    std::vector<std::string> titles;
    for (const std::string& kind : kinds()) {
        titles.emplace_back(titleOfKind(kind));
    }
    CLI::App app(msg("Solves, checks and makes puzzles: {}.", joinWithAnd(titles)), "puzzle-cli");
    app.set_version_flag("--version", "puzzle-cli " PW_VERSION);
    app.require_subcommand(0, 1);
    app.footer(msg("Exit status: 0 answered, 1 an answer was not accepted or a program failed, 2 bad input or usage "
                   "or\nno way to write the output, 3 stopped by a limit."));
    Command* chosen = nullptr;
    // Declaring every command's flags would take longer than solving most puzzles.
    const auto named = std::ranges::find_if(commands, [&](const std::unique_ptr<Command>& command) {
        return !words.empty() && command->describe().name == words.front();
    });
    for (const std::unique_ptr<Command>& command : named == commands.end() ? commands : std::span(named, 1)) {
        add(app, *command, arguments, chosen);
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
        lastFirst.insert(lastFirst.begin(), literal || word.starts_with('[') || word.starts_with(kLiteralPrefix)
                                                ? kLiteralPrefix + word
                                                : word);
    }
    try {
        app.parse(lastFirst);
    } catch (const CLI::Success& success) {
        app.exit(success);
        return ExitStatus::Answered;
    } catch (const CLI::ParseError& error) {
        std::cerr << printable(error.what()) << '\n' << msg("Run with --help for more information.") << '\n';
        return ExitStatus::BadInput;
    }
    if (chosen == nullptr) {
        std::cerr << app.help();
        return ExitStatus::BadInput;
    }
    return chosen;
}

} // namespace pw::cli
