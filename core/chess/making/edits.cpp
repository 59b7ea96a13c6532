// `suggest`: finds the single edits that leave a board with one solution.
#include "core/chess/analysis/rating.h"
#include "core/chess/making/making.h"
#include "core/chess/making/uniqueness.h"
#include "core/chess/solving/portfolio.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "core/common/random.h"

#include <cmath>
#include <numeric>

namespace pw::chess {
namespace {

using namespace engine;

/// For all the edits together: a few seconds on one core.
constexpr Work kTotalWork = 200'000'000;

/// Under melee, one more edit can even the sides.
constexpr double kUnevenDistance = 8;

/// Edits are tried in passes with growing budgets, so that one hard edit cannot use up the budget for the easy ones.
struct Pass {
    Work work = 0; ///< For one edit.
    bool usesSat = false;
};
constexpr std::array kPasses{Pass{20'000, false}, Pass{300'000, false}, Pass{20'000'000, true}};

/// A piece is taken off the board, or put on it, or both.
struct Edit {
    std::optional<Piece> taken;
    std::optional<Piece> put;

    Board appliedTo(Board board) const {
        if (taken) {
            board.remove(taken->square);
        }
        if (put) {
            board.place(*put);
        }
        return board;
    }
};

/// Every piece that could be put on the square of `like`. Colour counts only under melee.
std::vector<Piece> piecesLike(Piece like, Rules rules) {
    std::vector<Piece> pieces;
    for (int sides = rules == Rules::Melee ? 2 : 1; sides > 0; --sides, like.side = opposite(like.side)) {
        for (int type = 0; type < kPieceTypes; ++type) {
            like.type = static_cast<PieceType>(type);
            pieces.push_back(like);
        }
    }
    return pieces;
}

/// The smallest changes come first.
std::vector<Edit> everyEdit(const Board& board) {
    std::vector<Edit> edits;
    for (const Piece& piece : board.pieces) {
        if (board.pieces.size() > 2) {
            edits.push_back({piece, std::nullopt});
        }
        for (const Piece& other : piecesLike(piece, board.rules)) {
            if (other != piece && board.pieces.size() > 1) {
                edits.push_back({piece, other});
            }
        }
    }
    std::vector<Cell> vacant = board.emptySquares();
    // If the budget runs out, the squares that were tried should not all be in one corner.
    Random(0).shuffle(vacant);
    for (const Cell square : vacant) {
        for (const Piece& added : piecesLike({square}, board.rules)) {
            if (board.pieces.size() < kMaxPieces) {
                edits.push_back({std::nullopt, added});
            }
        }
        for (const Piece& piece : board.pieces) {
            if (board.pieces.size() > 1) {
                edits.push_back({piece, Piece{square, piece.type, piece.side, piece.capturesMade}});
            }
        }
    }
    return edits;
}

/// With no difficulty, it is a near miss and has no outcome.
Suggestion suggestionOf(const Board& board, const Edit& edit, std::optional<double> difficulty) {
    const auto name = [&](const Piece& piece) {
        if (board.rules != Rules::Melee) {
            return wordFor(piece.type);
        }
        return piece.side == Side::White ? msg("white {}", wordFor(piece.type)) : msg("black {}", wordFor(piece.type));
    };
    const auto square = [&](const Piece& piece) { return squareName(piece.square, board.notation); };
    Board edited = edit.appliedTo(board);
    Suggestion suggestion{.outcome = difficulty ? msg("one solution, {}", wordFor(levelOf(edited, *difficulty))) : "",
                          .cells = {(edit.taken ? edit.taken : edit.put)->square}};
    if (!edit.taken) {
        suggestion.edit = msg("add a {} on {}", name(*edit.put), square(*edit.put));
    } else if (!edit.put) {
        suggestion.edit = msg("remove the {} on {}", name(*edit.taken), square(*edit.taken));
    } else if (edit.put->square == edit.taken->square) {
        suggestion.edit = msg("change the {} on {} to a {}", name(*edit.taken), square(*edit.taken), name(*edit.put));
    } else {
        suggestion.edit = msg("move the {} on {} to {}", name(*edit.taken), square(*edit.taken), square(*edit.put));
        suggestion.cells.push_back(edit.put->square);
    }
    suggestion.position = AnyValue::of(std::move(edited));
    return suggestion;
}

struct Trial {
    bool decided = false;
    std::optional<double> difficulty; ///< Only for a unique board.
    Work work = 0;
    SolutionCount count;
};

/// How far a board that is not unique seems to be from it.
double distanceOf(const Board& board, const SolutionCount& count) {
    const Line captures = legalCaptures(board);
    if (!count.complete) { // There may be any number more, and fewer captures mean fewer solutions.
        return 6 + 0.3 * std::log2(1 + count.solutions) + 0.5 * static_cast<double>(captures.size());
    }
    if (count.solutions > 0) {
        return std::log2(count.solutions);
    }
    // The sets of pieces that no capture joins yet.
    std::vector<int> sets(board.pieces.size());
    std::iota(sets.begin(), sets.end(), 0);
    const auto setOf = [&](Cell square) { return sets[board.at(square) - board.pieces.data()]; };
    double distance = 2.0 * static_cast<double>(sets.size()) - 0.01 * static_cast<double>(captures.size());
    for (const Capture& capture : captures) {
        if (const int from = setOf(capture.from), to = setOf(capture.to); from != to) {
            std::ranges::replace(sets, from, to);
            distance -= 2;
        }
    }
    return distance;
}

Trial bySearch(const RuleTables& tables, int mostSolutions, Budget& effort) {
    const SolutionCount count = countSolutions(mostSolutions, tables, effort);
    return {.decided = count.complete || count.solutions > 1,
            .difficulty =
                count.unique() ? std::optional(difficultyOf(tables.start().pieces(), count.chance)) : std::nullopt,
            .count = count};
}

Trial bySat(const RuleTables& tables, Budget& effort, const Control& control) {
    const SearchResult first = PortfolioSolver(tables, effort, control).decide(tables.start());
    if (first.status != Status::Solved) {
        return {first.status == Status::Unsolvable};
    }
    const Status other = findOtherSolution(tables, first.line, {}, effort, control);
    if (other != Status::Unsolvable) {
        return {other == Status::Solved};
    }
    const double difficulty = difficultyOfUnique(tables, first.line, effort, control);
    return control.stopped() ? Trial{} : Trial{true, difficulty};
}

Trial tryBoard(const Board& board, Pass pass, int mostSolutions, const Control& control) {
    if (hasUnevenSides(board)) {
        return {true};
    }
    const RuleTables tables(board);
    Budget effort(pass.work, control);
    Trial trial = pass.usesSat ? bySat(tables, effort, control) : bySearch(tables, mostSolutions, effort);
    trial.work = effort.spent() + tables.cost();
    return trial;
}

} // namespace

bool suggestEdits(const Board& board, SuggestionList& list, const Control& control) {
    std::vector<Edit> open = everyEdit(board);
    const std::size_t edits = open.size();
    std::size_t decided = 0;
    constexpr int kMostCounted = 100;
    const int mostSolutions = list.nearMisses() != nullptr ? kMostCounted : 1;
    Work spent = 0;
    const auto hasBudget = [&] { return spent < kTotalWork && !control.stopped(); };
    for (const Pass pass : std::span(kPasses).first(list.options().quick ? 1 : kPasses.size())) {
        std::vector<Edit> hard;
        forEachInOrder(
            hasBudget() ? open.size() : 0, control.quiet(),
            [&](std::size_t index, const Control& part) {
                return tryBoard(open[index].appliedTo(board), pass, mostSolutions, part);
            },
            [&](std::size_t index, const Trial& trial) {
                if (trial.decided) {
                    ++decided;
                } else {
                    hard.push_back(open[index]);
                }
                if (trial.difficulty) {
                    list.add(*trial.difficulty, [&] { return suggestionOf(board, open[index], trial.difficulty); });
                } else if (list.nearMisses() != nullptr) {
                    const Board edited = open[index].appliedTo(board);
                    list.nearMisses()->add(hasUnevenSides(edited) ? -kUnevenDistance : -distanceOf(edited, trial.count),
                                           [&] { return suggestionOf(board, open[index], std::nullopt); });
                }
                list.reportIfChanged();
                spent += trial.work;
                control.report(std::clamp(static_cast<double>(spent) / kTotalWork,
                                          static_cast<double>(decided) / static_cast<double>(edits), 1.0));
                return hasBudget();
            });
        open = std::move(hard);
    }
    list.setEffort(static_cast<double>(spent) / kTotalWork);
    return decided == edits;
}

} // namespace pw::chess
