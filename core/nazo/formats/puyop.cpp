// puyop links with their pairs: …puyop.com/s/FIELD_PAIRS. They hold no goal.
#include "core/nazo/formats/links.h"
#include "core/text/words.h"

namespace pw::nazo {
namespace {

constexpr int kPuyopBase = static_cast<int>(kColors.size());

} // namespace

FormatMatch matchPuyop(std::string_view link, std::string_view /*line*/) {
    return blocks::puyopParts(link) ? FormatMatch::Maybe : FormatMatch::No;
}

ParsedLink readPuyop(const TextLine& line, std::string_view link) {
    const blocks::LinkParts parts = *blocks::puyopParts(link);
    Nazo nazo{fieldFrom(blocks::readPuyopField(line, parts.field))};
    StepReader steps(line, nazo);
    for (const auto& [colors, place] : parseStepDigits(line, parts.steps, blocks::kPuyopDigits)) {
        if (colors.value >= kPuyopBase * kPuyopBase) {
            throw line.expected(msg("the code of a pair of two colours"), colors.text);
        }
        if (place.value % 2 != 0) {
            throw line.expected(msg("the code of a placement, or 0 for none"), place.text);
        }
        const Placement placement{place.value / 8, static_cast<Turn>(place.value % 8 / 2)};
        steps.add({kColors[colors.value / kPuyopBase], kColors[colors.value % kPuyopBase]},
                  place.value == 0 ? std::nullopt : std::optional(placement), spanning(colors.text, place.text));
    }
    return {nazo, steps.firstIgnoredPlacement()};
}

std::string writePuyop(const Nazo& nazo, WriteContext& /*context*/) {
    if (std::ranges::any_of(kCells, [&](Cell cell) { return nazo.field.at(cell) == kHard; })) {
        throw Error(msg("it has no hard garbage"));
    }
    std::string pairs;
    for (const auto& [step, placement] : placedSteps(nazo)) {
        const auto* pair = std::get_if<Pair>(&step);
        if (pair == nullptr) {
            throw Error(msg("it has no garbage drops"));
        }
        pairs += blocks::kPuyopDigits[kPuyopBase * kColors.find(pair->axis) + kColors.find(pair->child)];
        pairs += blocks::kPuyopDigits[placement ? 8 * placement->column + 2 * static_cast<int>(placement->turn) : 0];
    }
    return "https://www.puyop.com/s/" + blocks::puyopCode(linkRowsOf(nazo.field)) + (pairs.empty() ? "" : "_") + pairs +
           '\n';
}

} // namespace pw::nazo
