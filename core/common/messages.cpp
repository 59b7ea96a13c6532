#include "core/common/messages.h"

#include "core/common/ascii.h"

#include <array>

namespace pw {

namespace {

std::string allButLast(const std::vector<std::string>& items) {
    std::string text = items.front();
    for (std::size_t index = 1; index + 1 < items.size(); ++index) {
        text = msg("{}, {}", text, items[index]);
    }
    return text;
}

} // namespace

std::string grouped(long long number) {
    std::string text = std::to_string(number);
    for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        text.insert(at, 1, ',');
    }
    return text;
}

std::string inQuotes(std::string_view text) {
    constexpr int kMaxLength = 40;
    std::size_t length = 0;
    for (int characters = 0; length < text.size(); ++length) {
        const bool startsCharacter = (text[length] & 0xC0) != 0x80;
        if (startsCharacter && ++characters > kMaxLength) {
            break;
        }
    }
    return msg("\"{}\"", std::string(text.substr(0, length)) + (length < text.size() ? "…" : ""));
}

std::string joinWithOr(const std::vector<std::string>& items) {
    return items.size() > 1 ? msg("{} or {}", allButLast(items), items.back()) : items.empty() ? "" : items.front();
}

std::string joinWithAnd(const std::vector<std::string>& items) {
    return items.size() > 1 ? msg("{} and {}", allButLast(items), items.back()) : items.empty() ? "" : items.front();
}

bool sameWords(std::string_view left, std::string_view right) {
    const auto takeCharacter = [](std::string_view& text) {
        while (!text.empty() && isSpace(text.front())) {
            text.remove_prefix(1);
        }
        const char character = text.empty() ? '\0' : upper(text.front());
        text.remove_prefix(text.empty() ? 0 : 1);
        return character;
    };
    while (!left.empty() || !right.empty()) {
        if (takeCharacter(left) != takeCharacter(right)) {
            return false;
        }
    }
    return true;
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
