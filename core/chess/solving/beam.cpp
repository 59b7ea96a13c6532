#include "core/chess/solving/beam.h"

#include "core/chess/solving/index.h"
#include "core/chess/solving/possible_captures.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// What a possible capture counts for, against 1 for one that could be made at once.
constexpr double kSecondCapture = 0.3;
constexpr double kBlocked = 0.5;
constexpr double kOfThreatenedFriend = 0.2; ///< An enemy may come to stand there.
constexpr double kOfSafeFriend = 0.02;
constexpr double kNegligible = 0.05;
/// A square has to be left, so a way into it is worth less than a way out.
constexpr double kWayIn = 0.3;
/// More ways than this add little.
constexpr double kPlenty = 5;

/// How well each square is tied to the others by the next two captures of each piece. It is a product, so that one
/// stranded square spoils a position.
double promiseOf(const RuleTables& tables, const Position& position) {
    const Mask occupied = position.occupied();
    const auto enemiesOf = [&](Kind kind) {
        return isMarked(kind) ? occupied & ~position.marked() : position.marked();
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
        const auto tally = [&](Square from, Square to, Mask left, double weight) {
            const double friendly = (attackers[to] & left) != 0 ? kOfThreatenedFriend : kOfSafeFriend;
            weight *= (holds(enemies, to) ? 1 : friendly) * ((tables.between(from, to) & left) != 0 ? kBlocked : 1);
            ways[from] += weight;
            ways[to] += weight * kWayIn;
            return weight;
        };
        const Mask others = occupied & ~maskOf(start);
        for (const Square via : Squares{tables.reach(kind, start) & others}) {
            const double first = tally(start, via, others, 1);
            const Mask left = others & ~maskOf(via);
            for (const Square to : Squares{first < kNegligible ? 0 : tables.reach(kind, via) & left}) {
                tally(via, to, left, first * kSecondCapture);
            }
        }
    }
    double promise = 1;
    for (const Square square : Squares{occupied}) {
        promise *= (kOfSafeFriend + ways[square]) / (kPlenty + ways[square]);
    }
    return promise;
}

/// A capture from one of the positions kept after the capture before.
struct Step {
    int parent = 0;
    Move move;
};

struct Candidate {
    double promise = 0;
    Step step;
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

std::vector<Candidate> bestFirst(const RuleTables& tables, const std::vector<Position>& kept, Budget& budget) {
    std::vector<Candidate> candidates;
    Index<Position> seen;
    for (int parent = 0; parent < std::ssize(kept) && !budget.exhausted(); ++parent) {
        tables.forEachMove(kept[parent], [&](Move move) {
            const Position next = tables.after(kept[parent], move);
            if (seen.insert(next) && budget.spend()) {
                candidates.push_back({promiseOf(tables, next), {parent, move}});
            }
        });
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
    return candidates;
}

} // namespace

Answer beamSearch(const RuleTables& tables, const Position& position, int survivors, int width, Budget& budget) {
    std::vector<Position> kept{position};
    std::vector<std::vector<Step>> steps;
    bool keptAll = true;
    while (kept.front().pieces() > survivors) {
        std::vector<Position> hopeful;
        steps.emplace_back();
        for (const auto& [promise, step] : bestFirst(tables, kept, budget)) {
            if (std::ssize(hopeful) == width || !budget.spend()) {
                keptAll = false;
                break;
            }
            const Position next = tables.after(kept[step.parent], step.move);
            if (PossibleCaptures(tables, next).fewestLeft() <= survivors) {
                hopeful.push_back(next);
                steps.back().push_back(step);
            }
        }
        if (hopeful.empty()) {
            return {keptAll && !budget.exhausted() ? Status::Unsolvable : Status::Stopped};
        }
        kept = std::move(hopeful);
    }
    return {Status::Solved, lineTo(steps)};
}

} // namespace pw::chess::engine
