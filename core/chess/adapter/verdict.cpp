// What a study of a board comes to, in words.
#include "core/chess/adapter/game.h"
#include "core/common/messages.h"

namespace pw::chess {
namespace {

void wordWin(const Board& board, const Study& found, Analysis& analysis) {
    const auto sequences = static_cast<long long>(found.sequences);
    const std::string someMoves = found.allMovesJudged ? "" : "at least ";
    analysis.text += (found.exact ? ", " : ", at least ") + counted(sequences, "sequence") + ", " + someMoves +
                     counted(std::ssize(found.winningMoves), "winning first move");

    if (found.difficultyEstimated) {
        analysis.text += "; the difficulty is an estimate";
        analysis.facts.emplace_back("The difficulty is an estimate.");
    }

    const std::string orders = groupedCount(sequences, "winning order") + " of moves";
    if (!found.allSolutions) {
        analysis.facts.push_back("At least " + groupedCount(static_cast<long long>(found.solutions), "solution") +
                                 "; the count is unfinished");
    } else if (found.exact && found.solutions == 1 && sequences > 1) {
        analysis.measures.push_back("Its captures can come in " + groupedCount(sequences, "order"));
    } else {
        analysis.measures.push_back((found.exact ? "" : "At least ") + orders);
    }
    if (const auto& fork = found.fork) {
        const bool two = found.allSolutions && found.solutions == 2;
        analysis.measures.push_back((two ? "The solutions part at " : "Two solutions part at ") +
                                    captureText(fork->these.front(), board.notation) + " or " +
                                    captureText(fork->those.front(), board.notation));
    }
    if (const auto captures = std::ssize(legalCaptures(board)); captures > 0) {
        analysis.measures.push_back("First captures that win: " + someMoves + grouped(std::ssize(found.winningMoves)) +
                                    " of " + grouped(captures));
    }
}

void wordLoss(const Board& board, const Study& found, Analysis& analysis) {
    const auto names = [&](const std::vector<Cell>& squares, std::size_t most) {
        std::vector<std::string> texts;
        for (const Cell square : std::span(squares).first(std::min(most, squares.size()))) {
            texts.push_back(squareName(square, board.notation));
        }
        if (squares.size() > most) {
            texts.push_back(std::to_string(squares.size() - most) + " more");
        }
        return listed(texts, "and");
    };
    const auto say = [&](const std::string& clause) {
        analysis.text += "; " + clause;
        analysis.facts.push_back(capitalized(clause) + '.');
    };
    if (hasUnevenSides(board)) {
        say("the side to move needs as many pieces as the other, or one fewer");
    } else if (const auto& apart = found.separation) {
        constexpr std::size_t kInPanel = 5; // The board marks them all, with X and Y.
        analysis.text += "; " + names(apart->these, kMaxPieces) + " can never meet " + names(apart->those, kMaxPieces);
        analysis.facts.push_back("X (" + names(apart->these, kInPanel) + ") can never meet Y (" +
                                 names(apart->those, kInPanel) + ").");
    }
    say((found.bestLineProven ? "the best line leaves " : "the best line found leaves ") +
        counted(std::ssize(board.pieces) - std::ssize(found.bestLine), "piece"));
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
    wordSolutions(analysis, "solution", counted(std::ssize(board.pieces), "piece"));
    if (found.status == Status::Solved) {
        std::ranges::transform(found.lines, std::back_inserter(analysis.lines), timelineOf);
        wordWin(board, found, analysis);
    } else if (found.status == Status::Unsolvable) {
        if (hasUnevenSides(board)) {
            found.separation.reset(); // It follows from the count, which is the plainer reason.
        }
        analysis.lines.push_back(timelineOf(found.bestLine));
        wordLoss(board, found, analysis);
    } else {
        analysis.facts.emplace_back("This board is too hard to judge quickly. Solve searches until you stop it.");
    }
    analysis.details = AnyValue::of(std::move(found));
    return analysis;
}

} // namespace pw::chess
