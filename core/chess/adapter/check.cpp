// Reads and judges someone's answer to a chess puzzle.
#include "core/chess/adapter/game.h"
#include "core/chess/adapter/written_moves.h"

namespace pw::chess {
namespace {

using Next = AnswerSheet::Next;

/// Fills in from the board what the writer left out. Nothing if that leaves the capturing piece in doubt.
std::optional<Capture> captureOn(const Board& board, const WrittenCapture& written) {
    if (written.from) {
        const Piece* mover = board.at(*written.from);
        return Capture{written.piece.value_or(mover != nullptr ? mover->type : PieceType::Pawn), *written.from,
                       written.to};
    }
    Line fitting = legalCaptures(board);
    std::erase_if(fitting, [&](const Capture& capture) {
        return capture.to != written.to || capture.piece != written.piece ||
               capture.from.column != written.fromColumn.value_or(capture.from.column);
    });
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

std::optional<std::string> faultOf(const Board& board, const Capture& capture, std::optional<PieceType> victim) {
    std::optional<std::string> fault = whyIllegal(board, capture);
    if (!fault && victim && victim != board.at(capture.to)->type) {
        fault = "the piece on " + squareName(capture.to, board.notation) + " is a " +
                std::string(nameOf(board.at(capture.to)->type)) + ", not a " + std::string(nameOf(*victim));
    }
    return fault;
}

/// Replays an answer a line at a time, and remembers its first fault.
class Referee {
public:
    explicit Referee(Board board) : board_(std::move(board)), needed_(std::ssize(board_.pieces) - 1) {}

    /// Whether the sheet's next line belongs to this answer.
    bool owns(const AnswerSheet& sheet) const {
        const TextLine& line = sheet.lines.peek();
        if (sheet.lines.done() || movesTaken_ == 0) {
            return !sheet.lines.done();
        }
        if (sameWords(line.text, kNoSolution) || sheet.next == Next::End) {
            return !sameWords(line.text, kNoSolution);
        }
        const std::vector<WrittenCapture> written = capturesIn(line.text, board_.notation);
        if (sheet.next == Next::OtherGame) {
            return !written.empty() && !sheet.namesLaterPuzzle(line.text);
        }
        if (line.gap == 0) {
            return sheet.hasBlankLines || (movesTaken_ < needed_ && readable_);
        }
        const std::optional<Capture> capture = written.empty() ? std::nullopt : captureOn(board_, written.front());
        return verdict_.reason.empty() && capture && !whyIllegal(board_, *capture);
    }

    void take(const TextLine& line) {
        const std::vector<WrittenCapture> written = capturesIn(line.text, board_.notation);
        movesTaken_ += std::max<std::ptrdiff_t>(1, std::ssize(written));
        verdict_.line = verdict_.reason.empty() ? line.number : verdict_.line;
        if (written.empty()) {
            const std::string example = captureText({PieceType::Queen, {3, 1}, {1, 3}}, board_.notation);
            giveUp(line.expected("a move such as " + inQuotes(example), line.text).what());
        }
        for (const WrittenCapture& one : written) {
            play(one);
        }
    }

    CheckedAnswer finish(const Answer& ours) {
        verdict_.timeline = timelineOf(captures_);
        verdict_.timeline.fault = verdict_.step ? verdict_.reason : "";
        if (verdict_.reason.empty() && board_.pieces.size() > 1) {
            verdict_.reason = "the answer ends with " + counted(std::ssize(board_.pieces), "piece") + " on the board";
        } else if (verdict_.reason.empty()) {
            gradeSolution(ours);
        }
        return {verdict_, readable_ ? inExactLayout_ : ""};
    }

private:
    void giveUp(const std::string& reason) {
        readable_ = false;
        verdict_.reason = verdict_.reason.empty() ? reason : verdict_.reason;
    }

    void play(const WrittenCapture& written) {
        const std::optional<Capture> capture = captureOn(board_, written);
        if (!capture) {
            giveUp("the capture on " + squareName(written.to, board_.notation) +
                   " fits no legal move, or more than one");
            return;
        }
        inExactLayout_ += answerText({*capture}, board_.notation);
        if (!verdict_.reason.empty()) {
            return;
        }
        captures_.push_back(*capture);
        if (const std::optional<std::string> fault = faultOf(board_, *capture, written.victim)) {
            verdict_.reason = *fault;
            verdict_.step = static_cast<int>(captures_.size());
        } else {
            board_ = afterCapture(board_, *capture);
        }
    }

    void gradeSolution(const Answer& ours) {
        verdict_.grade = Grade::Accepted;
        verdict_.reason = "it is a solution";
        if (board_.notation != Notation::Contest) {
            return;
        }
        if (ours.status != Status::Solved) {
            verdict_.grade = Grade::Stopped;
            verdict_.reason = "it is a solution, but the search stopped before it found the canonical one";
            return;
        }
        const auto [theirs, canonical] = std::ranges::mismatch(captures_, ChessGame::stepsOf(ours.timeline));
        if (theirs != captures_.end()) {
            verdict_.grade = Grade::Suboptimal;
            verdict_.step = verdict_.parting = static_cast<int>(theirs - captures_.begin()) + 1;
            verdict_.reason = "it is a solution, but the contest wants the lowest one, which plays " +
                              captureText(*canonical, Notation::Contest) + " instead of " +
                              captureText(*theirs, Notation::Contest);
        }
    }

    Board board_;
    std::ptrdiff_t needed_;
    std::ptrdiff_t movesTaken_ = 0;
    bool readable_ = true;
    Line captures_;
    std::string inExactLayout_;
    CheckResult verdict_;
};

/// A lone piece is solved by an empty answer, which shows only as a wider gap before the next one.
bool skipsLonePiece(const AnswerSheet& sheet) {
    const TextLine& line = sheet.lines.peek();
    return sheet.lines.done() || sheet.next == Next::OtherGame ||
           (sheet.next != Next::End && (!sheet.hasBlankLines || line.gap > sheet.blankLinesDue));
}

} // namespace

CheckedAnswer ChessGame::check(const Board& board, const Answer& ours, AnswerSheet& sheet,
                               const Control& /*control*/) const {
    Referee referee(board);
    if (board.pieces.size() == 1 && skipsLonePiece(sheet)) {
        return referee.finish(ours);
    }
    if (sheet.lines.done()) {
        return {gradeAbsence(sheet)};
    }
    if (sameWords(sheet.lines.peek().text, kNoSolution)) {
        return {gradeDenial(ours, sheet.lines.take().number), std::string(kNoSolution) + '\n'};
    }
    while (referee.owns(sheet)) {
        referee.take(sheet.lines.take());
    }
    return referee.finish(ours);
}

} // namespace pw::chess
