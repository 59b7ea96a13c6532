// The language of the library's messages. It is the library's one global setting, and is English until it is set.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace pw {

enum class Language : std::uint8_t { English, Japanese, Korean };
inline constexpr std::array<std::string_view, 3> kLanguageCodes{"en", "ja", "ko"};

constexpr std::string_view codeOf(Language language) {
    return kLanguageCodes[static_cast<std::size_t>(language)];
}

/// From a code such as "ja", in any case.
std::optional<Language> languageWithCode(std::string_view code);
/// As LANGUAGE, LC_ALL, LC_MESSAGES and LANG choose it, whether or not the machine has that locale.
Language languageOfLocale();

Language currentLanguage();
/// For all threads. Text that has already been worded stays as it is.
void setLanguage(Language language);

} // namespace pw
