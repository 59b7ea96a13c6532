// `generate` and `complete`: validates the recipe, constructs the boards, and explains a failure.
#include "core/chess/making/making.h"
#include "core/chess/making/uniqueness.h"
#include "core/common/error.h"
#include "core/common/fingerprint.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

#include <algorithm>

namespace pw::chess {
namespace {

using namespace engine;

/// The work allowed for one board: several seconds for the most pieces, and far less for few.
Work workLimitFor(Work pieces) {
    return std::min<Work>(250'000'000, 20'000 * pieces * pieces * pieces * pieces);
}

/// The most pieces that the piece set allows.
int pieceLimit(const Recipe& recipe) {
    return recipe.pieceSet.empty() ? kMaxPieces : PieceSet(recipe, {}).capacity();
}

void requireInRange(const Recipe& recipe) {
    const Size size = recipe.size;
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > kMaxSide) {
        throw Error(msg("a chess board is 1×1 to {}, not {}", toText(Size{kMaxSide, kMaxSide}), toText(size)));
    }
    if (recipe.pieces < 2 || recipe.pieces > kMaxPieces) {
        throw Error(msg("a generated board has 2 to {} pieces, not {}", kMaxPieces, recipe.pieces));
    }
    if (recipe.pieces > size.cells()) {
        throw Error(msg("{} pieces do not fit on a {} board", recipe.pieces, toText(size)));
    }
    if (recipe.pieces == 2 && recipe.level.value_or(Difficulty::Easy) != Difficulty::Easy) {
        throw Error(msg("two pieces leave nothing to choose, so such a board is always easy"));
    }
    if (const int most = pieceLimit(recipe); recipe.pieces > most) {
        throw Error(msgPlural("the piece set is enough for {0} piece, not for {1}",
                              "the piece set is enough for {0} pieces, not for {1}", most, recipe.pieces));
    }
    if (recipe.count < 1) {
        throw Error(msg("the number of boards must be at least 1, not {}", recipe.count));
    }
}

/// Adds the recipe's own restrictions to a list of things to try instead.
std::string alternatives(const Recipe& recipe, std::vector<std::string> others) {
    if (!recipe.pieceSet.empty()) {
        others.insert(others.begin(), msg("a larger piece set"));
    }
    if (recipe.level) {
        others.insert(others.begin(), msg("another difficulty"));
    }
    return joinWithOr(others);
}

std::string describeShortfall(const Recipe& recipe, std::size_t found) {
    const std::string size = toText(recipe.size);
    if (found > 0 && recipe.level) {
        return msg("only {} of {} different {} {} boards with {} pieces and one solution were found; ask for fewer, or "
                   "for a larger board",
                   found, recipe.count, wordFor(*recipe.level), size, recipe.pieces);
    }
    if (found > 0) {
        return msg("only {} of {} different {} boards with {} pieces and one solution were found; ask for fewer, or "
                   "for a larger board",
                   found, recipe.count, size, recipe.pieces);
    }
    const std::string advice = alternatives(recipe, {msg("fewer pieces"), msg("another size")});
    return recipe.level
               ? msg("no {} {} boards with {} pieces and one solution were found; try {}", wordFor(*recipe.level), size,
                     recipe.pieces, advice)
               : msg("no {} boards with {} pieces and one solution were found; try {}", size, recipe.pieces, advice);
}

/// The fewest pieces with which the sketch could be won. Under melee the sides must be even.
int fewestPiecesFor(const Board& sketch) {
    const auto given = static_cast<int>(sketch.pieces.size());
    const auto movers = static_cast<int>(std::ranges::count(sketch.pieces, sketch.toMove, &Piece::side));
    return std::max(2, sketch.rules == Rules::Melee ? std::max(2 * movers, 2 * (given - movers) - 1) : given);
}

void requireRoomFor(const Board& sketch, int pieces) {
    if (pieces < std::ssize(sketch.pieces)) {
        throw Error(msgPlural("the board already has {0} piece, which is more than {1}",
                              "the board already has {0} pieces, which is more than {1}", sketch.pieces.size(),
                              pieces));
    }
    if (const int fewest = fewestPiecesFor(sketch); pieces < fewest) {
        throw Error(msg("the sides take turns, so it takes {} pieces to even them, not {}", fewest, pieces));
    }
    if (sketch.rules == Rules::Solo && std::ranges::count(sketch.pieces, PieceType::King, &Piece::type) > 1) {
        throw Error(msg("a king cannot be captured under solo rules, so a board with two has no solution"));
    }
}

/// The numbers of pieces to try when the recipe has none: the default first, and then some near it.
std::vector<int> likelyCounts(const Board& sketch, const Recipe& recipe) {
    const auto given = static_cast<int>(sketch.pieces.size());
    const int fewest = fewestPiecesFor(sketch);
    const int most = std::max(fewest, std::min({pieceLimit(recipe), kMaxPieces, sketch.size.cells()}));
    std::vector<int> counts;
    for (const int more : {0, 2, -1, 5}) {
        const int count = std::clamp(std::max({defaultPieces(recipe), given + 2, fewest}) + more, fewest, most);
        if (std::ranges::find(counts, count) == counts.end()) {
            counts.push_back(count);
        }
    }
    return counts;
}

/// For a sketch to which nothing may be added.
std::optional<SolvedBoard> requireUnique(const Board& sketch, const Recipe& recipe, const Control& control) {
    const Study found = study(sketch, control);
    if (control.stopped()) {
        return std::nullopt;
    }
    const bool unique = found.allSolutions && found.solutions == 1;
    if (unique && (!recipe.level || levelOf(sketch, *found.difficulty) == *recipe.level)) {
        return SolvedBoard{sketch, found.lines.front(), *found.difficulty};
    }
    const int pieces = recipe.pieces;
    if (unique) {
        throw Error(
            msg("the board is not {} as it stands, and {} pieces leave none to add", wordFor(*recipe.level), pieces));
    }
    if (found.status == Status::Unsolvable) {
        throw Error(msg("the board has no solution, and {} pieces leave none to add", pieces));
    }
    throw Error(found.solutions > 1
                    ? msg("the board has more than one solution, and {} pieces leave none to add", pieces)
                    : msg("the board is too hard to judge, and {} pieces leave none to add", pieces));
}

/// A new piece seldom takes a solution away, so a sketch that has several is not worth a long search.
bool isLoose(const Board& sketch, const Control& control) {
    Budget effort(1'000'000, control);
    return sketch.pieces.size() > 2 && !hasUnevenSides(sketch) &&
           countSolutions(1, RuleTables(sketch), effort).solutions > 1;
}

} // namespace

int defaultPieces(const Recipe& recipe) {
    return std::max(2, std::min({recipe.size.cells() * 3 / 8, 10, pieceLimit(recipe)}));
}

std::vector<SolvedBoard> generateRated(const Recipe& recipe, const Control& control) {
    requireInRange(recipe);
    const Plan plan{{.size = recipe.size, .rules = recipe.rules}, recipe.pieces, recipe.level, {recipe, {}}};
    const auto grow = [&](std::size_t index, const BoardSet& unwanted, const Control& part) {
        return growBoard(plan, hashOf(recipe.seed) + index, workLimitFor(recipe.pieces), unwanted, part);
    };
    std::vector<SolvedBoard> boards;
    BoardSet made;
    forEachInOrder(
        recipe.count, control, [&](std::size_t index, const Control& part) { return grow(index, {}, part); },
        [&](std::size_t index, std::optional<SolvedBoard> grown) {
            // Workers cannot know the earlier boards, so a duplicate is replaced here.
            if (grown && made.contains(grown->board.pieces)) {
                grown = grow(index, made, control.quiet());
            }
            if (grown) {
                made.insert(grown->board.pieces);
                boards.push_back(std::move(*grown));
            } else if (!control.stopped()) {
                throw Error(describeShortfall(recipe, boards.size()));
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
    constexpr Work kLooseWork = 12'000'000;
    const bool loose = isLoose(sketch, control);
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
        const Work workLimit =
            std::min(workLimitFor(std::max(count, 6)), loose ? kLooseWork : std::numeric_limits<Work>::max()) /
            std::ssize(counts);
        std::optional<SolvedBoard> grown = count == std::ssize(sketch.pieces)
                                               ? requireUnique(sketch, recipe, part)
                                               : growBoard(plan, recipe.seed, workLimit, {}, part);
        if (grown || control.stopped()) {
            return grown;
        }
        tried.push_back(std::to_string(count));
    }
    if (loose) {
        throw Error(msg("the board has several solutions, and adding pieces did not leave just one; the suggestions "
                        "change the pieces that are there"));
    }
    const std::string advice = alternatives(recipe, {msg("another number of pieces"), msg("the suggestions")});
    throw Error(recipe.level ? msg("no {} board with these pieces, {} in all, and one solution was found; try {}",
                                   wordFor(*recipe.level), joinWithOr(tried), advice)
                             : msg("no board with these pieces, {} in all, and one solution was found; try {}",
                                   joinWithOr(tried), advice));
}

} // namespace pw::chess
