// A hash set that numbers its keys in order of insertion. It allocates lazily, so that small boards stay cheap.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace pw::chess::engine {

/// A Key has `hash()` and `==`.
template <typename Key>
class IndexedSet {
public:
    int size() const { return static_cast<int>(keys_.size()); }

    std::optional<int> find(const Key& key) const {
        if (slots_.empty()) {
            return std::nullopt;
        }
        const Slot slot = slots_[placeOf(key, tagOf(key))];
        return slot.number == kVacant ? std::nullopt : std::optional(slot.number);
    }

    bool contains(const Key& key) const { return find(key).has_value(); }

    /// Whether the key is new.
    bool insert(const Key& key) {
        if (2 * keys_.size() >= slots_.size()) {
            grow();
        }
        const std::uint32_t tag = tagOf(key);
        Slot& slot = slots_[placeOf(key, tag)];
        if (slot.number != kVacant) {
            return false;
        }
        slot = {tag, size()};
        keys_.push_back(key);
        return true;
    }

private:
    static constexpr int kVacant = -1;
    static constexpr std::size_t kFirstSlots = 64;

    /// `tag` is the key's hash, stored so that rehashing and most failed comparisons need not read the key.
    struct Slot {
        std::uint32_t tag = 0;
        int number = kVacant;
    };

    static std::uint32_t tagOf(const Key& key) { return static_cast<std::uint32_t>(key.hash()); }

    /// The slot that holds the key, or else the one where it belongs.
    std::size_t placeOf(const Key& key, std::uint32_t tag) const {
        for (std::size_t place = tag;; ++place) {
            place &= slots_.size() - 1;
            const Slot slot = slots_[place];
            if (slot.number == kVacant || (slot.tag == tag && keys_[slot.number] == key)) {
                return place;
            }
        }
    }

    void grow() {
        std::vector<Slot> old(std::max(kFirstSlots, 2 * slots_.size()));
        old.swap(slots_);
        keys_.reserve(slots_.size() / 2);
        for (const Slot slot : old) {
            if (slot.number != kVacant) {
                slots_[placeOf(keys_[slot.number], slot.tag)] = slot;
            }
        }
    }

    std::vector<Key> keys_;
    std::vector<Slot> slots_;
};

} // namespace pw::chess::engine
