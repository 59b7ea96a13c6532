#include "core/chess/solving/portfolio.h"

#include "core/chess/solving/beam.h"
#include "core/common/parallel.h"

#include <algorithm>

namespace pw::chess::engine {

Work PortfolioSolver::positionLimit(const Strategy& strategy, const Query& query) const {
    const int pieces = query.position.pieces();
    return std::min(strategy.positions(pieces, query.round), effort_.left() / pieces);
}

/// Unless the method is depth-first search, this changes no member, so another thread may run it.
PortfolioSolver::Attempt PortfolioSolver::attempt(const Strategy& strategy, const Query& query, Budget budget,
                                                  TreeSearch& treeSearch) {
    const Position start = query.opening ? tables_.after(query.position, *query.opening) : query.position;
    SearchResult answer = strategy.method == Method::DepthFirst ? search_.any(start, budget)
                          : strategy.method == Method::Trees
                              ? treeSearch.solve(start, budget)
                              : beamSearch(tables_, start, survivors_, strategy.beamWidth << query.round, budget);
    if (query.opening && answer.status == Status::Solved) {
        answer.line.insert(answer.line.begin(), *query.opening);
    }
    return {std::move(answer), budget.spent() * query.position.pieces()};
}

SearchResult PortfolioSolver::run(const Strategy& strategy, const Query& query) {
    Attempt result = attempt(strategy, query, {positionLimit(strategy, query), control_}, treeSearch_);
    effort_.spend(result.work);
    return std::move(result.answer);
}

SearchResult PortfolioSolver::runSatThenSearch(const Query& query) {
    // SAT is much stronger on hard positions, so search gets only a small part of each round.
    static constexpr Strategy kShortSearch{Stage::WithSat, Method::DepthFirst,
                                           [](Work, int round) { return Work{5} * conflictsIn(round); }};
    if (!formula_ || formula_->position() != query.position) {
        formula_ = std::make_unique<Formula>(tables_, query.position, survivors_, control_);
    }
    SearchResult answer = formula_->solve(query.opening, conflictsIn(query.round), effort_);
    return answer.status == Status::Stopped ? run(kShortSearch, query) : answer;
}

/// Task 0 is SAT, and task 1 is the parallel strategy. Task 1's result and state are used only if task 0 has no answer,
/// so it can be cancelled at any time, and no result depends on the number of cores.
SearchResult PortfolioSolver::runRound(const Query& query) {
    const auto parallel = std::ranges::find(strategies_, Stage::WithSat, &Strategy::stage);
    if (parallel == strategies_.end() || query.round >= parallel->rounds) {
        return runSatThenSearch(query);
    }
    const Work limit = positionLimit(*parallel, query);
    TreeSearch treeSearch = treeSearch_;
    SearchResult answer;
    forEachInOrder(
        2, control_.quiet(),
        [&](std::size_t task, const Control& part) {
            return task == 0 ? Attempt{runSatThenSearch(query)} : attempt(*parallel, query, {limit, part}, treeSearch);
        },
        [&](std::size_t task, Attempt result) {
            if (task == 1) {
                treeSearch_ = treeSearch;
            }
            answer = std::move(result.answer);
            return effort_.spend(result.work) && answer.status == Status::Stopped;
        });
    return answer;
}

SearchResult PortfolioSolver::decide(const Position& position, std::optional<Move> opening, int rounds) {
    SearchResult answer;
    for (const Strategy& strategy : strategies_) {
        const bool due = strategy.stage == Stage::First || (strategy.stage == Stage::BeforeSat && rounds > 0);
        if (due && answer.status == Status::Stopped) {
            answer = run(strategy, {position, opening});
        }
    }
    for (int round = 0; round < rounds && answer.status == Status::Stopped; ++round) {
        if (effort_.exhausted() || control_.stopped()) {
            break;
        }
        answer = runRound({position, opening, round});
    }
    return answer;
}

SearchResult PortfolioSolver::decideOpening(const Position& position, Move opening, const Moves& known, int rounds) {
    // `opening` replaces the known line's capture from the same square.
    Moves line{opening};
    std::ranges::copy_if(known, std::back_inserter(line), [&](Move move) { return move.from != opening.from; });
    Position reached = position;
    for (const Move move : line) {
        if (!tables_.isLegal(reached, move)) {
            return decide(position, opening, rounds);
        }
        reached = tables_.after(reached, move);
    }
    return {Status::Solved, line};
}

SearchResult PortfolioSolver::canonical(const Control& progress) {
    Position position = tables_.start();
    Budget budget(strategies_.front().positions(position.pieces(), 0), control_);
    if (SearchResult easy = search_.first(position, budget); easy.status != Status::Stopped) {
        return easy;
    }
    SearchResult rest = decide(position);
    Moves line;
    RefutedMoves refuted;
    while (rest.status == Status::Solved && !rest.line.empty()) {
        progress.report(static_cast<double>(line.size() + 1) / tables_.start().pieces());
        for (const Move move : tables_.movesIn(position)) {
            if (refuted.contains(move)) {
                continue;
            }
            SearchResult answer = decideOpening(position, move, rest.line);
            if (answer.status == Status::Stopped) {
                line.insert(line.end(), rest.line.begin(), rest.line.end());
                return {Status::Stopped, line};
            }
            if (answer.status == Status::Solved) {
                rest = std::move(answer);
                break;
            }
            refuted.add(move);
        }
        line.push_back(rest.line.front());
        rest.line.erase(rest.line.begin());
        if (formula_ && formula_->position() == position) {
            formula_->play(line.back());
        }
        position = tables_.after(position, line.back());
        refuted = refuted.after(tables_, line.back());
    }
    return rest.status == Status::Solved ? SearchResult{Status::Solved, line} : rest;
}

} // namespace pw::chess::engine
