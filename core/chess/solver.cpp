#include "core/chess/solver.h"

#include "core/chess/analysis/rating.h"
#include "core/chess/solving/oracle.h"

#include <algorithm>

namespace pw::chess {

Solution solve(const Board& board, Wanted wanted, const Control& control) {
    const engine::RuleTables tables(board);
    engine::Budget effort(engine::kUnlimited, control);
    engine::Oracle oracle(tables, effort, control);
    const engine::Answer answer = wanted == Wanted::Any ? oracle.decide(tables.start()) : oracle.canonical(control);
    if (answer.status == Status::Stopped) {
        return {};
    }
    control.report(1);
    return {answer.status, tables.capturesOf(answer.line)};
}

Difficulty levelOf(const Board& board, double difficulty) {
    const double grade = engine::gradeOf(board, difficulty);
    return static_cast<Difficulty>(static_cast<int>(std::clamp(grade, 0.0, static_cast<double>(Difficulty::Expert))));
}

} // namespace pw::chess
