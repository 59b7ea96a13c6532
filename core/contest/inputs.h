// The inputs that a program is tested on: different, valid, small ones first, and the same for a seed.
#pragma once

#include "core/common/control.h"
#include "core/game/contest.h"

#include <set>

namespace pw::contest {

inline constexpr int kDefaultRuns = 500;
inline constexpr int kDefaultFiles = 50;
inline constexpr int kMaxInputs = 100'000;

/// The kinds that are contest problems.
std::vector<std::string> contestKinds();
/// Throws Error, listing those that are, for a kind that is no contest problem.
const Contest& contestOf(std::string_view kind);

inline constexpr std::string_view kContestFormatName = "contest";

/// "Puzzle 1 is not valid contest input: …" for each such puzzle, within `limit` or else the contest's own size.
std::vector<std::string> describeInvalid(std::span<const Puzzle> puzzles, std::optional<Size> limit = {});

struct TestPlan {
    std::string kind;
    OptionValues options; ///< The rules and the largest size, where the contest leaves them open.
    int count = kDefaultRuns;
    std::uint64_t seed = 0;
    Control::Seconds shrinkTime{30};
};

/// The options of the kind that make a difference to its inputs.
std::vector<Option> contestOptions(std::string_view kind);
Size largestIn(const TestPlan& plan);

struct Case {
    Input input;
    std::string text;
    std::string family;
};

/// The expected output.
std::string expectedFor(const Input& input, const Control& control = {});

/// With `One`, each input has one right answer, so outputs can be compared as text, unless the contest needs a checker.
enum class RightAnswers : std::uint8_t { Any, One };

class CaseSource {
public:
    /// Throws Error for an option that the game cannot take.
    explicit CaseSource(TestPlan plan, RightAnswers answers = RightAnswers::Any);

    /// The next cases. Empty after `plan.count` of them, or sooner if the limits allow no other input.
    std::vector<Case> take(int most);

private:
    void addCase(std::vector<Case>& cases);

    TestPlan plan_;
    RightAnswers answers_;
    const Contest& contest_;
    Random random_;
    std::set<std::size_t> seen_;
    bool exhausted_ = false;
};

} // namespace pw::contest
