#include "core/text/narrow_text.h"

#include "core/text/encoding.h"

#include <algorithm>

namespace pw {
namespace {

// Unicode has the printable ASCII characters again from U+FF01, in the same order and three bytes each.
constexpr char32_t kWideOffset = 0xFEE0;
constexpr std::size_t kWideBytes = 3;
constexpr char kWideLead = '\xEF';

} // namespace

NarrowText::NarrowText(std::string_view typed) : typed_(typed) {
    std::size_t copied = 0;
    for (std::size_t at = typed.find(kWideLead); at != std::string_view::npos; at = typed.find(kWideLead, at + 1)) {
        if (const char32_t code = firstCode(typed.substr(at)) - kWideOffset; code >= '!' && code <= '~') {
            narrow_.append(typed.substr(copied, at - copied));
            narrowed_.push_back(narrow_.size());
            narrow_ += static_cast<char>(code);
            copied = at + kWideBytes;
        }
    }
    narrow_.append(narrowed_.empty() ? "" : typed.substr(copied));
}

std::string_view NarrowText::asTyped(std::string_view part) const {
    const char* start = narrow_.data();
    if (narrowed_.empty() || std::less()(part.data(), start) || std::less()(start + narrow_.size(), part.data())) {
        return part;
    }
    const auto typedOffset = [&](const char* at) {
        const auto offset = static_cast<std::size_t>(at - start);
        return offset + (kWideBytes - 1) * (std::ranges::lower_bound(narrowed_, offset) - narrowed_.begin());
    };
    const std::size_t first = typedOffset(part.data());
    return typed_.substr(first, typedOffset(part.data() + part.size()) - first);
}

} // namespace pw
