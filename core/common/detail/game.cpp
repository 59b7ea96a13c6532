#include "core/common/detail/game.h"

#include <charconv>

namespace pw {

Verdict gradeDenial(const Answer& ours, int line) {
    switch (ours.status) {
    case Status::Unsolvable:
        return {.grade = Grade::Accepted, .reason = "there is indeed no solution", .line = line};
    case Status::Solved:
        return {.reason = "there is a solution, in " + counted(ours.timeline.steps, "move"), .line = line};
    case Status::Stopped:
        break;
    }
    return {
        .grade = Grade::Stopped, .reason = "the search stopped before it knew if there is a solution", .line = line};
}

std::string describeSolutions(const Summary& summary, std::string_view noun) {
    std::string text = (summary.exact ? "" : "at least ") + counted(static_cast<long long>(*summary.solutions), noun);
    if (summary.difficulty && summary.level) {
        std::array<char, 32> digits{};
        char* end = std::to_chars(digits.begin(), digits.end(), *summary.difficulty, std::chars_format::fixed, 2).ptr;
        text += ", difficulty " + std::string(digits.data(), end) + " (" +
                std::string(kDifficultyNames[static_cast<std::size_t>(*summary.level)]) + ')';
    }
    return text;
}

} // namespace pw
