// The SIMD inner loops of the search. Each takes many fields, so that no branch depends on any one of them.
#pragma once

#include "core/nazo/solving/position.h"

#include <span>

namespace pw::nazo {

inline constexpr int kMaxPlacements = 22;
/// In one vector. Arrays have that much room to spare.
inline constexpr int kMostFieldsAtOnce = 4;

/// Fields whose chains run together, a link at a time. Lane 7 of plane 0 stores the caller's tag for each field.
struct Batch {
    static constexpr int kCapacity = kMaxPlacements * kMaxPlacements + kMostFieldsAtOnce;
    static constexpr int kTagLane = 7;

    alignas(64) std::array<std::array<Lanes, kCapacity>, 3> planes;
    alignas(64) std::array<Lanes, kCapacity> vanishing;
    int size = 0;
    bool hasHardGarbage = true; ///< False saves looking for it.

    void add(const Planes& field, int tag) {
        planes[0][size] = field.bits[0] | Lanes{0, 0, 0, 0, 0, 0, 0, static_cast<std::uint16_t>(tag)};
        planes[1][size] = field.bits[1];
        planes[2][size] = field.bits[2];
        ++size;
    }
    Planes at(int index) const { return {{planes[0][index] & kFieldLanes, planes[1][index], planes[2][index]}}; }
    int tagAt(int index) const { return planes[0][index][kTagLane]; }
};

/// A byte for each column. Bits 0 to 3: the turns that start a chain. Bits 4 and 5: how many of rows 11 to 13 are full.
using TriggerMap = Bytes;
inline constexpr int kTallShift = 4;

struct Kernels {
    std::string_view name;
    /// `triggers` must have room for kMostFieldsAtOnce more entries than there are positions.
    void (*findTriggers)(std::span<const Position> positions, Code axis, Code child, TriggerMap* triggers);
    /// Marks what vanishes next in each field, and cracks hard garbage.
    void (*match)(Batch& running);
    /// Copies to `next` each field that has marked blocks, with those removed and the rest fallen.
    void (*fall)(const Batch& running, Batch& next);
};

/// Those that this processor can run, fastest first. The last is portable.
std::span<const Kernels> availableKernels();

} // namespace pw::nazo
