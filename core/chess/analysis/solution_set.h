// A set of solutions. Lines that make the same captures in another order count once.
#pragma once

#include "core/chess/solver.h"
#include "core/chess/solving/indexed_set.h"
#include "core/chess/solving/position.h"

namespace pw::chess::engine {

/// Adds a capture to the fingerprint of a set of captures.
inline Fingerprint withCapture(Fingerprint captures, Move move) {
    return captures.with(move.from << 16 | move.to << 8 | static_cast<unsigned>(move.piece));
}

class SolutionSet {
public:
    int size() const { return fingerprints_.size(); }
    /// The first line of each of the first kListedSolutions solutions.
    const std::vector<Moves>& lines() const { return lines_; }
    /// The captures that every solution makes, listed or not, in the first one's order.
    const Moves& shared() const { return shared_; }

    void add(const Moves& line, Fingerprint fingerprint) {
        if (!fingerprints_.insert(fingerprint)) {
            return;
        }
        if (lines_.empty()) {
            shared_ = line;
        }
        std::erase_if(shared_, [&](Move move) { return std::ranges::find(line, move) == line.end(); });
        if (lines_.size() < kListedSolutions) {
            lines_.push_back(line);
        }
    }

    void add(const Moves& line) {
        Fingerprint fingerprint;
        for (const Move move : line) {
            fingerprint = withCapture(fingerprint, move);
        }
        add(line, fingerprint);
    }

private:
    IndexedSet<Fingerprint> fingerprints_;
    std::vector<Moves> lines_;
    Moves shared_;
};

} // namespace pw::chess::engine
