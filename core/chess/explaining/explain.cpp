// Explanations and hints, from the solver's verdict and an argument for it.
#include "core/chess/adapter/game.h"
#include "core/chess/explaining/argument.h"
#include "core/chess/explaining/looking_ahead.h"
#include "core/common/messages.h"
#include "core/game/backtracking.h"

namespace pw::chess {
namespace {

using reasoning::Argument;
using reasoning::Step;

constexpr std::size_t kMaxHintLength = 360;
/// The rule of a hint that gives only the end of its argument.
constexpr std::string_view kShortened = "shortened";

Explanation explainLoss(const Board& board, const Control& control) {
    if (std::optional<Reason> fault = reasoning::findPlainFault(board)) {
        return {Status::Unsolvable, {std::move(*fault)}};
    }
    const Argument argument = reasoning::argue(board, {}, control);
    if (!argument.finished) {
        std::optional<reasoning::Alternatives> all = reasoning::refuteOthers(board, std::nullopt, control);
        if (!all || !all->allLose) {
            return explainedByTrying(Status::Unsolvable);
        }
        all->reasons.push_back({"look-ahead", msg("No other capture is possible.")});
        return {Status::Unsolvable, std::move(all->reasons)};
    }
    return {Status::Unsolvable, reasoning::reasonsFor(board, argument.steps, argument.needed)};
}

bool makes(const Line& line, Cell from, Cell to) {
    return std::ranges::any_of(line, [&](const Capture& capture) { return capture.from == from && capture.to == to; });
}

/// Each capture of a solution, with the piece that makes it. It is marked Always if `isCertain`.
template <typename Test>
BoardMarks marksOf(const Line& solution, Test isCertain) {
    std::map<Cell, Cell> origins;
    BoardMarks marks;
    for (const Capture& capture : solution) {
        const Cell origin = origins[capture.to] = origins.try_emplace(capture.from, capture.from).first->second;
        marks.moves.push_back({isCertain(capture) ? MarkedMove::Kind::Always : MarkedMove::Kind::Chosen, capture.from,
                               capture.to, origin});
    }
    return marks;
}

/// Ends an argument that has not found every capture.
Reason wholeByTrying(const Board& board, const Line& solution, const Control& control) {
    const Study found = study(board, control);
    const bool allListed = found.allSolutions && found.solutions == found.lines.size();
    const BoardMarks marks = marksOf(solution, [&](const Capture& capture) {
        return allListed && std::ranges::all_of(
                                found.lines, [&](const Line& line) { return makes(line, capture.from, capture.to); });
    });
    return {kSearchRule,
            found.solutions > 1
                ? msg("There is more than one solution, so not every capture is forced. We found this one by trying.")
            : allListed ? msg("We know only by trying that every solution makes just these captures.")
                        : msg("We found this solution by trying, and there may be others."),
            marks};
}

/// The captures in order, as many to a reason as fit.
void addOrder(const Board& board, const Line& solution, std::vector<Reason>& reasons) {
    constexpr std::size_t kPerReason = 8;
    for (std::size_t first = 0; first < solution.size(); first += kPerReason) {
        std::string captures;
        for (const Capture& capture :
             std::span(solution).subspan(first, std::min(kPerReason, solution.size() - first))) {
            captures.append(captures.empty() ? "" : ", ").append(captureText(capture, board.notation));
        }
        const int last = static_cast<int>(std::min(first + kPerReason, solution.size()));
        reasons.push_back({"order",
                           first == 0
                               ? msg("Make each capture on a square before the one that leaves it: {}.", captures)
                               : msg("Then {}.", captures),
                           {},
                           timelineOf(solution),
                           static_cast<int>(first),
                           last});
    }
}

/// Of the steps that rest on no other and fit in one reason, the one that most captures rest on.
std::string keyIdeaOf(const Board& board, const Argument& argument) {
    std::string idea;
    std::ptrdiff_t mostUses = 0;
    for (std::size_t number = 0; number < argument.steps.size(); ++number) {
        const reasoning::Premises& premises = argument.steps[number].premises;
        const auto uses = std::ranges::count_if(
            argument.steps, [&](const Step& step) { return step.provesCapture() && step.premises[number]; });
        if (!argument.needed[number] || premises.count() > 1 || uses <= mostUses) {
            continue;
        }
        if (const std::vector<Reason> reasons = reasoning::reasonsFor(board, argument.steps, premises);
            reasons.size() == 1) {
            idea = reasons.front().text;
            mostUses = uses;
        }
    }
    return idea;
}

/// The whole of a short argument, or the end of a long one. Its arrows are left out, since a hint's move comes later.
Reason inBrief(const std::vector<Reason>& reasons) {
    std::size_t first = 0;
    while (first + 1 < reasons.size() && joined(std::span(reasons).subspan(first)).text.size() > kMaxHintLength) {
        // The parts of a what-if stay together.
        do {
            ++first;
        } while (first + 1 < reasons.size() && reasons[first].rule == "what-if" &&
                 reasons[first - 1].rule == "what-if");
    }
    Reason brief = joined(std::span(reasons).subspan(first));
    if (first > 0) {
        brief.text = msg("A longer argument ends like this. {}", brief.text);
        brief.rule = kShortened;
    }
    brief.marks = {reasons.back().marks.cells};
    return brief;
}

/// The capture that keeps the win and has the shortest argument, with the line that follows it.
std::optional<std::pair<Line, Reason>> findReasonedLine(const Board& board, const Line& solution,
                                                        const Control& control) {
    constexpr std::size_t kMaxPiecesToSolveAgain = 16;
    const Argument argument = reasoning::argue(board, solution, control);
    std::optional<std::pair<Line, Reason>> best;
    std::size_t shortest = 0;
    for (const Step& step : argument.steps) {
        if (!step.provesCapture() || (step.piece != reasoning::kNone && step.piece != step.source)) {
            continue;
        }
        const Piece& mover = board.pieces[step.source];
        const Capture capture{mover.type, mover.square, board.pieces[step.square].square};
        const std::vector<Reason> reasons = reasoning::reasonsFor(board, argument.steps, step.premises);
        const std::size_t length = joined(reasons).text.size();
        if ((best && length >= shortest) || whyIllegal(board, capture)) {
            continue;
        }
        Solution rest;
        if (capture == solution.front()) {
            rest = {Status::Solved, {solution.begin() + 1, solution.end()}};
        } else if (board.pieces.size() <= kMaxPiecesToSolveAgain) {
            rest = solve(afterCapture(board, capture), Wanted::Any, control);
        }
        if (rest.status == Status::Solved) {
            rest.captures.insert(rest.captures.begin(), capture);
            best = {std::move(rest.captures), inBrief(reasons)};
            shortest = length;
        }
    }
    return best;
}

Status tryCaptures(const Board& board, Line& line, BacktrackingLog& log) {
    if (board.pieces.size() == 1) {
        return Status::Solved;
    }
    const Line captures = legalCaptures(board);
    for (std::size_t number = 0; const Capture& capture : captures) {
        if (log.full()) {
            return Status::Stopped;
        }
        const std::string move = captureText(capture, board.notation);
        const Board next = afterCapture(board, capture);
        line.push_back(capture);
        log.enter(move, msg("Try {}, capture {} of {} here.", move, ++number, captures.size()), timelineOf(line));
        if (const Status status = tryCaptures(next, line, log); status != Status::Unsolvable) {
            return status;
        }
        if (log.full()) {
            return Status::Stopped;
        }
        line.pop_back();
        log.leave(legalCaptures(next).empty()
                      ? msg("No capture is possible, with {} pieces left. Take back {}.", next.pieces.size(), move)
                      : msg("Every capture after {0} has failed. Take back {0}.", move));
    }
    return Status::Unsolvable;
}

} // namespace

Explanation ChessGame::explain(const Board& board, const Request& /*request*/, const Control& control) const {
    const Solution found = chess::solve(board, Wanted::Canonical, control);
    if (found.status != Status::Solved) {
        Explanation loss = found.status == Status::Stopped ? Explanation() : explainLoss(board, control);
        if (!loss.reasons.empty() && loss.reasons.back().rule != kSearchRule) {
            loss.reasons.push_back(
                {loss.reasons.back().rule, msg("So there is no solution."), loss.reasons.back().marks});
        }
        return loss;
    }
    if (found.captures.empty()) {
        return {Status::Solved, {{"count", msg("One piece is left, so there is nothing to do.")}}};
    }
    const Argument argument = reasoning::argue(board, found.captures, control);
    Explanation explanation{Status::Solved, reasoning::reasonsFor(board, argument.steps, argument.needed),
                            keyIdeaOf(board, argument)};
    if (!argument.finished) {
        std::vector<Reason> turns = reasoning::reasonsTurnByTurn(board, found.captures, control);
        const bool reasoned = std::ranges::count(turns, kSearchRule, &Reason::rule) == 0;
        if (!turns.empty() && (reasoned || board.rules == Rules::Melee || explanation.reasons.empty())) {
            if (turns.back().marks.moves.front().kind != MarkedMove::Kind::Always) {
                turns.push_back(wholeByTrying(board, found.captures, control));
            }
            explanation.reasons = std::move(turns);
            return explanation;
        }
        explanation.reasons.push_back(wholeByTrying(board, found.captures, control));
    }
    addOrder(board, found.captures, explanation.reasons);
    return explanation;
}

HintOf<Move> ChessGame::hint(const Played& played, AdviceOf<Move> advice, const Control& control) const {
    Board board = played.position;
    playOn(board, played.moves);
    if (advice.status == Status::Unsolvable) {
        return {.advice = std::move(advice), .why = inBrief(explainLoss(board, control).reasons)};
    }
    const Line legal = legalCaptures(board);
    if (legal.size() == 1) {
        return {.advice = std::move(advice),
                .why = Reason{"only-capture", msg("Only one capture is possible."), {{legal.front().from}}}};
    }
    Board end = board;
    Line line = playOn(end, advice.moves);
    std::optional<Reason> why;
    if (auto reasoned = findReasonedLine(board, line, control)) {
        std::tie(line, why) = std::move(*reasoned);
    }
    const Capture first = line.front();
    const std::string mover = reasoning::pieceLabel(board, *board.at(first.from));
    if (const auto others = reasoning::refuteOthers(board, first, control); others && others->allLose) {
        const Reason whole = joined(others->reasons);
        const bool reasoned = others->reasons.back().rule != kSearchRule;
        if (whole.text.size() <= kMaxHintLength &&
            (!why || (reasoned && (whole.text.size() < why->text.size() || why->rule == kShortened)))) {
            why = {whole.rule, joinSentences({whole.text, msg("That leaves one capture, by {}.", mover)}), whole.marks};
        }
    }
    if (!why) {
        why = {kSearchRule, msg("We know this only by trying: it keeps the win if {} captures {}.", mover,
                                reasoning::pieceLabel(board, *board.at(first.to)))};
    }
    why->marks.cells = markedCells({first.from, first.to});
    // It points to the piece that moves or, if no other piece can, to the one that it captures.
    const bool soleMover = std::ranges::count(legal, first.from, &Capture::from) == std::ssize(legal);
    const Cell square = soleMover ? first.to : first.from;
    const Reason where{
        why->rule,
        msg("Look at the {} on {}.", wordFor(board.at(square)->type), squareName(square, board.notation)),
        {{square}}};
    return {{Status::Solved, movesOf(line)}, where, std::move(why)};
}

Explanation ChessGame::traceSearch(const Board& board, const Request& /*request*/, const Control& /*control*/) const {
    BacktrackingLog log(
        msg("Backtracking tries the captures in the contest's order, lowest square first, and takes one "
            "back when nothing wins after it."));
    Line line;
    const Status status = tryCaptures(board, line, log);
    return std::move(log).finish(status);
}

} // namespace pw::chess
