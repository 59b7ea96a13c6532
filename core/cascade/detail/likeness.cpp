// Which grids are the same puzzle: a grid and its mirror image, in any choice of letters.
#include "core/cascade/detail/game.h"

#include <array>

namespace pw::cascade {
namespace {

/// The letters are numbered as they are met.
std::string imageOf(const Blocks& grid, bool mirrored) {
    std::array<char, 256> numbers{};
    char last = '0';
    std::string image;
    const int columns = grid.size().columns;
    for (int column = 1; column <= columns; ++column) {
        for (const Block block : grid.column(mirrored ? columns + 1 - column : column)) {
            char& number = numbers[static_cast<unsigned char>(block)];
            if (number == 0) {
                number = block == kEmpty || block == kGarbage ? block : ++last;
            }
            image += number;
        }
    }
    return image;
}

} // namespace

std::string CascadeGame::likeness(const Opaque& position) const {
    const auto& field = position.as<Field>();
    return nameOf(field.rules) + ' ' + toText(field.size) + ' ' + std::to_string(field.hidden()) + ' ' +
           (field.blocks ? std::min(imageOf(*field.blocks, false), imageOf(*field.blocks, true))
                         : "in " + std::to_string(field.palette().size()));
}

} // namespace pw::cascade
