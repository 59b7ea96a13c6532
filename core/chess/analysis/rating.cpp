#include "core/chess/analysis/rating.h"

#include "core/chess/analysis/win_graph.h"
#include "core/chess/solving/possible_captures.h"
#include "core/common/random.h"

#include <algorithm>
#include <cmath>

namespace pw::chess::engine {

double difficultyOf(int pieces, double chance) {
    return std::round(100 * (pieces - 1 - std::log2(chance))) / 100;
}

double levelScoreOf(const Board& board, double difficulty) {
    constexpr double kMediumHalvingsPerCapture = 0.8;
    constexpr double kLevelWidth = 0.35;
    // Only one side may capture at a time under melee, so there are fewer ways to go wrong.
    const double scale = board.rules == Rules::Melee ? 0.75 : 1;
    const double captures = std::max(1.0, static_cast<double>(board.pieces.size()) - 1);
    const double bisectionRanges = difficulty - captures;
    return 1 + (bisectionRanges / (scale * captures) - kMediumHalvingsPerCapture) / kLevelWidth;
}

double distanceFromLevel(const Board& board, double difficulty, Difficulty level) {
    return std::abs(levelScoreOf(board, difficulty) - (static_cast<int>(level) + 0.5));
}

double difficultyOfUnique(const RuleTables& tables, const Moves& line, Budget& effort, const Control& control) {
    const int pieces = tables.start().pieces();
    Budget budget(countingWork(pieces), control);
    const WinGraph graph(tables, budget, {line});
    effort.spend(budget.spent());
    return difficultyOf(pieces,
                        std::max(graph.chance(), graph.complete() ? 0 : estimatedChance(tables, line, control)));
}

double estimatedChance(const RuleTables& tables, const Moves& line, const Control& control) {
    double chance = 1;
    Position position = tables.start();
    for (const Move move : line) {
        chance /= static_cast<double>(tables.movesIn(position).size());
        position = tables.after(position, move);
    }
    return std::max(chance, sampledChance(tables, control));
}

double sampledChance(const RuleTables& tables, const Control& control) {
    // A particle filter, which works even where a win is very rare. Each turn plays one random move in every sample,
    // and the next turn draws only from the positions that may still win. The chance is the product of the shares that
    // were kept.
    constexpr int kSamples = 2000;
    Random random(0);
    std::vector<Position> alive{tables.start()};
    Moves moves;
    double chance = 1;
    while (alive.front().pieces() > 1) {
        std::vector<Position> survived;
        for (int sample = 0; sample < kSamples; ++sample) {
            const Position& position = alive[sample % alive.size()];
            moves.clear();
            tables.forEachMove(position, [&](Move move) { moves.push_back(move); });
            if (moves.empty()) {
                continue;
            }
            const Position next = tables.after(position, random.pick(moves));
            if (PossibleCaptures(tables, next).fewestLeft() == 1) {
                survived.push_back(next);
            }
        }
        if (survived.empty() || control.stopped()) {
            return 0;
        }
        chance *= static_cast<double>(survived.size()) / kSamples;
        alive = std::move(survived);
    }
    return chance;
}

} // namespace pw::chess::engine
