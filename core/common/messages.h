// Messages, and the numbers and names in them.
#pragma once

#include <charconv>
#include <concepts>
#include <fmt/core.h>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pw {

/// Plain decimal only, so that "010" is not octal and "-1" is not a huge seed.
template <typename Number>
std::optional<Number> parseDecimal(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Text for a person: a whole sentence or label as one literal, with `{}` or `{0}` for each argument, so that it can
/// be translated. An argument is a number, a name or another whole message, and never a piece of the grammar.
template <typename... Arguments>
std::string msg(fmt::format_string<const Arguments&...> text, const Arguments&... arguments) {
    return fmt::vformat(text, fmt::make_format_args(arguments...));
}

/// "250,000"
std::string grouped(long long number);
/// As `msg`, for a message that depends on a count, which is its argument `{0}`: msgPlural("{0} step", "{0} steps", n).
template <typename... Arguments>
std::string msgPlural(fmt::format_string<const std::string&, const Arguments&...> one,
                      fmt::format_string<const std::string&, const Arguments&...> other, std::integral auto count,
                      const Arguments&... arguments) {
    return msg(count == 1 ? one : other, grouped(static_cast<long long>(count)), arguments...);
}

/// In quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);
/// "a, b or c"
std::string joinWithOr(const std::vector<std::string>& items);
/// "a, b and c"
std::string joinWithAnd(const std::vector<std::string>& items);
/// Ignores case, and how much space there is.
bool sameWords(std::string_view left, std::string_view right);

std::string capitalized(std::string text);
/// On one line, with a space for each control character, so that a terminal only shows it.
std::string printable(std::string_view text);

} // namespace pw
