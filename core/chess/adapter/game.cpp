#include "core/chess/adapter/game.h"

#include "core/chess/formats/formats.h"
#include "core/chess/making/edits.h"
#include "core/chess/making/generator.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw::chess {
namespace {

std::optional<Rules> rulesIn(const OptionValues& options) {
    const auto* found = std::ranges::find(kRuleNames, options.text("rules").value_or(""));
    return found == kRuleNames.end() ? std::nullopt : std::optional(static_cast<Rules>(found - kRuleNames.begin()));
}

struct Reached {
    Board board;
    Line captures;
};

Reached playedOut(const Board& start, const std::vector<Move>& moves) {
    Reached reached{start};
    for (const Move& move : moves) {
        reached.captures.push_back({reached.board.at(move.from)->type, move.from, move.to});
        reached.board = afterCapture(reached.board, reached.captures.back());
    }
    return reached;
}

std::vector<Move> movesOf(const Line& captures) {
    std::vector<Move> moves;
    for (const Capture& capture : captures) {
        moves.push_back({capture.from, capture.to});
    }
    return moves;
}

/// Its `pieces` is 0 if the order does not say.
Recipe recipeFor(const Request& order) {
    return {order.options.size("size").value_or(Size{}),
            rulesIn(order.options).value_or(Rules::Classic),
            order.options.number("pieces").value_or(0),
            levelIn(order.options),
            order.count,
            order.seed,
            order.options.text("piece-set").value_or("")};
}

Completion completeBoard(const Board& sketch, const Request& order, const Control& control) {
    if (order.options.text("difficulty") == kGraded) {
        throw Error("one board cannot be graded; ask for easy, medium, hard or expert");
    }
    const auto solved = completeSketch(sketch, recipeFor(order), control);
    if (!solved) {
        return {};
    }
    Completion completion{.position = AnyValue::of(solved->board)};
    for (const Piece& piece : solved->board.pieces) {
        if (sketch.at(piece.square) == nullptr) {
            completion.added.push_back(piece.square);
        }
    }
    completion.outcome =
        groupedCount(solved->pieces(), "piece") + ", " + uniqueOutcome(solved->board, solved->difficulty);
    return completion;
}

} // namespace

Timeline timelineOf(Line captures) {
    const auto steps = static_cast<int>(captures.size());
    return {steps, AnyValue::of(std::move(captures))};
}

std::string answerText(const Line& captures, Notation notation) {
    std::string text;
    for (const Capture& capture : captures) {
        text += captureText(capture, notation) + '\n';
    }
    return text;
}

std::span<const Format> ChessGame::forms() const {
    static const std::array kForms{kFenFormat, kContestFormat, kDiagramFormat, kListFormat};
    return kForms;
}

std::vector<Option> ChessGame::options() const {
    std::vector<Option::Choice> rules;
    rules.reserve(kRuleNames.size());
    for (const std::string_view name : kRuleNames) {
        rules.push_back({std::string(name), capitalized(std::string(name))});
    }
    Option difficulty = difficultyOption();
    difficulty.tasks = {Task::Generate, Task::Complete};
    return {
        rulesOption(rules, rules.front().name),
        sizeOption({4, 4}, 1, kMaxSide),
        {.name = "pieces",
         .title = "Pieces",
         .help = "How many stand on a board",
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = kMaxPieces,
         .defaultValue = "6",
         .tasks = {Task::Generate, Task::Complete}},
        difficulty,
        {.name = "piece-set",
         .title = "Piece set",
         .help = "All the pieces that a board may draw on, such as KQRRBBNNPP; under melee, each side's",
         .type = Option::Type::Text,
         .tasks = {Task::Generate, Task::Complete}},
        {.name = "any", .title = "Any solution", .help = "Any solution, not the canonical one", .tasks = {Task::Solve}},
    };
}

void ChessGame::configure(Board& board, const OptionValues& options) const {
    board.rules = rulesIn(options).value_or(board.rules);
}

std::optional<std::string> ChessGame::missing(const Board& board) const {
    return board.pieces.empty() ? std::optional("the board has no pieces") : std::nullopt;
}

std::vector<std::string> ChessGame::losses(const Board& original, const Board& readBack) const {
    if (original.rules == Rules::Melee && original.toMove != readBack.toMove) {
        throw Error("it cannot say that Black is to move");
    }
    const bool hasCaptured = std::ranges::any_of(original.pieces, &Piece::capturesMade);
    if (original.rules == Rules::Solo && hasCaptured) {
        throw Error("it cannot say which pieces have already captured");
    }
    std::vector<std::string> lost;
    if (original.rules != readBack.rules) {
        lost.emplace_back("rules");
    }
    if (original.notation != readBack.notation) {
        lost.emplace_back("the notation of answers");
    }
    if (hasCaptured) {
        lost.emplace_back("the captures already made");
    }
    return lost;
}

Answer ChessGame::solve(const Board& board, const Request& request, const Control& control) const {
    const Solution found = chess::solve(board, request.options.has("any") ? Wanted::Any : Wanted::Canonical, control);
    if (found.status != Status::Solved) {
        return {found.status, {}, std::string(found.status == Status::Stopped ? "Stopped" : kNoSolution) + '\n'};
    }
    return {Status::Solved, timelineOf(found.captures), answerText(found.captures, board.notation)};
}

std::vector<Board> ChessGame::generatePositions(const Request& order, const Control& control) const {
    Recipe recipe = recipeFor(order);
    recipe.pieces = recipe.pieces > 0 ? recipe.pieces : usualPieces(recipe);
    std::vector<engine::SolvedBoard> rated = generateRated(recipe, control);
    std::ranges::stable_sort(rated, {}, &engine::SolvedBoard::difficulty);
    std::vector<Board> boards;
    std::ranges::transform(rated, std::back_inserter(boards), &engine::SolvedBoard::board);
    return boards;
}

Suggester ChessGame::suggester() const {
    return kAdapted<suggestEdits>;
}

Completer ChessGame::completer() const {
    return kAdapted<completeBoard>;
}

StandingOf<Move> ChessGame::standingOf(const Played& played) const {
    const Reached reached = playedOut(played.position, played.moves);
    return {timelineOf(reached.captures), movesOf(legalCaptures(reached.board)), reached.board.pieces.size() == 1};
}

AdviceOf<Move> ChessGame::advise(const Played& played, const Control& control) const {
    const Solution found = chess::solve(playedOut(played.position, played.moves).board, Wanted::Any, control);
    return {found.status, movesOf(found.captures)};
}

} // namespace pw::chess
