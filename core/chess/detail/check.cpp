// Reads and judges someone's answer to a chess puzzle.
#include "core/chess/detail/forms/forms.h"
#include "core/chess/detail/game.h"

#include <algorithm>

namespace pw::chess {
namespace {

/// Takes a square, such as "c4", off the end of `text`.
std::optional<Cell> takeLastSquare(std::string& text, Notation notation) {
    const std::size_t letter = text.find_last_not_of("0123456789");
    if (letter == std::string::npos) {
        return std::nullopt;
    }
    const std::optional<Cell> square = squareIn(std::string_view(text).substr(letter), notation);
    text.resize(letter);
    return square;
}

/// Forgives all layout: only the letters and digits count, and a move number in front.
std::optional<Capture> captureIn(std::string_view line, Notation notation) {
    std::string text;
    std::ranges::copy_if(line, std::back_inserter(text), [](char byte) { return isLetter(byte) || isDigit(byte); });
    text.erase(0, text.find_first_not_of("0123456789"));
    const std::optional<Cell> to = takeLastSquare(text, notation);
    if (!text.empty() && upper(text.back()) == 'X') {
        text.pop_back();
    }
    const std::optional<Cell> from = takeLastSquare(text, notation);
    const std::optional<PieceType> piece = text.empty() ? PieceType::Pawn : pieceTypeOf(text[0]);
    if (!to || !from || !piece || text.size() > 1) {
        return std::nullopt;
    }
    return Capture{*piece, *from, *to};
}

/// Replays an answer a line at a time, and remembers its first fault.
class Referee {
public:
    explicit Referee(Board board) : board_(std::move(board)), needed_(std::ssize(board_.pieces) - 1) {}

    /// Whether the sheet's next line belongs to this answer.
    bool owns(const AnswerSheet& sheet) const {
        const TextLine& line = sheet.lines.peek();
        if (sheet.lines.done() || (linesTaken_ > 0 && sameWords(line.text, kNoSolution))) {
            return false;
        }
        if (linesTaken_ == 0) {
            return true;
        }
        if (line.gap == 0) {
            return sheet.lastPuzzle || sheet.hasBlankLines || (linesTaken_ < needed_ && readable_);
        }
        const std::optional<Capture> capture = captureIn(line.text, board_.notation);
        return sheet.lastPuzzle || (verdict_.reason.empty() && capture && !whyIllegal(board_, *capture));
    }

    void take(const TextLine& line) {
        ++linesTaken_;
        const std::optional<Capture> capture = captureIn(line.text, board_.notation);
        readable_ = readable_ && capture;
        if (capture) {
            restated_ += answerText({*capture}, board_.notation);
        }
        if (!verdict_.reason.empty()) {
            return;
        }
        verdict_.line = line.number;
        if (!capture) {
            const std::string example = captureText({PieceType::Queen, {3, 1}, {1, 3}}, board_.notation);
            verdict_.reason = line.expected("a move such as " + inQuotes(example), line.text).what();
            return;
        }
        captures_.push_back(*capture);
        if (const std::optional<std::string> fault = whyIllegal(board_, *capture)) {
            verdict_.reason = *fault;
            verdict_.step = static_cast<int>(captures_.size());
        } else {
            board_ = afterCapture(board_, *capture);
        }
    }

    Marking finish(const Answer& ours) {
        verdict_.timeline = timelineOf(captures_);
        verdict_.timeline.fault = verdict_.step ? verdict_.reason : "";
        if (verdict_.reason.empty() && board_.pieces.size() > 1) {
            verdict_.reason = "the answer ends with " + counted(std::ssize(board_.pieces), "piece") + " on the board";
        } else if (verdict_.reason.empty()) {
            gradeSolution(ours);
        }
        return {verdict_, readable_ ? restated_ : ""};
    }

private:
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
        const auto [theirs, canonical] = std::ranges::mismatch(captures_, ours.timeline.moves.as<Line>());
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
    std::ptrdiff_t linesTaken_ = 0;
    bool readable_ = true;
    Line captures_;
    std::string restated_;
    Verdict verdict_;
};

/// A lone piece is solved by an empty answer, which shows only as a wider gap before the next one.
bool skipsLonePiece(const AnswerSheet& sheet) {
    const TextLine& line = sheet.lines.peek();
    const int usualGap = sheet.lines.offset() == 0 ? 0 : 1;
    return sheet.lines.done() || (!sheet.lastPuzzle && (!sheet.hasBlankLines || line.gap > usualGap));
}

} // namespace

Marking ChessGame::check(const Puzzle& puzzle, const Answer& ours, AnswerSheet& sheet,
                         const Control& /*control*/) const {
    const auto& board = puzzle.position.as<Board>();
    Referee referee(board);
    if (board.pieces.size() == 1 && skipsLonePiece(sheet)) {
        return referee.finish(ours);
    }
    if (sheet.lines.done()) {
        return {{.reason = "the answer is missing", .line = sheet.lines.peek().number}};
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
