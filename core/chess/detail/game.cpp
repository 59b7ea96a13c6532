#include "core/chess/detail/game.h"

#include "core/chess/detail/forms/forms.h"
#include "core/common/detail/words.h"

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

std::vector<Option> ChessGame::options() const {
    std::vector<Option::Choice> rules;
    rules.reserve(kRuleNames.size());
    for (const std::string_view name : kRuleNames) {
        rules.push_back({std::string(name), capitalized(std::string(name))});
    }
    return {
        rulesOption(rules, rules.front().name),
        sizeOption({4, 4}, 1, kMaxSide),
        {.name = "pieces",
         .title = "Pieces",
         .help = "How many stand on a board",
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = kMaxPieces,
         .usual = "6",
         .tasks = {Task::Generate}},
        difficultyOption(),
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
    if (original.rules == Rules::Solo && std::ranges::any_of(original.pieces, &Piece::capturesMade)) {
        throw Error("it cannot say which pieces have already captured");
    }
    std::vector<std::string> lost;
    if (original.rules != readBack.rules) {
        lost.emplace_back("rules");
    }
    if (original.notation != readBack.notation) {
        lost.emplace_back("the notation of answers");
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

std::vector<Board> ChessGame::generatePositions(const Order& order, const Control& control) const {
    const Size size = *order.options.size("size");
    const int usualPieces = std::clamp(size.cells() * 3 / 8, std::min(2, size.cells()), 10);
    const Recipe recipe{size,
                        rulesIn(order.options).value_or(Rules::Classic),
                        order.options.number("pieces").value_or(usualPieces),
                        levelIn(order.options),
                        order.count,
                        order.seed};
    std::multimap<double, Board> rated;
    for (const Board& board : chess::generate(recipe, control)) {
        rated.emplace(study(board, control.quiet()).difficulty.value_or(0), board);
    }
    std::vector<Board> boards;
    boards.reserve(rated.size());
    for (const auto& [difficulty, board] : rated) {
        boards.push_back(board);
    }
    return boards;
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
