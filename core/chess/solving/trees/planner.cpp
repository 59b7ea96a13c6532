#include "core/chess/solving/trees/planner.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// Narrowing takes about as long as search does over this many positions.
constexpr Work kNarrowing = 10;
/// Runs start this short, and grow by a quarter.
constexpr int kFirstFailures = 20;
/// A question that outlasts this many runs is worth trying every choice once, and again after each so many more.
constexpr int kRunsPerProbe = 8;
/// What is left of a square's trouble after each failure.
constexpr double kFading = 0.95;
constexpr double kSlightTrouble = 0.01;

} // namespace

Answer Planner::solve(const Position& position, Budget& budget) {
    if (!question_ || question_->position != position || !question_->unwanted.empty()) {
        question_ = Question{position, {}, Choices(*tables_, position), kFirstFailures};
    }
    return answer(budget);
}

Answer Planner::rivalOf(const Moves& known, Budget& budget) {
    const Position& start = tables_->start();
    question_ = Question{start, known, Choices(*tables_, start), kFirstFailures};
    std::ranges::sort(question_->unwanted);
    return answer(budget);
}

Answer Planner::answer(Budget& budget) {
    Question& question = *question_;
    Status status = Status::Stopped;
    while (status == Status::Stopped && !budget.exhausted()) {
        failures_ = 0;
        culprit_.reset();
        status = visit(question.choices, budget);
        if (status == Status::Stopped && failures_ > question.mostFailures) {
            question.mostFailures += question.mostFailures / 4;
            status = ++question.runs % kRunsPerProbe == 0 ? probe(question.choices, budget) : status;
        }
    }
    if (status != Status::Stopped) {
        question_.reset();
    }
    return {status, status == Status::Solved ? std::move(line_) : Moves()};
}

/// It drops from `choices` only what it has refuted, so the next run starts with that much less.
Status Planner::visit(Choices& choices, Budget& budget) {
    for (Mask refutedAt = 0; budget.spend(kNarrowing) && failures_ <= question_->mostFailures;) {
        if (const std::optional<Mask> blamed = choices.narrow()) {
            return fail(*blamed | refutedAt);
        }
        const std::optional<Square> square = mostTroubled(choices);
        if (!square) {
            return tryTree(choices);
        }
        const Choice choice = likeliestAt(choices, *square);
        Choices trial = choices;
        trial.take(choice);
        const Work spent = budget.spent();
        if (const Status status = visit(trial, budget); status != Status::Unsolvable) {
            return status;
        }
        if (budget.spent() == spent + kNarrowing) {
            culprit_ = square;
            trouble_[*square] += 1;
        }
        choices.drop(choice);
        refutedAt = maskOf(*square);
    }
    return Status::Stopped;
}

Status Planner::tryTree(const Choices& choices) {
    std::vector<Branch> branches;
    for (const Square square : Squares{choices.squares()}) {
        choices.forEachAt(square, [&](Choice choice) {
            branches.push_back({choice.from, choice.to, tables_->kinds()[choice.kind]});
            liked_[square] = choice;
        });
    }
    const Tree tree = treeOf(*tables_, choices.squares(), branches);
    Unwinding unwound = unwind(tree);
    if (unwound.stuck != 0) {
        const Mask knot = knotIn(tree, unwound.stuck);
        for (const Square square : Squares{knot}) {
            liked_[square].reset();
        }
        return fail(knot);
    }
    const auto moveFor = [](Branch branch) { return moveOf(branch.from, branch.to, branch.kind); };
    if (!branches.empty() && std::ranges::equal(branches, question_->unwanted, {}, moveFor)) {
        return fail(0);
    }
    line_ = std::move(unwound.line);
    return Status::Solved;
}

/// Drops each choice that fails by itself. Stopped, unless that shows that there is no solution.
Status Planner::probe(Choices& choices, Budget& budget) const {
    for (bool dropped = true; dropped;) {
        dropped = false;
        const auto test = [&](auto assume, auto ruleOut) {
            Choices trial = choices;
            assume(trial);
            if (budget.spend(kNarrowing) && trial.narrow()) {
                ruleOut();
                dropped = true;
            }
        };
        for (const Square square : Squares{choices.squares()}) {
            if (choices.countAt(square) < 2) {
                continue;
            }
            choices.forEachAt(square, [&](Choice choice) {
                test([&](Choices& trial) { trial.take(choice); }, [&] { choices.drop(choice); });
            });
            if (holds(choices.ends(), square)) {
                test([&](Choices& trial) { trial.keepEnds(maskOf(square)); },
                     [&] { choices.keepEnds(~maskOf(square)); });
            }
            if (dropped && choices.narrow()) {
                return Status::Unsolvable;
            }
        }
    }
    return Status::Stopped;
}

/// Of the squares that still have a choice. Staying where the failures are keeps a proof small.
std::optional<Square> Planner::mostTroubled(const Choices& choices) const {
    std::optional<Square> worst;
    double most = 0;
    for (const Square square : Squares{choices.squares()}) {
        const int count = choices.countAt(square);
        if (count > 1 && square == culprit_) {
            return square;
        }
        if (const double trouble = count > 1 ? (kSlightTrouble + trouble_[square]) / count : 0; trouble > most) {
            most = trouble;
            worst = square;
        }
    }
    return worst;
}

Choice Planner::likeliestAt(const Choices& choices, Square square) {
    if (const std::optional<Choice> liked = liked_[square]; liked && choices.allows(*liked)) {
        return *liked;
    }
    // Captures that wait for few others come first, and a whim makes each run try something else.
    Choice likeliest;
    std::pair<int, std::uint64_t> least{kMaxPieces, 0};
    choices.forEachAt(square, [&](Choice choice) {
        const std::pair doubt{countOf(tables_->between(square, choice.to) & choices.squares()), hashOf(++random_)};
        if (doubt < least) {
            least = doubt;
            likeliest = choice;
        }
    });
    return likeliest;
}

Status Planner::fail(Mask blamed) {
    ++failures_;
    for (double& trouble : trouble_) {
        trouble = trouble < kSlightTrouble * kSlightTrouble ? 0 : trouble * kFading;
    }
    for (const Square square : Squares{blamed}) {
        trouble_[square] += 1.0 / countOf(blamed);
    }
    return Status::Unsolvable;
}

} // namespace pw::chess::engine
