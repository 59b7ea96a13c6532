// A wrapper for CaDiCaL: literals, a few kinds of constraint, and solving under a conflict limit and a Control.
#pragma once

#include "core/common/control.h"
#include "core/common/outcome.h"

#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace CaDiCaL {
class Solver;
}

namespace pw::chess::engine {

/// A default literal is false, so a table of them needs entries only for what can happen.
struct Literal {
    int code = 0; ///< Twice the variable's number, plus one if negated. Variable 0 is always false.

    constexpr Literal operator!() const { return {code ^ 1}; }
    bool operator==(const Literal&) const = default;
};

inline constexpr Literal kFalse;
inline constexpr Literal kTrue = !kFalse;
using Literals = std::vector<Literal>;

class Clauses {
public:
    Clauses();
    ~Clauses();

    Literal newLiteral();
    /// A literal that is true when any of `literals` is.
    Literal either(const Literals& literals);
    /// For each number from 0 to `most`, a literal that is true when at least that many of `literals` are.
    Literals unaryCounter(const Literals& literals, int most);

    void addClause(std::span<const Literal> literals);
    void addClause(std::initializer_list<Literal> literals) { addClause(std::span(literals)); }
    void implies(Literal cause, Literal effect) { addClause({cause == effect ? kTrue : !cause, effect}); }
    void impliesAnyOf(Literal cause, Literals effects);
    void atMostOne(Literals literals);
    void exactly(int count, const Literals& literals);

    /// Stopped when the conflicts run out, too. The assumptions hold for this call alone.
    Status solve(const Literals& assumptions, int conflicts, const Control& control);
    /// The number of conflicts in the last call to `solve`.
    int conflicts() const { return conflicts_; }
    /// After a call that solved, and before any new clause.
    bool isTrue(Literal literal) const;
    /// After a call that found no solution, and before any new clause: whether the proof needed this assumption.
    bool isFailedAssumption(Literal assumption) const;
    /// How many clauses have been added.
    int size() const { return size_; }

private:
    std::unique_ptr<CaDiCaL::Solver> solver_;
    int variables_ = 0;
    int size_ = 0;
    int conflicts_ = 0;
};

} // namespace pw::chess::engine
