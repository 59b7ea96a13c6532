#include "core/game/suggesting.h"

#include "core/common/messages.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

namespace pw {
namespace {

constexpr int kMostEdits = 3;
constexpr int kBeamWidth = 16;
/// From one earlier edit, so that the list has variety.
constexpr int kWaysEach = 4;
constexpr Count kEnoughWays = 24;
constexpr Count kFewWays = 4;
/// In the game's budgets for single edits.
constexpr double kBudget = 2;
/// More than the merits of one game differ by, apart from flaws.
constexpr double kCostOfAnEdit = 200;

Suggestion followedBy(const Suggestion& first, Suggestion next) {
    if (!first.edit.empty()) {
        next.edit = msg("{}; {}", first.edit, next.edit);
        next.cells.insert(next.cells.end(), first.cells.begin(), first.cells.end());
        next.cells = markedCells(std::move(next.cells));
    }
    return next;
}

/// Without any that are flawed. Those with fewer edits come first.
Suggestions suggestSeveral(const Game& game, const AnyValue& position, const SuggestOptions& options,
                           const Control& control) {
    const SuggestOptions few{.count = kWaysEach, .keep = options.keep, .quick = true};
    const SuggestOptions beam{.count = kBeamWidth};
    SuggestionList ways(options);
    std::array<std::set<std::string>, 2> seen; // As ways, and as near misses.
    const auto addNew = [&](const Suggestion& from, SuggestionList& source, SuggestionList& target, double cost) {
        for (const Suggestion& next : source.finish(false).best) {
            Json stored;
            game.store(next.position, stored);
            if (!next.flawed && seen[&target == &ways ? 0 : 1].insert(stored.dump()).second) {
                target.add(next.merit - cost, [&] { return followedBy(from, next); });
            }
        }
    };
    std::vector<Suggestion> starts{{.position = position}};
    double effort = 0;
    bool tried = false;
    Suggestion nearestOfAll;
    for (int edits = 1; edits <= kMostEdits && ways.found() < kFewWays; ++edits) {
        SuggestionList nearest(beam);
        for (const Suggestion& from : starts) {
            if (ways.found() >= kEnoughWays || effort >= kBudget * (edits - 0.5) / (kMostEdits - 0.5) ||
                control.stopped()) {
                break;
            }
            SuggestionList misses(beam);
            SuggestionList hits(few, edits < kMostEdits && ways.found() < kFewWays ? &misses : nullptr);
            game.suggester()(from.position, hits, control.quiet());
            addNew(from, hits, ways, kCostOfAnEdit * edits);
            addNew(from, misses, nearest, 0);
            ways.reportIfChanged();
            effort += hits.effort();
            tried = edits > 1;
        }
        starts = nearest.finish(false).best;
        nearestOfAll = starts.empty() ? nearestOfAll : starts.front();
    }
    Suggestions found = ways.finish(false);
    found.several = tried;
    if (tried && found.found == 0) {
        nearestOfAll.outcome = msg("only a step nearer");
        found.nearest = std::move(nearestOfAll);
    }
    return found;
}

Suggestions suggestSingle(const Game& game, const AnyValue& position, const SuggestOptions& options,
                          const Control& control, double& effort) {
    SuggestionList list(options);
    const bool exact = game.suggester()(position, list, control);
    effort = list.effort();
    return list.finish(exact);
}

/// None, or so few without a flaw that a designer has no choice.
bool needsSeveral(const Suggestions& single) {
    const auto flawed = std::ranges::find(single.best, true, &Suggestion::flawed);
    return single.found == 0 || (flawed != single.best.end() && std::cmp_less(flawed - single.best.begin(), kFewWays));
}

/// The ways include the single edits that have no flaw, so only the others follow them.
Suggestions merged(Suggestions ways, Suggestions single, int count) {
    if (single.found == 0) {
        return ways.several ? ways : single;
    }
    if (ways.found == 0) {
        return single;
    }
    single.found += ways.found - std::erase_if(single.best, [](const Suggestion& one) { return !one.flawed; });
    single.best.insert(single.best.begin(), ways.best.begin(), ways.best.end());
    single.best.resize(std::min<std::size_t>(single.best.size(), count));
    return single;
}

} // namespace

Suggestions suggestEdits(const Game& game, const AnyValue& position, const SuggestOptions& options,
                         const Control& control) {
    // The edits that are slow to judge come last, so that something is on show early.
    SuggestOptions quickly = options;
    quickly.quick = true;
    double effort = 0;
    Suggestions single = suggestSingle(game, position, quickly, control.part(0, 0.1), effort);
    const Suggestions ways =
        needsSeveral(single) && effort < 1 ? suggestSeveral(game, position, options, control) : Suggestions();
    if (!single.exact && effort < 1 && !control.stopped()) {
        SuggestOptions whole = options;
        whole.partial = [&](const Suggestions& soFar) {
            if (options.partial && soFar.found > single.found) {
                options.partial(soFar);
            }
        };
        Suggestions all = suggestSingle(game, position, whole, control.part(0.1, 1), effort);
        single = all.found >= single.found ? std::move(all) : std::move(single);
    }
    return needsSeveral(single) ? merged(ways, std::move(single), options.count) : single;
}

} // namespace pw
