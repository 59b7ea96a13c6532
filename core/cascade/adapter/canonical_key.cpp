// Which grids are the same puzzle: a grid and its mirror image, in any choice of letters.
#include "core/cascade/adapter/game.h"
#include "core/cascade/garbage.h"

#include <array>

namespace pw::cascade {
namespace {

/// The letters are numbered as they are met.
std::string keyOf(const Field& field, bool mirrored) {
    const Blocks& grid = *field.blocks;
    std::array<char, 256> numbers{};
    char last = '0';
    std::string key;
    const int columns = grid.size().columns;
    for (int column = 1; column <= columns; ++column) {
        for (const Block given : grid.column(mirrored ? columns + 1 - column : column)) {
            const Block block = withPlainGarbage(given, field.rules);
            char& number = numbers[static_cast<unsigned char>(block)];
            if (number == 0) {
                number = block == kEmpty || block == kGarbage ? block : ++last;
            }
            key += number;
        }
    }
    return key;
}

} // namespace

std::string CascadeGame::canonicalKey(const AnyValue& position) const {
    const auto& field = position.as<Field>();
    return nameOf(field.rules) + ' ' + toText(field.size) + ' ' + std::to_string(field.hidden()) + ' ' +
           (field.blocks ? std::min(keyOf(field, false), keyOf(field, true))
                         : "in " + std::to_string(field.palette().size()));
}

} // namespace pw::cascade
