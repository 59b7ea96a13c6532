#include "core/contest/samples.h"

#include "core/collection/collection.h"
#include "core/contest/inputs.h"

#include <algorithm>

namespace pw::contest {

Input sampleOf(std::string_view kind) {
    return {read(std::string(contestOf(kind).sample())).puzzles};
}

std::optional<std::string> findProblem(const Judge& judge, std::string_view likely, const Control& control) {
    std::vector<std::string> kinds = contestKinds();
    std::ranges::stable_partition(kinds, [&](const std::string& kind) { return kind == likely; });
    for (const std::string& kind : kinds) {
        const Outcome outcome = judge(sampleOf(kind), control.quiet()).outcome;
        if (outcome == Outcome::Passed || outcome == Outcome::Suboptimal || outcome == Outcome::Layout) {
            return kind;
        }
        if (outcome == Outcome::Stopped) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace pw::contest
