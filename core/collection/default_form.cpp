#include "core/collection/default_form.h"

namespace pw {

std::string defaultFormatFor(std::span<const Puzzle> puzzles, const Credits& credits) {
    std::string first = puzzles.empty() ? std::string(kNativeFormat) : formatsOf(puzzles.front().kind).front();
    try {
        return write(puzzles, first, credits).losses.empty() ? first : std::string(kNativeFormat);
    } catch (const Error&) { // The form cannot hold them at all.
        return std::string(kNativeFormat);
    }
}

} // namespace pw
