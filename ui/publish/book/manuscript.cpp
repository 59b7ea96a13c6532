#include "ui/publish/book/manuscript.h"

#include "core/collection/duplicates.h"
#include "core/collection/jobs.h"
#include "ui/common/words.h"
#include "ui/document/numbering.h"
#include "ui/document/rating.h"

namespace pw::ui {
namespace {

struct Faults {
    Q_DECLARE_TR_FUNCTIONS(Manuscript)
};

/// The rules in the order that they are met, and a recipe for the examples of each.
std::vector<Recipe> gatherRules(std::span<const Puzzle> puzzles, std::vector<BookRule>& rules) {
    constexpr int kCandidates = 3;
    std::vector<Recipe> recipes;
    QStringList said;
    for (const Puzzle& puzzle : puzzles) {
        const PrintedRule used = uiOf(puzzle.kind).printedRule(puzzle);
        auto known = std::ranges::find(rules, used.title, &BookRule::title);
        if (known == rules.end()) {
            const bool newGame = std::ranges::count(recipes, puzzle.kind, &Recipe::kind) == 0;
            known = rules.insert(
                known, {.title = used.title,
                        .figures = newGame ? uiOf(puzzle.kind).printedFigures() : std::vector<PrintedFigure>()});
            recipes.push_back({.kind = puzzle.kind, .values = used.example, .count = kCandidates});
        }
        for (const QString& paragraph : used.paragraphs + QStringList{used.notation}) {
            if (!paragraph.isEmpty() && !said.contains(paragraph)) {
                said << paragraph;
                known->paragraphs << paragraph;
            }
        }
    }
    return recipes;
}

/// None if the game cannot make such puzzles: the rule then stands without an example.
std::vector<Puzzle> candidatesFor(const Recipe& recipe, const Control& control) {
    try {
        return generateWithDefaults(recipe, control.quiet().within(kRatingLimit));
    } catch (const Error&) {
        return {};
    }
}

/// An example must not give away a puzzle of the book, so one search for duplicates serves both.
void addExamplesAndOriginals(std::span<const Puzzle> puzzles, const std::vector<Recipe>& recipes, Manuscript& book,
                             const Control& control) {
    std::vector<Puzzle> all(puzzles.begin(), puzzles.end());
    std::vector<std::size_t> rules;
    for (std::size_t rule = 0; rule < recipes.size(); ++rule) {
        std::ranges::move(candidatesFor(recipes[rule], control), std::back_inserter(all));
        rules.resize(all.size(), rule);
    }
    const std::vector<std::size_t> originals = originalsOf(all, control);
    throwIfStopped(control);
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index < puzzles.size()) {
            book.entries[index].original = originals[index] != index ? std::optional(originals[index]) : std::nullopt;
        } else if (auto& example = book.rules[rules[index]].example; !example && originals[index] == index) {
            if (const Answer answer = solve(all[index], {}, control.quiet()); answer.status == Status::Solved) {
                example = Scene{all[index], answer.timeline};
            }
        }
    }
}

Manuscript namesOf(std::span<const Puzzle> puzzles) {
    Manuscript book;
    book.entries.reserve(puzzles.size());
    for (const QString& name : namesWithoutNumbers(puzzles)) {
        book.entries.push_back({puzzles[book.entries.size()], name});
    }
    return book;
}

} // namespace

bool Manuscript::stopped() const {
    return std::ranges::any_of(
        entries, [](const BookEntry& entry) { return entry.answer && entry.answer->status == Status::Stopped; });
}

Manuscript outlineOf(std::span<const Puzzle> puzzles) {
    Manuscript book = namesOf(puzzles);
    gatherRules(puzzles, book.rules);
    return book;
}

Manuscript manuscriptOf(std::span<const Puzzle> puzzles, const Control& control,
                        std::optional<Control::Seconds> limitForEach) {
    Manuscript book = namesOf(puzzles);
    addExamplesAndOriginals(puzzles, gatherRules(puzzles, book.rules), book, control.part(0, 0.05));
    std::vector<Puzzle> finished;
    std::vector<BookEntry*> entries;
    for (BookEntry& entry : book.entries) {
        if (!missing(entry.puzzle)) {
            finished.push_back(entry.puzzle);
            entries.push_back(&entry);
        }
    }
    const auto keepAnswer = [&](std::size_t index, const Answer& answer) {
        throwIfStopped(control);
        entries[index]->answer = answer;
    };
    const auto keepSummary = [&](std::size_t index, const Analysis& analysis) {
        throwIfStopped(control);
        entries[index]->summary = analysis.summary;
    };
    solveEach(finished, keepAnswer, {}, control.part(0.05, 0.4), limitForEach);
    analyzeEach(finished, keepSummary, {}, control.part(0.4, 1),
                std::min(kRatingLimit, limitForEach.value_or(kRatingLimit)));
    throwIfStopped(control);
    book.solved = true;
    return book;
}

void addKeyIdeas(Manuscript& book, const Control& control) {
    std::vector<Puzzle> solved;
    std::vector<BookEntry*> entries;
    for (BookEntry& entry : book.entries) {
        if (entry.answer && entry.answer->status == Status::Solved) {
            solved.push_back(entry.puzzle);
            entries.push_back(&entry);
        }
    }
    const auto keep = [&](std::size_t index, const Explanation& explanation) {
        throwIfStopped(control);
        entries[index]->keyIdea = toQString(explanation.keyIdea);
    };
    explainEach(solved, keep, {}, control);
    throwIfStopped(control);
    book.hasKeyIdeas = true;
}

QStringList faultsOf(const Manuscript& manuscript) {
    std::vector<int> drafts;
    std::vector<int> unsolvable;
    std::vector<int> stopped;
    std::vector<int> ambiguous;
    std::vector<int> unproven;
    std::vector<int> flawed;
    std::vector<int> repeated;
    for (int number = 0; const BookEntry& entry : manuscript.entries) {
        ++number;
        if (!entry.answer) {
            drafts.push_back(number);
        } else if (entry.answer->status != Status::Solved) {
            (entry.answer->status == Status::Stopped ? stopped : unsolvable).push_back(number);
        } else if (entry.summary->solutions.value_or(0) > 1) {
            ambiguous.push_back(number);
        } else if (entry.summary->status == Status::Stopped || mayNotBeUnique(*entry.summary)) {
            unproven.push_back(number);
        } else if (entry.summary->solutions && !entry.summary->ideal) {
            flawed.push_back(number);
        }
        if (entry.original) {
            repeated.push_back(number);
        }
    }
    QStringList faults;
    const auto add = [&faults](const std::vector<int>& numbers, const char* text) {
        if (!numbers.empty()) {
            faults << Faults::tr(text, nullptr, static_cast<int>(numbers.size())).arg(numbersText(numbers));
        }
    };
    add(drafts, QT_TR_N_NOOP("Puzzle(s) %1 (is a draft|are drafts)."));
    add(unsolvable, QT_TR_N_NOOP("Puzzle(s) %1 (has|have) no solution."));
    add(stopped, QT_TR_N_NOOP("The search was stopped in puzzle(s) %1."));
    add(ambiguous, QT_TR_N_NOOP("Puzzle(s) %1 (is|are) not unique."));
    add(unproven, QT_TR_N_NOOP("Puzzle(s) %1 may not be unique: counting took too long."));
    add(flawed, QT_TR_N_NOOP("Puzzle(s) %1 can be won with moves to spare."));
    add(repeated, QT_TR_N_NOOP("Puzzle(s) %1 (repeats|repeat) an earlier one, or its mirror image."));
    return faults;
}

} // namespace pw::ui
