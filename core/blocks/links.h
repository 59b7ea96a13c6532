// What the links of Puyo simulators have in common: their parts, their digits and the code of a field.
// Every view points into the link, and every Error at its place in the line. Nothing is fetched.
#pragma once

#include "core/common/geometry.h"
#include "core/text/lines.h"

namespace pw::blocks {

inline constexpr Size kLinkFieldSize{13, 6};
inline constexpr std::string_view kPuyopDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
inline constexpr std::string_view kIshikawaDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";

/// Top row first, of '.', "RGBYP", '#' for garbage and 'H' for hard garbage.
using FieldRows = std::vector<std::string>;

/// What follows `mark`, which is in lower case, up to the link's fragment.
std::optional<std::string_view> after(std::string_view link, std::string_view mark);
/// The value of a key in the query.
std::optional<std::string_view> parameter(std::string_view link, std::string_view key);
/// Without the full stop of the sentence that it ends.
std::string_view withoutFullStop(std::string_view code);

struct LinkParts {
    std::string_view field;
    std::string_view steps;
    std::string_view goal; ///< With anything that follows it.
};

/// Nothing for a link to another site.
std::optional<LinkParts> puyopParts(std::string_view link);
std::optional<LinkParts> ishikawaParts(std::string_view link);

struct Digit {
    int value = 0;
    std::string_view text;
};

/// Takes a browser's escapes, such as "%5B". Throws Error for what is not among `digits`.
std::vector<Digit> parseDigits(const TextLine& line, std::string_view code, std::string_view digits);

/// All 13 rows, from a field's short or long code. They throw Error, and name a block that no game here has.
FieldRows readPuyopField(const TextLine& line, std::string_view code);
FieldRows readIshikawaField(const TextLine& line, std::string_view code);

/// Of 13×6 rows. Only ishikawa has a code for hard garbage.
std::string puyopCode(const FieldRows& rows);
std::string ishikawaCode(const FieldRows& rows);

} // namespace pw::blocks
