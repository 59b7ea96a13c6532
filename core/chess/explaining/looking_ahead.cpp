#include "core/chess/explaining/looking_ahead.h"

#include "core/chess/adapter/game.h"
#include "core/chess/explaining/argument.h"
#include "core/common/messages.h"

namespace pw::chess::reasoning {
namespace {

constexpr std::size_t kMaxPiecesToLookAhead = 10;
constexpr std::size_t kMaxLinesNamed = 3;
constexpr std::size_t kMaxCapturesNamed = 6;

/// Adds every way that play can go on to its end, and gives up when there are too many.
bool listLines(const Board& board, const std::string& soFar, std::vector<std::string>& lines) {
    const Line captures = legalCaptures(board);
    if (captures.empty()) {
        lines.push_back(soFar);
    }
    return lines.size() <= kMaxLinesNamed && std::ranges::all_of(captures, [&](const Capture& capture) {
               const std::string move = captureText(capture, board.notation);
               return listLines(afterCapture(board, capture), soFar.empty() ? move : msg("{} then {}", soFar, move),
                                lines);
           });
}

/// Why a lost board is lost, in the fewest words. Empty if there is no short reason.
std::string briefLoss(const Board& board) {
    if (const std::optional<Reason> fault = findPlainFault(board)) {
        return fault->text;
    }
    std::string text;
    if (std::vector<std::string> lines; listLines(board, "", lines)) {
        text = msg("Play can only go {}, and then no capture is possible.", joinWithOr(lines));
    }
    if (const Argument argument = argueDirectly(board); argument.finished) {
        const std::string deduced = joined(reasonsFor(board, argument.steps, argument.needed)).text;
        text = text.empty() || deduced.size() < text.size() ? deduced : text;
    }
    return text;
}

} // namespace

std::optional<Reason> findPlainFault(const Board& board) {
    std::vector<Cell> kings;
    std::vector<Cell> all;
    for (const Piece& piece : board.pieces) {
        all.push_back(piece.square);
        if (piece.type == PieceType::King) {
            kings.push_back(piece.square);
        }
    }
    if (board.rules == Rules::Solo && kings.size() > 1) {
        return Reason{"king", msg("A king cannot be captured, and there is more than one."), {kings}};
    }
    if (hasUnevenSides(board)) {
        const auto white = std::ranges::count(board.pieces, Side::White, &Piece::side);
        return Reason{"count",
                      msg("White has {} and Black {}. The sides capture in turn, so the one to move needs as many "
                          "pieces as the other, or one fewer.",
                          white, std::ssize(board.pieces) - white)};
    }
    if (!legalCaptures(board).empty()) {
        return std::nullopt;
    }
    return Reason{"no-capture",
                  board.rules != Rules::Melee   ? msg("No capture is possible, with {} pieces left.", all.size())
                  : board.toMove == Side::White ? msg("White has no capture, with {} pieces left.", all.size())
                                                : msg("Black has no capture, with {} pieces left.", all.size()),
                  {all}};
}

std::optional<Alternatives> refuteOthers(const Board& board, std::optional<Capture> chosen, const Control& control) {
    if (board.pieces.size() > kMaxPiecesToLookAhead) {
        return std::nullopt;
    }
    Alternatives found;
    std::vector<std::string> tried;
    BoardMarks triedMarks;
    for (const Capture& capture : legalCaptures(board)) {
        const Board next = afterCapture(board, capture);
        if (capture == chosen || solve(next, Wanted::Any, control).status != Status::Unsolvable) {
            found.allLose = found.allLose && capture == chosen;
            continue;
        }
        const std::string loss = briefLoss(next);
        const std::string text = msg("Suppose {}. {}", captureText(capture, board.notation), loss);
        const MarkedMove mark{MarkedMove::Kind::Tried, capture.from, capture.to, capture.from};
        if (loss.empty() || text.size() > kMaxReasonLength) {
            tried.push_back(captureText(capture, board.notation));
            triedMarks.moves.push_back(mark);
        } else {
            found.reasons.push_back({"look-ahead", text, {{}, {mark}}});
        }
    }
    if (!tried.empty()) {
        found.reasons.push_back(
            {kSearchRule,
             tried.size() > kMaxCapturesNamed
                 ? msg("We know only by trying that the {} marked captures lose.", tried.size())
                 : msgPlural("We know only by trying that {1} loses.", "We know only by trying that {1} lose.",
                             tried.size(), joinWithAnd(tried)),
             std::move(triedMarks)});
    }
    return found;
}

std::vector<Reason> reasonsTurnByTurn(Board board, const Line& solution, const Control& control) {
    const Timeline timeline = timelineOf(solution);
    std::vector<Reason> reasons;
    bool forced = true;
    for (int step = 0; const Capture& capture : solution) {
        std::optional<Alternatives> others = refuteOthers(board, capture, control);
        if (!others) {
            return {};
        }
        forced = forced && others->allLose;
        const std::string move = captureText(capture, board.notation);
        Reason made =
            !others->allLose
                ? Reason{kSearchRule, msg("We know by trying that {} wins, and that another capture does too.", move)}
            : others->reasons.empty() ? Reason{"only-capture", msg("The only capture is {}.", move)}
                                      : Reason{"look-ahead", msg("That leaves {}.", move)};
        made.marks.moves = {
            {forced ? MarkedMove::Kind::Always : MarkedMove::Kind::Chosen, capture.from, capture.to, capture.from}};
        others->reasons.push_back(std::move(made));
        for (Reason& reason : others->reasons) {
            reason.timeline = timeline;
            reason.firstStep = reasons.empty() ? 0 : reasons.back().lastStep;
            reason.lastStep = step;
            reasons.push_back(std::move(reason));
        }
        board = afterCapture(std::move(board), capture);
        ++step;
    }
    return reasons;
}

} // namespace pw::chess::reasoning
