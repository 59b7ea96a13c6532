#include "core/nazo/making/edits.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/rating.h"

namespace pw::nazo {
namespace {

struct Edit {
    std::string description;
    Nazo nazo;
    std::vector<Cell> cells;
};

std::string describeEdit(Cell cell, Block from, Block to) {
    if (from == kEmpty) {
        return isColor(to) ? msg("add a {} to column {}", wordFor(to), cell.column)
                           : msg("add {} to column {}", wordFor(to), cell.column);
    }
    return to == kEmpty
               ? msg("remove the {} in column {}, row {}", wordFor(from), cell.column, cell.row)
               : msg("change the {} in column {}, row {} to {}", wordFor(from), cell.column, cell.row, wordFor(to));
}

void addFieldEdits(const Nazo& nazo, std::vector<Edit>& edits) {
    for (const Cell cell : kCells) {
        const Block from = nazo.field.at(cell);
        const int height = nazo.field.height(cell.column);
        if (from == kEmpty && cell.row != height + 1) {
            continue;
        }
        for (const Block to : kEmpty + std::string(kBlocks)) {
            if (to != from && (to != kEmpty || cell.row == height)) {
                edits.push_back({describeEdit(cell, from, to), nazo, {cell}});
                edits.back().nazo.field.set(cell, to);
            }
        }
    }
}

void addPairEdits(const Nazo& nazo, std::vector<Edit>& edits) {
    int number = 0;
    for (std::size_t step = 0; step < nazo.steps.size(); ++step) {
        const auto* pair = std::get_if<Pair>(&nazo.steps[step]);
        if (pair == nullptr) {
            continue;
        }
        ++number;
        for (const Block color : kColors) {
            for (const Pair other : {Pair{color, pair->child}, Pair{pair->axis, color}}) {
                if (other != *pair) {
                    edits.push_back({msg("change pair {} from {} to {}", number, toText(*pair), toText(other)), nazo});
                    edits.back().nazo.steps[step] = other;
                }
            }
        }
    }
}

std::string describeOutcome(Difficulty level, std::ptrdiff_t sparePairs, bool resting) {
    const std::string_view name = kDifficultyNames[static_cast<int>(level)];
    const std::string outcome = sparePairs == 0
                                    ? msg("one solution, {}", name)
                                    : msgPlural("one solution, {1}, with {0} pair to spare",
                                                "one solution, {1}, with {0} pairs to spare", sparePairs, name);
    return resting ? outcome : msg("{}, not at rest", outcome);
}

void addSuggestion(Edit& edit, const QuickAnalysis& found, SuggestionList& list) {
    // A puzzle that starts at rest and needs every pair comes before any other; then the hardest.
    constexpr double kFlawPenalty = 1000;
    const auto spare = std::ssize(edit.nazo.pairs()) - std::ssize(found.line);
    const bool resting = atRest(edit.nazo.field);
    list.add(found.difficulty - kFlawPenalty * static_cast<double>(spare + (resting ? 0 : 1)), [&] {
        const Difficulty level = levelOf(static_cast<int>(found.line.size()), found.difficulty);
        edit.nazo.attempt.clear();
        return Suggestion{edit.description, describeOutcome(level, spare, resting), AnyValue::of(edit.nazo),
                          edit.cells};
    });
}

} // namespace

bool suggestEdits(const Nazo& nazo, SuggestionList& list, const Control& control) {
    if (const std::optional<std::string> reason = whyIncomplete(nazo)) {
        throw Error(*reason);
    }
    std::vector<Edit> edits;
    addPairEdits(nazo, edits);
    addFieldEdits(nazo, edits);
    SearchPool pool(nazo.goal);
    constexpr int kMaxThreads = 16; // Each has a table of its own.
    constexpr Count kMaxVisitsPerEdit = 1'000'000;
    constexpr Count kMaxTotalVisits = 20'000'000;
    Count visits = 0;
    std::size_t tried = 0;
    forEachInOrder(
        edits.size(), control.withThreads(std::min(control.threads(), kMaxThreads)),
        [&](std::size_t index, const Control& own) {
            constexpr int kSolutionLimit = 2; // Enough to tell whether there is just one.
            return pool.withSearch([&](Search& search) {
                return analyzeQuickly(edits[index].nazo, kSolutionLimit, search, own, kMaxVisitsPerEdit);
            });
        },
        [&](std::size_t index, const QuickAnalysis& found) {
            if (found.solutions == 1 && !found.stopped) {
                addSuggestion(edits[index], found, list);
            }
            list.reportIfChanged();
            tried += found.stopped ? 0 : 1;
            visits += found.visits;
            return visits < kMaxTotalVisits && !control.stopped();
        });
    return tried == edits.size();
}

} // namespace pw::nazo
