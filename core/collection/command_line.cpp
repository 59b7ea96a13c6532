#include "core/collection/command_line.h"

#include "core/collection/collection.h"
#include "core/text/lines.h"

namespace pw {

std::string describeWithFlag(const Problem& problem, std::string_view fileName) {
    std::vector<std::string> flags;
    flags.reserve(problem.kinds.size());
    for (const std::string& kind : problem.kinds) {
        flags.push_back("--kind " + kind);
    }
    const std::string text = describe(problem, fileName);
    return flags.empty() ? text : msg("{}; choose the game with {}", text, anyOf(flags));
}

} // namespace pw
