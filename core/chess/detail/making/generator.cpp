// `generate`: grows boards backwards from the survivor, taking back one capture at a time. What is left of a unique
// puzzle after a winning capture is unique too, so only unique boards are grown further.
#include "core/chess/detail/making/rivals.h"
#include "core/chess/detail/solving/possible_captures.h"
#include "core/chess/detail/studying/rating.h"
#include "core/chess/detail/studying/win_graph.h"
#include "core/chess/solver.h"
#include "core/common/error.h"
#include "core/common/random.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pw::chess {
namespace {

using namespace engine;

constexpr int kTriesPerStep = 12;
/// How many unique boards a step chooses among, when it aims at a level.
constexpr int kChoicesPerStep = 3;
constexpr Work kRatingWork = 5'000'000;

/// How long to look for one board: several seconds for the largest, and far less where there is little to try.
Work patienceFor(Work pieces) {
    return std::min<Work>(20'000'000, 5000 * pieces * pieces * pieces);
}

/// The pieces that a board draws from, which keeps the weak ones from crowding out the rest. They come in Solitaire
/// Chess sets of ten; for larger boards, which are seldom unique otherwise, a set has up to eight pawns, as in chess.
std::vector<PieceType> boxFor(const Recipe& recipe) {
    const int kings = recipe.rules == Rules::Solo ? 0 : 1;
    const std::array<int, kPieceTypes> set{kings, 1, 2, 2, 2, std::clamp(recipe.pieces - 6, 2, 8)};
    const int sets = (recipe.pieces + 6) / 7;
    std::vector<PieceType> box;
    for (int type = 0; type < kPieceTypes; ++type) {
        box.insert(box.end(), sets * set[type], static_cast<PieceType>(type));
    }
    return box;
}

/// A board with its only solution.
struct SolvedBoard {
    Board board;
    Line solution;
    double difficulty = 0; ///< Worked out only when a level is asked for.

    int pieces() const { return static_cast<int>(board.pieces.size()); }
};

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

/// How many captures the board could ever see.
int contactsOn(const Board& board) {
    const RuleTables tables(board);
    const PossibleCaptures possible(tables, tables.start());
    int contacts = 0;
    for (const Square square : Squares{tables.start().occupied()}) {
        contacts += countOf(possible.exits(square));
    }
    return contacts;
}

class Grower {
public:
    Grower(const Recipe& recipe, const Control& control)
        : recipe_(recipe), control_(control), box_(boxFor(recipe)), random_(recipe.seed) {}

    /// A board unlike those before it, unless the work for one runs out or the control stops.
    std::optional<Board> next(const Control& progress) {
        Budget effort(patienceFor(recipe_.pieces), control_);
        std::vector<SolvedBoard> stem;
        int setbacks = 0;
        int mostPieces = 0;
        while (effort.spend(recipe_.pieces)) {
            if (stem.empty()) {
                stem.push_back(survivor());
                setbacks = 0;
            }
            std::optional<SolvedBoard> grown = grow(stem.back(), effort);
            if (!grown) {
                // The longer a stem fails to bear, the further it is cut back.
                const int cut = random_.between(1, 2 + setbacks++ / 2);
                stem.resize(std::max<std::ptrdiff_t>(0, std::ssize(stem) - cut));
            } else if (grown->pieces() < recipe_.pieces) {
                if (grown->pieces() > mostPieces) {
                    mostPieces = grown->pieces();
                    progress.report(static_cast<double>(mostPieces) / recipe_.pieces);
                }
                stem.push_back(std::move(*grown));
            } else {
                progress.report(1);
                made_.insert(grown->board.pieces);
                return std::move(grown->board);
            }
        }
        return std::nullopt;
    }

private:
    SolvedBoard survivor() {
        Board board{.size = recipe_.size, .rules = recipe_.rules};
        const bool melee = recipe_.rules == Rules::Melee;
        // White opens, so White makes the last capture when the number of captures is odd.
        const Side side = melee && recipe_.pieces % 2 == 1 ? Side::Black : Side::White;
        const Cell square{random_.between(1, board.size.rows), random_.between(1, board.size.columns)};
        board.place({square, recipe_.rules == Rules::Solo ? PieceType::King : drawType(board), side});
        board.toMove = melee ? opposite(side) : side;
        return {board};
    }

    PieceType drawType(const Board& board) {
        std::vector<PieceType> left = box_;
        for (const Piece& piece : board.pieces) {
            if (const auto taken = std::ranges::find(left, piece.type); taken != left.end()) {
                left.erase(taken);
            }
        }
        return random_.pick(left);
    }

    /// Every capture that could have led to the board.
    Line possibleLastCaptures(const SolvedBoard& solved) const {
        const Board& board = solved.board;
        Line captures;
        for (const Piece& piece : solved.board.pieces) {
            if ((board.rules == Rules::Melee && piece.side == board.toMove) ||
                (board.rules == Rules::Solo && capturesBy(piece.square, solved.solution) == kSoloCaptures)) {
                continue;
            }
            Piece earlier = piece;
            for (earlier.square.row = 1; earlier.square.row <= board.size.rows; ++earlier.square.row) {
                for (earlier.square.column = 1; earlier.square.column <= board.size.columns; ++earlier.square.column) {
                    if (reaches(earlier, piece.square, board.rules) && board.at(earlier.square) == nullptr) {
                        captures.push_back({piece.type, earlier.square, piece.square});
                    }
                }
            }
        }
        return captures;
    }

    /// Nothing if the capture would have been blocked.
    std::optional<SolvedBoard> takeBack(SolvedBoard solved, const Capture& capture) {
        Board& board = solved.board;
        const Side side = board.at(capture.to)->side;
        const PieceType victim = drawType(board);
        board.place({capture.from, capture.piece, side});
        board.place({capture.to, victim, board.toMove});
        board.toMove = side;
        if (whyIllegal(board, capture)) {
            return std::nullopt;
        }
        solved.solution.insert(solved.solution.begin(), capture);
        return solved;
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
    bool passes(SolvedBoard& solved, Budget& effort) const {
        if (made_.contains(solved.board.pieces)) {
            return false;
        }
        const RuleTables tables(solved.board);
        const Moves solution = tables.movesOf(solved.solution);
        if (recipe_.level) {
            // The rating is true only if the solved is unique, but it is the cheaper test of the two.
            Budget budget(kRatingWork, control_);
            const WinGraph graph(tables, {solution}, budget);
            effort.spend(budget.spent() / solved.pieces());
            if (!graph.complete()) {
                return false;
            }
            solved.difficulty = difficultyOf(solved.pieces(), graph.chance());
            if (!isOnCourse(solved)) {
                return false;
            }
        }
        return findRival(tables, solution, effort, control_) == Status::Unsolvable;
    }

    /// A board may stray from the level by as much as the pieces still to come are likely to make up.
    bool isOnCourse(const SolvedBoard& solved) const {
        const int toCome = recipe_.pieces - solved.pieces();
        const bool tooEarlyToTell = toCome > 0 && solved.pieces() < 7;
        return tooEarlyToTell || levelOf(solved.board, solved.difficulty) == *recipe_.level ||
               miss(solved) < 0.5 + 2.0 * toCome / solved.pieces();
    }

    /// How far a rated board is from the middle of the level asked for.
    double miss(const SolvedBoard& solved) const {
        return std::abs(gradeOf(solved.board, solved.difficulty) - (static_cast<int>(*recipe_.level) + 0.5));
    }

    /// The board with one piece more.
    std::optional<SolvedBoard> grow(const SolvedBoard& solved, Budget& effort) {
        const Line captures = possibleLastCaptures(solved);
        if (captures.empty()) {
            return std::nullopt;
        }
        // Quiet boards are duller, so they are favoured only as far as size or a long search calls for it.
        const int samples = 1 + 2 * std::max(0, recipe_.pieces - 8) + static_cast<int>(effort.spent() / 1'000'000);
        int choices = recipe_.level ? kChoicesPerStep : 1;
        std::optional<SolvedBoard> best;
        for (int tries = 0; tries < kTriesPerStep && choices > 0 && effort.spend(samples * solved.pieces()); ++tries) {
            std::optional<SolvedBoard> grown = quietestOf(samples, solved, captures);
            if (grown && passes(*grown, effort)) {
                --choices;
                if (!best || miss(*grown) < miss(*best)) {
                    best = std::move(grown);
                }
            }
        }
        return best;
    }

    const Recipe& recipe_;
    const Control& control_;
    std::vector<PieceType> box_;
    Random random_;
    std::set<std::vector<Piece>> made_;
};

void requireInRange(const Recipe& recipe) {
    const Size size = recipe.size;
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > kMaxSide) {
        throw Error("a chess board is 1×1 to " + toText(Size{kMaxSide, kMaxSide}) + ", not " + toText(size));
    }
    if (recipe.pieces < 2 || recipe.pieces > kMaxPieces) {
        throw Error("a generated board has 2 to " + std::to_string(kMaxPieces) + " pieces, not " +
                    std::to_string(recipe.pieces));
    }
    if (recipe.pieces > size.cells()) {
        throw Error(std::to_string(recipe.pieces) + " pieces do not fit on a " + toText(size) + " board");
    }
    if (recipe.pieces == 2 && recipe.level.value_or(Difficulty::Easy) != Difficulty::Easy) {
        throw Error("two pieces leave nothing to choose, so such a board is always easy");
    }
    if (recipe.count < 1) {
        throw Error("the number of boards must be at least 1, not " + std::to_string(recipe.count));
    }
}

std::string shortfall(const Recipe& recipe, std::size_t found) {
    const std::string level =
        recipe.level ? std::string(kDifficultyNames[static_cast<std::size_t>(*recipe.level)]) + ' ' : "";
    const std::string boards =
        level + toText(recipe.size) + " boards with " + std::to_string(recipe.pieces) + " pieces and one solution";
    if (found > 0) {
        return "only " + std::to_string(found) + " of " + std::to_string(recipe.count) + " different " + boards +
               " were found; ask for fewer, or for a larger board";
    }
    return "no " + boards + " were found; try " + (recipe.level ? "another difficulty, " : "") +
           "fewer pieces or another size";
}

} // namespace

std::vector<Board> generate(const Recipe& recipe, const Control& control) {
    requireInRange(recipe);
    Grower grower(recipe, control);
    std::vector<Board> boards;
    while (std::ssize(boards) < recipe.count) {
        const auto made = static_cast<double>(boards.size());
        std::optional<Board> board = grower.next(control.part(made / recipe.count, (made + 1) / recipe.count));
        if (board) {
            boards.push_back(std::move(*board));
        } else if (control.stopped()) {
            break;
        } else {
            throw Error(shortfall(recipe, boards.size()));
        }
    }
    return boards;
}

} // namespace pw::chess
