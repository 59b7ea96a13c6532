// `generate`: grows boards backwards from the survivor, taking back one capture at a time. What is left of a unique
// puzzle after a winning capture is unique too, so only unique boards are grown further.
#include "core/chess/detail/rating.h"
#include "core/chess/detail/rivals.h"
#include "core/chess/detail/win_graph.h"
#include "core/chess/solver.h"
#include "core/common/error.h"
#include "core/common/random.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pw::chess {
namespace {

using namespace engine;

/// The ten pieces of a Solitaire Chess set, in the order of PieceType.
constexpr std::array<int, kPieceTypes> kPiecesInSet{1, 1, 2, 2, 2, 2};
constexpr int kPiecesPerSet = 8;
constexpr int kTriesPerStep = 40;
/// How many unique boards a step chooses among, when it aims at a level.
constexpr int kChoicesPerStep = 4;
constexpr Work kWorkPerTry = 30;
constexpr Work kWorkPerBoard = 20'000'000;
constexpr Work kRatingWork = 5'000'000;

/// A board with its only solution.
struct Draft {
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

class Grower {
public:
    Grower(const Recipe& recipe, const Control& control) : recipe_(recipe), control_(control), random_(recipe.seed) {}

    /// A board unlike those before it, unless the work for one runs out or the control stops.
    std::optional<Board> next() {
        Budget effort(kWorkPerBoard, control_);
        std::vector<Draft> drafts;
        int setbacks = 0;
        while (effort.spend(kWorkPerTry)) {
            if (drafts.empty()) {
                drafts.push_back(survivor());
                setbacks = 0;
            }
            std::optional<Draft> grown = grow(drafts.back(), effort);
            if (!grown) {
                // The longer a stem fails to bear, the further it is cut back.
                const int cut = random_.between(1, 2 + setbacks++ / 4);
                drafts.resize(std::max<std::ptrdiff_t>(0, std::ssize(drafts) - cut));
            } else if (grown->pieces() < recipe_.pieces) {
                drafts.push_back(std::move(*grown));
            } else {
                made_.insert(grown->board.pieces);
                return std::move(grown->board);
            }
        }
        return std::nullopt;
    }

private:
    Draft survivor() {
        Board board{.size = recipe_.size, .rules = recipe_.rules};
        const bool melee = recipe_.rules == Rules::Melee;
        // White opens, so White makes the last capture when the number of captures is odd.
        const Side side = melee && recipe_.pieces % 2 == 1 ? Side::Black : Side::White;
        const Cell square{random_.between(1, board.size.rows), random_.between(1, board.size.columns)};
        board.place({square, recipe_.rules == Rules::Solo ? PieceType::King : drawType(board), side});
        board.toMove = melee ? opposite(side) : side;
        return {board};
    }

    /// Draws from what is left of a few sets, since pawns and knights would otherwise crowd out the rest.
    PieceType drawType(const Board& board) {
        const int sets = (recipe_.pieces + kPiecesPerSet - 1) / kPiecesPerSet;
        std::vector<PieceType> box;
        for (int index = 0; index < kPieceTypes; ++index) {
            const auto type = static_cast<PieceType>(index);
            if (type != PieceType::King || recipe_.rules != Rules::Solo) {
                box.insert(box.end(), sets * kPiecesInSet[index] - std::ranges::count(board.pieces, type, &Piece::type),
                           type);
            }
        }
        return random_.pick(box);
    }

    /// Every capture that could have led to the draft.
    Line possibleLastCaptures(const Draft& draft) const {
        const Board& board = draft.board;
        Line captures;
        for (const Piece& piece : draft.board.pieces) {
            if ((board.rules == Rules::Melee && piece.side == board.toMove) ||
                (board.rules == Rules::Solo && capturesBy(piece.square, draft.solution) == kSoloCaptures)) {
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
    std::optional<Draft> takeBack(Draft draft, const Capture& capture) {
        Board& board = draft.board;
        const Side side = board.at(capture.to)->side;
        const PieceType victim = drawType(board);
        board.place({capture.from, capture.piece, side});
        board.place({capture.to, victim, board.toMove});
        board.toMove = side;
        if (whyIllegal(board, capture)) {
            return std::nullopt;
        }
        draft.solution.insert(draft.solution.begin(), capture);
        return draft;
    }

    /// Whether the draft is unique and, if it is finished, new and of the right level. Rates it on the way.
    bool passes(Draft& draft, Budget& effort) const {
        const bool finished = draft.pieces() == recipe_.pieces;
        if (finished && made_.contains(draft.board.pieces)) {
            return false;
        }
        const Layout layout(draft.board);
        const Moves solution = layout.movesOf(draft.solution);
        if (findRival(layout, solution, effort, control_) != Status::Unsolvable) {
            return false;
        }
        if (!recipe_.level) {
            return true;
        }
        Budget budget(kRatingWork, control_);
        const WinGraph graph(layout, {solution}, budget);
        effort.spend(budget.spent() / draft.pieces());
        if (!graph.complete()) {
            return false;
        }
        draft.difficulty = difficultyOf(draft.pieces(), graph.chance());
        return !finished || levelOf(draft.board, draft.difficulty) == *recipe_.level;
    }

    /// How far a rated draft is from the middle of the level asked for.
    double miss(const Draft& draft) const {
        return std::abs(gradeOf(draft.pieces(), draft.difficulty) - (static_cast<int>(*recipe_.level) + 0.5));
    }

    /// The draft with one piece more.
    std::optional<Draft> grow(const Draft& draft, Budget& effort) {
        const Line captures = possibleLastCaptures(draft);
        std::optional<Draft> best;
        int choices = recipe_.level ? kChoicesPerStep : 1;
        for (int tries = 0; tries < kTriesPerStep && choices > 0 && !captures.empty() && effort.spend(kWorkPerTry);
             ++tries) {
            std::optional<Draft> grown = takeBack(draft, random_.pick(captures));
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
        std::optional<Board> board = grower.next();
        if (board) {
            boards.push_back(std::move(*board));
            control.report(static_cast<double>(boards.size()) / recipe.count);
        } else if (control.stopped()) {
            break;
        } else {
            throw Error(shortfall(recipe, boards.size()));
        }
    }
    return boards;
}

} // namespace pw::chess
