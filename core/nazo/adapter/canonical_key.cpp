// Which puzzles are the same to a reader: one and its mirror image, in any colours that the goal does not name. Pairs
// enter off centre, so a mirror image may not have quite the same solutions.
#include "core/nazo/adapter/game.h"

namespace pw::nazo {
namespace {

std::string keyOf(const Nazo& nazo, const Goal& goal, bool mirrored) {
    std::string colorsSeen;
    const auto nameOfBlock = [&](Block block) {
        if (!isColor(block) || goal.names(block)) {
            return block;
        }
        if (colorsSeen.find(block) == std::string::npos) {
            colorsSeen += block;
        }
        return static_cast<Block>('a' + colorsSeen.find(block));
    };
    const auto sourceColumn = [mirrored](int column) { return mirrored ? kColumns + 1 - column : column; };
    std::string key;
    for (const Cell cell : kCells) {
        key += nameOfBlock(nazo.field.at({cell.row, sourceColumn(cell.column)}));
    }
    for (const Step& step : nazo.steps) {
        if (const auto* pair = std::get_if<Pair>(&step)) { // It can be turned either way up.
            const Block axis = nameOfBlock(pair->axis);
            const Block child = nameOfBlock(pair->child);
            key += {std::min(axis, child), std::max(axis, child)};
            continue;
        }
        for (int column = 1; column <= kColumns; ++column) {
            key += static_cast<char>('0' + std::get<GarbageDrop>(step).counts[sourceColumn(column) - 1]);
        }
    }
    return key;
}

} // namespace

std::string NazoGame::canonicalKey(const AnyValue& position) const {
    const auto& nazo = position.as<Nazo>();
    const Goal goal = nazo.goal.normalized();
    return toText(goal) + ' ' + std::min(keyOf(nazo, goal, false), keyOf(nazo, goal, true));
}

} // namespace pw::nazo
