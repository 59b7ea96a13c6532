#include "core/chess/solving/sat/clauses.h"

#include <cadical.hpp>

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

/// CaDiCaL's number for a literal that is not a constant.
int numberOf(Literal literal) {
    const int variable = literal.code / 2;
    return literal.code % 2 == 0 ? variable : -variable;
}

/// Lets a Control interrupt a solver, for as long as it lives.
class Interrupter : public CaDiCaL::Terminator {
public:
    Interrupter(CaDiCaL::Solver& solver, const Control& control) : solver_(solver), control_(control) {
        solver_.connect_terminator(this);
    }
    ~Interrupter() override { solver_.disconnect_terminator(); }

    bool terminate() override { return control_.stopped(); }

private:
    CaDiCaL::Solver& solver_;
    const Control& control_;
};

/// Counts a solver's conflicts, for as long as it lives. CaDiCaL tells of them only through the clauses that it learns.
class ConflictCounter : public CaDiCaL::Learner {
public:
    ConflictCounter(CaDiCaL::Solver& solver, int& count) : solver_(solver), count_(count) {
        solver_.connect_learner(this);
    }
    ~ConflictCounter() override { solver_.disconnect_learner(); }

    bool learning(int /*size*/) override {
        ++count_;
        return false;
    }
    void learn(int /*literal*/) override {}

private:
    CaDiCaL::Solver& solver_;
    int& count_;
};

} // namespace

Clauses::Clauses() : solver_(std::make_unique<CaDiCaL::Solver>()) {
    solver_->set("quiet", 1);
    // Nearly all of our variables are false in any solution.
    solver_->set("phase", 0);
    // Our calls are many and short: neither timing them nor guessing at whole assignments pays.
    solver_->set("profile", 0);
    solver_->set("lucky", 0);
    // Poll for Stop at every chance.
    solver_->set("terminateint", 0);
    // Newer versions' factoring adds variables of its own, whose numbers would clash with those that `fresh` gives.
    solver_->set("factor", 0);
}

Clauses::~Clauses() = default;

Literal Clauses::fresh() {
    return {2 * ++variables_};
}

void Clauses::anyOf(std::span<const Literal> literals) {
    if (std::ranges::find(literals, kTrue) != literals.end()) {
        return;
    }
    for (const Literal literal : literals) {
        if (literal != kFalse) {
            solver_->add(numberOf(literal));
        }
    }
    solver_->add(0);
    ++size_;
}

Literal Clauses::either(const Literals& literals) {
    if (literals.size() == 1) {
        return literals.front();
    }
    const Literal any = fresh();
    for (const Literal literal : literals) {
        implies(literal, any);
    }
    impliesAnyOf(any, literals);
    return any;
}

void Clauses::impliesAnyOf(Literal cause, Literals effects) {
    effects.push_back(!cause);
    anyOf(effects);
}

void Clauses::atMostOne(Literals literals) {
    // Pairs grow with the square of the count, so a long list is cut into groups, each standing in for its members.
    constexpr std::size_t kGroup = 4;
    std::erase(literals, kFalse);
    while (literals.size() > kGroup + 2) {
        const Literal anyInGroup = fresh();
        Literals group(literals.end() - kGroup, literals.end());
        group.push_back(!anyInGroup);
        atMostOne(group);
        literals.resize(literals.size() - kGroup);
        literals.insert(literals.begin(), anyInGroup);
    }
    for (std::size_t one = 0; one < literals.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            implies(literals[one], !literals[other]);
        }
    }
}

void Clauses::exactly(int count, const Literals& literals) {
    if (count == 1) {
        anyOf(literals);
        atMostOne(literals);
    } else {
        const Literals atLeast = tally(literals, count + 1);
        anyOf({atLeast[count]});
        anyOf({!atLeast[count + 1]});
    }
}

Literals Clauses::tally(const Literals& literals, int most) {
    Literals atLeast(most + 1, kFalse);
    atLeast[0] = kTrue;
    int seen = 0;
    for (const Literal literal : literals) {
        for (int number = std::min(++seen, most); number > 0; --number) {
            const Literal now = fresh();
            implies(atLeast[number], now);
            anyOf({!literal, !atLeast[number - 1], now});
            anyOf({!now, atLeast[number], literal});
            implies(now, atLeast[number - 1]);
            atLeast[number] = now;
        }
    }
    return atLeast;
}

Status Clauses::solve(const Literals& assumptions, int conflicts, const Control& control) {
    conflicts_ = 0;
    if (std::ranges::find(assumptions, kFalse) != assumptions.end()) {
        return Status::Unsolvable;
    }
    for (const Literal literal : assumptions) {
        if (literal != kTrue) {
            solver_->assume(numberOf(literal));
        }
    }
    solver_->limit("conflicts", conflicts);
    const Interrupter interrupter(*solver_, control);
    const ConflictCounter counter(*solver_, conflicts_);
    switch (solver_->solve()) {
    case kSatisfiable:
        return Status::Solved;
    case kUnsatisfiable:
        return Status::Unsolvable;
    default:
        return Status::Stopped;
    }
}

bool Clauses::isToBlame(Literal assumption) const {
    return solver_->failed(numberOf(assumption));
}

bool Clauses::isTrue(Literal literal) const {
    // Versions differ on the sign of a negative literal's value, and on variables that they have never met.
    const int variable = literal.code / 2;
    const bool variableIsTrue = variable != 0 && variable <= solver_->vars() && solver_->val(variable) > 0;
    return variableIsTrue != (literal.code % 2 == 1);
}

} // namespace pw::chess::engine
