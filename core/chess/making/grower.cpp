#include "core/chess/making/grower.h"

#include "core/chess/analysis/rating.h"
#include "core/chess/making/filler.h"
#include "core/chess/making/rivals.h"
#include "core/chess/solving/possible_captures.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr int kTriesPerStep = 12;
/// How many unique boards a step chooses among, when it aims at a level.
constexpr int kChoicesPerStep = 3;
/// A sketch is filled to this many pieces in one go, if need be. Growing is the quicker way to more.
constexpr int kMostFilled = 9;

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
    Grower(const Plan& plan, std::uint64_t seed, Work patience, const BoardSet& unwanted, const Control& control)
        : plan_(plan), unwanted_(unwanted), control_(control), random_(seed), effort_(patience, control) {}

    std::optional<SolvedBoard> run() {
        std::vector<SolvedBoard> stem;
        int setbacks = 0;
        int mostPieces = 0;
        while (effort_.spend(plan_.pieces * plan_.pieces)) {
            setbacks = stem.empty() ? 0 : setbacks;
            std::optional<SolvedBoard> grown = stem.empty() ? root() : grow(stem.back());
            if (!grown) {
                // The longer a stem fails to bear, the further it is cut back.
                const int cut = random_.between(1, 2 + setbacks++ / 2);
                stem.resize(std::max<std::ptrdiff_t>(0, std::ssize(stem) - cut));
            } else if (grown->pieces() < plan_.pieces) {
                if (grown->pieces() > mostPieces) {
                    mostPieces = grown->pieces();
                    control_.report(static_cast<double>(mostPieces) / plan_.pieces);
                }
                stem.push_back(std::move(*grown));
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
        const int fewest = std::min(plan_.pieces, std::max(kMostFilled, given + 2));
        const int pieces = std::min(plan_.pieces, fewest + random_.between(0, roots_++));
        return fillSketch(plan_, pieces, random_, effort_, control_);
    }

    std::optional<SolvedBoard> survivor() {
        Board board = plan_.sketch;
        const bool melee = board.rules == Rules::Melee;
        // The side that opens makes the last capture when the number of captures is odd.
        const Side side = !melee ? Side::White : plan_.pieces % 2 == 0 ? board.toMove : opposite(board.toMove);
        const Cell square{random_.between(1, board.size.rows), random_.between(1, board.size.columns)};
        const std::optional<Piece> piece = board.rules == Rules::Solo && plan_.box.holds(PieceType::King)
                                               ? Piece{square, PieceType::King}
                                               : plan_.box.draw(board, square, side, random_);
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
            // A given piece has to stay, so it can only have been taken by its like.
            return board.rules != Rules::Melee && plan_.box.offers(board, piece);
        }
        return board.rules != Rules::Melee || piece.side != board.toMove;
    }

    /// Every capture that could have led to the board.
    Line possibleLastCaptures(const SolvedBoard& solved) const {
        const Board& board = solved.board;
        Line captures;
        for (const Piece& piece : board.pieces) {
            if (!mayHaveCaptured(solved, piece)) {
                continue;
            }
            Piece earlier = piece;
            for (earlier.square.row = 1; earlier.square.row <= board.size.rows; ++earlier.square.row) {
                for (earlier.square.column = 1; earlier.square.column <= board.size.columns; ++earlier.square.column) {
                    if (reaches(earlier, piece.square, board.rules) && board.at(earlier.square) == nullptr &&
                        PieceBox::suits(board.size, earlier)) {
                        captures.push_back({piece.type, earlier.square, piece.square});
                    }
                }
            }
        }
        return captures;
    }

    /// Nothing if the capture would have been blocked, or no piece is left to be its victim.
    std::optional<SolvedBoard> takeBack(SolvedBoard solved, const Capture& capture) {
        Board& board = solved.board;
        const bool melee = board.rules == Rules::Melee;
        const Side side = melee ? opposite(board.toMove) : Side::White;
        const Piece* given = plan_.sketch.at(capture.to);
        const std::optional<Piece> victim =
            given != nullptr ? *given : plan_.box.draw(board, capture.to, melee ? board.toMove : side, random_);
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

    /// How many captures the board could ever see.
    int contactsOn(const Board& board) {
        const RuleTables tables(board);
        effort_.spend(tables.cost());
        const PossibleCaptures possible(tables, tables.start());
        int contacts = 0;
        for (const Square square : Squares{tables.start().occupied()}) {
            contacts += countOf(possible.exits(square));
        }
        return contacts;
    }

    /// Takes back a few captures at random. The result with the fewest contacts is the likeliest to be unique.
    std::optional<SolvedBoard> quietestOf(int samples, const SolvedBoard& solved, const Line& captures) {
        std::optional<SolvedBoard> quietest;
        int fewest = 0;
        for (int sample = 0; sample < samples; ++sample) {
            if (std::optional<SolvedBoard> grown = takeBack(solved, random_.pick(captures))) {
                const int contacts = samples == 1 ? 0 : contactsOn(grown->board);
                if (!quietest || contacts < fewest) {
                    quietest = std::move(grown);
                    fewest = contacts;
                }
            }
        }
        return quietest;
    }

    /// Whether the board is unique, on course for the level and, if it is finished, new.
    bool passes(SolvedBoard& solved) {
        if (unwanted_.contains(solved.board.pieces)) {
            return false;
        }
        const RuleTables tables(solved.board);
        effort_.spend(tables.cost());
        const Moves solution = tables.movesOf(solved.solution);
        Refuted cleared;
        cleared.add(solution.front());
        if (findRival(tables, solution, cleared, effort_, control_) != Status::Unsolvable) {
            return false;
        }
        if (plan_.level || solved.pieces() == plan_.pieces) {
            solved.difficulty = difficultyOfUnique(tables, solution, effort_, control_);
        }
        return !plan_.level || isOnCourse(solved);
    }

    /// A board may stray from the level by as much as the pieces still to come are likely to make up.
    bool isOnCourse(const SolvedBoard& solved) const {
        const int toCome = plan_.pieces - solved.pieces();
        const bool tooEarlyToTell = toCome > 0 && solved.pieces() < 7;
        return tooEarlyToTell || levelOf(solved.board, solved.difficulty) == *plan_.level ||
               miss(solved) < 0.5 + 2.0 * toCome / solved.pieces();
    }

    double miss(const SolvedBoard& solved) const { return missOf(solved.board, solved.difficulty, *plan_.level); }

    /// The board with one piece more.
    std::optional<SolvedBoard> grow(const SolvedBoard& solved) {
        const Line captures = possibleLastCaptures(solved);
        if (captures.empty()) {
            return std::nullopt;
        }
        // Quiet boards are duller, so they are favoured only as far as size or a long search calls for it.
        const int samples = 1 + 2 * std::max(0, plan_.pieces - 8) + static_cast<int>(effort_.spent() / 10'000'000);
        int choices = plan_.level ? kChoicesPerStep : 1;
        std::optional<SolvedBoard> best;
        for (int tries = 0; tries < kTriesPerStep && choices > 0 && !effort_.exhausted(); ++tries) {
            std::optional<SolvedBoard> grown = quietestOf(samples, solved, captures);
            if (grown && passes(*grown)) {
                --choices;
                if (!best || miss(*grown) < miss(*best)) {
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

std::optional<SolvedBoard> growBoard(const Plan& plan, std::uint64_t seed, Work patience, const BoardSet& unwanted,
                                     const Control& control) {
    return Grower(plan, seed, patience, unwanted, control).run();
}

} // namespace pw::chess::engine
