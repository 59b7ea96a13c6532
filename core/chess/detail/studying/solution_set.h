// Winning lines gathered as solutions: lines that make the same captures in another order count once.
#pragma once

#include "core/chess/detail/solving/index.h"
#include "core/chess/detail/solving/position.h"
#include "core/chess/solver.h"

namespace pw::chess::engine {

/// Stands for a set of captures. Two sets in a million share one with odds of 1 in 37 million, and would count once.
struct Fingerprint {
    std::uint64_t sum = 0;

    Fingerprint with(Move move) const {
        return {sum + hashOf(1U << 24 | move.from << 16 | move.to << 8 | static_cast<unsigned>(move.piece))};
    }
    std::uint64_t hash() const { return sum; }
    bool operator==(const Fingerprint&) const = default;
};

class SolutionSet {
public:
    int size() const { return fingerprints_.size(); }
    /// The first line of each of the first kListedSolutions solutions.
    const std::vector<Moves>& lines() const { return lines_; }

    void add(const Moves& line, Fingerprint fingerprint) {
        if (fingerprints_.insert(fingerprint) && lines_.size() < kListedSolutions) {
            lines_.push_back(line);
        }
    }

    void add(const Moves& line) {
        Fingerprint fingerprint;
        for (const Move move : line) {
            fingerprint = fingerprint.with(move);
        }
        add(line, fingerprint);
    }

private:
    Index<Fingerprint> fingerprints_;
    std::vector<Moves> lines_;
};

} // namespace pw::chess::engine
