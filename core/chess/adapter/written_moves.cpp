#include "core/chess/adapter/written_moves.h"

#include "core/chess/formats/formats.h"

#include <utility>

namespace pw::chess {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// With a letter for each glyph, and without the bytes of arrows and other marks.
std::string inAscii(std::string_view line) {
    constexpr std::string_view kGlyphs = "♔♕♖♗♘♙♚♛♜♝♞♟";
    constexpr std::size_t kGlyphBytes = 3;
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t glyph =
            line.size() - at < kGlyphBytes ? kNowhere : kGlyphs.find(line.substr(at, kGlyphBytes));
        if (glyph != kNowhere && glyph % kGlyphBytes == 0) {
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

bool saysNothing(std::string_view word) {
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

/// Takes a line's words, squares and numbers in turn. Each member returns whether its part fits there.
class Parser {
public:
    explicit Parser(Notation notation) : notation_(notation) {}

    bool word(std::string_view text) {
        if (text.empty() || saysNothing(text)) {
            return true;
        }
        const bool spelt = isOneOf(text, {"takes", "captures"});
        if (const std::size_t cross = spelt ? 0 : text.find_first_of("xX"); cross != kNowhere) {
            return mover(text.substr(0, cross)) && !std::exchange(crossed_, true) &&
                   (spelt || word(text.substr(cross + 1)));
        }
        std::optional<PieceType>& named = crossed_ || next_.from ? next_.victim : next_.piece;
        return !named && (named = pieceNamed(text));
    }

    bool square(std::string_view name) {
        const Cell cell = *squareIn(name, notation_);
        if (!crossed_ && !next_.from) {
            next_.from = cell;
            return true;
        }
        next_.to = cell;
        captures_.push_back(std::exchange(next_, {}));
        crossed_ = numbered_ = false;
        return true;
    }

    bool number() { return !begun() && !std::exchange(numbered_, true); }

    std::vector<WrittenCapture> finish() { return begun() || numbered_ ? std::vector<WrittenCapture>() : captures_; }

private:
    bool begun() const { return next_.piece || next_.from || crossed_; }

    /// What touches the "x" from the left: nothing or, in short algebraic, a piece, a column or both.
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
    bool crossed_ = false;
    bool numbered_ = false;
    std::vector<WrittenCapture> captures_;
};

} // namespace

std::vector<WrittenCapture> capturesIn(std::string_view line, Notation notation) {
    const std::string text = inAscii(line);
    std::string_view rest = text;
    const auto takeWhile = [&rest](auto fits) {
        const std::string_view run(rest.begin(), std::ranges::find_if_not(rest, fits));
        rest.remove_prefix(run.size());
        return run;
    };
    Parser parser(notation);
    while (true) {
        takeWhile([](char byte) { return !isLetter(byte) && !isDigit(byte); });
        if (rest.empty()) {
            return parser.finish();
        }
        const std::string_view letters = takeWhile(isLetter);
        // Only spaces may part a square's letter from its number: "C-1" is not C1.
        takeWhile([](char byte) { return byte == ' ' || byte == '\t'; });
        const std::string_view digits = takeWhile(isDigit);
        const bool fits = digits.empty() ? parser.word(letters)
                          : letters.empty() || saysNothing(letters)
                              ? parser.number()
                              : parser.word(letters.substr(0, letters.size() - 1)) &&
                                    parser.square(letters.back() + std::string(digits));
        if (!fits) {
            return {};
        }
    }
}

} // namespace pw::chess
