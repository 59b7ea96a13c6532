#include "core/nazo/making/edits.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/rating.h"

#include <cmath>
#include <numeric>
#include <set>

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
        if (nazo.pairs().size() > 1 && (step == 0 || nazo.steps[step] != nazo.steps[step - 1])) {
            edits.push_back({msg("remove pair {} ({})", number, toText(*pair)), nazo});
            edits.back().nazo.steps.erase(edits.back().nazo.steps.begin() + static_cast<std::ptrdiff_t>(step));
        }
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

/// Garbage drops stay where they are. Of many pairs, it only moves one at a time, and then returns false.
bool addOrders(const Nazo& nazo, std::vector<Edit>& edits) {
    constexpr std::size_t kMostPermuted = 5;
    const std::vector<Pair> pairs = nazo.pairs();
    std::set<std::string> seen;
    const auto add = [&](const std::vector<int>& order) {
        Nazo other = nazo;
        std::string text;
        std::string sorted; // A pair that is only turned over is the same pair.
        for (auto next = order.begin(); Step & step : other.steps) {
            if (auto* pair = std::get_if<Pair>(&step)) {
                *pair = pairs[*next++];
                text += (text.empty() ? "" : " ") + toText(*pair);
                sorted += {std::min(pair->axis, pair->child), std::max(pair->axis, pair->child)};
            }
        }
        if (seen.insert(sorted).second && seen.size() > 1) {
            edits.push_back({msg("put the pairs in the order {}", text), std::move(other)});
        }
    };
    std::vector<int> order(pairs.size());
    std::iota(order.begin(), order.end(), 0);
    do {
        add(order);
    } while (pairs.size() <= kMostPermuted && std::ranges::next_permutation(order).found);
    for (int from = 0; pairs.size() > kMostPermuted && from < std::ssize(order); ++from) {
        for (int to = 0; to < std::ssize(order); ++to) {
            std::vector<int> moved = order;
            moved.insert(moved.erase(moved.begin() + from) - from + to, from);
            add(moved);
        }
    }
    return pairs.size() <= kMostPermuted;
}

/// How many groups the blocks would make. The more nearly whole a last one is, the more each of its blocks counts.
double groupsIn(const Nazo& nazo) {
    double groups = 0;
    for (const Block color : kColors) {
        auto blocks = std::ranges::count_if(kCells, [&](Cell cell) { return nazo.field.at(cell) == color; });
        for (const Pair pair : nazo.pairs()) {
            blocks += (pair.axis == color ? 1 : 0) + (pair.child == color ? 1 : 0);
        }
        const auto [whole, rest] = std::div(static_cast<int>(blocks), kMatchSize);
        groups += whole + std::pow(static_cast<double>(rest) / kMatchSize, 2);
    }
    return groups;
}

/// How far a puzzle seems to be from having one solution.
double distanceOf(const Nazo& nazo, const QuickAnalysis& found) {
    constexpr double kUnsolvable = 12;
    // With no solution, the more that pruning leaves to search, the nearer the goal is to being within reach.
    const double distance =
        found.solutions > 0 ? std::log2(static_cast<double>(found.solutions))
                            : kUnsolvable - 0.1 * (std::log2(1.0 + static_cast<double>(found.visits)) + groupsIn(nazo));
    return distance + (atRest(nazo.field) ? 0 : kUnsolvable);
}

std::string describeOutcome(Difficulty level, std::ptrdiff_t sparePairs, bool resting) {
    const std::string name = pw::wordFor(level);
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
        return Suggestion{.edit = edit.description,
                          .outcome = describeOutcome(level, spare, resting),
                          .position = AnyValue::of(edit.nazo),
                          .cells = edit.cells,
                          .flawed = spare > 0 || !resting};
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
    const bool everyOrder = addOrders(nazo, edits);
    // Two are enough to tell whether there is just one.
    const Count enough = list.nearMisses() != nullptr ? 300 : 2;
    SearchPool pool(nazo.goal);
    constexpr int kMaxThreads = 16; // Each has a table of its own.
    const Count maxVisitsPerEdit = list.options().quick ? 30'000 : 1'000'000;
    constexpr Count kMaxTotalVisits = 20'000'000;
    Count visits = 0;
    std::size_t tried = 0;
    forEachInOrder(
        edits.size(), control.withThreads(std::min(control.threads(), kMaxThreads)),
        [&](std::size_t index, const Control& own) {
            return pool.withSearch([&](Search& search) {
                return analyzeQuickly(edits[index].nazo, enough, search, own, maxVisitsPerEdit);
            });
        },
        [&](std::size_t index, const QuickAnalysis& found) {
            if (found.solutions == 1 && !found.stopped) {
                addSuggestion(edits[index], found, list);
            }
            if (const Edit& edit = edits[index]; !found.stopped && list.nearMisses() != nullptr) {
                list.nearMisses()->add(-distanceOf(edit.nazo, found), [&] {
                    return Suggestion{edit.description, "", AnyValue::of(edit.nazo), edit.cells};
                });
            }
            list.reportIfChanged();
            tried += found.stopped ? 0 : 1;
            visits += found.visits;
            return visits < kMaxTotalVisits && !control.stopped();
        });
    list.setEffort(static_cast<double>(visits) / kMaxTotalVisits);
    return tried == edits.size() && everyOrder;
}

} // namespace pw::nazo
