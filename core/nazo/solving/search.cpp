#include "core/nazo/solving/search.h"

#include <algorithm>
#include <cmath>

namespace pw::nazo {

int tableBitsFor(const std::vector<Step>& steps, int first, int threads) {
    double bits = 0;
    for (int step = first; step + 2 < std::ssize(steps); ++step) {
        if (const auto* pair = std::get_if<Pair>(&steps[step])) {
            bits += std::log2(pair->axis == pair->child ? kMaxPlacements / 2 : kMaxPlacements);
        }
    }
    const int most = 20 + std::min(static_cast<int>(std::log2(std::max(threads, 1))), 3);
    return std::clamp(static_cast<int>(bits), 8, most);
}

void Search::begin(const Nazo& nazo, TranspositionTable& table, const Control& control, Count maxVisits) {
    control_ = control;
    gaveUp_ = false;
    visits_ = 0;
    maxVisits_ = maxVisits;
    nazo_ = &nazo;
    table_ = &table;
    generator_.setPuzzle(nazo);
    childrenByStep_.resize(nazo.steps.size());
}

std::vector<Branch> Search::branchesOf(const State& state) {
    std::vector<Branch> branches;
    const auto add = [&](const Line& line) {
        const State after = play(*nazo_, state, line.empty() ? Placement() : line.front()).after;
        const auto position = after.status == GameStatus::Playing ? generator_.positionOf(after) : std::nullopt;
        if (position || after.status == GameStatus::Won) {
            branches.push_back({line, position});
        }
    };
    if (state.status != GameStatus::Playing) {
        branches.resize(state.status == GameStatus::Won ? 1 : 0);
    } else if (const auto* pair = std::get_if<Pair>(&nazo_->steps[state.step])) {
        std::ranges::for_each(placementsOf(state.field, *pair), [&](Placement placement) { add({placement}); });
    } else {
        add({});
    }
    return branches;
}

std::vector<Branch> Search::branchesOf(const Branch& branch) {
    Children& children = childrenByStep_[branch.position->step];
    generator_.expand(*branch.position, children);
    std::vector<Branch> branches;
    branches.reserve(kMaxPlacements);
    const auto add = [&](int move, const std::optional<Position>& position) {
        branches.push_back({branch.line, position});
        if (generator_.isPair(branch.position->step)) {
            branches.back().line.push_back(placementOf(move));
        }
    };
    for (const Position& child : children.positions()) {
        add(child.move, child);
    }
    forEachMove(children.wins, [&](int move) { add(move, std::nullopt); });
    std::ranges::sort(branches, {}, &Branch::line);
    return branches;
}

Count Search::count(const Branch& branch, Count enough) {
    return branch.position ? count(*branch.position, fingerprintOf(*branch.position), enough) : 1;
}

bool Search::list(const Branch& branch, const std::function<bool(const Line&)>& take) {
    if (!branch.position) {
        return take(branch.line);
    }
    if (count(branch, 1) == 0) {
        return !gaveUp_;
    }
    return std::ranges::all_of(branchesOf(branch), [&](const Branch& next) { return list(next, take); });
}

Count Search::count(const Position& position, Fingerprint key, Count enough) {
    if (const std::optional<Count> known = table_->find(key)) {
        return *known;
    }
    constexpr unsigned kVisitsPerPoll = 256;
    if (!gaveUp_ && visits_ % kVisitsPerPoll == 0) {
        gaveUp_ = visits_ >= maxVisits_ || control_.stopped();
    }
    if (gaveUp_) {
        return 0;
    }
    ++visits_;
    Children& children = childrenByStep_[position.step];
    generator_.expand(position, children);
    Count total = children.wins != 0 ? std::popcount(children.wins) : 0;
    if (position.step + 2 == generator_.steps() && generator_.isPair(position.step + 1)) {
        total += generator_.countLastWins(children.positions());
    } else {
        std::array<Fingerprint, kMaxPlacements> keys;
        for (int index = 0; index < children.size; ++index) {
            keys[index] = fingerprintOf(children.children[index]);
            table_->prefetch(keys[index]);
        }
        for (int index = 0; index < children.size; ++index) {
            if (total >= enough) {
                return total;
            }
            total = saturatingSum(total, count(children.children[index], keys[index], enough - total));
        }
        if (total >= enough || gaveUp_) {
            return total;
        }
    }
    table_->store(key, total);
    return total;
}

} // namespace pw::nazo
