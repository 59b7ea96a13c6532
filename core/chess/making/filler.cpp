#include "core/chess/making/filler.h"

#include "core/chess/analysis/rating.h"
#include "core/chess/making/rivals.h"
#include "core/chess/making/tally.h"
#include "core/chess/solving/possible_captures.h"

#include <algorithm>
#include <cmath>

namespace pw::chess::engine {
namespace {

// A board's flaw is 0 if it will do, under 2 for the wrong level, 2 with two solutions, and 1 more for each doubling.
constexpr int kMostCounted = 128;
constexpr double kCountlessFlaw = 8.5;
constexpr double kFlawPerStranded = 2;
constexpr double kTemperature = 0.5;
constexpr int kStepsPerPiece = 400;
constexpr Work kTallyWork = 200'000;

class Filler {
public:
    Filler(const Plan& plan, int pieces, Random& random, Budget& effort, const Control& control)
        : plan_(plan),
          pieces_(pieces),
          random_(random),
          effort_(effort),
          control_(control),
          // Sketches differ in whether it is better to come from too many solutions or from none.
          lostFlaw_(random.between(2, 9)) {}

    std::optional<SolvedBoard> fill() {
        Board board = plan_.sketch;
        if (!scatter(board)) {
            return std::nullopt;
        }
        double flaw = flawOf(board, kCountlessFlaw);
        for (auto steps = kStepsPerPiece * std::ssize(added_); steps > 0 && !found_ && !effort_.exhausted(); --steps) {
            Cell& square = added_[random_.below(static_cast<int>(added_.size()))];
            Board changed = board;
            const std::optional<Cell> moved = alter(changed, square);
            // The limit is drawn first, so that counting can end as soon as it is passed.
            const double limit = flaw - kTemperature * std::log(1 - random_.share());
            if (const double now = moved ? flawOf(changed, limit) : HUGE_VAL; now <= limit) {
                flaw = now;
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
            const bool black = melee && whites >= Plan::shareOf(Side::White, board.toMove, pieces_);
            const Cell square = vacantSquare(board);
            if (const auto piece = plan_.box.draw(board, square, black ? Side::Black : Side::White, random_)) {
                board.place(*piece);
                added_.push_back(square);
            }
        }
        return !effort_.exhausted() && !hasUnevenSides(board);
    }

    /// Moves or changes the piece on `square`, or both, and says where it now is.
    std::optional<Cell> alter(Board& board, Cell square) {
        std::optional<Piece> piece = *board.at(square);
        board.remove(square);
        const int choice = random_.below(4);
        piece->square = choice == 0 ? square : vacantSquare(board);
        if (choice < 3) {
            piece = plan_.box.draw(board, piece->square, piece->side, random_);
        }
        if (!piece || !PieceBox::suits(board.size, *piece)) {
            return std::nullopt;
        }
        board.place(*piece);
        return piece->square;
    }

    /// A flaw above `limit` may be given as any other that is. Keeps a board that has none.
    double flawOf(const Board& board, double limit) {
        const RuleTables tables(board);
        effort_.spend(tables.cost());
        if (const int left = PossibleCaptures(tables, tables.start()).fewestLeft(); left > 1) {
            return lostFlaw_ + kFlawPerStranded * (left - 1);
        }
        const int most = static_cast<int>(std::clamp<double>(std::exp2(limit - 1), 1, kMostCounted));
        Budget budget(kTallyWork, control_);
        const Tally tally = tallyUpTo(most, tables, budget);
        effort_.spend(budget.spent());
        if (tally.solutions == 0) {
            return lostFlaw_ + (tally.complete ? 0 : 1);
        }
        if (tally.unique()) {
            return flawOfUnique({board, tables.capturesOf(tally.line), difficultyOf(pieces_, tally.chance)});
        }
        if (tally.solutions == 1 && findRival(tables, tally.line, {}, effort_, control_) == Status::Unsolvable) {
            const double difficulty = difficultyOfUnique(tables, tally.line, effort_, control_);
            return flawOfUnique({board, tables.capturesOf(tally.line), difficulty});
        }
        return tally.complete ? 1 + std::log2(tally.solutions) : kCountlessFlaw;
    }

    double flawOfUnique(SolvedBoard solved) {
        if (!plan_.level || pieces_ < plan_.pieces || levelOf(solved.board, solved.difficulty) == *plan_.level) {
            found_ = std::move(solved);
            return 0;
        }
        return std::min(1.5, missOf(solved.board, solved.difficulty, *plan_.level) - 0.5);
    }

    const Plan& plan_;
    int pieces_;
    Random& random_;
    Budget& effort_;
    const Control& control_;
    double lostFlaw_; ///< That of a board with no solution, although no piece is plainly stranded.
    std::vector<Cell> added_;
    std::optional<SolvedBoard> found_;
};

} // namespace

std::optional<SolvedBoard> fillSketch(const Plan& plan, int pieces, Random& random, Budget& effort,
                                      const Control& control) {
    return Filler(plan, pieces, random, effort, control).fill();
}

} // namespace pw::chess::engine
