#include "core/nazo/solving/transposition_table.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pw::nazo {

TranspositionTable::TranspositionTable(int bits) : memory_(nullptr, &std::free), shift_(64 - bits) {
    // Slots are hit at random, so a large table is worth large pages. calloc leaves untouched ones unmapped.
    constexpr std::size_t kLargePage = std::size_t{2} << 20;
    const std::size_t bytes = sizeof(Slot) << bits;
    const std::size_t alignment = bytes >= kLargePage ? kLargePage : alignof(Slot);
    std::size_t room = bytes + alignment;
    memory_.reset(std::calloc(room, 1));
    void* start = memory_.get();
    if (start == nullptr) {
        throw std::bad_alloc();
    }
    slots_ = static_cast<Slot*>(std::align(alignment, bytes, start, room));
#ifdef MADV_HUGEPAGE
    if (bytes >= kLargePage) {
        madvise(slots_, bytes, MADV_HUGEPAGE);
    }
#endif
}

} // namespace pw::nazo
