// The inner loops of the fast search. Each takes many fields, so that no branch depends on any one of them.
#pragma once

#include "core/nazo/solving/position.h"

#include <span>

namespace pw::nazo::detail {

inline constexpr int kMostPlacements = 22;

/// Fields whose chains run side by side, a link at a time. Each has a ticket, which rides in a lane beyond the wall.
struct Batch {
    static constexpr int kCapacity = kMostPlacements * kMostPlacements + 2;
    static constexpr int kTicketLane = 7;

    alignas(32) std::array<std::array<Lanes, kCapacity>, 3> planes;
    alignas(32) std::array<Lanes, kCapacity> vanishing;
    int size = 0;
    bool hasHardGarbage = true; ///< False saves looking for it.

    void add(const Planes& field, int ticket) {
        planes[0][size] = field.bits[0] | Lanes{0, 0, 0, 0, 0, 0, 0, static_cast<std::uint16_t>(ticket)};
        planes[1][size] = field.bits[1];
        planes[2][size] = field.bits[2];
        ++size;
    }
    Planes at(int index) const { return {{planes[0][index] & kFieldLanes, planes[1][index], planes[2][index]}}; }
    int ticketAt(int index) const { return planes[0][index][kTicketLane]; }
};

/// For each column, the turns that set something off, and above them how many of rows 11 to 13 are filled.
using Survey = Bytes;
inline constexpr int kTallShift = 4;

struct Kernels {
    std::string_view name;
    /// Needs room for one more survey than there are positions.
    void (*survey)(std::span<const Position> positions, Code axis, Code child, Survey* surveys);
    /// Marks what vanishes next in each field, and cracks hard garbage.
    void (*match)(Batch& running);
    /// Makes `next` of the fields that have something marked, with that gone and the rest fallen.
    void (*fall)(const Batch& running, Batch& next);
};

/// Those that this processor can run, fastest first. The last is portable.
std::span<const Kernels> availableKernels();

} // namespace pw::nazo::detail
