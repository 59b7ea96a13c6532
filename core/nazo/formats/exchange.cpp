// Hands a field to another game of falling blocks, and takes one that fits as a draft.
#include "core/blocks/exchange.h"

#include "core/nazo/adapter/game.h"

#include <map>

namespace pw::nazo {
namespace {

std::vector<std::string> give(const AnyValue& position, std::vector<std::string>& losses) {
    const auto& nazo = position.as<Nazo>();
    if (!nazo.steps.empty()) {
        losses.push_back(msg("the pairs"));
    }
    if (!nazo.goal.empty()) {
        losses.push_back(msg("the goal"));
    }
    Field soft = nazo.field;
    for (const Cell cell : kCells) {
        soft.set(cell, soft.at(cell) == kHard ? kGarbage : soft.at(cell));
    }
    if (soft != nazo.field) {
        losses.push_back(msg("the hardness of garbage"));
    }
    return linkRowsOf(soft);
}

/// Our own colours stay as they are, and any others take those that are free.
std::map<char, Block> blocksFor(const std::vector<std::string>& rows) {
    std::map<char, Block> blocks{{kEmpty, kEmpty}, {kGarbage, kGarbage}};
    for (const std::string& row : rows) {
        std::ranges::for_each(row, [&](char letter) { blocks.try_emplace(letter, letter); });
    }
    if (const auto colors = std::ssize(blocks) - 2; colors > std::ssize(kColors)) {
        throw Error(msg("Nazo Puyo has five colours, and this grid has {}", colors));
    }
    std::string unused(kColors);
    std::erase_if(unused, [&](Block color) { return blocks.contains(color); });
    auto next = unused.begin();
    for (auto& [letter, block] : blocks) {
        if (letter != kEmpty && letter != kGarbage && kColors.find(letter) == std::string_view::npos) {
            block = *next++;
        }
    }
    return blocks;
}

AnyValue take(const std::vector<std::string>& given) {
    const auto hasBlock = [](const std::string& row) { return row.find_first_not_of(kEmpty) != std::string::npos; };
    std::vector<std::string> rows(std::ranges::find_if(given, hasBlock), given.end());
    const Size size{static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows.front().size())};
    if (size.rows > kRows || size.columns > kColumns) {
        throw Error(msg("a Nazo Puyo field is 13×6, and this grid needs {}", toText(size)));
    }
    const std::map<char, Block> blocks = blocksFor(rows);
    for (std::string& row : rows) {
        row.resize(kColumns, kEmpty);
        std::ranges::transform(row, row.begin(), [&](char letter) { return blocks.at(letter); });
    }
    return AnyValue::of(Nazo{fieldFrom(rows)});
}

} // namespace

const blocks::Exchange* NazoGame::exchange() const {
    static constexpr blocks::Exchange kExchange{give, take};
    return &kExchange;
}

} // namespace pw::nazo
