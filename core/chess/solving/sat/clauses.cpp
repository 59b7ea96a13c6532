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

/// While it exists, lets a Control interrupt the solver, and counts conflicts, which CaDiCaL reports as learnt clauses.
class Observer : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    Observer(CaDiCaL::Solver& solver, const Control& control, int& conflicts)
        : solver_(solver), control_(control), conflicts_(conflicts) {
        solver_.connect_terminator(this);
        solver_.connect_learner(this);
    }
    ~Observer() override {
        solver_.disconnect_learner();
        solver_.disconnect_terminator();
    }

    bool terminate() override { return control_.stopped(); }
    bool learning(int /*size*/) override {
        ++conflicts_;
        return false;
    }
    void learn(int /*literal*/) override {}

private:
    CaDiCaL::Solver& solver_;
    const Control& control_;
    int& conflicts_;
};

} // namespace

Clauses::Clauses() : solver_(std::make_unique<CaDiCaL::Solver>()) {
    solver_->set("quiet", 1);
    // Nearly all of our variables are false in any solution.
    solver_->set("phase", 0);
    // The calls are many and short, so profiling and trying "lucky" assignments cost more than they save.
    solver_->set("profile", 0);
    solver_->set("lucky", 0);
    // Poll for Stop at every chance.
    solver_->set("terminateint", 0);
    // Newer versions' factoring adds variables of its own, whose numbers would clash with those that `newLiteral`
    // gives.
    solver_->set("factor", 0);
}

Clauses::~Clauses() = default;

Literal Clauses::newLiteral() {
    return {2 * ++variables_};
}

void Clauses::addClause(std::span<const Literal> literals) {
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
    const Literal any = newLiteral();
    for (const Literal literal : literals) {
        implies(literal, any);
    }
    impliesAnyOf(any, literals);
    return any;
}

void Clauses::impliesAnyOf(Literal cause, Literals effects) {
    effects.push_back(!cause);
    addClause(effects);
}

void Clauses::atMostOne(Literals literals) {
    // The pairwise encoding is quadratic, so each group of a long list is replaced by one new literal.
    constexpr std::size_t kGroup = 4;
    std::erase(literals, kFalse);
    while (literals.size() > kGroup + 2) {
        const Literal anyInGroup = newLiteral();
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
        addClause(literals);
        atMostOne(literals);
    } else {
        const Literals atLeast = unaryCounter(literals, count + 1);
        addClause({atLeast[count]});
        addClause({!atLeast[count + 1]});
    }
}

Literals Clauses::unaryCounter(const Literals& literals, int most) {
    Literals atLeast(most + 1, kFalse);
    atLeast[0] = kTrue;
    int seen = 0;
    for (const Literal literal : literals) {
        for (int number = std::min(++seen, most); number > 0; --number) {
            const Literal now = newLiteral();
            implies(atLeast[number], now);
            addClause({!literal, !atLeast[number - 1], now});
            addClause({!now, atLeast[number], literal});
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
    const Observer observer(*solver_, control, conflicts_);
    const int result = solver_->solve();
    return result == kSatisfiable ? Status::Solved : result == kUnsatisfiable ? Status::Unsolvable : Status::Stopped;
}

bool Clauses::isFailedAssumption(Literal assumption) const {
    return solver_->failed(numberOf(assumption));
}

bool Clauses::isTrue(Literal literal) const {
    // Versions differ on the sign of a negative literal's value, and on variables that they have never met.
    const int variable = literal.code / 2;
    const bool variableIsTrue = variable != 0 && variable <= solver_->vars() && solver_->val(variable) > 0;
    return variableIsTrue != (literal.code % 2 == 1);
}

} // namespace pw::chess::engine
