// ishikawa links: …/pn.html?FIELD_STEPS__GOAL
#include "core/nazo/formats/links.h"
#include "core/text/words.h"

namespace pw::nazo {
namespace {

using blocks::Digit;
using blocks::kIshikawaDigits;

constexpr std::string_view kIshikawaAddress = "https://ishikawapuyo.net/simu/pn.html?";

/// A step's first digit is 2 × (axis + 6 × child). Axis 5 marks a garbage drop, and child is then its full rows.
constexpr int kBase = 6;
constexpr int kGarbageAxis = 5;
constexpr int kMaxFullRows = 4;
constexpr int kUnplaced = 1;

/// Codes are even, and code + 1 means "or more".
struct GoalCode {
    int code = 0;
    std::optional<GoalKind> kind;
    bool clears = false;
};

constexpr std::array<GoalCode, 9> kGoalCodes{{{2, std::nullopt, true},
                                              {10, GoalKind::TotalColors},
                                              {12, GoalKind::TotalCount},
                                              {30, GoalKind::Chain},
                                              {32, GoalKind::Chain, true},
                                              {40, GoalKind::Colors},
                                              {42, GoalKind::Count},
                                              {44, GoalKind::Places},
                                              {52, GoalKind::Connection}}};
constexpr std::array kClasses{BlockClass::All,    BlockClass::Red,    BlockClass::Green,   BlockClass::Blue,
                              BlockClass::Yellow, BlockClass::Purple, BlockClass::Garbage, BlockClass::Colors};

void readStep(const TextLine& line, const Digit& first, const Digit& second, StepReader& steps) {
    const std::string_view text = spanning(first.text, second.text);
    const int axis = first.value / 2 % kBase;
    const int child = first.value / 2 / kBase;
    if (first.value % 2 != 0 || child > kMaxFullRows) {
        throw line.expected(msg("the code of a pair or a garbage drop"), first.text);
    }
    if (axis == kGarbageAxis) {
        GarbageDrop drop;
        for (int column = 0; column < kColumns; ++column) {
            drop.counts[column] = child + (second.value >> (kColumns - 1 - column) & 1);
        }
        steps.add(drop, text);
        return;
    }
    std::optional<Placement> placement;
    if (second.value != kUnplaced) {
        if (second.value % 2 != 0 || second.value / 2 >= 4 * kColumns) {
            throw line.expected(msg("the code of a placement, or 1 for none"), second.text);
        }
        placement = {second.value / 2 % kColumns + 1, static_cast<Turn>(second.value / 2 / kColumns)};
    }
    steps.add({kColors[axis], kColors[child]}, placement, text);
}

Goal readGoal(const TextLine& line, std::string_view code) {
    // The digits that a kind of goal does not use, and an optional fourth, may hold any value.
    constexpr std::size_t kMaxGoalDigits = 4;
    const std::vector<Digit> digits = blocks::parseDigits(line, code.substr(0, 4 * kMaxGoalDigits), kIshikawaDigits);
    const auto isFullStop = [](const Digit& digit) { return digit.text == "."; };
    if (digits.size() < 3 || !std::all_of(digits.begin() + std::min<std::ptrdiff_t>(std::ssize(digits), kMaxGoalDigits),
                                          digits.end(), isFullStop)) {
        throw line.expected(msg("a goal of three digits"), code);
    }
    const auto* known = std::ranges::find(kGoalCodes, digits[0].value / 2 * 2, &GoalCode::code);
    if (known == kGoalCodes.end()) {
        throw Error(msg("{} stands for a kind of goal that we do not know (code {})", inQuotes(digits[0].text),
                        digits[0].value),
                    line.placeOf(digits[0].text));
    }
    Goal goal{known->kind, digits[2].value, digits[0].value % 2 != 0};
    if (known->clears || usesColor(*known->kind)) {
        if (digits[1].value >= std::ssize(kClasses)) {
            throw line.expected(msg("the goal's class of blocks, from 0 to 7"), digits[1].text);
        }
        goal.color = kClasses[digits[1].value];
        goal.clear = known->clears ? std::optional(goal.color) : std::nullopt;
    }
    return goal.normalized();
}

std::string codeOf(const GarbageDrop& drop) {
    const int rows = std::max(0, std::ranges::max(drop.counts) - 1);
    if (rows > kMaxFullRows || std::ranges::min(drop.counts) < rows) {
        throw Error(msg("its garbage drops have at most five blocks to a column, and columns differ by one at most"));
    }
    int extra = 0;
    for (const int count : drop.counts) {
        extra = 2 * extra + count - rows;
    }
    return {kIshikawaDigits[2 * (kGarbageAxis + kBase * rows)], kIshikawaDigits[extra]};
}

std::string codeOf(Pair pair, std::optional<Placement> placement) {
    const int place =
        placement ? 2 * (placement->column - 1 + kColumns * static_cast<int>(placement->turn)) : kUnplaced;
    return {kIshikawaDigits[2 * (kColors.find(pair.axis) + kBase * kColors.find(pair.child))], kIshikawaDigits[place]};
}

std::string codeOf(const Goal& goal) {
    const auto* known = std::ranges::find_if(kGoalCodes, [&](const GoalCode& each) {
        return each.kind == goal.kind && each.clears == goal.clear.has_value();
    });
    if (known == kGoalCodes.end()) {
        throw Error(
            msg("only its chain goals can ask for blocks to be cleared as well; a pon2 link can hold this one"));
    }
    if (goal.number >= std::ssize(kIshikawaDigits)) {
        throw Error(msg("its goals count up to 63; a pon2 link can hold this one"));
    }
    const auto blockClass = std::ranges::find(kClasses, goal.clear.value_or(goal.color)) - kClasses.begin();
    return {kIshikawaDigits[known->code + (goal.orMore ? 1 : 0)], kIshikawaDigits[blockClass],
            kIshikawaDigits[goal.number]};
}

} // namespace

FormatMatch matchIshikawa(std::string_view link, std::string_view /*line*/) {
    const std::optional<blocks::LinkParts> parts = blocks::ishikawaParts(link);
    return !parts                                        ? FormatMatch::No
           : parts->steps.empty() && parts->goal.empty() ? FormatMatch::Maybe
                                                         : FormatMatch::Yes;
}

std::optional<std::string_view> ishikawaUrlPrefix(std::string_view code) {
    const std::size_t steps = code.find('_');
    const std::size_t goal = code.rfind("__");
    const auto isOfCode = [](char byte) { return isAmong(byte, kIshikawaDigits) || isAmong(byte, "_~"); };
    const bool fits = goal != kNotFound && steps < goal && std::ranges::count(code, '_') == 3 &&
                      code.size() - goal >= 5 && code.size() - goal <= 6 && hasDigit(code.substr(goal)) &&
                      std::ranges::all_of(code, isOfCode);
    return fits ? std::optional(kIshikawaAddress) : std::nullopt;
}

ParsedLink readIshikawa(const TextLine& line, std::string_view link) {
    blocks::LinkParts parts = *blocks::ishikawaParts(link);
    // "." is a valid digit, but an extra one at the end is punctuation.
    if (parts.goal == ".") {
        parts.goal = {};
    } else if (parts.goal.empty() && parts.steps.ends_with('.') && parts.steps.size() % 2 != 0) {
        parts.steps.remove_suffix(1);
    }
    Nazo nazo{fieldFrom(blocks::readIshikawaField(line, parts.field))};
    StepReader steps(line, nazo);
    for (const auto& [first, second] : parseStepDigits(line, parts.steps, kIshikawaDigits)) {
        readStep(line, first, second, steps);
    }
    nazo.goal = parts.goal.empty() ? Goal() : readGoal(line, parts.goal);
    return {nazo, steps.firstIgnoredPlacement()};
}

std::string writeIshikawa(const Nazo& nazo, WriteContext& /*context*/) {
    std::string link = fmt::format("{}{}_", kIshikawaAddress, blocks::ishikawaCode(linkRowsOf(nazo.field)));
    for (const auto& [step, placement] : placedSteps(nazo)) {
        const auto* pair = std::get_if<Pair>(&step);
        link += pair != nullptr ? codeOf(*pair, placement) : codeOf(std::get<GarbageDrop>(step));
    }
    return link + (nazo.goal.empty() ? "" : "__" + codeOf(nazo.goal.normalized())) + '\n';
}

} // namespace pw::nazo
