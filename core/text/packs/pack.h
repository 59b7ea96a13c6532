// Parsers for structured text. Each gives a tree of fields, and none knows what a puzzle is. They throw Error.
#pragma once

#include "core/text/words.h"

#include <functional>

namespace pw {

/// A value, or else a list or a table of more fields.
struct PackField {
    enum class Type : std::uint8_t { Value, List, Table };

    std::string key; ///< Empty in a list.
    std::string value;
    Place place;
    Type type = Type::Value;
    std::vector<PackField> fields;
};

inline constexpr int kMaxPackDepth = 16;
/// Called often, with the share that is done, so that parsing can be stopped.
using Poll = std::function<void(double)>;

/// Whether the text starts with an object that has a key, or a list of them. An array in C has no keys.
bool isJson(std::string_view text);
/// JSON Lines gives a list.
PackField parseJson(std::string_view text, const Poll& poll);

bool isToml(std::string_view text);
PackField parseToml(std::string_view text);

/// A game's tags and moves, if one starts at `lines`.
std::optional<PackField> takePgnGame(Lines& lines);
/// A position and its operations, if the next line is one.
std::optional<PackField> takeEpdLine(Lines& lines);

/// CSV, its kin with tabs or semicolons, or a Markdown table.
class Sheet {
public:
    /// Takes the next line as a header, if it has several fields.
    static std::optional<Sheet> takeHeader(Lines& lines);

    const std::vector<std::string>& headings() const { return headings_; }
    /// Nothing for a line without the sheet's separator. Fields past the last heading stay in the last one.
    std::optional<PackField> takeRow(Lines& lines) const;

private:
    explicit Sheet(char separator) : separator_(separator) {}
    std::vector<PackField> takeFields(Lines& lines, std::size_t most) const;

    char separator_;
    std::vector<std::string> headings_;
};

/// What a web page shows, with its links written as in Markdown and its tables as rows with tabs.
struct PageText {
    std::string text;
    std::vector<int> sourceLines; ///< For each line of the text.
};

bool isHtml(std::string_view text);
/// Of a link that is not wanted, only the text is kept.
PageText parseHtml(std::string_view html, const std::function<bool(std::string_view)>& wantsLink);

} // namespace pw
