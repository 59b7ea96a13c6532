#include "core/chess/detail/game.h"

#include "core/chess/detail/forms/forms.h"

#include <algorithm>

namespace pw::chess {
namespace {

std::optional<Rules> rulesIn(const Settings& settings) {
    const auto* found = std::ranges::find(kRuleNames, settings.rules.value_or(""));
    return found == kRuleNames.end() ? std::nullopt : std::optional(static_cast<Rules>(found - kRuleNames.begin()));
}

struct Played {
    Board board;
    Line captures;
};

Played playedOut(const Play& play) {
    Played played{play.puzzle.position.as<Board>()};
    for (const Move& move : play.moves) {
        played.captures.push_back({played.board.at(move.from)->type, move.from, move.to});
        played.board = afterCapture(played.board, played.captures.back());
    }
    return played;
}

std::vector<Move> movesOf(const Line& captures) {
    std::vector<Move> moves;
    for (const Capture& capture : captures) {
        moves.push_back({capture.from, capture.to});
    }
    return moves;
}

std::string whyNot(const Board& board, const Study& found) {
    const auto names = [&](const std::vector<Cell>& squares) {
        std::vector<std::string> texts;
        texts.reserve(squares.size());
        for (const Cell square : squares) {
            texts.push_back(squareName(square, board.notation));
        }
        return listed(texts, "and");
    };
    std::string text = "no solution; ";
    if (hasUnevenSides(board)) {
        text += "the side to move needs as many pieces as the other, or one fewer; ";
    } else if (found.separation) {
        text += names(found.separation->these) + " can never meet " + names(found.separation->those) + "; ";
    }
    return text + (found.bestLineProven ? "the best line leaves " : "the best line found leaves ") +
           counted(std::ssize(board.pieces) - std::ssize(found.bestLine), "piece");
}

} // namespace

Timeline timelineOf(Line captures) {
    const auto steps = static_cast<int>(captures.size());
    return {steps, Opaque::of(std::move(captures))};
}

std::string answerText(const Line& captures, Notation notation) {
    std::string text;
    for (const Capture& capture : captures) {
        text += captureText(capture, notation) + '\n';
    }
    return text;
}

std::span<const Form> ChessGame::forms() const {
    static const std::array kForms{kFenForm, kContestForm, kDiagramForm, kListForm};
    return kForms;
}

Opaque ChessGame::configured(const Opaque& position, const Settings& settings) const {
    const std::optional<Rules> rules = rulesIn(settings);
    if (!rules) {
        return position;
    }
    Board board = position.as<Board>();
    board.rules = *rules;
    return Opaque::of(std::move(board));
}

std::optional<std::string> ChessGame::missing(const Opaque& position) const {
    return position.as<Board>().pieces.empty() ? std::optional("the board has no pieces") : std::nullopt;
}

std::vector<std::string> ChessGame::losses(const Opaque& original, const Opaque& readBack) const {
    const auto& before = original.as<Board>();
    const auto& after = readBack.as<Board>();
    if (before.rules == Rules::Melee && before.toMove != after.toMove) {
        throw Error("it cannot say that Black is to move");
    }
    if (before.rules == Rules::Solo && std::ranges::any_of(before.pieces, &Piece::capturesMade)) {
        throw Error("it cannot say which pieces have already captured");
    }
    std::vector<std::string> lost;
    if (before.rules != after.rules) {
        lost.emplace_back("rules");
    }
    if (before.notation != after.notation) {
        lost.emplace_back("the notation of answers");
    }
    return lost;
}

Answer ChessGame::solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const {
    const auto& board = puzzle.position.as<Board>();
    const Solution found = chess::solve(board, options.anySolution ? Wanted::Any : Wanted::Canonical, control);
    if (found.status != Status::Solved) {
        return {found.status, {}, std::string(found.status == Status::Stopped ? "Stopped" : kNoSolution) + '\n'};
    }
    return {Status::Solved, timelineOf(found.captures), answerText(found.captures, board.notation)};
}

Analysis ChessGame::analyze(const Puzzle& puzzle, const SolveOptions& /*options*/, const Control& control) const {
    const auto& board = puzzle.position.as<Board>();
    Study found = study(board, control);
    Analysis analysis{{.status = found.status, .solutions = found.solutions, .exact = found.allSolutions}};
    if (found.status == Status::Solved) {
        analysis.summary.length = static_cast<int>(board.pieces.size()) - 1;
        analysis.summary.difficulty = found.difficulty;
        analysis.summary.level = found.difficulty ? std::optional(levelOf(board, *found.difficulty)) : std::nullopt;
        std::ranges::transform(found.lines, std::back_inserter(analysis.lines), timelineOf);
        analysis.text = "solvable in " + counted(analysis.summary.length, "move") + ", " +
                        describeSolutions(analysis.summary, "solution") + ", " + (found.exact ? "" : "at least ") +
                        counted(static_cast<long long>(found.sequences), "sequence") + ", " +
                        (found.allMovesJudged ? "" : "at least ") +
                        counted(std::ssize(found.winningMoves), "winning first move");
    } else if (found.status == Status::Unsolvable) {
        if (hasUnevenSides(board)) {
            found.separation.reset(); // It follows from the count, which is the plainer reason.
        }
        analysis.lines.push_back(timelineOf(found.bestLine));
        analysis.text = whyNot(board, found);
    }
    analysis.details = Opaque::of(std::move(found));
    return analysis;
}

std::vector<Puzzle> ChessGame::generate(const pw::Recipe& recipe, const Control& control) const {
    const int usualPieces = std::clamp(recipe.size.cells() * 3 / 8, std::min(2, recipe.size.cells()), 10);
    const Recipe boards{recipe.size,
                        rulesIn(recipe.settings).value_or(Rules::Classic),
                        recipe.pieces.value_or(usualPieces),
                        recipe.level,
                        recipe.count,
                        recipe.seed};
    std::multimap<double, Board> rated;
    for (const Board& board : chess::generate(boards, control)) {
        rated.emplace(study(board, control.quiet()).difficulty.value_or(0), board);
    }
    std::vector<Puzzle> puzzles;
    for (const auto& [difficulty, board] : rated) {
        puzzles.push_back({std::string(kKind), Opaque::of(board)});
    }
    return puzzles;
}

Standing ChessGame::standingOf(const Play& play) const {
    const Played played = playedOut(play);
    return {timelineOf(played.captures), movesOf(legalCaptures(played.board)), played.board.pieces.size() == 1};
}

Advice ChessGame::advise(const Play& play, const Control& control) const {
    const Solution found = chess::solve(playedOut(play).board, Wanted::Any, control);
    return {found.status, movesOf(found.captures)};
}

} // namespace pw::chess
