// The statuses, difficulties and counts that all solvers and generators share.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace pw {

/// Stopped means that a limit ended the search: nothing is known about whether a solution exists.
enum class Status : std::uint8_t { Solved, Unsolvable, Stopped };

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Expert };
inline constexpr std::array<std::string_view, 4> kDifficultyNames{"easy", "medium", "hard", "expert"};

/// For people, where `kDifficultyNames` is for flags and files.
std::string wordFor(Difficulty level);

/// The difficulty that spreads a count of generated puzzles over the four levels, as chapters.
inline constexpr std::string_view kGraded = "graded";

/// Counts saturate at the largest integer that every JSON reader holds exactly.
using Count = std::uint64_t;
inline constexpr Count kMaxCount = (Count{1} << 53) - 1;

constexpr Count saturatingSum(Count left, Count right) {
    return std::min(left + right, kMaxCount);
}

} // namespace pw
