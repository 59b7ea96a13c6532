#include "core/cascade/running/stacks.h"

#include "core/cascade/garbage.h"
#include "core/common/error.h"
#include "core/common/messages.h"

#include <cstring>

namespace pw::cascade {
namespace {

/// Eight blocks of a column, compared at once.
using Word = std::uint64_t;
constexpr int kWordBlocks = sizeof(Word);

Word wordAt(const Block* blocks) {
    Word word = 0;
    std::memcpy(&word, blocks, sizeof word);
    return word;
}

bool shareABlock(Word left, Word right) {
    constexpr Word kLowBits = 0x0101010101010101;
    const Word difference = left ^ right;
    return ((difference - kLowBits) & ~difference & (kLowBits << 7)) != 0;
}

} // namespace

Stacks::Stacks(const Field& field)
    : size_(field.size),
      visible_(size_.rows - field.hidden()),
      stride_(size_.rows + kWordBlocks),
      pairStep_(field.rules.shape == Shape::Square ? 1 : stride_),
      heights_(size_.columns),
      cells_((size_.columns + 2) * stride_, kEmpty) {}

Blocks Stacks::blocks() const {
    std::vector<Blocks::Column> columns;
    columns.reserve(size_.columns);
    for (int column = 0; column < size_.columns; ++column) {
        const auto top = std::make_reverse_iterator(cells_.begin() + index({column, size_.rows}));
        columns.emplace_back(top, top + size_.rows);
    }
    return Blocks(std::move(columns));
}

void Stacks::insert(Spot spot, int count, Block block) {
    int& height = heights_[spot.column];
    assert(spot.level <= height && height + count <= size_.rows);
    Block* const gap = &cells_[index(spot)];
    std::memmove(gap + count, gap, height - spot.level);
    std::fill_n(gap, count, block);
    height += count;
    blockCount_ += count;
}

void Stacks::erase(Spot spot, int count) {
    int& height = heights_[spot.column];
    assert(spot.level + count <= height);
    height -= count;
    blockCount_ -= count;
    Block* const gap = &cells_[index(spot)];
    std::memmove(gap, gap + count, height - spot.level);
    std::fill_n(gap + height - spot.level, count, kEmpty);
}

int Stacks::nextPair(Spot spot) const {
    const Block* const own = &cells_[index({spot.column, 0})];
    const Block* const before = own - pairStep_;
    const Block* const after = own + pairStep_;
    const int end = visibleHeight(spot.column);
    for (int start = spot.level; start < end; start += kWordBlocks) {
        const Word word = wordAt(own + start);
        if (!shareABlock(word, wordAt(before + start)) && !shareABlock(word, wordAt(after + start))) {
            continue;
        }
        for (int level = start; level < std::min(end, start + kWordBlocks); ++level) {
            if (own[level] == before[level] || own[level] == after[level]) {
                return level;
            }
        }
    }
    return end;
}

Stacks settled(const Field& field) {
    if (!field.blocks || field.blocks->size() != field.size) {
        throw Error(field.blocks ? msg("the blocks are not of the field's size")
                                 : msg("the field is only a size, with no blocks to replay"));
    }
    return settled(field, *field.blocks);
}

Stacks settled(const Field& field, const Blocks& blocks) {
    Stacks stacks(field);
    for (int column = 0; column < field.size.columns; ++column) {
        for (int row = field.size.rows; row >= 1; --row) {
            if (const Block block = blocks.at({row, column + 1}); block != kEmpty) {
                stacks.push(column, withPlainGarbage(block, field.rules));
            }
        }
    }
    return stacks;
}

} // namespace pw::cascade
