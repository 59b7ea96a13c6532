// A chess solitaire position and the rules that say which captures it allows. Row 1 is the bottom row.
#pragma once

#include "core/common/geometry.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pw::chess {

inline constexpr std::string_view kKind = "chess";
inline constexpr int kMaxSide = 16;
inline constexpr int kMaxPieces = 64;
inline constexpr int kSoloCaptures = 2;

enum class PieceType : std::uint8_t { King, Queen, Rook, Bishop, Knight, Pawn };
inline constexpr std::string_view kPieceLetters = "KQRBNP";
inline constexpr int kPieceTypes = 6;

enum class Side : std::uint8_t { White, Black };

enum class Rules : std::uint8_t { Classic, Solo, Melee };
inline constexpr std::array<std::string_view, 3> kRuleNames{"classic", "solo", "melee"};

/// The contest letters the rows and numbers the columns: the transpose of algebraic notation.
enum class Notation : std::uint8_t { Algebraic, Contest };

struct Piece {
    Cell square;
    PieceType type = PieceType::Pawn;
    Side side = Side::White; ///< Matters only under melee.
    int capturesMade = 0;    ///< Matters only under solo.

    auto operator<=>(const Piece&) const = default;
};

struct Capture {
    PieceType piece = PieceType::Pawn;
    Cell from;
    Cell to;

    bool operator==(const Capture&) const = default;
};

struct Board {
    Size size{4, 4};
    std::vector<Piece> pieces; ///< Ordered by square; `place` and `remove` keep them so.
    Rules rules = Rules::Classic;
    Side toMove = Side::White; ///< Matters only under melee.
    Notation notation = Notation::Algebraic;

    /// Null for an empty square.
    const Piece* at(Cell square) const;
    /// Replaces whatever stands on the piece's square.
    void place(const Piece& piece);
    void remove(Cell square);
    /// In order.
    std::vector<Cell> emptySquares() const;

    bool operator==(const Board&) const = default;
};

constexpr char letterOf(PieceType type) {
    return kPieceLetters[static_cast<std::size_t>(type)];
}

constexpr Side opposite(Side side) {
    return side == Side::White ? Side::Black : Side::White;
}

/// Takes either case.
std::optional<PieceType> pieceTypeOf(char letter);
/// "queen"
/// In English, as answers and file names have it. `wordFor` is for people.
std::string_view nameOf(PieceType type);
std::string wordFor(PieceType type);
std::string titleOf(Rules rules);
/// "c1", or "A3" in the contest's notation.
std::string squareName(Cell square, Notation notation);
/// "Qc1xa3", or "Q: C1 -> A3" in the contest's notation.
std::string captureText(const Capture& capture, Notation notation);

/// Whether `piece` could move to `target` on an otherwise empty board.
bool reaches(const Piece& piece, Cell target, Rules rules);
/// In canonical order: by source square, then by target square.
std::vector<Capture> legalCaptures(const Board& board);
/// The reason as a message, or nothing when the capture is legal.
std::optional<std::string> whyIllegal(const Board& board, const Capture& capture);
/// Sides take turns under melee, so the one to move needs as many pieces as the other, or one fewer.
bool hasUnevenSides(const Board& board);
/// The capture must be legal.
Board afterCapture(Board board, const Capture& capture);

} // namespace pw::chess
