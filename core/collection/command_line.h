// What the two programs' command lines add to the library's messages, which name no flags.
#pragma once

#include "core/common/messages.h"
#include "core/game/reading.h"

namespace pw {

/// As `describe`, with the flag that settles the problem if it is ambiguous.
std::string describeWithFlag(const Problem& problem, std::string_view fileName);

/// Runs `action`, and puts `name` in front of the message of any Error that it throws.
template <typename Action>
auto withErrorPrefix(std::string_view name, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error(msg("{}: {}", name, error.what()));
    }
}

} // namespace pw
