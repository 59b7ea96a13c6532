#include "core/common/catalogue.h"

#include "core/common/embed.h"
#include "core/common/language.h"

#include <boost/locale/gnu_gettext.hpp>
#include <climits>
#include <fstream>

PW_EMBED(japanese, PW_CATALOGUES "/ja.mo");
PW_EMBED(korean, PW_CATALOGUES "/ko.mo");

namespace pw {
namespace {

/// Boost reads the catalogue, since the C library's gettext does nothing where there are only the C locales.
std::locale localeWith(std::vector<char> compiled) {
    if (const char* draft = std::getenv("PW_CATALOGUE")) { // For translators, and for the pseudo-language.
        std::ifstream file(draft, std::ios::binary);
        compiled.assign(std::istreambuf_iterator<char>(file), {});
    }
    boost::locale::gnu_gettext::messages_info info;
    info.encoding = "UTF-8";
    info.paths = {""};
    info.domains.emplace_back("puzzle-workbench");
    info.callback = [&compiled](const std::string& /*file*/, const std::string& /*encoding*/) { return compiled; };
    return {std::locale::classic(), boost::locale::gnu_gettext::create_messages_facet<char>(info)};
}

const std::locale& localeOf(Language language) {
    if (language == Language::Japanese) {
        static const std::locale kJapanese = localeWith({japaneseBegin, japaneseEnd});
        return kJapanese;
    }
    static const std::locale kKorean = localeWith({koreanBegin, koreanEnd});
    return kKorean;
}

} // namespace

const char* findTranslation(const char* context, const char* text, std::optional<long long> count) {
    const Language language = currentLanguage();
    if (language == Language::English || *text == '\0') { // The empty text is the key of a catalogue's header.
        return nullptr;
    }
    const auto& catalogue = std::use_facet<boost::locale::message_format<char>>(localeOf(language));
    return count ? catalogue.get(0, context, text, static_cast<int>(std::min<long long>(*count, INT_MAX)))
                 : catalogue.get(0, context, text);
}

} // namespace pw
