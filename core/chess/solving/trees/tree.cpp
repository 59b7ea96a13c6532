#include "core/chess/solving/trees/tree.h"

#include "core/chess/solving/index.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr Kinds kBlackKinds = 0xFF00;
constexpr Kinds kWhiteKinds = 0x00FF;

struct Undone {
    Mask squares = 0;

    std::uint64_t hash() const { return hashOf(squares); }
    bool operator==(const Undone&) const = default;
};

/// The kinds that a capture turns into this one.
Kinds closersFor(const RuleTables& tables, Kind leaver) {
    Kinds closers = 0;
    for (const Kind kind : tables.kinds()) {
        closers |= tables.becomes(kind) == leaver ? only(kind) : Kinds{0};
    }
    return closers;
}

Unwinding unwindFrom(const Tree& tree, Mask waiting) {
    Unwinding result{.stuck = waiting};
    for (Mask before = 0; before != result.stuck;) {
        before = result.stuck;
        for (const Square square : Squares{before}) {
            if (tree.isFree(square, tree.leavers() & ~result.stuck)) {
                result.stuck &= ~maskOf(square);
                result.line.push_back(tree.moveFrom(square));
            }
        }
    }
    std::ranges::reverse(result.line);
    return result;
}

class Alternator {
public:
    Alternator(const Tree& tree, Work most) : tree_(tree), most_(most) {
        // The captures with the most before them are taken back first, which keeps the choices open.
        std::array<int, kMaxPieces> weight{};
        for (const Move move : unwind(tree).line) {
            weight[move.to] += ++weight[move.from];
            order_.push_back(move.from);
        }
        std::ranges::sort(order_, {}, [&](Square square) { return std::pair(-weight[square], square); });
    }

    Alternation run(bool blackCloses) {
        result_.status = visit(0, tree_.black, blackCloses);
        return std::move(result_);
    }

private:
    Status visit(Mask undone, Mask black, bool blacksTurn) {
        if (undone == tree_.leavers()) {
            return Status::Solved;
        }
        if (!seen_.insert({undone})) {
            return Status::Unsolvable;
        }
        if (++result_.states > most_) {
            return Status::Stopped;
        }
        const Kinds movers = blacksTurn ? kBlackKinds : kWhiteKinds;
        Mask offered = 0;
        for (const Square square : Squares{(undone | tree_.survivors) & (blacksTurn ? black : ~black)}) {
            result_.wanted[square] |= static_cast<Kinds>(tree_.welcome(square, undone) & movers);
            offered |= tree_.visitors[square];
        }
        offered &= ~undone & (blacksTurn ? tree_.black : ~tree_.black);
        for (const Square square : order_) {
            if (!holds(offered, square)) {
                continue;
            }
            if (!tree_.isFree(square, undone)) {
                result_.crossing |= tree_.passersBy[square] & ~undone;
                continue;
            }
            const Status status = visit(undone | maskOf(square), black ^ maskOf(tree_.target[square]), !blacksTurn);
            if (status == Status::Solved) {
                result_.line.push_back(tree_.moveFrom(square));
            }
            if (status != Status::Unsolvable) {
                return status;
            }
        }
        return Status::Unsolvable;
    }

    const Tree& tree_;
    Work most_;
    std::vector<Square> order_;
    Index<Undone> seen_;
    Alternation result_;
};

} // namespace

Mask Tree::leadingTo(Mask goal) const {
    for (Mask waiting = goal; waiting != 0;) {
        const Mask found = visitors[lowest(waiting)] & ~goal;
        waiting = (waiting & (waiting - 1)) | found;
        goal |= found;
    }
    return goal;
}

Mask Tree::contestedIn(Mask knot) const {
    Mask contested = 0;
    for (const Square square : Squares{knot}) {
        contested |= (passersBy[square] & knot) == 0 ? maskOf(target[square]) : 0;
    }
    return contested & ~knot;
}

Tree treeOf(const RuleTables& tables, Mask squares, std::span<const Branch> branches) {
    Tree tree{.squares = squares, .survivors = squares};
    tree.closers.fill(kEveryKind);
    for (const auto [from, to, kind] : branches) {
        tree.survivors &= ~maskOf(from);
        tree.target[from] = to;
        tree.leaver[from] = kind;
        tree.visitors[to] |= maskOf(from);
        for (const Square blocker : Squares{tables.between(from, to) & squares}) {
            tree.passersBy[blocker] |= maskOf(from);
        }
        tree.closers[to] &= tables.isSoloKing(kind) ? only(kind) : kEveryKind;
        tree.closers[from] &= closersFor(tables, kind);
    }
    for (const auto [from, to, kind] : branches) {
        tree.lasts[to] |= (tree.closers[to] & only(kind)) != 0 ? maskOf(from) : 0;
    }
    return tree;
}

Unwinding unwind(const Tree& tree) {
    return unwindFrom(tree, tree.leavers());
}

Mask knotIn(const Tree& tree, Mask stuck) {
    // Whatever stays stuck when one capture is let go is a knot too.
    for (const Square freed : Squares{stuck}) {
        if (const Mask rest = holds(stuck, freed) ? unwindFrom(tree, stuck & ~maskOf(freed)).stuck : 0; rest != 0) {
            stuck = rest;
        }
    }
    return stuck;
}

Alternation alternate(const Tree& tree, bool blackOpens, Work most) {
    return Alternator(tree, most).run(blackOpens == (countOf(tree.leavers()) % 2 == 1));
}

} // namespace pw::chess::engine
