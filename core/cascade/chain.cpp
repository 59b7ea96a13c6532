#include "core/cascade/chain.h"

#include "core/cascade/building/builder.h"
#include "core/cascade/building/filling.h"
#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "core/common/random.h"

#include <set>

namespace pw::cascade {
namespace {

/// The same grid in other letters of the palette.
Blocks relettered(const Blocks& blocks, std::string_view palette, Random& random) {
    std::string letters(palette);
    random.shuffle(letters);
    std::vector<std::string> rows = rowsOf(blocks);
    for (std::string& row : rows) {
        std::ranges::transform(row, row.begin(), [&](Block block) { return letters[palette.find(block)]; });
    }
    return blocksFrom(rows);
}

} // namespace

Blocks Chain::after(int step) const {
    const Size size = start.size();
    std::vector<Blocks::Column> columns(size.columns, Blocks::Column(size.rows, kEmpty));
    for (int column = 1; column <= size.columns; ++column) {
        const Blocks::Column& blocks = start.column(column);
        const std::vector<int>& clearing = clearingStep.column(column);
        auto landing = columns[column - 1].rbegin();
        for (int row = size.rows - 1; row >= 0; --row) {
            if (clearing[row] > step || clearing[row] == kNever) {
                *landing++ = blocks[row];
            }
        }
    }
    return Blocks(std::move(columns));
}

Chain build(const Field& field, std::uint64_t seed, const Control& control) {
    return buildUpTo(field, bound(field), seed, control);
}

std::vector<Chain> generate(const Field& field, int count, std::uint64_t seed, const Control& control) {
    constexpr int kMaxDuplicates = 200;
    const double share = 1.0 / (count + 1);
    const Chain reference = build(field, 0, control.part(0, share));
    Random seeds(seed);
    Random letters(~seed);
    std::vector<Chain> chains;
    std::set<std::vector<std::string>> seen;
    int duplicates = 0;
    const auto receive = [&](std::size_t, Chain chain) {
        if (chain.status == Status::Stopped) {
            return false;
        }
        // Tiny grids have few patterns, and at a hard size few seeds match the reference's length.
        if (chain.length() < reference.length() || seen.contains(rowsOf(chain.start))) {
            const Blocks& pattern = chain.length() < reference.length() ? reference.start : chain.start;
            chain = replayOf(field, relettered(pattern, field.palette(), letters));
        }
        if (seen.insert(rowsOf(chain.start)).second) {
            chains.push_back(std::move(chain));
            duplicates = 0;
        } else if (++duplicates == kMaxDuplicates) {
            throw Error(msg("found only {} of {} different {} grids with a chain of {}; ask for fewer, or for a larger "
                            "size or more colours",
                            chains.size(), count, toText(field.size), reference.length()));
        }
        return !control.stopped();
    };
    while (std::ssize(chains) < count && !control.stopped()) {
        std::vector<std::uint64_t> batch(count - chains.size());
        std::ranges::generate(batch, [&seeds] { return seeds.next(); });
        const auto make = [&](std::size_t index, const Control& part) {
            return buildUpTo(field, reference.length(), batch[index], part);
        };
        // The first batch is nearly all of the work; later ones only make up for repeats.
        forEachInOrder(batch.size(), chains.empty() ? control.part(share, 1) : control.quiet(), make, receive);
    }
    return chains;
}

} // namespace pw::cascade
