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

double gradeOf(const Board& board, double difficulty) {
    constexpr double kMediumHalvingsPerCapture = 0.8;
    constexpr double kLevelWidth = 0.35;
    // Only one side may capture at a time under melee, so there are fewer ways to go wrong.
    const double scale = board.rules == Rules::Melee ? 0.75 : 1;
    const double captures = std::max(1.0, static_cast<double>(board.pieces.size()) - 1);
    const double halvings = difficulty - captures;
    return 1 + (halvings / (scale * captures) - kMediumHalvingsPerCapture) / kLevelWidth;
}

double missOf(const Board& board, double difficulty, Difficulty level) {
    return std::abs(gradeOf(board, difficulty) - (static_cast<int>(level) + 0.5));
}

double difficultyOfUnique(const RuleTables& tables, const Moves& line, Budget& effort, const Control& control) {
    const int pieces = tables.start().pieces();
    Budget budget(countingWork(pieces), control);
    const WinGraph graph(tables, {line}, budget);
    effort.spend(budget.spent());
    return difficultyOf(pieces, graph.complete() ? graph.chance()
                                                 : std::max({graph.chance(), chanceOfLine(tables, line),
                                                             sampledChance(tables, control)}));
}

double chanceOfLine(const RuleTables& tables, const Moves& line) {
    double chance = 1;
    Position position = tables.start();
    for (const Move move : line) {
        chance /= static_cast<double>(tables.movesIn(position).size());
        position = tables.after(position, move);
    }
    return chance;
}

double sampledChance(const RuleTables& tables, const Control& control) {
    // A crowd plays at random. After each turn, those who have plainly lost rejoin at the others' positions, so the
    // crowd lasts even where a win is very rare. The chance is the product of the shares that lasted each turn.
    constexpr int kCrowd = 2000;
    Random random(0);
    std::vector<Position> hopeful{tables.start()};
    Moves moves;
    double chance = 1;
    while (hopeful.front().pieces() > 1) {
        std::vector<Position> lasted;
        for (int player = 0; player < kCrowd; ++player) {
            const Position& position = hopeful[player % hopeful.size()];
            moves.clear();
            tables.forEachMove(position, [&](Move move) { moves.push_back(move); });
            if (moves.empty()) {
                continue;
            }
            const Position next = tables.after(position, random.pick(moves));
            if (PossibleCaptures(tables, next).fewestLeft() == 1) {
                lasted.push_back(next);
            }
        }
        if (lasted.empty() || control.stopped()) {
            return 0;
        }
        chance *= static_cast<double>(lasted.size()) / kCrowd;
        hopeful = std::move(lasted);
    }
    return chance;
}

} // namespace pw::chess::engine
