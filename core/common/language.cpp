#include "core/common/language.h"

#include "core/common/messages.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

namespace pw {
namespace {

std::atomic<Language>& chosenLanguage() {
    static std::atomic<Language> language = Language::English;
    return language;
}

/// The first of the variables that is set and not empty.
std::string_view environmentValue(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return {};
}

/// Whether a locale such as "ja_JP.eucJP" names an encoding in which our UTF-8 would be unreadable.
bool namesOtherEncoding(std::string_view locale) {
    locale = locale.substr(0, locale.find('@'));
    const std::size_t dot = locale.find('.');
    return dot != std::string_view::npos && !sameWords(locale.substr(dot), ".UTF-8") &&
           !sameWords(locale.substr(dot), ".utf8");
}

} // namespace

std::optional<Language> languageWithCode(std::string_view code) {
    const auto* found = std::ranges::find_if(kLanguageCodes, [code](auto known) { return sameWords(known, code); });
    return found == kLanguageCodes.end() ? std::nullopt
                                         : std::optional(static_cast<Language>(found - kLanguageCodes.begin()));
}

// The C library would answer only for a locale that has been generated.
Language languageOfLocale() {
    const std::string_view locale = environmentValue({"LC_ALL", "LC_MESSAGES", "LANG"});
    if (locale == "C" || locale == "POSIX" || namesOtherEncoding(locale)) {
        return Language::English;
    }
    const std::string preferences = std::string(environmentValue({"LANGUAGE"})) + ':' + std::string(locale) + ':';
    for (std::string_view rest = preferences; !rest.empty(); rest.remove_prefix(rest.find(':') + 1)) {
        if (const std::optional<Language> language = languageWithCode(rest.substr(0, rest.find_first_of("_.@:")))) {
            return *language;
        }
    }
    return Language::English;
}

Language currentLanguage() {
    return chosenLanguage();
}

void setLanguage(Language language) {
    chosenLanguage() = language;
}

} // namespace pw
