#include "core/nazo/making/edits.h"

#include "core/common/parallel.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/rating.h"
#include "core/nazo/solving/searches.h"
#include "core/text/lines.h"

namespace pw::nazo {
namespace {

struct Edit {
    std::string words;
    Nazo nazo;
    std::vector<Cell> cells;
};

std::string wordsFor(Cell cell, Block from, Block to) {
    const std::string column = "column " + std::to_string(cell.column);
    const std::string block =
        "the " + std::string(wordFor(from)) + " in " + column + ", row " + std::to_string(cell.row);
    if (from == kEmpty) {
        return (isColor(to) ? "add a " : "add ") + std::string(wordFor(to)) + " to " + column;
    }
    return to == kEmpty ? "remove " + block : "change " + block + " to " + std::string(wordFor(to));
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
                edits.push_back({wordsFor(cell, from, to), nazo, {cell}});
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
        const std::string start = "change pair " + std::to_string(++number) + " from " + toText(*pair) + " to ";
        for (const Block color : kColors) {
            for (const Pair other : {Pair{color, pair->child}, Pair{pair->axis, color}}) {
                if (other != *pair) {
                    edits.push_back({start + toText(other), nazo});
                    edits.back().nazo.steps[step] = other;
                }
            }
        }
    }
}

void offer(Edit& edit, const detail::Appraisal& found, SuggestionList& list) {
    // A puzzle that starts at rest and needs every pair comes before any other; then the hardest.
    constexpr double kFlaw = 1000;
    const auto spare = std::ssize(edit.nazo.pairs()) - std::ssize(found.line);
    const bool restless = !atRest(edit.nazo.field);
    list.add(found.difficulty - kFlaw * static_cast<double>(spare + (restless ? 1 : 0)), [&] {
        const Difficulty level = levelOf(static_cast<int>(found.line.size()), found.difficulty);
        std::string outcome = "one solution, " + std::string(kDifficultyNames[static_cast<int>(level)]);
        outcome += spare > 0 ? ", with " + counted(spare, "pair") + " to spare" : "";
        outcome += restless ? ", not at rest" : "";
        edit.nazo.attempt.clear();
        return Suggestion{edit.words, outcome, AnyValue::of(edit.nazo), edit.cells};
    });
}

} // namespace

bool suggestEdits(const Nazo& nazo, SuggestionList& list, const Control& control) {
    if (const std::optional<std::string> lack = missingFrom(nazo)) {
        throw Error(*lack);
    }
    std::vector<Edit> edits;
    addPairEdits(nazo, edits);
    addFieldEdits(nazo, edits);
    detail::Searches searches(nazo.goal);
    constexpr int kMostThreads = 16; // Each has a table of its own.
    constexpr Count kVisitsForOne = 1'000'000;
    constexpr Count kVisitsForAll = 20'000'000;
    Count visits = 0;
    std::size_t tried = 0;
    forEachInOrder(
        edits.size(), control.withThreads(std::min(control.threads(), kMostThreads)),
        [&](std::size_t index, const Control& own) {
            return searches.lend(
                [&](detail::Search& search) { return appraise(edits[index].nazo, 2, search, own, kVisitsForOne); });
        },
        [&](std::size_t index, const detail::Appraisal& found) {
            if (found.solutions == 1 && !found.stopped) {
                offer(edits[index], found, list);
            }
            list.share();
            tried += found.stopped ? 0 : 1;
            visits += found.visits;
            return visits < kVisitsForAll && !control.stopped();
        });
    return tried == edits.size();
}

} // namespace pw::nazo
