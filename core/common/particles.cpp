#include "core/common/particles.h"

#include "core/common/ascii.h"

#include <array>
#include <optional>
#include <unicode/unistr.h>

namespace pw {
namespace {

enum class LastSound : std::uint8_t { Vowel, Rieul, OtherConsonant };

struct Particle {
    std::string_view written;
    std::array<std::string_view, 3> after; ///< By LastSound.
};

constexpr std::array<Particle, 5> kParticles{{{"이(가)", {"가", "이", "이"}},
                                              {"은(는)", {"는", "은", "은"}},
                                              {"을(를)", {"를", "을", "을"}},
                                              {"과(와)", {"와", "과", "과"}},
                                              {"(으)로", {"로", "로", "으로"}}}};

std::optional<LastSound> lastSoundOf(const std::string& text) {
    const icu::UnicodeString word = icu::UnicodeString::fromUTF8(text.substr(0, text.find_last_not_of("\")") + 1));
    const char16_t last = word[word.length() - 1];
    const auto isAmong = [last](std::u16string_view some) { return some.find(last) != std::u16string_view::npos; };
    if (last >= u'가' && last <= u'힣') {
        const int final =
            (last - u'가') % 28; // Unicode orders syllables by their 28 endings, of which ㄹ is the eighth.
        return final == 0 ? LastSound::Vowel : final == 8 ? LastSound::Rieul : LastSound::OtherConsonant;
    }
    // Digits and capitals are read by their names.
    if (last >= 0x80 || (!isDigit(static_cast<char>(last)) && (last < 'A' || last > 'Z'))) {
        return std::nullopt;
    }
    return isAmong(u"178LR") ? LastSound::Rieul : isAmong(u"036MN") ? LastSound::OtherConsonant : LastSound::Vowel;
}

} // namespace

std::string withParticlesChosen(std::string pattern, fmt::format_args arguments) {
    for (std::size_t end = pattern.find('}'); end != std::string::npos; end = pattern.find('}', end + 1)) {
        for (const Particle& particle : kParticles) {
            if (pattern.compare(end + 1, particle.written.size(), particle.written) != 0) {
                continue;
            }
            if (const auto sound = lastSoundOf(fmt::vformat(pattern.substr(0, end + 1), arguments))) {
                pattern.replace(end + 1, particle.written.size(), particle.after[static_cast<std::size_t>(*sound)]);
            }
        }
    }
    return pattern;
}

} // namespace pw
