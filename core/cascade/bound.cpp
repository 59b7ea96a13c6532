// Proven limits on the length of a chain. docs/cascade-builder.md gives each proof in full.
#include "core/cascade/chain.h"
#include "core/common/error.h"
#include "core/common/messages.h"

namespace pw::cascade {
namespace {

bool fitsAMatch(Size size, Rules rules) {
    if (rules.shape == Shape::Line) {
        return size.cells() > 0 && std::max(size.rows, size.columns) >= rules.matchSize;
    }
    return rules.shape == Shape::Group ? size.cells() >= rules.matchSize : std::min(size.rows, size.columns) >= 2;
}

/// For chains whose every step clears a bar `width` columns wide, when a column can serve `perColumn` bars.
int barBound(int columns, int width, int perColumn) {
    // Each bar crosses one of every `width` columns. To use up all of those, the bars must stay in disjoint sets of
    // columns, whose chains then run at the same time instead of one after another.
    const int lanes = columns / width;
    return lanes * perColumn - (lanes > 1 && columns % width == 0 ? 1 : 0);
}

/// The cells that are left over when a grid, at least `length` each way, is packed with lines of that length.
int minUncoveredCells(Size size, int length) {
    const int rows = size.rows % length;
    const int columns = size.columns % length;
    return std::min(rows * columns, (length - rows) * (length - columns));
}

int shapeBound(Size size, int visible, Rules rules) {
    const int matchSize = rules.matchSize;
    if (rules.shape == Shape::Square) {
        // Under four rows, a column that has lost one square has too few blocks for another.
        return size.rows < 4 ? 1 : barBound(size.columns, 2, size.rows / 2);
    }
    if (rules.shape == Shape::Line && size.columns < matchSize) {
        return size.rows / matchSize; // The columns cannot affect each other.
    }
    // An upright line that fills its column drops nothing.
    const bool flatOnly = rules.shape == Shape::Line ? visible < matchSize || size.rows == matchSize : visible == 1;
    if (!flatOnly) {
        return (size.cells() - (rules.shape == Shape::Line ? minUncoveredCells(size, matchSize) : 0)) / matchSize;
    }
    // Clearing whole rows brings no new blocks together.
    return size.columns == matchSize && visible == size.rows ? 1 : barBound(size.columns, matchSize, size.rows);
}

} // namespace

int bound(const Field& field) {
    const Size size = field.size;
    if (std::min(size.rows, size.columns) < 1 || field.palette().empty()) {
        throw Error(msg("a grid needs at least one row, one column and one colour"));
    }
    const int visible = size.rows - field.hidden();
    if (!fitsAMatch({visible, size.columns}, field.rules)) {
        return 0;
    }
    if (field.palette().size() == 1) { // Each step clears all that is visible.
        return size.rows / visible + (fitsAMatch({size.rows % visible, size.columns}, field.rules) ? 1 : 0);
    }
    if (size.rows == 1) {
        return 1;
    }
    // A group of two is a line of two, and more is known about lines.
    const int limit = shapeBound(size, visible, field.rules.matchSize == 2 ? Rules{Shape::Line, 2} : field.rules);
    // In two rows, the last match of a chain that uses every block would separate two chains that both start at once.
    const bool twoRows = size.rows == 2 && visible == 2;
    return twoRows && limit > 1 && limit * field.rules.matchSize == size.cells() ? limit - 1 : limit;
}

} // namespace pw::cascade
