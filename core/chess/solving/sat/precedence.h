// Which squares are left before which, for a SAT solver: a graph that must have no ring. A whole order would take a
// clause for every three squares, but few pairs matter.
#pragma once

#include "core/chess/solving/position.h"
#include "core/chess/solving/sat/clauses.h"

namespace pw::chess::engine {

class Precedence {
public:
    explicit Precedence(Clauses& clauses) : clauses_(clauses), before_(kMaxPieces) {}

    Literal before(Square early, Square late);
    /// Call it last. The clauses for the most crowded part of the graph hold only when `strict` does.
    void forbidRings(Mask squares, Literal strict, const Control& control);

private:
    Clauses& clauses_;
    std::vector<std::array<Literal, kMaxPieces>> before_;
    Targets earlier_{};
    Targets later_{};
};

} // namespace pw::chess::engine
