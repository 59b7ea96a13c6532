#include "core/common/outcome.h"

#include "core/common/messages.h"

namespace pw {

std::string wordFor(Difficulty level) {
    return std::array{msg("easy"), msg("medium"), msg("hard"), msg("expert")}[static_cast<std::size_t>(level)];
}

} // namespace pw
