// Korean particles, whose form depends on the sound that the word before them ends in.
#pragma once

#include <fmt/core.h>
#include <string>

namespace pw {

/// Replaces each 이(가), 은(는), 을(를), 과(와) and (으)로 that follows an argument with the form that suits it. Both
/// forms stay after a word whose sound is not known. Only the pattern is changed, and never an argument.
std::string withParticlesChosen(std::string pattern, fmt::format_args arguments);

} // namespace pw
