// `analyze`: turns the study of a board into a summary and sentences.
#include "core/chess/adapter/game.h"
#include "core/common/messages.h"

namespace pw::chess {
namespace {

void describeSolvable(const Board& board, const Study& found, Analysis& analysis) {
    std::vector<std::string>& measures = analysis.measures;
    if (found.difficultyEstimated) {
        analysis.facts.push_back(msg("The difficulty is an estimate."));
    }
    if (!found.allSolutions) {
        analysis.facts.push_back(msgPlural("At least {0} solution; the count is unfinished",
                                           "At least {0} solutions; the count is unfinished", found.solutions));
    }
    if (!found.exact) {
        measures.push_back(
            msgPlural("At least {0} winning order of moves", "At least {0} winning orders of moves", found.sequences));
    } else if (found.solutions == 1 && found.sequences > 1) {
        measures.push_back(
            msgPlural("Its captures can come in {0} order", "Its captures can come in {0} orders", found.sequences));
    } else {
        measures.push_back(msgPlural("{0} winning order of moves", "{0} winning orders of moves", found.sequences));
    }
    if (found.fork) {
        const std::string one = captureText(found.fork->these.front(), board.notation);
        const std::string other = captureText(found.fork->those.front(), board.notation);
        measures.push_back(found.allSolutions && found.solutions == 2
                               ? msg("The solutions part at {} or {}", one, other)
                               : msg("Two solutions part at {} or {}", one, other));
    }
    if (const auto captures = std::ssize(legalCaptures(board)); captures > 0) {
        const std::string winning = grouped(std::ssize(found.winningMoves));
        measures.push_back(found.allMovesJudged
                               ? msg("First captures that win: {} of {}", winning, grouped(captures))
                               : msg("First captures that win: at least {} of {}", winning, grouped(captures)));
    }
}

std::string squareList(const std::vector<Cell>& squares, std::size_t maxNamed, Notation notation) {
    std::vector<std::string> names;
    for (const Cell square : std::span(squares).first(std::min(maxNamed, squares.size()))) {
        names.push_back(squareName(square, notation));
    }
    if (squares.size() > maxNamed) {
        names.push_back(msg("{} more", squares.size() - maxNamed));
    }
    return joinWithAnd(names);
}

void describeUnsolvable(const Board& board, const Study& found, Analysis& analysis) {
    if (hasUnevenSides(board)) {
        analysis.facts.push_back(msg("The side to move needs as many pieces as the other, or one fewer."));
    } else if (found.separation) {
        constexpr std::size_t kMaxNamed = 5; // The window marks all of them on the board, with X and Y.
        const auto& [these, those] = *found.separation;
        analysis.facts.push_back(msg("Group X ({}) can never meet group Y ({}).",
                                     squareList(these, kMaxNamed, board.notation),
                                     squareList(those, kMaxNamed, board.notation)));
        if (std::max(these.size(), those.size()) > kMaxNamed) {
            analysis.measures.push_back(msg("X is {}; Y is {}", squareList(these, kMaxPieces, board.notation),
                                            squareList(those, kMaxPieces, board.notation)));
        }
    }
    const std::size_t left = board.pieces.size() - found.bestLine.size();
    analysis.facts.push_back(
        found.bestLineProven
            ? msgPlural("The best line leaves {0} piece.", "The best line leaves {0} pieces.", left)
            : msgPlural("The best line found leaves {0} piece.", "The best line found leaves {0} pieces.", left));
}

} // namespace

Analysis ChessGame::analyze(const Board& board, const Request& /*request*/, const Control& control) const {
    Study found = study(board, control);
    Analysis analysis{{.status = found.status, .solutions = found.solutions, .exact = found.allSolutions}};
    if (found.status == Status::Solved) {
        analysis.summary.length = static_cast<int>(board.pieces.size()) - 1;
        analysis.summary.difficulty = found.difficulty;
        analysis.summary.level = found.difficulty ? std::optional(levelOf(board, *found.difficulty)) : std::nullopt;
    }
    wordSolutions(analysis, msgPlural("{0} piece", "{0} pieces", board.pieces.size()));
    if (found.status == Status::Solved) {
        std::ranges::transform(found.lines, std::back_inserter(analysis.lines), timelineOf);
        describeSolvable(board, found, analysis);
    } else if (found.status == Status::Unsolvable) {
        if (hasUnevenSides(board)) {
            found.separation.reset(); // The uneven sides cause it, and are the simpler explanation.
        }
        analysis.lines.push_back(timelineOf(found.bestLine));
        describeUnsolvable(board, found, analysis);
    } else {
        analysis.facts.push_back(msg("This board is too hard to judge quickly. Solve searches until you stop it."));
    }
    analysis.details = AnyValue::of(std::move(found));
    return analysis;
}

} // namespace pw::chess
