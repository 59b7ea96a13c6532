#include "core/collection/command_line.h"

#include "core/collection/collection.h"
#include "core/text/lines.h"

namespace pw {

std::string describeWithFlag(const Problem& problem, std::string_view fileName) {
    const std::string text = describe(problem, fileName);
    if (problem.needsEncoding) {
        return msg("{}; name its encoding with --encoding NAME, such as {}", text,
                   joinWithOr({kUsualEncodings.begin(), kUsualEncodings.end()}));
    }
    std::vector<std::string> flags;
    std::ranges::transform(problem.kinds, std::back_inserter(flags),
                           [](const std::string& kind) { return "--kind " + kind; });
    return flags.empty() ? text : msg("{}; choose the game with {}", text, joinWithOr(flags));
}

} // namespace pw
