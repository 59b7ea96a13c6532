// Large buffers that are quick to start using.
#pragma once

#include <cstddef>
#include <cstdint>
#include <sys/mman.h>
#include <vector>

namespace pw {

/// Reserves room in an empty string or vector. Touching fresh memory a small page at a time can cost more than the
/// work that is then done in it, so this asks for large pages where the system has them.
template <typename Buffer>
void reserveLarge(Buffer& buffer, std::size_t count) {
    buffer.reserve(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t kLargePage = std::size_t{2} << 20;
    auto* const start = reinterpret_cast<char*>(buffer.data());
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(start) % kLargePage;
    if (const std::size_t bytes = count * sizeof(typename Buffer::value_type); bytes >= skipped + kLargePage) {
        ::madvise(start + skipped, (bytes - skipped) / kLargePage * kLargePage, MADV_HUGEPAGE);
    }
#endif
}

/// A table of `count` equal entries, in such pages. Jumping about in it is quicker too.
template <typename Entry>
std::vector<Entry> largeTable(std::size_t count, Entry value = {}) {
    std::vector<Entry> table;
    reserveLarge(table, count);
    table.resize(count, value);
    return table;
}

} // namespace pw
