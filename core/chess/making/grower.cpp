// Grows a board backwards, undoing one capture at a time. A unique puzzle is still unique after a winning capture, so
// only unique boards need to be grown further. It starts from one piece, or from the sketch made unique.
#include "core/chess/analysis/rating.h"
#include "core/chess/making/construction.h"
#include "core/chess/making/uniqueness.h"
#include "core/chess/solving/possible_captures.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr int kTriesPerStep = 12;
/// How many unique boards a step chooses among, when it aims at a level.
constexpr int kChoicesPerStep = 3;
/// Annealing aims at this many pieces, unless the sketch needs more. Growing is faster above that.
constexpr int kMaxAnnealedPieces = 9;

int capturesBy(Cell square, const Line& line) {
    int captures = 0;
    for (const Capture& capture : line) {
        if (capture.from == square) {
            square = capture.to;
            ++captures;
        } else if (capture.to == square) {
            break;
        }
    }
    return captures;
}

class Grower {
public:
    Grower(const Plan& plan, std::uint64_t seed, Work workLimit, const BoardSet& unwanted, const Control& control)
        : plan_(plan), unwanted_(unwanted), control_(control), random_(seed), effort_(workLimit, control) {}

    std::optional<SolvedBoard> run() {
        std::vector<SolvedBoard> path;
        int failures = 0;
        int mostPieces = 0;
        while (effort_.spend(plan_.pieces * plan_.pieces)) {
            failures = path.empty() ? 0 : failures;
            std::optional<SolvedBoard> grown = path.empty() ? root() : grow(path.back());
            if (!grown) {
                // Backtracks further after each failure.
                const int cut = random_.between(1, 2 + failures++ / 2);
                path.resize(std::max<std::ptrdiff_t>(0, std::ssize(path) - cut));
            } else if (grown->pieces() < plan_.pieces) {
                if (grown->pieces() > mostPieces) {
                    mostPieces = grown->pieces();
                    control_.report(static_cast<double>(mostPieces) / plan_.pieces);
                }
                path.push_back(std::move(*grown));
            } else if (!control_.stopped()) {
                control_.report(1);
                return grown;
            }
        }
        return std::nullopt;
    }

private:
    std::optional<SolvedBoard> root() {
        const auto given = static_cast<int>(plan_.sketch.pieces.size());
        if (given == 0) {
            return survivor();
        }
        // Pieces that stand far apart need more to join them.
        const int fewest = std::min(plan_.pieces, std::max(kMaxAnnealedPieces, given + 2));
        const int pieces = std::min(plan_.pieces, fewest + random_.between(0, roots_++));
        return annealSketch(plan_, pieces, random_, effort_, control_);
    }

    std::optional<SolvedBoard> survivor() {
        Board board = plan_.sketch;
        const bool melee = board.rules == Rules::Melee;
        // The side that opens makes the last capture when the number of captures is odd.
        const Side side = !melee ? Side::White : plan_.pieces % 2 == 0 ? board.toMove : opposite(board.toMove);
        const Cell square{random_.between(1, board.size.rows), random_.between(1, board.size.columns)};
        const std::optional<Piece> piece = board.rules == Rules::Solo && plan_.pieceSet.contains(PieceType::King)
                                               ? Piece{square, PieceType::King}
                                               : plan_.pieceSet.pickRandom(board, square, side, random_);
        if (!piece) {
            return std::nullopt;
        }
        board.place(*piece);
        board.toMove = melee ? opposite(side) : board.toMove;
        return SolvedBoard{board};
    }

    bool mayHaveCaptured(const SolvedBoard& solved, const Piece& piece) const {
        const Board& board = solved.board;
        if (board.rules == Rules::Solo &&
            (piece.capturesMade > 0 || capturesBy(piece.square, solved.solution) == kSoloCaptures)) {
            return false;
        }
        if (plan_.sketch.at(piece.square) != nullptr) {
            // A piece of the sketch has to stay, so it can only have captured an identical piece.
            return board.rules != Rules::Melee && plan_.pieceSet.hasRemaining(board, piece);
        }
        return board.rules != Rules::Melee || piece.side != board.toMove;
    }

    /// Every capture that could have led to the board.
    Line possibleLastCaptures(const SolvedBoard& solved) const {
        const Board& board = solved.board;
        const std::vector<Cell> empty = board.emptySquares();
        Line captures;
        for (const Piece& piece : board.pieces) {
            if (!mayHaveCaptured(solved, piece)) {
                continue;
            }
            for (const Cell from : empty) {
                const Piece earlier{from, piece.type, piece.side};
                if (reaches(earlier, piece.square, board.rules) && PieceSet::isAllowedOnSquare(board.size, earlier)) {
                    captures.push_back({piece.type, from, piece.square});
                }
            }
        }
        return captures;
    }

    /// Nothing if the capture would have been blocked, or no piece is left to be its victim.
    std::optional<SolvedBoard> undoCapture(SolvedBoard solved, const Capture& capture) {
        Board& board = solved.board;
        const bool melee = board.rules == Rules::Melee;
        const Side side = melee ? opposite(board.toMove) : Side::White;
        const Piece* given = plan_.sketch.at(capture.to);
        const std::optional<Piece> victim =
            given != nullptr ? *given
                             : plan_.pieceSet.pickRandom(board, capture.to, melee ? board.toMove : side, random_);
        if (!victim) {
            return std::nullopt;
        }
        board.place({capture.from, capture.piece, side});
        board.place(*victim);
        board.toMove = melee ? side : board.toMove;
        if (whyIllegal(board, capture)) {
            return std::nullopt;
        }
        solved.solution.insert(solved.solution.begin(), capture);
        return solved;
    }

    /// The number of captures that could ever be made on the board.
    int possibleCaptureCount(const Board& board) {
        const RuleTables tables(board);
        effort_.spend(tables.cost());
        const PossibleCaptures possible(tables, tables.start());
        int possibleCount = 0;
        for (const Square square : Squares{tables.start().occupied()}) {
            possibleCount += countOf(possible.exits(square));
        }
        return possibleCount;
    }

    /// Undoes a few random captures, and keeps the board with the fewest possible captures: the likeliest to be unique.
    std::optional<SolvedBoard> sparsestOf(int samples, const SolvedBoard& solved, const Line& captures) {
        std::optional<SolvedBoard> sparsest;
        int fewest = 0;
        for (int sample = 0; sample < samples; ++sample) {
            if (std::optional<SolvedBoard> grown = undoCapture(solved, random_.pick(captures))) {
                const int possibleCount = samples == 1 ? 0 : possibleCaptureCount(grown->board);
                if (!sparsest || possibleCount < fewest) {
                    sparsest = std::move(grown);
                    fewest = possibleCount;
                }
            }
        }
        return sparsest;
    }

    /// Whether the board is new, unique, and near enough to the level. Sets its difficulty.
    bool passes(SolvedBoard& solved) {
        if (unwanted_.contains(solved.board.pieces)) {
            return false;
        }
        const RuleTables tables(solved.board);
        effort_.spend(tables.cost());
        const Moves solution = tables.movesOf(solved.solution);
        RefutedMoves refuted;
        refuted.add(solution.front());
        if (findOtherSolution(tables, solution, refuted, effort_, control_) != Status::Unsolvable) {
            return false;
        }
        if (plan_.level || solved.pieces() == plan_.pieces) {
            solved.difficulty = difficultyOfUnique(tables, solution, effort_, control_);
        }
        return !plan_.level || canReachLevel(solved);
    }

    /// An unfinished board may miss the level by as much as the remaining pieces are likely to correct.
    bool canReachLevel(const SolvedBoard& solved) const {
        const int toCome = plan_.pieces - solved.pieces();
        const bool tooEarlyToTell = toCome > 0 && solved.pieces() < 7;
        return tooEarlyToTell || levelOf(solved.board, solved.difficulty) == *plan_.level ||
               levelError(solved) < 0.5 + 2.0 * toCome / solved.pieces();
    }

    double levelError(const SolvedBoard& solved) const {
        return distanceFromLevel(solved.board, solved.difficulty, *plan_.level);
    }

    /// The board with one piece more.
    std::optional<SolvedBoard> grow(const SolvedBoard& solved) {
        const Line captures = possibleLastCaptures(solved);
        if (captures.empty()) {
            return std::nullopt;
        }
        // Boards with few captures are less interesting, so they are favoured only for many pieces or after a long
        // search.
        const int samples = 1 + 2 * std::max(0, plan_.pieces - 8) + static_cast<int>(effort_.spent() / 10'000'000);
        int choices = plan_.level ? kChoicesPerStep : 1;
        std::optional<SolvedBoard> best;
        for (int tries = 0; tries < kTriesPerStep && choices > 0 && !effort_.exhausted(); ++tries) {
            std::optional<SolvedBoard> grown = sparsestOf(samples, solved, captures);
            if (grown && passes(*grown)) {
                --choices;
                if (!best || levelError(*grown) < levelError(*best)) {
                    best = std::move(grown);
                }
            }
        }
        return best;
    }

    const Plan& plan_;
    const BoardSet& unwanted_;
    const Control& control_;
    Random random_;
    Budget effort_;
    int roots_ = 0; ///< How many times the sketch has been filled.
};

} // namespace

std::optional<SolvedBoard> growBoard(const Plan& plan, std::uint64_t seed, Work workLimit, const BoardSet& unwanted,
                                     const Control& control) {
    return Grower(plan, seed, workLimit, unwanted, control).run();
}

} // namespace pw::chess::engine
