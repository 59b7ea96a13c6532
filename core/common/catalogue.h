// Looks messages up in the gettext catalogues of po/, which are compiled into the library.
#pragma once

#include <optional>

namespace pw {

/// Null in English, and for a text that has no translation. `context` may be null. A count chooses a plural form.
const char* findTranslation(const char* context, const char* text, std::optional<long long> count = {});

} // namespace pw
