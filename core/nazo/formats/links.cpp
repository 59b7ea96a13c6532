#include "core/nazo/formats/links.h"

#include "core/text/words.h"

namespace pw::nazo {
namespace {

template <ParsedLink (*Read)(const TextLine&, std::string_view)>
AnyValue readItem(Item& item, Collector& collector) {
    ParsedLink parsed = Read(item.line, item.text);
    if (parsed.ignoredPlacement) {
        collector.warn(
            msg("placements that follow a pair without one are left out, from {}", inQuotes(*parsed.ignoredPlacement)),
            item.line.placeOf(*parsed.ignoredPlacement));
        collector.noteLostOnSave(msg("some placements of links"));
    }
    return AnyValue::of(std::move(parsed.nazo));
}

constexpr auto kLink = ItemFormat::Shape::Link;
constexpr std::array kFormats{
    Format{"ishikawa", translatable("ishikawa link"), kLinkRank,
           ItemFormat{kLink, matchIshikawa, readItem<readIshikawa>, ishikawaUrlPrefix}, kWriter<writeIshikawa>},
    Format{"pon2", translatable("pon2 link"), kLinkRank,
           ItemFormat{kLink, matchPon2, readItem<readPon2>, pon2UrlPrefix}, kWriter<writePon2>},
    Format{"puyop", translatable("puyop link"), kLinkRank, ItemFormat{kLink, matchPuyop, readItem<readPuyop>},
           kWriter<writePuyop>},
};

} // namespace

void StepReader::makeRoom(std::string_view text) const {
    if (nazo_.steps.size() == kMaxSteps) {
        throw Error(msg("a puzzle has at most {} steps, and this link has more", kMaxSteps), line_.placeOf(text));
    }
}

void StepReader::add(Pair pair, std::optional<Placement> placement, std::string_view text) {
    makeRoom(text);
    if (placement && !placement->fits()) {
        throw line_.expected(msg("a placement within the field's six columns"), text);
    }
    nazo_.steps.emplace_back(pair);
    unplaced_ = unplaced_ || !placement;
    if (!unplaced_) {
        nazo_.attempt.push_back(*placement);
    } else if (placement && !firstIgnored_) {
        firstIgnored_ = text;
    }
}

void StepReader::add(const GarbageDrop& drop, std::string_view text) {
    makeRoom(text);
    nazo_.steps.emplace_back(drop);
}

std::vector<std::array<blocks::Digit, 2>> parseStepDigits(const TextLine& line, std::string_view code,
                                                          std::string_view digits) {
    constexpr std::size_t kMaxEscapedLength = 6 * (kMaxSteps + 1);
    if (code.size() > kMaxEscapedLength) {
        throw line.expected(msg("at most {} steps", kMaxSteps), code);
    }
    const std::vector<blocks::Digit> all = blocks::parseDigits(line, code, digits);
    if (all.size() % 2 != 0) {
        throw line.expected(msg("two digits for each step (is the link cut short?)"), all.back().text);
    }
    std::vector<std::array<blocks::Digit, 2>> steps;
    steps.reserve(all.size() / 2);
    for (std::size_t at = 0; at < all.size(); at += 2) {
        steps.push_back({all[at], all[at + 1]});
    }
    return steps;
}

std::vector<std::pair<Step, std::optional<Placement>>> placedSteps(const Nazo& nazo) {
    std::vector<std::pair<Step, std::optional<Placement>>> placed;
    placed.reserve(nazo.steps.size());
    auto next = nazo.attempt.begin();
    for (const Step& step : nazo.steps) {
        const bool hasOne = std::holds_alternative<Pair>(step) && next != nazo.attempt.end();
        placed.emplace_back(step, hasOne ? std::optional(*next++) : std::nullopt);
    }
    return placed;
}

blocks::FieldRows linkRowsOf(const Field& field) {
    blocks::FieldRows rows = rowsOf(field);
    rows.insert(rows.begin(), kRows - rows.size(), std::string(kColumns, kEmpty));
    return rows;
}

std::span<const Format> linkFormats() {
    return kFormats;
}

std::optional<Nazo> linkIn(const TextLine& line) {
    for (Fields words(line); !words.done();) {
        const std::string_view link = stripped(words.take(), "<>()\"'`");
        if (matchIshikawa(link, {}) != FormatMatch::No) {
            return readIshikawa(line, link).nazo;
        }
        if (matchPon2(link, {}) != FormatMatch::No) {
            return readPon2(line, link).nazo;
        }
        if (matchPuyop(link, {}) != FormatMatch::No) {
            return readPuyop(line, link).nazo;
        }
    }
    return std::nullopt;
}

} // namespace pw::nazo
