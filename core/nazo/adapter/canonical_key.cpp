// Which puzzles are the same to a reader: one and its mirror image, in any colours that the goal does not name. Pairs
// enter off centre, so a mirror image may not have quite the same solutions.
#include "core/nazo/adapter/game.h"

namespace pw::nazo {
namespace {

std::string imageOf(const Nazo& nazo, const Goal& goal, bool mirrored) {
    std::string met;
    const auto nameOfBlock = [&](Block block) {
        const auto singlesOut = [block](BlockClass named) {
            return named >= BlockClass::Red && includes(named, block);
        };
        if (!isColor(block) || singlesOut(goal.color) || singlesOut(goal.clear.value_or(BlockClass::All))) {
            return block;
        }
        if (met.find(block) == std::string::npos) {
            met += block;
        }
        return static_cast<Block>('a' + met.find(block));
    };
    const auto seen = [mirrored](int column) { return mirrored ? kColumns + 1 - column : column; };
    std::string image;
    for (const Cell cell : kCells) {
        image += nameOfBlock(nazo.field.at({cell.row, seen(cell.column)}));
    }
    for (const Step& step : nazo.steps) {
        if (const auto* pair = std::get_if<Pair>(&step)) { // It can be turned either way up.
            const Block axis = nameOfBlock(pair->axis);
            const Block child = nameOfBlock(pair->child);
            image += {std::min(axis, child), std::max(axis, child)};
            continue;
        }
        for (int column = 1; column <= kColumns; ++column) {
            image += static_cast<char>('0' + std::get<GarbageDrop>(step).counts[seen(column) - 1]);
        }
    }
    return image;
}

} // namespace

std::string NazoGame::canonicalKey(const AnyValue& position) const {
    const auto& nazo = position.as<Nazo>();
    const Goal goal = nazo.goal.normalized();
    return toText(goal) + ' ' + std::min(imageOf(nazo, goal, false), imageOf(nazo, goal, true));
}

} // namespace pw::nazo
