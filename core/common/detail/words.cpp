#include "core/common/detail/words.h"

#include "core/common/detail/text.h"

#include <array>

namespace pw {

std::string grouped(long long number) {
    std::string text = std::to_string(number);
    for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        text.insert(at, 1, ',');
    }
    return text;
}

std::string groupedCount(long long count, std::string_view noun) {
    return grouped(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string withDecimals(double number, int decimals) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, decimals).ptr};
}

std::string capitalized(std::string text) {
    if (!text.empty()) {
        text[0] = upper(text[0]);
    }
    return text;
}

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        // U+0080 to U+009F are controls too.
        const bool wide = byte == 0xC2 && at + 1 < text.size() && (text[at + 1] & 0xE0) == 0x80;
        shown += wide || byte == 0x7F || (byte < ' ' && byte != '\t') ? ' ' : text[at];
        at += wide ? 1 : 0;
    }
    return shown;
}

} // namespace pw
