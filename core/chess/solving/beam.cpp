#include "core/chess/solving/beam.h"

#include "core/chess/solving/indexed_set.h"
#include "core/chess/solving/possible_captures.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// Weights of possible captures. One that can be made at once has weight 1.
constexpr double kSecondCapture = 0.3;
constexpr double kBlocked = 0.5;
constexpr double kOfThreatenedFriend = 0.2; ///< An enemy may come to stand there.
constexpr double kOfSafeFriend = 0.02;
constexpr double kNegligible = 0.05;
/// Every square has to be left, so a capture onto it is worth less than a capture from it.
constexpr double kWayIn = 0.3;
/// A square's score levels off at about this total weight.
constexpr double kSaturation = 5;

/// How well the next two captures of each piece connect the squares. It is a product over the squares, so that one
/// isolated square gives a low score.
double scoreOf(const RuleTables& tables, const Position& position) {
    const Mask occupied = position.occupied();
    const auto enemiesOf = [&](Kind kind) {
        return hasVariantBit(kind) ? occupied & ~position.marked() : position.marked();
    };
    Targets attackers{};
    for (const Square from : Squares{occupied}) {
        const Kind kind = position.at(from);
        for (const Square to : Squares{tables.reach(kind, from) & enemiesOf(kind)}) {
            attackers[to] |= maskOf(from);
        }
    }
    std::array<double, kMaxPieces> ways{};
    for (const Square start : Squares{occupied}) {
        const Kind kind = position.at(start);
        const Mask enemies = enemiesOf(kind);
        const auto addCapture = [&](Square from, Square to, Mask left, double weight) {
            const double friendly = (attackers[to] & left) != 0 ? kOfThreatenedFriend : kOfSafeFriend;
            weight *= (holds(enemies, to) ? 1 : friendly) * ((tables.between(from, to) & left) != 0 ? kBlocked : 1);
            ways[from] += weight;
            ways[to] += weight * kWayIn;
            return weight;
        };
        const Mask others = occupied & ~maskOf(start);
        for (const Square via : Squares{tables.reach(kind, start) & others}) {
            const double first = addCapture(start, via, others, 1);
            const Mask left = others & ~maskOf(via);
            for (const Square to : Squares{first < kNegligible ? 0 : tables.reach(kind, via) & left}) {
                addCapture(via, to, left, first * kSecondCapture);
            }
        }
    }
    double score = 1;
    for (const Square square : Squares{occupied}) {
        score *= (kOfSafeFriend + ways[square]) / (kSaturation + ways[square]);
    }
    return score;
}

/// A capture from the position with index `parent` at the previous depth.
struct Step {
    double score = 0;
    int parent = 0;
    Move move;
};

Moves lineTo(const std::vector<std::vector<Step>>& steps) {
    Moves line(steps.size());
    int place = 0;
    for (auto depth = std::ssize(steps) - 1; depth >= 0; --depth) {
        line[depth] = steps[depth][place].move;
        place = steps[depth][place].parent;
    }
    return line;
}

std::vector<Step> bestFirst(const RuleTables& tables, const std::vector<Position>& kept, Budget& budget) {
    std::vector<Step> candidates;
    IndexedSet<Position> seen;
    for (int parent = 0; parent < std::ssize(kept) && !budget.exhausted(); ++parent) {
        tables.forEachMove(kept[parent], [&](Move move) {
            const Position next = tables.after(kept[parent], move);
            if (seen.insert(next) && budget.spend()) {
                candidates.push_back({scoreOf(tables, next), parent, move});
            }
        });
    }
    std::ranges::stable_sort(candidates, std::greater(), &Step::score);
    return candidates;
}

} // namespace

SearchResult beamSearch(const RuleTables& tables, const Position& position, int survivors, int width, Budget& budget) {
    std::vector<Position> kept{position};
    std::vector<std::vector<Step>> steps;
    bool keptAll = true;
    while (kept.front().pieces() > survivors) {
        std::vector<Position> alive;
        steps.emplace_back();
        for (const Step& step : bestFirst(tables, kept, budget)) {
            if (std::ssize(alive) == width || !budget.spend()) {
                keptAll = false;
                break;
            }
            const Position next = tables.after(kept[step.parent], step.move);
            if (PossibleCaptures(tables, next).fewestLeft() <= survivors) {
                alive.push_back(next);
                steps.back().push_back(step);
            }
        }
        if (alive.empty()) {
            return {keptAll && !budget.exhausted() ? Status::Unsolvable : Status::Stopped};
        }
        kept = std::move(alive);
    }
    return {Status::Solved, lineTo(steps)};
}

} // namespace pw::chess::engine
