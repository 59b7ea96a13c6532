// The key that finds duplicate mazes. Rotations and reflections are duplicates, and the order of ties is ignored.
#include "core/common/symmetry.h"
#include "core/maze/adapter/game.h"

namespace pw::maze {
namespace {

Heading transformedKey(Heading heading, Symmetry symmetry) {
    constexpr Cell kMiddle{2, 2};
    return *headingBetween(kMiddle, symmetry.of(ahead(kMiddle, heading), {3, 3}));
}

std::string transformedKey(const Maze& maze, Symmetry symmetry) {
    std::vector<std::pair<Signs, Signs>> arrows;
    for (const Heading heading : kHeadings) {
        for (const Turn turn : kTurns) {
            const Turn seen = symmetry.mirrors() ? kTurns[2 - static_cast<std::size_t>(turn)] : turn;
            arrows.emplace_back(bitOf(heading, turn), bitOf(transformedKey(heading, symmetry), seen));
        }
    }
    const Size size = maze.size();
    std::string image(std::size_t{2} * size.cells(), '\0');
    for (int column = 1; column <= size.columns; ++column) {
        for (int row = 1; const Signs signs : maze.signs.column(column)) {
            unsigned bits = 0;
            for (const auto& [from, to] : arrows) {
                bits |= (signs & from) != 0 ? to : 0U;
            }
            const int place = 2 * symmetry.placeOf({row++, column}, size);
            image[place] = static_cast<char>(bits >> 8U);
            image[place + 1] = static_cast<char>(bits);
        }
    }
    image += toText(symmetry.of(size));
    if (maze.entrance) {
        image += toText(symmetry.of(maze.entrance->cell, size));
        image += nameOf(transformedKey(maze.entrance->heading, symmetry));
    }
    return maze.goal ? image + toText(symmetry.of(*maze.goal, size)) : image;
}

} // namespace

std::string MazeGame::canonicalKey(const AnyValue& position) const {
    std::string least = transformedKey(position.as<Maze>(), {});
    for (const Symmetry symmetry : std::span(kSymmetries).subspan(1)) {
        least = std::min(least, transformedKey(position.as<Maze>(), symmetry));
    }
    return least;
}

} // namespace pw::maze
