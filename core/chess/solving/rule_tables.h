// A board's rules as lookup tables over its numbered squares, with conversions to and from cells and captures.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/position.h"

#include <span>

namespace pw::chess::engine {

class RuleTables {
public:
    explicit RuleTables(const Board& board);

    Rules rules() const { return rules_; }
    const Position& start() const { return start_; }
    /// The work of building these tables, for charging to a budget.
    Work cost() const { return 30 + Work{start_.pieces()} * start_.pieces(); }
    /// The kinds that can ever capture. Each comes before the kind that it becomes.
    std::span<const Kind> kinds() const { return kinds_; }

    /// Where a piece could capture if nothing stood between.
    Mask reach(Kind kind, Square from) const { return reach_[from][indexOf(kind)]; }
    Mask between(Square from, Square to) const { return between_[from * cells_.size() + to]; }
    /// What a piece is once it has captured.
    Kind kindAfterCapture(Kind kind) const { return becomes_[indexOf(kind)]; }
    bool isSoloKing(Kind kind) const { return rules_ == Rules::Solo && typeOf(kind) == PieceType::King; }
    /// Under melee, the side to move follows from the number of captures made.
    bool blackToMove(const Position& position) const { return position.pieces() % 2 == blackParity_; }
    /// The pieces that can be captured, now or later.
    Mask capturable(const Position& position) const {
        return position.occupied() & ~(rules_ == Rules::Solo ? position.kings() : 0);
    }

    /// Calls `visit` with each legal move, in canonical order.
    template <typename Visit>
    void forEachMove(const Position& position, Visit visit) const {
        const Mask occupied = position.occupied();
        const Mask movers = moversIn(position);
        const Mask victims = rules_ == Rules::Melee ? occupied & ~movers : capturable(position);
        for (const Square from : Squares{movers}) {
            const Kind kind = position.at(from);
            for (const Square to : Squares{reach(kind, from) & victims}) {
                if ((between(from, to) & occupied) == 0) {
                    visit(moveOf(from, to, kind));
                }
            }
        }
    }

    Moves movesIn(const Position& position) const;
    bool isLegal(const Position& position, Move move) const;
    Position after(const Position& position, Move move) const {
        return position.moved(move.from, move.to, kindAfterCapture(position.at(move.from)));
    }

    /// Spent pieces other than kings come back as pawns.
    Board boardOf(const Position& position) const;
    std::vector<Cell> cellsOf(Mask squares) const;
    Capture captureOf(Move move) const { return {move.piece, cells_[move.from], cells_[move.to]}; }
    std::vector<Capture> capturesOf(const Moves& moves) const;
    Moves movesOf(const std::vector<Capture>& captures) const;

private:
    Mask moversIn(const Position& position) const {
        if (rules_ != Rules::Melee) {
            return position.occupied();
        }
        return blackToMove(position) ? position.marked() : position.occupied() & ~position.marked();
    }

    Piece pieceOf(Kind kind, Square square) const;
    void addKind(Kind kind);
    void findSquaresBetween();

    Size size_;
    Rules rules_;
    int blackParity_;
    Position start_;
    std::vector<Cell> cells_;
    std::vector<Kind> kinds_;
    std::array<Kind, kKinds> becomes_{};
    std::vector<std::array<Mask, kKinds>> reach_;
    std::vector<Mask> between_;
};

} // namespace pw::chess::engine
