#include "core/nazo/solving/kernels.h"

#include <cstring>

// Wide vectors pass only between functions that are always inlined, so the ABI warning does not apply.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace pw::nazo {
namespace {

/// One field to a vector. The compiler turns it into SSE2, NEON or plain integers.
struct OneField {
    using Vector = Lanes;
    using Signed [[gnu::vector_size(16)]] = std::int16_t;
    static constexpr int kFields = 1;

    [[gnu::always_inline]] static Vector join(const std::array<Lanes, kFields>& parts) { return parts[0]; }
    [[gnu::always_inline]] static Lanes part(const Vector& all, int /*index*/) { return all; }
    [[gnu::always_inline]] static Vector fromRight(const Vector& all) {
        return __builtin_shufflevector(all, Vector{}, 1, 2, 3, 4, 5, 6, 7, 8);
    }
    [[gnu::always_inline]] static Vector fromLeft(const Vector& all) {
        return __builtin_shufflevector(Vector{}, all, 7, 8, 9, 10, 11, 12, 13, 14);
    }
};

/// Two fields to a vector. Rotating the lanes is one instruction, and the unused lanes 6 and 7 keep the columns apart.
struct TwoFields {
    using Vector [[gnu::vector_size(32)]] = std::uint16_t;
    using Signed [[gnu::vector_size(32)]] = std::int16_t;
    static constexpr int kFields = 2;

    [[gnu::always_inline]] static Vector join(const std::array<Lanes, kFields>& parts) {
        return __builtin_shufflevector(parts[0], parts[1], 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    }
    [[gnu::always_inline]] static Lanes part(const Vector& all, int index) {
        return index == 0 ? __builtin_shufflevector(all, all, 0, 1, 2, 3, 4, 5, 6, 7)
                          : __builtin_shufflevector(all, all, 8, 9, 10, 11, 12, 13, 14, 15);
    }
    [[gnu::always_inline]] static Vector fromRight(const Vector& all) {
        return __builtin_shufflevector(all, all, 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8);
    }
    [[gnu::always_inline]] static Vector fromLeft(const Vector& all) {
        return __builtin_shufflevector(all, all, 7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14);
    }
};

struct FourFields {
    using Vector [[gnu::vector_size(64)]] = std::uint16_t;
    using Signed [[gnu::vector_size(64)]] = std::int16_t;
    using Words [[gnu::vector_size(64)]] = std::uint64_t;
    using HalfWords [[gnu::vector_size(32)]] = std::uint64_t;
    static constexpr int kFields = 4;

    [[gnu::always_inline]] static Vector join(const std::array<Lanes, kFields>& parts) {
        return Vector(__builtin_shufflevector(HalfWords(TwoFields::join({parts[0], parts[1]})),
                                              HalfWords(TwoFields::join({parts[2], parts[3]})), 0, 1, 2, 3, 4, 5, 6,
                                              7));
    }
    [[gnu::always_inline]] static Lanes part(const Vector& all, int index) {
        const auto words = Words(all);
        return TwoFields::part(TwoFields::Vector(index < 2 ? __builtin_shufflevector(words, words, 0, 1, 2, 3)
                                                           : __builtin_shufflevector(words, words, 4, 5, 6, 7)),
                               index % 2);
    }
    [[gnu::always_inline]] static Vector fromRight(const Vector& all) {
        return __builtin_shufflevector(all, all, 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8, 17, 18, 19, 20,
                                       21, 22, 23, 16, 25, 26, 27, 28, 29, 30, 31, 24);
    }
    [[gnu::always_inline]] static Vector fromLeft(const Vector& all) {
        return __builtin_shufflevector(all, all, 7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14, 23, 16, 17, 18,
                                       19, 20, 21, 22, 31, 24, 25, 26, 27, 28, 29, 30);
    }
};

template <typename Width>
struct Loops : Width {
    using Vector = typename Width::Vector;
    using Signed = typename Width::Signed;
    using Width::fromLeft, Width::fromRight, Width::join, Width::kFields, Width::part;

    [[gnu::always_inline]] static Vector load(const Lanes& first) {
        Vector all;
        std::memcpy(&all, &first, sizeof all);
        return all;
    }
    [[gnu::always_inline]] static void store(Lanes& first, const Vector& all) { std::memcpy(&first, &all, sizeof all); }

    /// Joins `lanesOf(field)` for each field of a vector.
    template <typename LanesOf>
    [[gnu::always_inline]] static Vector gather(LanesOf lanesOf) {
        std::array<Lanes, kFields> parts;
#pragma GCC unroll 4
        for (int field = 0; field < kFields; ++field) {
            parts[field] = lanesOf(field);
        }
        return join(parts);
    }
    [[gnu::always_inline]] static bool anyOf(const Vector& all) {
        Lanes merged{};
#pragma GCC unroll 4
        for (int field = 0; field < kFields; ++field) {
            merged |= part(all, field);
        }
        return any(merged);
    }

    [[gnu::always_inline]] static Vector visible() {
        return gather([](int) { return kFieldLanes & kVisibleBits; });
    }
    [[gnu::always_inline]] static Vector around(const Vector& cells) {
        return (cells << 1) | (cells >> 1) | fromLeft(cells) | fromRight(cells);
    }
    [[gnu::always_inline]] static Vector twoOf(const Vector& up, const Vector& down, const Vector& left,
                                               const Vector& right) {
        return (up & down) | (left & right) | ((up | down) & (left | right));
    }
    [[gnu::always_inline]] static Vector twiceAround(const Vector& cells) {
        return twoOf(cells << 1, cells >> 1, fromLeft(cells), fromRight(cells));
    }
    /// All ones in each lane that has a bit.
    [[gnu::always_inline]] static Vector nonzero(const Vector& cells) { return Vector(Signed(cells) > 0); }

    /// A colour's blocks, and the empty cells that have at least one, two and three of them joined to their sides.
    struct Contact {
        Vector blocks;
        Vector one;
        Vector two;
        Vector three;
    };

    [[gnu::always_inline]] static Contact contactOf(const std::array<Vector, 3>& planes, Code code) {
        Vector blocks = visible();
#pragma GCC unroll 3
        for (int plane = 0; plane < 3; ++plane) {
            blocks &= planes[plane] ^ static_cast<std::uint16_t>(((code >> plane) & 1) - 1);
        }
        const Vector once = around(blocks);
        const Vector twice = twiceAround(blocks);
        const Vector middles = blocks & twice;
        const Vector byPair = around(blocks & once);
        const Vector byTriple = around(middles | (around(middles) & blocks));
        // A cell's neighbours are not adjacent to each other, so no pair is counted twice.
        return {blocks, once, byPair | twice,
                byTriple | (byPair & twice) | ((blocks >> 1) & fromLeft(blocks) & fromRight(blocks))};
    }

    /// Marks the left column of each flat pair of one colour whose halves end in one group of four or more.
    [[gnu::always_inline]] static Vector joiningFlat(const Contact& contact, const Vector& tops) {
        const Vector byTwo = tops & contact.two;
        const Vector touching = tops & contact.one;
        const Vector level = (byTwo & fromRight(tops)) | (tops & fromRight(byTwo)) | (touching & fromRight(touching));
        // Halves that split are joined by the top block, or the top two, of the taller column.
        const Vector bridge = contact.blocks & (tops << 1);
        const Vector wideBridge = (bridge & (byTwo << 1)) | ((bridge << 1) & contact.blocks);
        return level | (bridge & fromRight(byTwo)) | (byTwo & fromRight(bridge)) | (wideBridge & fromRight(tops)) |
               (tops & fromRight(wideBridge));
    }

    [[gnu::always_inline]] static Vector triggersOf(const std::array<Vector, 3>& planes, const Vector& tops, Code axis,
                                                    Code child) {
        const Vector lower = tops & visible();
        const Vector upper = (tops >> 1) & visible();
        const Contact axes = contactOf(planes, axis);
        const Vector axisLow = nonzero(axes.three & lower);
        if (axis == child) {
            const Vector upright = upper & (axes.two | (axes.two >> 1) | (axes.one & (axes.one >> 1)));
            const Vector flat = joiningFlat(axes, lower);
            return ((axisLow | nonzero(upright)) & 1) | ((axisLow | fromRight(axisLow) | nonzero(flat)) & 2);
        }
        const Vector children = contactOf(planes, child).three;
        const Vector childLow = nonzero(children & lower);
        return (axisLow & (1 | 2 | 8)) | (nonzero(children & upper) & 1) | (fromRight(childLow) & 2) |
               ((childLow | nonzero(axes.three & upper)) & 4) | (fromLeft(childLow) & 8);
    }

    [[gnu::always_inline]] static void findTriggers(std::span<const Position> positions, Code axis, Code child,
                                                    TriggerMap* triggers) {
        for (std::size_t index = 0; index < positions.size(); index += kFields) {
            std::array<Vector, 3> planes;
#pragma GCC unroll 3
            for (int plane = 0; plane < 3; ++plane) {
                planes[plane] = gather([&](int field) {
                    return positions[std::min(index + field, positions.size() - 1)].planes.bits[plane];
                });
            }
            const Vector filled = planes[0] | planes[1] | planes[2];
            const Vector tops = ~filled & ((filled | kUnderFloor) >> 1);
            const Vector tall = (filled & 1) + ((filled >> 1) & 1) + ((filled >> 2) & 1);
            const Vector found = triggersOf(planes, tops, axis, child) | (tall << kTallShift);
#pragma GCC unroll 4
            for (int field = 0; field < kFields; ++field) {
                triggers[index + field] = bytesOf(part(found, field));
            }
        }
    }

    /// The blocks in groups of four or more. Equal neighbours are found for all colours at once.
    [[gnu::always_inline]] static Vector matchesOf(const Vector& low, const Vector& middle, const Vector& high,
                                                   const Vector& colored) {
        const Vector down = colored & ~((low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
        const Vector right =
            colored & ~((low ^ fromRight(low)) | (middle ^ fromRight(middle)) | (high ^ fromRight(high)));
        const Vector up = down << 1;
        const Vector left = fromLeft(right);
        const Vector two = twoOf(up, down, left, right);
        const Vector three = (up & down & (left | right)) | (left & right & (up | down));
        // Such a group has a block with three equal neighbours, or two side by side with two each.
        const Vector upright = two & (two >> 1) & down;
        const Vector flat = two & fromRight(two) & right;
        const Vector core = three | upright | (upright << 1) | flat | fromLeft(flat);
        return core | ((core >> 1) & down) | ((core << 1) & up) | (fromRight(core) & right) | (fromLeft(core) & left);
    }

    [[gnu::always_inline]] static void match(Batch& running) {
        const int size = running.size;
        for (auto& plane : running.planes) {
            store(plane[size], Vector{});
        }
        for (int index = 0; index < size; index += kFields) {
            const Vector low = load(running.planes[0][index]);
            const Vector middle = load(running.planes[1][index]);
            const Vector high = load(running.planes[2][index]);
            const Vector colored = (high | (middle & low)) & visible();
            const Vector matched = matchesOf(low, middle, high, colored);
            const Vector hit = around(matched) & visible() & ~colored;
            Vector gone = matched | (hit & low);
            if (running.hasHardGarbage) {
                const Vector cracked = hit & middle;
                gone |= cracked & twiceAround(matched);
                store(running.planes[0][index], low ^ cracked);
                store(running.planes[1][index], middle ^ cracked);
            }
            store(running.vanishing[index], gone);
        }
    }

    [[gnu::always_inline]] static void fall(const Batch& running, Batch& next) {
        // Listing the indexes first keeps the store addresses in the loop below independent of its results.
        std::array<std::uint16_t, Batch::kCapacity> matched;
        int size = 0;
        for (int index = 0; index < running.size; ++index) {
            matched[size] = static_cast<std::uint16_t>(index);
            size += any(running.vanishing[index]) ? 1 : 0;
        }
        next.size = size;
        std::fill_n(&matched[size], kFields, size > 0 ? matched[0] : 0);
        for (int index = 0; index < size; index += kFields) {
            const std::uint16_t* own = &matched[index];
            Vector gone = gather([&](int field) { return running.vanishing[own[field]]; });
            Vector low = gather([&](int field) { return running.planes[0][own[field]]; }) & ~gone;
            Vector middle = gather([&](int field) { return running.planes[1][own[field]]; }) & ~gone;
            Vector high = gather([&](int field) { return running.planes[2][own[field]]; }) & ~gone;
            do {
                // Each iteration closes the top gap of every column. Four are nearly always enough.
#pragma GCC unroll 4
                for (int turn = 0; turn < kMatchSize; ++turn) {
                    const Vector less = gone + nonzero(gone);
                    const Vector above = less & ~gone;
                    gone &= less;
                    low += low & above;
                    middle += middle & above;
                    high += high & above;
                }
            } while (anyOf(gone));
            store(next.planes[0][index], low);
            store(next.planes[1][index], middle);
            store(next.planes[2][index], high);
        }
    }
};

constexpr Kernels kPortable{"portable", Loops<OneField>::findTriggers, Loops<OneField>::match, Loops<OneField>::fall};

#if defined(__x86_64__) || defined(__i386__)

[[gnu::target("avx2")]] void findTriggersAvx2(std::span<const Position> positions, Code axis, Code child,
                                              TriggerMap* triggers) {
    Loops<TwoFields>::findTriggers(positions, axis, child, triggers);
}

[[gnu::target("avx2")]] void matchAvx2(Batch& running) {
    Loops<TwoFields>::match(running);
}

[[gnu::target("avx2")]] void fallAvx2(const Batch& running, Batch& next) {
    Loops<TwoFields>::fall(running, next);
}

[[gnu::target("avx512bw,avx512vl")]] void findTriggersAvx512(std::span<const Position> positions, Code axis, Code child,
                                                             TriggerMap* triggers) {
    Loops<FourFields>::findTriggers(positions, axis, child, triggers);
}

[[gnu::target("avx512bw,avx512vl")]] void matchAvx512(Batch& running) {
    Loops<FourFields>::match(running);
}

[[gnu::target("avx512bw,avx512vl")]] void fallAvx512(const Batch& running, Batch& next) {
    Loops<FourFields>::fall(running, next);
}

constexpr std::array kOnX86{Kernels{"AVX-512", findTriggersAvx512, matchAvx512, fallAvx512},
                            Kernels{"AVX2", findTriggersAvx2, matchAvx2, fallAvx2}, kPortable};

#endif

} // namespace

std::span<const Kernels> availableKernels() {
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("avx2")) {
        return std::span(kOnX86).subspan(__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") ? 0
                                                                                                                  : 1);
    }
#endif
    return {&kPortable, 1};
}

} // namespace pw::nazo
