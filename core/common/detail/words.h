// Numbers and names on their way to and from people.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace pw {

/// Plain decimal only, so that "010" is not octal and "-1" is not a huge seed.
template <typename Number>
std::optional<Number> decimalIn(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// "250,000"
std::string grouped(long long number);
/// "1 step", "250,000 steps"
std::string groupedCount(long long count, std::string_view noun);
/// "5.80"
std::string withDecimals(double number, int decimals);
std::string capitalized(std::string text);
/// On one line, with a space for each control character, so that a terminal only shows it.
std::string printable(std::string_view text);

} // namespace pw
