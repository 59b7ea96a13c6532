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
    return describe(problem, fileName) + (flags.empty() ? "" : "; choose the game with " + listed(flags));
}

} // namespace pw
