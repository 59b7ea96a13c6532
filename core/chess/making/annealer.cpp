// Makes a sketch unique by simulated annealing: adds random pieces, then moves or changes one of them at a time.
#include "core/chess/analysis/rating.h"
#include "core/chess/making/construction.h"
#include "core/chess/making/uniqueness.h"
#include "core/chess/solving/possible_captures.h"

#include <algorithm>
#include <cmath>

namespace pw::chess::engine {
namespace {

// A board's cost is 0 if it is acceptable, under 2 if only its level is wrong, 2 with two solutions, and 1 more for
// each doubling of their number.
constexpr int kMaxCountedSolutions = 128;
constexpr double kUncountedCost = 8.5;
constexpr double kCostPerIsolatedPiece = 2;
constexpr double kTemperature = 0.5;
constexpr int kStepsPerPiece = 400;
constexpr Work kCountingWork = 200'000;

class Annealer {
public:
    Annealer(const Plan& plan, int pieces, Random& random, Budget& effort, const Control& control)
        : plan_(plan),
          pieces_(pieces),
          random_(random),
          effort_(effort),
          control_(control),
          // Random, because some sketches are best approached from too many solutions and others from none.
          unsolvableCost_(random.between(2, 9)) {}

    std::optional<SolvedBoard> fill() {
        Board board = plan_.sketch;
        if (!scatter(board)) {
            return std::nullopt;
        }
        double cost = costOf(board, kUncountedCost);
        for (auto steps = kStepsPerPiece * std::ssize(added_); steps > 0 && !found_ && !effort_.exhausted(); --steps) {
            Cell& square = added_[random_.below(static_cast<int>(added_.size()))];
            Board changed = board;
            const std::optional<Cell> moved = alter(changed, square);
            // The limit is drawn first, so that counting can end as soon as it is passed.
            const double limit = cost - kTemperature * std::log(1 - random_.fraction());
            if (const double now = moved ? costOf(changed, limit) : HUGE_VAL; now <= limit) {
                cost = now;
                square = *moved;
                board = std::move(changed);
            }
        }
        return std::move(found_);
    }

private:
    Cell vacantSquare(const Board& board) {
        while (true) {
            const Cell square{random_.between(1, board.size.rows), random_.between(1, board.size.columns)};
            if (board.at(square) == nullptr) {
                return square;
            }
        }
    }

    /// False if the sides cannot be made even.
    bool scatter(Board& board) {
        const bool melee = board.rules == Rules::Melee;
        board.toMove = melee && (plan_.pieces - pieces_) % 2 == 1 ? opposite(board.toMove) : board.toMove;
        while (std::ssize(board.pieces) < pieces_ && effort_.spend(pieces_)) {
            const auto whites = std::ranges::count(board.pieces, Side::White, &Piece::side);
            const bool black = melee && whites >= (pieces_ + (board.toMove == Side::White ? 0 : 1)) / 2;
            const Cell square = vacantSquare(board);
            if (const auto piece =
                    plan_.pieceSet.pickRandom(board, square, black ? Side::Black : Side::White, random_)) {
                board.place(*piece);
                added_.push_back(square);
            }
        }
        return !effort_.exhausted() && !hasUnevenSides(board);
    }

    /// Moves or changes the piece on `square`, or both. Returns its new square.
    std::optional<Cell> alter(Board& board, Cell square) {
        std::optional<Piece> piece = *board.at(square);
        board.remove(square);
        const int choice = random_.below(4);
        piece->square = choice == 0 ? square : vacantSquare(board);
        if (choice < 3) {
            piece = plan_.pieceSet.pickRandom(board, piece->square, piece->side, random_);
        }
        if (!piece || !PieceSet::isAllowedOnSquare(board.size, *piece)) {
            return std::nullopt;
        }
        board.place(*piece);
        return piece->square;
    }

    /// The result is exact only up to `limit`. A board with cost 0 is stored in `found_`.
    double costOf(const Board& board, double limit) {
        const RuleTables tables(board);
        effort_.spend(tables.cost());
        if (const int left = PossibleCaptures(tables, tables.start()).fewestLeft(); left > 1) {
            return unsolvableCost_ + kCostPerIsolatedPiece * (left - 1);
        }
        const int most = static_cast<int>(std::clamp<double>(std::exp2(limit - 1), 1, kMaxCountedSolutions));
        Budget budget(kCountingWork, control_);
        const SolutionCount count = countSolutions(most, tables, budget);
        effort_.spend(budget.spent());
        if (count.solutions == 0) {
            return unsolvableCost_ + (count.complete ? 0 : 1);
        }
        if (count.unique()) {
            return costOfUnique({board, tables.capturesOf(count.line), difficultyOf(pieces_, count.chance)});
        }
        if (count.solutions == 1 &&
            findOtherSolution(tables, count.line, {}, effort_, control_) == Status::Unsolvable) {
            const double difficulty = difficultyOfUnique(tables, count.line, effort_, control_);
            return costOfUnique({board, tables.capturesOf(count.line), difficulty});
        }
        return count.complete ? 1 + std::log2(count.solutions) : kUncountedCost;
    }

    double costOfUnique(SolvedBoard solved) {
        if (!plan_.level || pieces_ < plan_.pieces || levelOf(solved.board, solved.difficulty) == *plan_.level) {
            found_ = std::move(solved);
            return 0;
        }
        return std::min(1.5, distanceFromLevel(solved.board, solved.difficulty, *plan_.level) - 0.5);
    }

    const Plan& plan_;
    int pieces_;
    Random& random_;
    Budget& effort_;
    const Control& control_;
    double unsolvableCost_; ///< The cost of an unsolvable board on which no piece is isolated.
    std::vector<Cell> added_;
    std::optional<SolvedBoard> found_;
};

} // namespace

std::optional<SolvedBoard> annealSketch(const Plan& plan, int pieces, Random& random, Budget& effort,
                                        const Control& control) {
    return Annealer(plan, pieces, random, effort, control).fill();
}

} // namespace pw::chess::engine
