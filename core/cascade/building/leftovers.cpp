#include "core/cascade/building/leftovers.h"

#include <array>

namespace pw::cascade {
namespace {

void scatter(Leftovers& leftovers, int count, Size area, int matchSize, Random& random) {
    const int span = std::min(area.columns, random.pick(std::array{1, 1, 2, 4}) * matchSize);
    for (; count > 0; --count) {
        int& blocks = leftovers[random.below(span)];
        blocks = std::min(blocks + 1, area.rows);
    }
}

/// Lines take equally many blocks, modulo their length, from each class of columns that are a length apart.
void planForLines(Leftovers& leftovers, Size area, int length, Random& random) {
    const int rows = area.rows % length;
    const int columns = area.columns % length;
    const bool fromLongerClasses = rows * columns <= (length - rows) * (length - columns);
    for (int first = 0; first < length; ++first) {
        if ((first < columns) == fromLongerClasses) {
            const int classSize = area.columns / length + (first < columns ? 1 : 0);
            for (int count = fromLongerClasses ? rows : length - rows; count > 0; --count) {
                ++leftovers[first + length * random.below(classSize)];
            }
        }
    }
}

/// Squares fill pairs of columns. One square links each pair to the next, which costs the two outer columns.
void planForSquares(Leftovers& leftovers, Size area) {
    std::fill_n(leftovers.begin(), area.columns, area.rows % 2);
    if (area.columns > 3 && area.rows > 3) {
        leftovers.front() += 2;
        leftovers[area.columns - 1] = area.columns % 2 == 0 ? leftovers.front() : area.rows - 2;
    } else if (area.columns == 3) {
        leftovers[2] = area.rows;
    }
}

} // namespace

Leftovers plannedLeftovers(const Field& field, Size area, Random& random) {
    const int matchSize = field.rules.matchSize;
    const bool lines = field.rules.shape == Shape::Line;
    if (lines && area.columns < matchSize) {
        area.columns = 1;
    }
    Leftovers leftovers(area.columns);
    leftovers.resize(field.size.columns, area.rows);
    // Where only horizontal matches fit, there are cells to spare and no plan is needed.
    const int visible = area.rows - field.hidden();
    if (field.rules.shape == Shape::Square) {
        planForSquares(leftovers, area);
    } else if (lines ? area.columns == 1 : visible > 1) {
        scatter(leftovers, area.cells() % matchSize, area, matchSize, random);
    } else if (lines && visible >= matchSize && area.rows > matchSize) {
        planForLines(leftovers, area, matchSize, random);
    }
    return leftovers;
}

Leftovers scatteredLeftovers(const Field& field, int count, Random& random) {
    Leftovers leftovers(field.size.columns);
    scatter(leftovers, count, field.size, field.rules.matchSize, random);
    return leftovers;
}

} // namespace pw::cascade
