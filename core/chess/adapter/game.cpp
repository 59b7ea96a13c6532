#include "core/chess/adapter/game.h"

#include "core/chess/formats/formats.h"
#include "core/chess/making/making.h"
#include "core/common/messages.h"

#include <algorithm>
#include <utility>

namespace pw::chess {
namespace {

std::optional<Rules> rulesIn(const OptionValues& options) {
    const auto* found = std::ranges::find(kRuleNames, options.text("rules").value_or(""));
    return found == kRuleNames.end() ? std::nullopt : std::optional(static_cast<Rules>(found - kRuleNames.begin()));
}

/// The recipe's `pieces` is 0 if the request does not set it.
Recipe recipeFor(const Request& request) {
    return {request.options.size("size").value_or(Size{}),
            rulesIn(request.options).value_or(Rules::Classic),
            request.options.number("pieces").value_or(0),
            levelIn(request.options),
            request.count,
            request.seed,
            request.options.text("piece-set").value_or("")};
}

Completion completeBoard(const Board& sketch, const Request& request, const Control& control) {
    if (request.options.text("difficulty") == kGraded) {
        throw Error(msg("one board cannot be graded; ask for easy, medium, hard or expert"));
    }
    const auto solved = completeSketch(sketch, recipeFor(request), control);
    if (!solved) {
        return {};
    }
    Completion completion{.position = AnyValue::of(solved->board)};
    for (const Piece& piece : solved->board.pieces) {
        if (sketch.at(piece.square) == nullptr) {
            completion.added.push_back(piece.square);
        }
    }
    completion.outcome = msgPlural("{0} piece, one solution, {1}", "{0} pieces, one solution, {1}", solved->pieces(),
                                   wordFor(levelOf(solved->board, solved->difficulty)));
    return completion;
}

} // namespace

Line playOn(Board& board, const std::vector<Move>& moves) {
    Line captures;
    for (const Move& move : moves) {
        captures.push_back({board.at(move.from)->type, move.from, move.to});
        board = afterCapture(board, captures.back());
    }
    return captures;
}

std::vector<Move> movesOf(const Line& captures) {
    std::vector<Move> moves;
    for (const Capture& capture : captures) {
        moves.push_back({capture.from, capture.to});
    }
    return moves;
}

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

std::span<const Format> ChessGame::formats() const {
    static const std::array kFormats{kFenFormat, kContestFormat, kDiagramFormat, kListFormat};
    return kFormats;
}

std::vector<Option> ChessGame::options() const {
    const auto choice = [](Rules rules) {
        return Option::Choice{std::string(kRuleNames[static_cast<std::size_t>(rules)]), titleOf(rules)};
    };
    const std::vector rules{choice(Rules::Classic), choice(Rules::Solo), choice(Rules::Melee)};
    Option difficulty = difficultyOption();
    difficulty.tasks = {Task::Generate, Task::Complete};
    return {
        rulesOption(rules, rules.front().name),
        sizeOption({4, 4}, 1, kMaxSide),
        {.name = "pieces",
         .title = msg("Pieces"),
         .help = msg("How many stand on a board"),
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = kMaxPieces,
         .defaultValue = "6",
         .tasks = {Task::Generate, Task::Complete},
         .graded = {"4", "5", "7", "8"}},
        difficulty,
        {.name = "piece-set",
         .title = msg("Piece set"),
         .help = msg("All the pieces that a board may draw on, such as KQRRBBNNPP; under melee, each side's"),
         .type = Option::Type::Text,
         .tasks = {Task::Generate, Task::Complete}},
        {.name = "any",
         .title = msg("Any solution"),
         .help = msg("Any solution, not the canonical one"),
         .tasks = {Task::Solve}},
    };
}

void ChessGame::configure(Board& board, const OptionValues& options) const {
    board.rules = rulesIn(options).value_or(board.rules);
}

std::optional<AnyValue> ChessGame::withMover(const AnyValue& position, Mover mover) const {
    Board board = position.as<Board>();
    const Side side = mover == Mover::Black ? Side::Black : Side::White;
    return std::exchange(board.toMove, side) == side ? std::nullopt : std::optional(AnyValue::of(std::move(board)));
}

std::optional<std::string> ChessGame::missing(const Board& board) const {
    return board.pieces.empty() ? std::optional(msg("the board has no pieces")) : std::nullopt;
}

std::vector<std::string> ChessGame::losses(const Board& original, const Board& readBack) const {
    if (original.rules == Rules::Melee && original.toMove != readBack.toMove) {
        throw Error(msg("it cannot say that Black is to move"));
    }
    const bool hasCaptured = std::ranges::any_of(original.pieces, &Piece::capturesMade);
    if (original.rules == Rules::Solo && hasCaptured) {
        throw Error(msg("it cannot say which pieces have already captured"));
    }
    std::vector<std::string> lost;
    if (original.rules != readBack.rules) {
        lost.push_back(msg("rules"));
    }
    if (original.notation != readBack.notation) {
        lost.push_back(msg("the notation of answers"));
    }
    if (hasCaptured) {
        lost.push_back(msg("the captures already made"));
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

std::vector<Board> ChessGame::generatePositions(const Request& request, const Control& control) const {
    Recipe recipe = recipeFor(request);
    recipe.pieces = recipe.pieces > 0 ? recipe.pieces : defaultPieces(recipe);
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

PlayStatusOf<Move> ChessGame::playStatus(const Played& played) const {
    Board board = played.position;
    const Line captures = playOn(board, played.moves);
    return {timelineOf(captures), movesOf(legalCaptures(board)), board.pieces.size() == 1};
}

AdviceOf<Move> ChessGame::advise(const Played& played, const Control& control) const {
    Board board = played.position;
    playOn(board, played.moves);
    const Solution found = chess::solve(board, Wanted::Any, control);
    return {found.status, movesOf(found.captures)};
}

} // namespace pw::chess
