#include "core/chess/making/generator.h"

#include "core/chess/making/grower.h"
#include "core/chess/solving/position.h"
#include "core/common/error.h"
#include "core/common/parallel.h"
#include "core/text/lines.h"

#include <algorithm>

namespace pw::chess {
namespace {

using namespace engine;

/// How long to look for one board: several seconds for the largest, and far less where there is little to try.
Work patienceFor(Work pieces) {
    return std::min<Work>(250'000'000, 20'000 * pieces * pieces * pieces * pieces);
}

/// The most pieces that the piece set allows.
int stockOf(const Recipe& recipe) {
    return recipe.pieceSet.empty() ? kMaxPieces : PieceBox(recipe, {}).capacity();
}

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
    if (const int most = stockOf(recipe); recipe.pieces > most) {
        throw Error("the piece set is enough for " + counted(most, "piece") + ", not for " +
                    std::to_string(recipe.pieces));
    }
    if (recipe.count < 1) {
        throw Error("the number of boards must be at least 1, not " + std::to_string(recipe.count));
    }
}

std::string levelWord(const Recipe& recipe) {
    return recipe.level ? std::string(kDifficultyNames[static_cast<std::size_t>(*recipe.level)]) + ' ' : "";
}

/// What else might be asked for, as the start of a list.
std::string looserTerms(const Recipe& recipe) {
    return std::string(recipe.level ? "another difficulty, " : "") +
           (recipe.pieceSet.empty() ? "" : "a larger piece set, ");
}

std::string shortfall(const Recipe& recipe, std::size_t found) {
    const std::string boards = levelWord(recipe) + toText(recipe.size) + " boards with " +
                               std::to_string(recipe.pieces) + " pieces and one solution";
    if (found > 0) {
        return "only " + std::to_string(found) + " of " + std::to_string(recipe.count) + " different " + boards +
               " were found; ask for fewer, or for a larger board";
    }
    return "no " + boards + " were found; try " + looserTerms(recipe) + "fewer pieces or another size";
}

/// The fewest pieces with which the sketch could be won, going by the sides' turns under melee.
int fewestPiecesFor(const Board& sketch) {
    const auto given = static_cast<int>(sketch.pieces.size());
    const auto movers = static_cast<int>(std::ranges::count(sketch.pieces, sketch.toMove, &Piece::side));
    return std::max(2, sketch.rules == Rules::Melee ? std::max(2 * movers, 2 * (given - movers) - 1) : given);
}

void requireRoomFor(const Board& sketch, int pieces) {
    if (pieces < std::ssize(sketch.pieces)) {
        throw Error("the board already has " + counted(std::ssize(sketch.pieces), "piece") + ", which is more than " +
                    std::to_string(pieces));
    }
    if (const int fewest = fewestPiecesFor(sketch); pieces < fewest) {
        throw Error("the sides take turns, so it takes " + std::to_string(fewest) + " pieces to even them, not " +
                    std::to_string(pieces));
    }
    if (sketch.rules == Rules::Solo && std::ranges::count(sketch.pieces, PieceType::King, &Piece::type) > 1) {
        throw Error("a king cannot be captured under solo rules, so a board with two has no solution");
    }
}

/// The numbers of pieces to try when nobody has said: the usual one first, and then those around it.
std::vector<int> likelyCounts(const Board& sketch, const Recipe& recipe) {
    const auto given = static_cast<int>(sketch.pieces.size());
    const int fewest = fewestPiecesFor(sketch);
    const int most = std::max(fewest, std::min({stockOf(recipe), kMaxPieces, sketch.size.cells()}));
    std::vector<int> counts;
    for (const int more : {0, 2, -1, 5}) {
        const int count = std::clamp(std::max({usualPieces(recipe), given + 2, fewest}) + more, fewest, most);
        if (std::ranges::find(counts, count) == counts.end()) {
            counts.push_back(count);
        }
    }
    return counts;
}

/// For a sketch to which nothing may be added.
std::optional<SolvedBoard> asItStands(const Board& sketch, const Recipe& recipe, const Control& control) {
    const Study found = study(sketch, control);
    if (control.stopped()) {
        return std::nullopt;
    }
    const bool unique = found.allSolutions && found.solutions == 1;
    if (unique && (!recipe.level || levelOf(sketch, *found.difficulty) == *recipe.level)) {
        return SolvedBoard{sketch, found.lines.front(), *found.difficulty};
    }
    const std::string flaw = unique                               ? "is not " + levelWord(recipe) + "as it stands"
                             : found.status == Status::Unsolvable ? "has no solution"
                             : found.solutions > 1                ? "has more than one solution"
                                                                  : "is too hard to judge";
    throw Error("the board " + flaw + ", and " + counted(recipe.pieces, "piece") + " leave none to add");
}

} // namespace

int usualPieces(const Recipe& recipe) {
    return std::max(2, std::min({recipe.size.cells() * 3 / 8, 10, stockOf(recipe)}));
}

std::vector<SolvedBoard> generateRated(const Recipe& recipe, const Control& control) {
    requireInRange(recipe);
    const Plan plan{{.size = recipe.size, .rules = recipe.rules}, recipe.pieces, recipe.level, {recipe, {}}};
    const auto grow = [&](std::size_t index, const BoardSet& unwanted, const Control& part) {
        return growBoard(plan, hashOf(recipe.seed) + index, patienceFor(recipe.pieces), unwanted, part);
    };
    std::vector<SolvedBoard> boards;
    BoardSet made;
    forEachInOrder(
        recipe.count, control, [&](std::size_t index, const Control& part) { return grow(index, {}, part); },
        [&](std::size_t index, std::optional<SolvedBoard> grown) {
            // Only here, in order, is it known which boards came before.
            if (grown && made.contains(grown->board.pieces)) {
                grown = grow(index, made, control.quiet());
            }
            if (!grown && !control.stopped()) {
                throw Error(shortfall(recipe, boards.size()));
            }
            if (grown) {
                made.insert(grown->board.pieces);
                boards.push_back(std::move(*grown));
            }
            return boards.size() > index;
        });
    return boards;
}

std::vector<Board> generate(const Recipe& recipe, const Control& control) {
    std::vector<Board> boards;
    std::ranges::transform(generateRated(recipe, control), std::back_inserter(boards), &SolvedBoard::board);
    return boards;
}

std::optional<SolvedBoard> completeSketch(const Board& sketch, Recipe recipe, const Control& control) {
    recipe.size = sketch.size;
    recipe.rules = sketch.rules;
    const std::vector<int> counts = recipe.pieces > 0 ? std::vector{recipe.pieces} : likelyCounts(sketch, recipe);
    const auto turns = static_cast<double>(counts.size());
    std::vector<std::string> tried;
    for (const int count : counts) {
        recipe.pieces = count;
        if (count == 2 && !tried.empty()) {
            continue;
        }
        requireInRange(recipe);
        requireRoomFor(sketch, count);
        const Plan plan{sketch, count, recipe.level, {recipe, sketch.pieces}};
        const auto turn = static_cast<double>(tried.size());
        const Control part = control.part(turn / turns, (turn + 1) / turns);
        const Work patience = patienceFor(std::max(count, 6)) / std::ssize(counts);
        std::optional<SolvedBoard> grown = count == std::ssize(sketch.pieces)
                                               ? asItStands(sketch, recipe, part)
                                               : growBoard(plan, recipe.seed, patience, {}, part);
        if (grown || control.stopped()) {
            return grown;
        }
        tried.push_back(std::to_string(count));
    }
    throw Error("no " + levelWord(recipe) + "board with these pieces, " + listed(tried) +
                " in all, and one solution was found; try " + looserTerms(recipe) +
                "another number of pieces, or one of the suggested edits first");
}

} // namespace pw::chess
