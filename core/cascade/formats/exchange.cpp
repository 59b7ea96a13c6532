// Hands a grid to another game of falling blocks, and takes one under the rules `puyo`.
#include "core/blocks/exchange.h"

#include "core/cascade/adapter/game.h"
#include "core/cascade/garbage.h"

namespace pw::cascade {
namespace {

std::vector<std::string> give(const AnyValue& position, std::vector<std::string>& losses) {
    const auto& field = position.as<Field>();
    if (!field.blocks) {
        throw Error(msg("the puzzle is only a size, with no grid yet"));
    }
    if (!field.rules.scored()) {
        losses.push_back(msg("the rules"));
    }
    return rowsWithPlainGarbage(*field.blocks, field.rules);
}

AnyValue take(const std::vector<std::string>& rows) {
    const Blocks grid = blocksFrom(rows);
    return AnyValue::of(Field{.size = grid.size(), .rules = kPuyoRules, .blocks = grid});
}

} // namespace

const blocks::Exchange* CascadeGame::exchange() const {
    static constexpr blocks::Exchange kExchange{give, take};
    return &kExchange;
}

} // namespace pw::cascade
