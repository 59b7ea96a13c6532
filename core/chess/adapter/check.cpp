// Reads and judges someone's answer to a chess puzzle.
#include "core/chess/adapter/game.h"
#include "core/chess/formats/formats.h"

#include <utility>

namespace pw::chess {
namespace {

using Next = AnswerSheet::Next;

/// The parts of a capture that the text gives.
struct WrittenCapture {
    std::optional<PieceType> piece;
    std::optional<Cell> from; ///< Short algebraic gives none, or only its column.
    std::optional<int> fromColumn;
    std::optional<PieceType> victim;
    Cell to;
};

/// Replaces each chess glyph by its letter, "×" by 'x', and any other non-ASCII byte by '>'.
std::string inAscii(std::string_view line) {
    constexpr std::string_view kGlyphs = "♔♕♖♗♘♙♚♛♜♝♞♟";
    constexpr std::size_t kGlyphBytes = 3;
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t glyph =
            line.size() - at < kGlyphBytes ? kNotFound : kGlyphs.find(line.substr(at, kGlyphBytes));
        if (glyph != kNotFound && glyph % kGlyphBytes == 0) {
            text += kPieceLetters[glyph / kGlyphBytes % kPieceTypes];
            at += kGlyphBytes - 1;
        } else {
            text += line.substr(at).starts_with("×") ? 'x' : (line[at] & 0x80) != 0 ? '>' : line[at];
        }
    }
    return text;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [word](std::string_view one) { return sameWords(one, word); });
}

bool isFillerWord(std::string_view word) {
    return isOneOf(word, {"move", "moves", "step", "from", "on", "at", "to", "the", "white", "black"});
}

std::optional<PieceType> pieceNamed(std::string_view word) {
    if (word.size() == 1 || (word.size() == 2 && (word[0] == 'w' || word[0] == 'b'))) {
        return pieceTypeOf(word.back());
    }
    for (const char letter : kPieceLetters) {
        if (sameWords(word, nameOf(*pieceTypeOf(letter)))) {
            return pieceTypeOf(letter);
        }
    }
    return std::nullopt;
}

/// Receives a line's words, squares and numbers in order. Each member returns whether its token is valid there.
class CaptureParser {
public:
    explicit CaptureParser(Notation notation) : notation_(notation) {}

    bool word(std::string_view text) {
        if (text.empty() || isFillerWord(text)) {
            return true;
        }
        const bool spelt = isOneOf(text, {"takes", "captures"});
        if (const std::size_t cross = spelt ? 0 : text.find_first_of("xX"); cross != kNotFound) {
            return mover(text.substr(0, cross)) && !std::exchange(sawCaptureMark_, true) &&
                   (spelt || word(text.substr(cross + 1)));
        }
        std::optional<PieceType>& named = sawCaptureMark_ || next_.from ? next_.victim : next_.piece;
        return !named && (named = pieceNamed(text));
    }

    bool square(std::string_view name) {
        const Cell cell = *parseSquare(name, notation_);
        if (!sawCaptureMark_ && !next_.from) {
            next_.from = cell;
            return true;
        }
        next_.to = cell;
        captures_.push_back(std::exchange(next_, {}));
        sawCaptureMark_ = numbered_ = false;
        return true;
    }

    bool number() { return !begun() && !std::exchange(numbered_, true); }

    std::vector<WrittenCapture> finish() { return begun() || numbered_ ? std::vector<WrittenCapture>() : captures_; }

private:
    bool begun() const { return next_.piece || next_.from || sawCaptureMark_; }

    /// The text just before the "x": empty or, in short algebraic, a piece, a column or both.
    bool mover(std::string_view text) {
        if (!text.empty() && notation_ == Notation::Algebraic && text.back() >= 'a' && text.size() <= 2 &&
            !next_.from) {
            next_.fromColumn = text.back() - 'a' + 1;
            text.remove_suffix(1);
            next_.piece = text.empty() && !next_.piece ? PieceType::Pawn : next_.piece;
        }
        return text.empty() || (!next_.from && word(text));
    }

    Notation notation_;
    WrittenCapture next_;
    bool sawCaptureMark_ = false;
    bool numbered_ = false;
    std::vector<WrittenCapture> captures_;
};

/// Reads captures however a program writes them: "Qc1xa3", "Q: C1 -> A3", "1. c1-a3", "Qc1->Ra3", "Qxa3". Empty unless
/// the whole line is captures, with or without numbers before them.
std::vector<WrittenCapture> parseCaptures(std::string_view line, Notation notation) {
    const std::string text = inAscii(line);
    std::string_view rest = text;
    const auto takeWhile = [&rest](auto fits) {
        const std::string_view run(rest.begin(), std::ranges::find_if_not(rest, fits));
        rest.remove_prefix(run.size());
        return run;
    };
    CaptureParser parser(notation);
    while (true) {
        takeWhile([](char byte) { return !isLetter(byte) && !isDigit(byte); });
        if (rest.empty()) {
            return parser.finish();
        }
        const std::string_view letters = takeWhile(isLetter);
        // Only spaces may separate a square's letter from its number: "C-1" is not C1.
        takeWhile([](char byte) { return byte == ' ' || byte == '\t'; });
        const std::string_view digits = takeWhile(isDigit);
        const bool fits = digits.empty() ? parser.word(letters)
                          : letters.empty() || isFillerWord(letters)
                              ? parser.number()
                              : parser.word(letters.substr(0, letters.size() - 1)) &&
                                    parser.square(letters.back() + std::string(digits));
        if (!fits) {
            return {};
        }
    }
}

/// Completes a capture from the board where the text omits details. Empty if the capturing piece is ambiguous.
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

/// Replays an answer a line at a time, and remembers its first fault.
class AnswerChecker {
public:
    explicit AnswerChecker(Board board) : board_(std::move(board)), needed_(std::ssize(board_.pieces) - 1) {}

    /// Whether the sheet's next line belongs to this answer.
    bool owns(const AnswerSheet& sheet) const {
        const TextLine& line = sheet.lines.peek();
        if (sheet.lines.done() || movesTaken_ == 0) {
            return !sheet.lines.done();
        }
        if (sameWords(line.text, kNoSolution) || sheet.next == Next::End) {
            return !sameWords(line.text, kNoSolution);
        }
        const std::vector<WrittenCapture> written = parseCaptures(line.text, board_.notation);
        if (sheet.next == Next::OtherGame) {
            return !written.empty() && !sheet.namesLaterPuzzle(line.text);
        }
        if (line.gap == 0) {
            return sheet.hasBlankLines || (movesTaken_ < needed_ && readable_);
        }
        const std::optional<Capture> capture = written.empty() ? std::nullopt : captureOn(board_, written.front());
        return result_.reason.empty() && capture && !whyIllegal(board_, *capture);
    }

    void take(const TextLine& line) {
        const std::vector<WrittenCapture> written = parseCaptures(line.text, board_.notation);
        movesTaken_ += std::max<std::ptrdiff_t>(1, std::ssize(written));
        result_.line = result_.reason.empty() ? line.number : result_.line;
        if (written.empty()) {
            const std::string example = captureText({PieceType::Queen, {3, 1}, {1, 3}}, board_.notation);
            giveUp(line.expected(msg("a move such as {}", inQuotes(example)), line.text).what());
        }
        for (const WrittenCapture& one : written) {
            play(one);
        }
    }

    CheckedAnswer finish(const Answer& ours) {
        result_.timeline = timelineOf(captures_);
        result_.timeline.fault = result_.step ? result_.reason : "";
        if (result_.reason.empty() && board_.pieces.size() > 1) {
            result_.reason = msgPlural("the answer ends with {0} piece on the board",
                                       "the answer ends with {0} pieces on the board", board_.pieces.size());
        } else if (result_.reason.empty()) {
            gradeSolution(ours);
        }
        return {result_, readable_ ? inExactLayout_ : ""};
    }

private:
    void giveUp(const std::string& reason) {
        readable_ = false;
        result_.reason = result_.reason.empty() ? reason : result_.reason;
    }

    void play(const WrittenCapture& written) {
        const std::optional<Capture> capture = captureOn(board_, written);
        if (!capture) {
            giveUp(
                msg("the capture on {} fits no legal move, or more than one", squareName(written.to, board_.notation)));
            return;
        }
        inExactLayout_ += answerText({*capture}, board_.notation);
        if (!result_.reason.empty()) {
            return;
        }
        captures_.push_back(*capture);
        std::optional<std::string> fault = whyIllegal(board_, *capture);
        if (const Piece* victim = board_.at(capture->to); !fault && written.victim && written.victim != victim->type) {
            fault = msg("the piece on {} is a {}, not a {}", squareName(capture->to, board_.notation),
                        wordFor(victim->type), wordFor(*written.victim));
        }
        if (fault) {
            result_.reason = *fault;
            result_.step = static_cast<int>(captures_.size());
        } else {
            board_ = afterCapture(board_, *capture);
        }
    }

    void gradeSolution(const Answer& ours) {
        result_.grade = Grade::Accepted;
        result_.reason = msg("it is a solution");
        if (board_.notation != Notation::Contest) {
            return;
        }
        if (ours.status != Status::Solved) {
            result_.grade = Grade::Stopped;
            result_.reason = msg("it is a solution, but the search stopped before it found the canonical one");
            return;
        }
        const auto [theirs, canonical] = std::ranges::mismatch(captures_, ChessGame::stepsOf(ours.timeline));
        if (theirs != captures_.end()) {
            result_.grade = Grade::Suboptimal;
            result_.step = result_.firstDifference = static_cast<int>(theirs - captures_.begin()) + 1;
            result_.reason = msg("it is a solution, but the contest wants the lowest one, which plays {} instead of {}",
                                 captureText(*canonical, Notation::Contest), captureText(*theirs, Notation::Contest));
        }
    }

    Board board_;
    std::ptrdiff_t needed_;
    std::ptrdiff_t movesTaken_ = 0;
    bool readable_ = true;
    Line captures_;
    std::string inExactLayout_;
    CheckResult result_;
};

/// A board with one piece has an empty answer, which shows only as extra blank lines before the next answer.
bool skipsLonePiece(const AnswerSheet& sheet) {
    const TextLine& line = sheet.lines.peek();
    return sheet.lines.done() || sheet.next == Next::OtherGame ||
           (sheet.next != Next::End && (!sheet.hasBlankLines || line.gap > sheet.blankLinesDue));
}

} // namespace

bool ChessGame::isAnswerLine(std::string_view line) const {
    // Without a mark of a capture, "Qa1 Nc3" is a list of pieces, and "A1XB2" a row of blocks.
    const std::string_view moves = withoutBullet(line);
    const auto joins = [](char left, char right) { return isDigit(left) && (right == '-' || isLowerCase(right)); };
    const bool joined =
        std::ranges::adjacent_find(moves, joins) != moves.end() && std::ranges::any_of(moves, isLowerCase);
    const bool marked = joined || moves.find_first_of("x>") != kNotFound || moves.find("×") != kNotFound ||
                        moves.find("→") != kNotFound;
    return sameWords(line, kNoSolution) ||
           (marked && line.find('/') == kNotFound && !parseCaptures(line, Notation::Algebraic).empty());
}

CheckedAnswer ChessGame::check(const Board& board, const Answer& ours, AnswerSheet& sheet,
                               const Control& /*control*/) const {
    AnswerChecker checker(board);
    if (board.pieces.size() == 1 && skipsLonePiece(sheet)) {
        return checker.finish(ours);
    }
    if (sheet.lines.done()) {
        return {gradeMissingAnswer(sheet)};
    }
    if (sameWords(sheet.lines.peek().text, kNoSolution)) {
        return {gradeNoSolutionClaim(ours, sheet.lines.take().number), std::string(kNoSolution) + '\n'};
    }
    while (checker.owns(sheet)) {
        checker.take(sheet.lines.take());
    }
    return checker.finish(ours);
}

} // namespace pw::chess
