// pon2 links: …/studio/?field=0_CELLS&steps=STEPS&goal=GOAL
#include "core/nazo/formats/links.h"
#include "core/text/encoding.h"
#include "core/text/words.h"

namespace pw::nazo {
namespace {

constexpr std::string_view kPon2Address = "https://24ik.github.io/pon2/stable/studio/?";

/// The letter of each of kBlocks.
constexpr std::string_view kLetters = "rgbypoh";
constexpr std::array kPon2Classes{BlockClass::All,   BlockClass::Garbage, BlockClass::Colors, BlockClass::Red,
                                  BlockClass::Green, BlockClass::Blue,    BlockClass::Yellow, BlockClass::Purple};

std::string_view firstCharacterOf(std::string_view text) {
    return text.substr(0, text.empty() ? 0 : characterLength(text.front()));
}

/// The first few parts between underscores.
std::vector<std::string_view> partsOf(std::string_view text) {
    constexpr std::size_t kMaxParts = 7;
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size() && parts.size() < kMaxParts; start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find('_', start) - start));
    }
    return parts;
}

int numberUpTo(int most, const TextLine& line, std::string_view text, const std::string& what) {
    const int number = text.empty() ? 0 : parseNumber(text).value_or(-1);
    if (number < 0 || number > most) {
        throw line.expected(msg("{}, from 0 to {}", what, most), text);
    }
    return number;
}

Field readField(const TextLine& line, std::string_view code) {
    const std::string_view rule = code.substr(0, code.find('_'));
    if (rule == "1" || rule == "2" || rule == "3") {
        throw Error(rule == "3" ? msg("the link is for pon2's water rule, which we do not have")
                                : msg("the link is for pon2's rotating rule, which we do not have"),
                    line.placeOf(rule));
    }
    if (!rule.empty() && isLetter(rule[0])) {
        throw Error(msg("this is one of pon2's older links, which we do not read: open it in pon2, and copy a new one"),
                    line.placeOf(rule));
    }
    if (rule != "0") {
        throw line.expected(msg("the field's rule, 0, and then _"), rule);
    }
    code.remove_prefix(std::min(code.find_first_not_of(kEmpty, 2), code.size()));
    if (const std::size_t at = code.find_first_not_of(".rgbypoh"); at != kNotFound) {
        throw line.expected(msg("a cell (., r, g, b, y, p, o or h)"), firstCharacterOf(code.substr(at)));
    }
    if (std::ssize(code) > kFieldSize.cells()) {
        throw line.expected(msg("at most 78 cells, for a 13×6 field"), code);
    }
    Field field;
    for (int index = 0; index < std::ssize(code); ++index) {
        const char letter = code[code.size() - 1 - index];
        field.set({index / kColumns + 1, kColumns - index % kColumns},
                  letter == kEmpty ? kEmpty : kBlocks[kLetters.find(letter)]);
    }
    return field;
}

/// Gives the length of the step that `code` starts with.
std::size_t readStep(const TextLine& line, std::string_view code, StepReader& steps) {
    if (isAmong(code.front(), "hRC")) {
        throw Error(code.front() == 'h' ? msg("the link has a hard drop, which these rules do not have")
                                        : msg("the link has a rotating step, which these rules do not have"),
                    line.placeOf(code));
    }
    if (code.front() == 'o') {
        const std::size_t end = code.find('o', 1);
        const std::vector<std::string_view> counts = partsOf(code.substr(1, end - 1));
        if (end == kNotFound || counts.size() != kColumns) {
            throw line.expected(msg("a garbage drop such as o0_1_0_0_0_1o"), code);
        }
        GarbageDrop drop;
        std::ranges::transform(counts, drop.counts.begin(), [&](std::string_view count) {
            return numberUpTo(kRows, line, count, msg("a column's count of garbage"));
        });
        steps.add(drop, code.substr(0, end + 1));
        return end + 1;
    }
    const std::optional<Pair> pair = pairFrom(code.substr(0, 2));
    if (!pair || !isLowerCase(code[0]) || !isLowerCase(code[1])) {
        throw line.expected(msg("a pair such as rb, or a garbage drop"), code);
    }
    const bool placed = code.size() > 2 && isDigit(code[2]);
    const std::optional<Placement> placement = placed ? placementFrom(code.substr(2, 2)) : std::nullopt;
    if (placed && !placement) {
        throw line.expected(msg("a placement such as 3N, 3S or 34"), code.substr(2));
    }
    steps.add(*pair, placement, code.substr(0, placed ? 4 : 2));
    return placed ? 4 : 2;
}

Goal readPon2Goal(const TextLine& line, std::string_view code) {
    const std::vector<std::string_view> parts = partsOf(code);
    const auto classIn = [&](std::string_view part) {
        return kPon2Classes[numberUpTo(kPon2Classes.size() - 1, line, part, msg("the goal's class of blocks"))];
    };
    Goal goal;
    if (parts.size() == 5) {
        goal.kind =
            static_cast<GoalKind>(numberUpTo(kGoalKindNames.size() - 1, line, parts[0], msg("the goal's kind")));
        goal.color = classIn(parts[1]);
        goal.number = numberUpTo(kMaxGoalNumber, line, parts[2], msg("the goal's number"));
        goal.orMore = numberUpTo(1, line, parts[3], msg("the goal's \"or more\"")) == 1;
    } else if (parts.size() > 2 || !parts.front().empty()) {
        throw line.expected(msg("a goal such as 0_0_3_0_ or _0"), code);
    }
    goal.clear = parts.back().empty() ? std::nullopt : std::optional(classIn(parts.back()));
    return goal.normalized();
}

std::string pon2CodeOf(BlockClass blockClass) {
    return std::to_string(std::ranges::find(kPon2Classes, blockClass) - kPon2Classes.begin());
}

std::string pon2CodeOf(const Goal& goal) {
    std::string clear = '_' + (goal.clear ? pon2CodeOf(*goal.clear) : "");
    if (!goal.kind) {
        return clear;
    }
    return std::to_string(static_cast<int>(*goal.kind)) + '_' + pon2CodeOf(goal.color) + '_' +
           std::to_string(goal.number) + (goal.orMore ? "_1" : "_0") + clear;
}

std::string pon2CodeOf(const Step& step, std::optional<Placement> placement) {
    if (const auto* pair = std::get_if<Pair>(&step)) {
        return std::string{lower(pair->axis), lower(pair->child)} + (placement ? toText(*placement) : "");
    }
    std::string code;
    for (const int count : std::get<GarbageDrop>(step).counts) {
        code.append(code.empty() ? "o" : "_").append(std::to_string(count));
    }
    return code + 'o';
}

} // namespace

FormatMatch matchPon2(std::string_view link, std::string_view /*line*/) {
    return blocks::after(link, ".github.io/pon2/") ? FormatMatch::Yes : FormatMatch::No;
}

std::optional<std::string_view> pon2UrlPrefix(std::string_view code) {
    const bool fits =
        (code.starts_with("field=") || code.find("&field=") != kNotFound) && code.find("&steps=") != kNotFound;
    return fits ? std::optional(kPon2Address) : std::nullopt;
}

ParsedLink readPon2(const TextLine& line, std::string_view link) {
    const std::optional<std::string_view> field = blocks::parameter(link, "field");
    if (!field) {
        throw line.expected(msg("a link that spells out its field in \"field=\", since nothing is fetched"), link);
    }
    const auto value = [&](std::string_view key) {
        return blocks::withoutFullStop(blocks::parameter(link, key).value_or(""));
    };
    Nazo nazo{readField(line, *field)};
    StepReader steps(line, nazo);
    for (std::string_view rest = value("steps"); !rest.empty();) {
        rest.remove_prefix(readStep(line, rest, steps));
    }
    nazo.goal = readPon2Goal(line, value("goal"));
    return {nazo, steps.firstIgnoredPlacement()};
}

std::string writePon2(const Nazo& nazo, WriteContext& /*context*/) {
    std::string cells;
    for (const std::string& row : rowsOf(nazo.field)) {
        std::ranges::transform(row, std::back_inserter(cells),
                               [](Block block) { return block == kEmpty ? kEmpty : kLetters[kBlocks.find(block)]; });
    }
    std::string link =
        fmt::format("{}field=0_{}&steps=", kPon2Address, cells.erase(0, cells.find_first_not_of(kEmpty)));
    for (const auto& [step, placement] : placedSteps(nazo)) {
        link += pon2CodeOf(step, placement);
    }
    return link + "&goal=" + pon2CodeOf(nazo.goal.normalized()) + '\n';
}

} // namespace pw::nazo
