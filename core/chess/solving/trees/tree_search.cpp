#include "core/chess/solving/trees/tree_search.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// One propagation takes about as long as depth-first search does for this many positions.
constexpr Work kPropagationCost = 10;
/// The failures before the first restart. The limit then grows by a quarter each time.
constexpr int kFirstFailures = 20;
/// `probe` runs once in this many restarts.
constexpr int kRunsPerProbe = 8;
/// Each failure multiplies every square's activity by this.
constexpr double kActivityDecay = 0.95;
constexpr double kBaseActivity = 0.01;

} // namespace

SearchResult TreeSearch::solve(const Position& position, Budget& budget) {
    if (!query_ || query_->position != position || !query_->unwanted.empty()) {
        query_ = Query{position, {}, Domains(*tables_, position), kFirstFailures};
    }
    return answer(budget);
}

SearchResult TreeSearch::solveExcluding(const Moves& known, Budget& budget) {
    query_ = Query{tables_->start(), known, Domains(*tables_, tables_->start()), kFirstFailures};
    std::ranges::sort(query_->unwanted);
    return answer(budget);
}

SearchResult TreeSearch::answer(Budget& budget) {
    Query& query = *query_;
    Status status = Status::Stopped;
    while (status == Status::Stopped && !budget.exhausted()) {
        failures_ = 0;
        lastConflict_.reset();
        status = visit(query.domains, budget);
        if (status == Status::Stopped && failures_ > query.maxFailures) {
            query.maxFailures += query.maxFailures / 4;
            status = ++query.runs % kRunsPerProbe == 0 ? probe(query.domains, budget) : status;
        }
    }
    if (status != Status::Stopped) {
        query_.reset();
    }
    return {status, status == Status::Solved ? std::move(line_) : Moves()};
}

/// Removes from `domains` only what it has refuted, so that a restart keeps that progress.
Status TreeSearch::visit(Domains& domains, Budget& budget) {
    for (Mask refutedAt = 0; budget.spend(kPropagationCost) && failures_ <= query_->maxFailures;) {
        if (const std::optional<Mask> conflict = domains.propagate()) {
            return fail(*conflict | refutedAt);
        }
        const std::optional<Square> square = mostActiveSquare(domains);
        if (!square) {
            return tryTree(domains);
        }
        const Choice choice = bestChoiceAt(domains, *square);
        Domains trial = domains;
        trial.take(choice);
        const Work spent = budget.spent();
        if (const Status status = visit(trial, budget); status != Status::Unsolvable) {
            return status;
        }
        if (budget.spent() == spent + kPropagationCost) {
            lastConflict_ = square;
            activity_[*square] += 1;
        }
        domains.drop(choice);
        refutedAt = maskOf(*square);
    }
    return Status::Stopped;
}

Status TreeSearch::tryTree(const Domains& domains) {
    std::vector<Branch> branches;
    for (const Square square : Squares{domains.squares()}) {
        domains.forEachAt(square, [&](Choice choice) {
            branches.push_back({choice.from, choice.to, tables_->kinds()[choice.kind]});
            savedChoices_[square] = choice;
        });
    }
    const Tree tree = treeOf(*tables_, domains.squares(), branches);
    Ordering ordering = orderCaptures(tree);
    if (ordering.stuck != 0) {
        const Mask deadlock = deadlockIn(tree, ordering.stuck);
        for (const Square square : Squares{deadlock}) {
            savedChoices_[square].reset();
        }
        return fail(deadlock);
    }
    const auto moveFor = [](Branch branch) { return moveOf(branch.from, branch.to, branch.kind); };
    if (!branches.empty() && std::ranges::equal(branches, query_->unwanted, {}, moveFor)) {
        return fail(0);
    }
    line_ = std::move(ordering.line);
    return Status::Solved;
}

/// Drops each choice that fails by itself. Stopped, unless that shows that there is no solution.
Status TreeSearch::probe(Domains& domains, Budget& budget) const {
    for (bool dropped = true; dropped;) {
        dropped = false;
        const auto test = [&](auto assume, auto ruleOut) {
            Domains trial = domains;
            assume(trial);
            if (budget.spend(kPropagationCost) && trial.propagate()) {
                ruleOut();
                dropped = true;
            }
        };
        for (const Square square : Squares{domains.squares()}) {
            if (domains.countAt(square) < 2) {
                continue;
            }
            domains.forEachAt(square, [&](Choice choice) {
                test([&](Domains& trial) { trial.take(choice); }, [&] { domains.drop(choice); });
            });
            if (holds(domains.ends(), square)) {
                test([&](Domains& trial) { trial.keepEnds(maskOf(square)); },
                     [&] { domains.keepEnds(~maskOf(square)); });
            }
            if (dropped && domains.propagate()) {
                return Status::Unsolvable;
            }
        }
    }
    return Status::Stopped;
}

/// Among the squares that still have a choice. Branching where the recent failures were keeps the search small.
std::optional<Square> TreeSearch::mostActiveSquare(const Domains& domains) const {
    std::optional<Square> worst;
    double most = 0;
    for (const Square square : Squares{domains.squares()}) {
        const int count = domains.countAt(square);
        if (count > 1 && square == lastConflict_) {
            return square;
        }
        if (const double activity = count > 1 ? (kBaseActivity + activity_[square]) / count : 0; activity > most) {
            most = activity;
            worst = square;
        }
    }
    return worst;
}

Choice TreeSearch::bestChoiceAt(const Domains& domains, Square square) {
    if (const std::optional<Choice> saved = savedChoices_[square]; saved && domains.allows(*saved)) {
        return *saved;
    }
    // Captures with few blockers come first. Ties are broken at random, so that restarts differ.
    Choice best;
    std::pair<int, std::uint64_t> least{kMaxPieces, 0};
    domains.forEachAt(square, [&](Choice choice) {
        const std::pair penalty{countOf(tables_->between(square, choice.to) & domains.squares()), hashOf(++random_)};
        if (penalty < least) {
            least = penalty;
            best = choice;
        }
    });
    return best;
}

Status TreeSearch::fail(Mask conflict) {
    ++failures_;
    for (double& activity : activity_) {
        activity = activity < kBaseActivity * kBaseActivity ? 0 : activity * kActivityDecay;
    }
    for (const Square square : Squares{conflict}) {
        activity_[square] += 1.0 / countOf(conflict);
    }
    return Status::Unsolvable;
}

} // namespace pw::chess::engine
