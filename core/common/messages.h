// Messages, and the numbers and names in them.
#pragma once

#include <charconv>
#include <concepts>
#include <fmt/core.h>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace pw {

/// Plain decimal only, so that "010" is not octal and "-1" is not a huge seed.
template <typename Number>
std::optional<Number> parseDecimal(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Translates `text`, or a form of it that suits `count`, and fills it in. Call `msg` or `msgPlural` instead.
std::string formatMessage(fmt::string_view text, fmt::format_args arguments);
std::string formatMessage(fmt::string_view one, fmt::string_view other, long long count, fmt::format_args arguments);

/// Text for a person: a whole sentence or label as one literal, with `{}` or `{0}` for each argument, so that it can
/// be translated. An argument is a number, a name or another whole message, and never a piece of the grammar.
template <typename... Arguments>
std::string msg(fmt::format_string<const Arguments&...> text, const Arguments&... arguments) {
    return formatMessage(text, fmt::make_format_args(arguments...));
}

/// For a word that means something else in another message. The context tells a translator which is meant.
std::string msgIn(const char* context, const char* text);

/// Only marks a text for the catalogues, where `msg` cannot be called, as in a constant. Show it through `translated`.
constexpr std::string_view translatable(std::string_view text) {
    return text;
}

/// A text that the catalogues do not have is given back as it is.
std::string translated(std::string_view text);

/// "250,000"
std::string grouped(long long number);
/// As `msg`, for a message that depends on a count, which is its argument `{0}`: msgPlural("{0} step", "{0} steps", n).
template <typename... Arguments>
std::string msgPlural(fmt::format_string<const std::string&, const Arguments&...> one,
                      fmt::format_string<const std::string&, const Arguments&...> other, std::integral auto count,
                      const Arguments&... arguments) {
    const std::string number = grouped(static_cast<long long>(count));
    return formatMessage(one, other, static_cast<long long>(count), fmt::make_format_args(number, arguments...));
}

/// In quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);
/// "a, b, c"
std::string joinWithCommas(const std::vector<std::string>& items);
/// With a space between them, in a language that has one. Empty ones are left out.
std::string joinSentences(const std::vector<std::string>& sentences);
/// "a, b or c"
std::string joinWithOr(const std::vector<std::string>& items);
/// "a, b and c"
std::string joinWithAnd(const std::vector<std::string>& items);
/// Ignores case, and how much space there is.
bool sameWords(std::string_view left, std::string_view right);

/// Why the system refused something, such as "No such file or directory".
std::string describe(std::error_code error);
std::string describeErrno(int number);

/// Only in English. In the other languages a Latin letter starts a name, and the square a1 is not A1.
std::string capitalized(std::string text);
/// On one line, with a space for each control character, so that a terminal only shows it.
std::string printable(std::string_view text);

} // namespace pw
