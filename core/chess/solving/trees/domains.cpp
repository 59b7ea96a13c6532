#include "core/chess/solving/trees/domains.h"

namespace pw::chess::engine {

/// Each pass recomputes the tables, and only for the position's squares. A step returns false on a contradiction.
class Domains::Propagator {
public:
    explicit Propagator(Domains& domains)
        : tables_(*domains.tables_),
          position_(domains.position_),
          all_(domains.squares()),
          kinds_(domains.kinds()),
          targets_(domains.targets_),
          ends_(domains.ends_) {}

    std::optional<Mask> run() {
        do {
            changed_ = false;
            if (!collectExits()) {
                return conflict_;
            }
            for (int kind = 0; kind < kinds_; ++kind) {
                followPieces(kind);
            }
            if (!requireSuppliers() || !clearPaths()) {
                return conflict_;
            }
            findLaterSquares();
            dropMisordered();
            // This is the slowest step, and seldom removes anything after the others.
            if (!changed_ && !requireConnected()) {
                return conflict_;
            }
        } while (changed_);
        return std::nullopt;
    }

private:
    void keep(Mask& squares, Mask kept) {
        changed_ |= (squares & ~kept) != 0;
        squares &= kept;
    }

    bool fail(Mask conflict) {
        conflict_ = conflict;
        return false;
    }

    Mask blockers(Square from, Square to) const { return tables_.between(from, to) & all_; }

    /// Every square but the survivor's is left.
    bool collectExits() {
        visited_ = selfLeaving_ = 0;
        const Mask survivor = several(ends_) ? 0 : ends_;
        for (const Square square : Squares{all_}) {
            Mask exits = 0;
            for (int kind = 0; kind < kinds_; ++kind) {
                targets_[kind][square] &= holds(survivor, square) ? 0 : all_;
                exits |= targets_[kind][square];
            }
            exits_[square] = exits;
            onward_[square] = suppliers_[square] = followers_[square] = 0;
            if (exits == 0) {
                keep(ends_, maskOf(square));
                if (ends_ == 0) {
                    return fail(maskOf(square));
                }
            } else if (!several(exits) && !holds(ends_, square)) {
                visited_ |= exits;
            }
        }
        return true;
    }

    /// A piece starts from a square that nobody visits, and never captures on one that it has left or passed over.
    void followPieces(int kind) {
        Targets& targets = targets_[kind];
        Targets& emptied = emptied_[kind];
        Targets emptiedByVisitor;
        const Mask starts = position_.squaresOf(tables_.kinds()[kind]) & ~visited_;
        for (const Square square : Squares{starts}) {
            emptied[square] = maskOf(square);
        }
        Mask reached = 0;
        for (Mask waiting = starts; waiting != 0;) {
            const Square from = lowest(waiting);
            waiting &= waiting - 1;
            for (const Square to : Squares{targets[from] & ~emptied[from]}) {
                const Mask known = holds(reached, to) ? emptiedByVisitor[to] : ~Mask{0};
                emptiedByVisitor[to] = known & (emptied[from] | blockers(from, to));
                reached |= maskOf(to);
                if (emptiedByVisitor[to] != known && !holds(starts, to)) {
                    emptied[to] = emptiedByVisitor[to] | maskOf(to);
                    waiting |= maskOf(to);
                }
            }
        }
        Mask departures = 0;
        for (const Square square : Squares{all_}) {
            keep(targets[square], holds(reached | starts, square) ? ~emptied[square] : 0);
            onward_[square] |= holds(reached, square) ? targets[square] & ~emptiedByVisitor[square] : 0;
            departures |= targets[square] != 0 ? maskOf(square) : 0;
        }
        selfLeaving_ |= starts & departures;
        for (const Square from : Squares{departures}) {
            for (const Square to : Squares{targets[from] & departures}) {
                suppliers_[to] |= (targets[to] & ~emptied[from]) != 0 ? maskOf(from) : 0;
            }
        }
    }

    /// If a square's own piece cannot leave it, one has to come that can, after any others.
    bool requireSuppliers() {
        for (const Square square : Squares{all_ & ~selfLeaving_ & ~ends_}) {
            const Mask supplier = suppliers_[square];
            if (supplier == 0) {
                return fail(maskOf(square));
            }
            if (several(supplier)) {
                continue;
            }
            keep(ends_, ~supplier);
            for (int kind = 0; kind < kinds_; ++kind) {
                keep(targets_[kind][lowest(supplier)], targets_[kind][square] != 0 ? maskOf(square) : 0);
            }
            for (const Square other : Squares{holds(visited_, square) ? all_ & ~ends_ & ~supplier : 0}) {
                followers_[other] |= exits_[other] == maskOf(square) ? supplier : 0;
            }
        }
        return true;
    }

    /// A square that blocks all of another's captures is left before it.
    bool clearPaths() {
        for (const Square from : Squares{all_ & ~ends_}) {
            Mask earlier = all_ & ~maskOf(from);
            for (int kind = 0; kind < kinds_; ++kind) {
                for (const Square to : Squares{targets_[kind][from]}) {
                    earlier &= emptied_[kind][from] | tables_.between(from, to);
                }
            }
            for (const Square square : Squares{earlier}) {
                followers_[square] |= maskOf(from);
            }
            keep(ends_, ~earlier);
        }
        return ends_ != 0;
    }

    /// A greatest fixed point, so squares that wait for each other in a cycle keep the full set.
    void findLaterSquares() {
        for (const Square square : Squares{all_}) {
            later_[square] = laterIfVisited_[square] = holds(ends_, square) ? maskOf(square) : all_;
        }
        for (bool shrank = true; shrank;) {
            shrank = false;
            for (const Square square : Squares{all_ & ~ends_}) {
                Mask always = maskOf(square);
                for (const Square follower : Squares{followers_[square]}) {
                    always |= later_[follower];
                }
                Mask ifVisited = all_;
                for (const Square to : Squares{onward_[square]}) {
                    ifVisited &= laterIfVisited_[to];
                }
                Mask inAnyCase = ifVisited;
                for (const Square to : Squares{exits_[square] & ~onward_[square]}) {
                    inAnyCase &= laterIfVisited_[to];
                }
                shrank |= (inAnyCase | always) != later_[square] || (ifVisited | always) != laterIfVisited_[square];
                later_[square] = inAnyCase | always;
                laterIfVisited_[square] = ifVisited | always;
            }
        }
    }

    /// A capture cannot need a square to be empty that is left later, or never.
    void dropMisordered() {
        for (const Square from : Squares{all_}) {
            const Mask after = later_[from] & ~maskOf(from);
            for (int kind = 0; kind < kinds_; ++kind) {
                Mask misordered = 0;
                for (const Square to : Squares{targets_[kind][from]}) {
                    const Mask empty = emptied_[kind][from] | blockers(from, to);
                    const bool clashes = (empty & (after | laterIfVisited_[to])) != 0 || (ends_ & ~empty) == 0;
                    misordered |= clashes ? maskOf(to) : 0;
                }
                keep(targets_[kind][from], ~misordered);
            }
        }
    }

    /// The survivor stands where a chain of captures leads from every square.
    bool requireConnected() {
        if (!several(ends_)) {
            return true; // A square that does not lead to it has everything later than itself.
        }
        Targets range;
        for (const Square square : Squares{all_}) {
            range[square] = maskOf(square) | onward_[square];
        }
        const auto rangeFrom = [&](Mask targets) {
            Mask squares = 0;
            for (const Square to : Squares{targets}) {
                squares |= range[to];
            }
            return squares;
        };
        for (bool grew = true; grew;) {
            grew = false;
            for (const Square square : Squares{all_}) {
                const Mask gained = rangeFrom(onward_[square]) & ~range[square];
                range[square] |= gained;
                grew |= gained != 0;
            }
        }
        for (const Square square : Squares{all_}) {
            const Mask possible = maskOf(square) | rangeFrom(exits_[square]);
            if ((possible & ends_) == 0) {
                return fail(countOf(possible) < countOf(ends_) ? possible : ends_);
            }
            keep(ends_, possible);
        }
        return true;
    }

    const RuleTables& tables_;
    const Position& position_;
    Mask all_;
    int kinds_;
    std::array<Targets, kPieceTypes>& targets_;
    Mask& ends_;
    bool changed_ = false;
    Mask conflict_ = 0;

    Mask visited_ = 0;     ///< Some piece is sure to capture there.
    Mask selfLeaving_ = 0; ///< Their own pieces might leave them.
    Targets exits_;        ///< Where the piece that leaves a square might capture.
    Targets onward_;       ///< The same, for a piece that arrived from another square.
    Targets suppliers_;    ///< Where such a piece might come from.
    /// By kind, what is sure to be empty once such a piece has left the square.
    std::array<Targets, kPieceTypes> emptied_;
    Targets followers_;      ///< Squares whose captures wait for it to be left.
    Targets later_;          ///< The square, and all that are sure to be occupied when it is left.
    Targets laterIfVisited_; ///< The same, if some piece captures on it.
};

Domains::Domains(const RuleTables& tables, const Position& position)
    : tables_(&tables), position_(position), ends_(position.occupied()) {
    for (int kind = 0; kind < kinds(); ++kind) {
        for (const Square from : Squares{squares()}) {
            targets_[kind][from] = tables.reach(tables.kinds()[kind], from) & squares();
        }
    }
}

int Domains::countAt(Square square) const {
    int count = holds(ends_, square) ? 1 : 0;
    forEachAt(square, [&](Choice /*choice*/) { ++count; });
    return count;
}

void Domains::take(Choice choice) {
    for (int kind = 0; kind < kinds(); ++kind) {
        targets_[kind][choice.from] = kind == choice.kind ? maskOf(choice.to) : 0;
    }
    ends_ &= ~maskOf(choice.from);
}

std::optional<Mask> Domains::propagate() {
    return Propagator(*this).run();
}

} // namespace pw::chess::engine
