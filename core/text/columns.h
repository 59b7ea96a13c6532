// The header of a spreadsheet or a Markdown table that has a column of items.
#pragma once

#include "core/text/lines.h"

namespace pw {

class Columns {
public:
    /// Nothing unless the line has a field for each of those in the row below it.
    static std::optional<Columns> over(std::string_view header, std::string_view row);

    /// Untrimmed. A delimiter in quotes, or in the brackets of a link, is part of its field.
    std::vector<std::string_view> fieldsIn(std::string_view line) const;
    /// The column of names, if one is called so; never `itemColumn`.
    std::optional<std::size_t> nameColumn(std::size_t itemColumn) const;
    /// A field as a note, under its column's heading where that says anything.
    std::string noteFrom(std::size_t column, const std::string& words) const;

private:
    explicit Columns(char delimiter) : delimiter_(delimiter) {}

    char delimiter_;
    std::vector<std::string> headings_;
};

} // namespace pw
