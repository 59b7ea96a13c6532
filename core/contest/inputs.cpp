#include "core/contest/inputs.h"

#include "core/collection/games.h"
#include "core/collection/jobs.h"

namespace pw::contest {

std::vector<std::string> contestKinds() {
    std::vector<std::string> names;
    for (const Game* game : games()) {
        if (game->contest() != nullptr) {
            names.emplace_back(game->kind());
        }
    }
    return names;
}

const Contest& contestOf(std::string_view kind) {
    if (const std::vector<std::string> known = contestKinds(); std::ranges::find(known, kind) == known.end()) {
        throw Error(msg("expected a contest problem ({}), but found {}", joinWithOr(known), inQuotes(kind)));
    }
    return *gameOf(kind).contest();
}

std::vector<std::string> describeInvalid(std::span<const Puzzle> puzzles, std::optional<Size> limit) {
    std::vector<std::string> messages;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const Contest* contest = gameOf(puzzles[index].kind).contest();
        if (const auto why =
                contest ? contest->whyInvalid(puzzles[index], limit.value_or(contest->largest())) : std::nullopt) {
            messages.push_back(msg("{} is not valid contest input: {}", labelOf(puzzles[index], index), *why));
        }
    }
    return messages;
}

std::vector<Option> contestOptions(std::string_view kind) {
    std::vector<Option> options = optionsOf(kind);
    const Contest& contest = contestOf(kind);
    std::erase_if(options, [&](const Option& option) {
        return !contest.adjustable() || !(option.stored || option.name == "size");
    });
    for (Option& option : options) {
        if (option.name == "size") {
            option.title = msg("Largest size");
            option.defaultValue = fmt::format("{}x{}", contest.largest().rows, contest.largest().columns);
        }
    }
    return options;
}

Size largestIn(const TestPlan& plan) {
    const Contest& contest = contestOf(plan.kind);
    return contest.adjustable() ? plan.options.size("size").value_or(contest.largest()) : contest.largest();
}

std::string expectedFor(const Input& input, const Control& control) {
    std::string text;
    const auto append = [&](std::size_t index, const Answer& answer) {
        text += textWithSeparator(input.puzzles, index, answer);
    };
    solveEach(input.puzzles, append, {}, control);
    return text;
}

CaseSource::CaseSource(TestPlan plan, RightAnswers answers)
    : plan_(std::move(plan)), answers_(answers), contest_(contestOf(plan_.kind)), random_(plan_.seed) {
    OptionValues taken;
    for (const Option& option : contestOptions(plan_.kind)) {
        if (const std::optional<std::string> given = plan_.options.text(option.name)) {
            const std::optional<std::string> value = option.accepted(*given);
            if (!value) {
                throw Error(msg("expected {} for {}, but found {}", option.expectation(), inQuotes(option.title),
                                inQuotes(*given)));
            }
            taken.set(option.name, *value);
        }
    }
    plan_.options = std::move(taken);
}

std::vector<Case> CaseSource::take(int most) {
    std::vector<Case> cases;
    while (std::ssize(cases) < most && std::ssize(seen_) < plan_.count && !exhausted_) {
        addCase(cases);
    }
    return cases;
}

void CaseSource::addCase(std::vector<Case>& cases) {
    // Inputs grow through the first half. Where the small ones of a family are used up, larger ones are tried,
    // and then other families.
    constexpr int kTriesInFamily = 10;
    const std::span<const Family> families = contest_.families();
    const double scale = 2.0 * static_cast<double>(seen_.size()) / std::min(plan_.count, kDefaultRuns);
    for (std::size_t tries = 0; tries < 10 * kTriesInFamily * families.size(); ++tries) {
        const Family& family = families[(seen_.size() + tries / kTriesInFamily) % families.size()];
        Draw draw{Random(random_.next()), std::min(1.0, scale + 0.05 * static_cast<double>(tries)), largestIn(plan_)};
        Input input{family.draw(draw)};
        if (answers_ == RightAnswers::One) {
            for (Puzzle& puzzle : input.puzzles) {
                puzzle = contest_.withOneAnswer(std::move(puzzle));
            }
        }
        input.order = draw.chance(0.5) ? 0 : draw.random.next();
        std::string text = contest_.textOf(input);
        if (seen_.insert(std::hash<std::string>()(text)).second) {
            for (Puzzle& puzzle : input.puzzles) {
                puzzle.position = gameOf(puzzle.kind).configured(puzzle.position, plan_.options);
            }
            cases.push_back({std::move(input), std::move(text), std::string(family.name)});
            return;
        }
    }
    exhausted_ = true;
}

} // namespace pw::contest
