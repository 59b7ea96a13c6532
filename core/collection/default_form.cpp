#include "core/collection/default_form.h"

namespace pw {

std::string defaultFormFor(std::span<const Puzzle> puzzles, const Credits& credits) {
    std::string first = puzzles.empty() ? std::string(kNativeForm) : formsOf(puzzles.front().kind).front();
    try {
        return write(puzzles, first, credits).losses.empty() ? first : std::string(kNativeForm);
    } catch (const Error&) { // The form cannot hold them at all.
        return std::string(kNativeForm);
    }
}

} // namespace pw
