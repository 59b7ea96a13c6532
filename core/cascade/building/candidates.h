// The placements that might break a BandChain's newest match, with a heuristic cost for each.
#pragma once

#include "core/cascade/building/band_chain.h"

namespace pw::cascade {

/// Replaces `candidates` with the placements that have room and support, and lift or split the newest match. Costs
/// include random noise so that retries differ, and `extraNoise` adds up to that much more.
void listCandidates(const BandChain& chain, std::span<const Polyomino> polyominoes, int extraNoise, Random& random,
                    std::vector<Candidate>& candidates);

} // namespace pw::cascade
