#include "app/cli/arguments.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <cmath>

namespace pw::cli {
namespace {

/// Plain decimal only: the parser's own conversion would take "010" as octal and "-1" as a huge seed.
template <typename Number>
std::optional<Number> numberIn(std::string_view text, Number lowest, Number highest) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
}

[[noreturn]] void refuse(const std::string& option, const std::string& wanted, const std::string& found) {
    throw CLI::ValidationError(option, "expected " + wanted + ", but found \"" + found + '"');
}

CLI::Option* addText(CLI::App& command, const std::string& option, const std::string& placeholder,
                     const std::string& help, const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(option, take, help)->type_name(placeholder);
}

template <typename Number, typename Target>
void addNumber(CLI::App& command, const std::string& option, Target& target, Number lowest, Number highest,
               const std::string& help) {
    addText(command, option, "N", help, [&target, option, lowest, highest](const std::string& text) {
        const std::optional<Number> number = numberIn(text, lowest, highest);
        if (!number) {
            refuse(option, "a number from " + std::to_string(lowest) + " to " + std::to_string(highest), text);
        }
        const Number value = *number;
        target = value;
    });
}

template <typename Target>
CLI::Option* addChoice(CLI::App& command, const std::string& option, Target& target,
                       const std::vector<std::string>& choices, const std::string& help) {
    return addText(command, option, "", help, [&target](const std::string& text) { target = text; })
        ->transform(CLI::IsMember(choices, CLI::ignore_case));
}

std::vector<std::string> allForms() {
    std::vector<std::string> forms;
    for (const std::string& kind : kinds()) {
        std::ranges::copy(formsOf(kind), std::back_inserter(forms));
    }
    std::ranges::sort(forms);
    forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
    return forms;
}

CLI::App& addCommand(CLI::App& app, Arguments& arguments, Command which, const std::string& name,
                     const std::string& help) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback([&arguments, which] { arguments.command = which; });
    Settings& settings = arguments.reading.settings;
    addChoice(command, "--kind", arguments.reading.kind, kinds(), "What a bare grid is, when its letters do not tell");
    addText(command, "--rules", "NAME", "Chess: classic, solo, melee. Cascades: group2-9, line2-9, square, puyo",
            [&settings](const std::string& text) { settings.rules = CLI::detail::to_lower(text); });
    addNumber(command, "--hidden-rows", settings.hiddenRows, 0, 1000, "Top rows of a cascade that never match");
    addNumber(command, "--colors", settings.colors, 1, 26, "How many letters a built grid may use");
    addChoice(command, "--ties", settings.ties, {"LRF", "LFR", "FLR", "FRL", "RLF", "RFL"},
              "The order in which a maze's turns are tried");
    addText(command, "--time-limit", "SECONDS", "For each puzzle", [&arguments](const std::string& text) {
        const auto seconds = numberIn(text, std::numeric_limits<double>::min(), std::numeric_limits<double>::max());
        if (!seconds) {
            refuse("--time-limit", "a number of seconds above 0", text);
        }
        arguments.timeLimit = Control::Seconds(*seconds);
    });
    command.add_flag("--json", arguments.json, "One JSON object a line, one for each puzzle");
    command.add_option("-o,--output", arguments.outputFile, "Write here instead of to standard output")
        ->type_name("FILE");
    return command;
}

void addFiles(CLI::App& command, Arguments& arguments) {
    command.add_option("FILE", arguments.files, "Puzzles in any form; none, or -, is standard input")->type_name("");
}

void addSeed(CLI::App& command, std::uint64_t& seed) {
    addNumber<std::uint64_t>(command, "--seed", seed, 0, UINT64_MAX, "The same seed gives the same result");
}

void addRecipe(CLI::App& command, Arguments& arguments) {
    Recipe& recipe = arguments.recipe;
    addChoice(command, "KIND", recipe.kind, kinds(), "The game")->required();
    addText(command, "--size", "ROWSxCOLUMNS", "Such as 4x4", [&recipe](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        const auto rows = numberIn(text.substr(0, cross), 1, 1000);
        const auto columns = numberIn(cross == std::string::npos ? "" : text.substr(cross + 1), 1, 1000);
        if (!rows || !columns) {
            refuse("--size", "ROWSxCOLUMNS, each from 1 to 1000", text);
        }
        recipe.size = {*rows, *columns};
    })->required();
    addNumber(command, "--pieces", recipe.pieces, 1, 64, "On a chess board");
    addText(command, "--difficulty", "", "For chess and mazes",
            [&recipe](const std::string& text) {
                recipe.level =
                    static_cast<Difficulty>(std::ranges::find(kDifficultyNames, text) - kDifficultyNames.begin());
            })
        ->transform(CLI::IsMember(std::vector<std::string>(kDifficultyNames.begin(), kDifficultyNames.end()),
                                  CLI::ignore_case));
    addNumber(command, "--count", recipe.count, 1, kMaxPuzzles, "How many different puzzles");
    addSeed(command, recipe.seed);
    addChoice(command, "--to", arguments.form, allForms(), "The form to write");
}

} // namespace

std::variant<Arguments, ExitStatus> parseArguments(int argc, char** argv) {
    Arguments arguments;
    CLI::App app("Solves, analyses, checks, converts and generates chess solitaire, arrow mazes and cascades.",
                 "puzzle-cli");
    app.set_version_flag("--version", "puzzle-cli " PW_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 answered, 1 an answer was not accepted, 2 bad input or usage, 3 stopped by a limit.");

    CLI::App& solve = addCommand(app, arguments, Command::Solve, "solve", "Print each puzzle's answer");
    addFiles(solve, arguments);
    solve.add_flag("--any", arguments.solving.anySolution, "Any chess solution, not the canonical one");
    addSeed(solve, arguments.solving.seed);

    CLI::App& analyze = addCommand(app, arguments, Command::Analyze, "analyze", "Count solutions and rate difficulty");
    addFiles(analyze, arguments);
    addSeed(analyze, arguments.solving.seed);

    CLI::App& check = addCommand(app, arguments, Command::Check, "check", "Judge a program's answers");
    addText(check, "PUZZLES", "", "The puzzles", [&](const std::string& file) {
        arguments.files = {file};
    })->required();
    check.add_option("ANSWERS", arguments.answersFile, "The answers; - is standard input")->type_name("")->required();

    CLI::App& convert = addCommand(app, arguments, Command::Convert, "convert", "Write puzzles in another form");
    addFiles(convert, arguments);
    addChoice(convert, "--to", arguments.form, allForms(), "The form to write")->required();

    addRecipe(addCommand(app, arguments, Command::Generate, "generate", "Make new puzzles"), arguments);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Answered : ExitStatus::BadInput;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return ExitStatus::BadInput;
    }
    return arguments;
}

} // namespace pw::cli
