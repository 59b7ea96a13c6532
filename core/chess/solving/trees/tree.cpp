#include "core/chess/solving/trees/tree.h"

#include "core/chess/solving/indexed_set.h"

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
Kinds kindsBecoming(const RuleTables& tables, Kind leaver) {
    Kinds lastKinds = 0;
    for (const Kind kind : tables.kinds()) {
        lastKinds |= tables.kindAfterCapture(kind) == leaver ? only(kind) : Kinds{0};
    }
    return lastKinds;
}

class AlternationSearch {
public:
    AlternationSearch(const Tree& tree, Work most) : tree_(tree), maxStates_(most) {
        // The captures with the largest subtrees are undone first, which leaves the most choices.
        std::array<int, kMaxPieces> weight{};
        for (const Move move : orderCaptures(tree).line) {
            weight[move.to] += ++weight[move.from];
            order_.push_back(move.from);
        }
        std::ranges::sort(order_, {}, [&](Square square) { return std::pair(-weight[square], square); });
    }

    Alternation run(bool blackMovesLast) {
        result_.status = visit(0, tree_.black, blackMovesLast);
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
        if (++result_.states > maxStates_) {
            return Status::Stopped;
        }
        const Kinds movers = blacksTurn ? kBlackKinds : kWhiteKinds;
        Mask offered = 0;
        for (const Square square : Squares{(undone | tree_.survivors) & (blacksTurn ? black : ~black)}) {
            result_.wanted[square] |= static_cast<Kinds>(tree_.undoableKinds(square, undone) & movers);
            offered |= tree_.visitors[square];
        }
        offered &= ~undone & (blacksTurn ? tree_.black : ~tree_.black);
        for (const Square square : order_) {
            if (!holds(offered, square)) {
                continue;
            }
            if (!tree_.isFree(square, undone)) {
                result_.crossing |= tree_.blockedCaptures[square] & ~undone;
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
    Work maxStates_;
    std::vector<Square> order_;
    IndexedSet<Undone> seen_;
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

Mask Tree::contestedIn(Mask deadlock) const {
    Mask contested = 0;
    for (const Square square : Squares{deadlock}) {
        contested |= (blockedCaptures[square] & deadlock) == 0 ? maskOf(target[square]) : 0;
    }
    return contested & ~deadlock;
}

Tree treeOf(const RuleTables& tables, Mask squares, std::span<const Branch> branches) {
    Tree tree{.squares = squares, .survivors = squares};
    tree.lastKinds.fill(kEveryKind);
    for (const auto [from, to, kind] : branches) {
        tree.survivors &= ~maskOf(from);
        tree.target[from] = to;
        tree.leaver[from] = kind;
        tree.visitors[to] |= maskOf(from);
        for (const Square blocker : Squares{tables.between(from, to) & squares}) {
            tree.blockedCaptures[blocker] |= maskOf(from);
        }
        tree.lastKinds[to] &= tables.isSoloKing(kind) ? only(kind) : kEveryKind;
        tree.lastKinds[from] &= kindsBecoming(tables, kind);
    }
    for (const auto [from, to, kind] : branches) {
        tree.lastSources[to] |= (tree.lastKinds[to] & only(kind)) != 0 ? maskOf(from) : 0;
    }
    return tree;
}

Ordering orderCaptures(const Tree& tree, Mask among) {
    Ordering result{.stuck = tree.leavers() & among};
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

Mask deadlockIn(const Tree& tree, Mask stuck) {
    // Whatever stays stuck without one of the captures is a smaller deadlock.
    for (const Square freed : Squares{stuck}) {
        if (const Mask rest = holds(stuck, freed) ? orderCaptures(tree, stuck & ~maskOf(freed)).stuck : 0; rest != 0) {
            stuck = rest;
        }
    }
    return stuck;
}

Alternation alternate(const Tree& tree, bool blackOpens, Work most) {
    return AlternationSearch(tree, most).run(blackOpens == (countOf(tree.leavers()) % 2 == 1));
}

} // namespace pw::chess::engine
