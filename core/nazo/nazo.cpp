#include "core/nazo/nazo.h"

#include "core/common/ascii.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw::nazo {

std::vector<Pair> Nazo::pairs() const {
    std::vector<Pair> found;
    for (const Step& step : steps) {
        if (const auto* pair = std::get_if<Pair>(&step)) {
            found.push_back(*pair);
        }
    }
    return found;
}

std::optional<std::string> whyIncomplete(const Nazo& nazo) {
    if (nazo.steps.empty()) {
        return nazo.goal.empty() ? msg("the puzzle has no pairs and no goal") : msg("the puzzle has no pairs");
    }
    return nazo.goal.empty() ? std::optional(msg("the puzzle has no goal")) : std::nullopt;
}

Placement canonical(Placement placement, Pair pair) {
    if (pair.axis != pair.child) {
        return placement;
    }
    const int leftmost = std::min(placement.column, placement.childColumn());
    return {leftmost, placement.column == placement.childColumn() ? Turn::Up : Turn::Right};
}

std::string toText(Pair pair) {
    return {pair.axis, pair.child};
}

std::string toText(Placement placement) {
    const std::string child = placement.turn == Turn::Up     ? "N"
                              : placement.turn == Turn::Down ? "S"
                                                             : std::to_string(placement.childColumn());
    return std::to_string(placement.column) + child;
}

std::string toText(const Line& line) {
    std::string text;
    for (const Placement placement : line) {
        text.append(text.empty() ? "" : " ").append(toText(placement));
    }
    return text;
}

std::optional<Pair> pairFrom(std::string_view text) {
    const auto isColorLetter = [](char letter) { return kColors.find(upper(letter)) != std::string_view::npos; };
    if (text.size() != 2 || !std::ranges::all_of(text, isColorLetter)) {
        return std::nullopt;
    }
    return Pair{upper(text[0]), upper(text[1])};
}

std::optional<Placement> placementFrom(std::string_view text) {
    if (text.size() != 2) {
        return std::nullopt;
    }
    for (const Turn turn : {Turn::Up, Turn::Right, Turn::Down, Turn::Left}) {
        const Placement placement{text[0] - '0', turn};
        if (placement.fits() && toText(placement).back() == upper(text[1])) {
            return placement;
        }
    }
    return std::nullopt;
}

} // namespace pw::nazo
