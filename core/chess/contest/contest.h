// Chess solitaire as a contest problem: one square board of two to ten pieces, without pawns.
#pragma once

#include "core/chess/board.h"
#include "core/game/contest.h"

namespace pw::chess {

inline constexpr int kContestSide = 8;
inline constexpr int kContestPieces = 10;
inline constexpr std::array kContestTypes{PieceType::King, PieceType::Rook, PieceType::Bishop, PieceType::Knight,
                                          PieceType::Queen};

class ChessContest final : public Contest {
public:
    std::string title() const override { return "ICPC, Chess Solitaire"; }
    Size largest() const override { return {kContestSide, kContestSide}; }

    std::optional<std::string> whyInvalid(const Puzzle& puzzle, Size limit) const override;
    Puzzle conformed(Puzzle puzzle) const override;
    OptionValues forGenerating(OptionValues options) const override;
    std::string textOf(const contest::Input& input) const override;
    std::string_view sample() const override { return "4 3\nR A1\nN A3\nB C3\n"; }
    bool isLarge(const Puzzle& puzzle) const override;

    std::span<const contest::Family> families() const override;
    std::vector<Puzzle> smaller(const Puzzle& puzzle) const override;
    contest::ShrinkSize shrinkSizeOf(const Puzzle& puzzle) const override;
};

inline const ChessContest kContest;

/// The board as a puzzle in the contest's notation.
Puzzle contestPuzzle(Board board);

} // namespace pw::chess
