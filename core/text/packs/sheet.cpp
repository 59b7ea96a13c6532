#include "core/text/packs/pack.h"

namespace pw {
namespace {

constexpr std::size_t kMaxSheetColumns = 200;

/// Where a field without quotes ends. The comma of a link's "?(6,12)" is its own.
std::size_t endOfField(std::string_view line, char separator) {
    std::size_t end = line.find(separator);
    const std::size_t size = line.substr(0, end).rfind("?(");
    if (size != kNotFound && end != kNotFound && line.substr(end, 6).find(')') != kNotFound) {
        end = line.find(separator, end + 1);
    }
    return std::min(end, line.size());
}

} // namespace

std::vector<PackField> Sheet::takeFields(Lines& lines, std::size_t most) const {
    // A tab at the start of a line stands after an empty field.
    Lines untrimmed = lines.withEmptyRows(separator_ == '\t');
    untrimmed.skipTo(lines.peek().number);
    TextLine rest = untrimmed.peek();
    std::string_view line = separator_ == '|' ? stripped(rest.text, "|") : rest.text;
    rest.text = spanning(rest.text, lines.rest());

    std::vector<PackField> fields;
    for (bool more = true; more;) {
        line = line.substr(std::min(line.find_first_not_of(' '), line.size()));
        rest = rest.narrowedTo(spanning(line, rest.text));
        PackField& field = fields.emplace_back(PackField{.place = rest.start()});
        const bool last = fields.size() == most;
        std::size_t end = last ? line.size() : endOfField(line, separator_);
        field.value = stripped(stripped(line.substr(0, end), {&separator_, 1}));

        // A quoted field may hold separators and line breaks.
        if (const auto quotation = line.starts_with('"') ? quotationAt(rest.text) : std::nullopt) {
            const std::string_view after = textAfter(rest.text, *quotation);
            const std::string_view tail = stripped(after.substr(0, after.find('\n')), " ");
            if (last ? stripped(tail, kSeparators).empty() : tail.empty() || tail[0] == separator_) {
                field.value = unquoted(*quotation);
                ++field.place.column;
                line = tail;
                end = last ? line.size() : 0;
            }
        }
        more = end < line.size();
        line.remove_prefix(more ? end + 1 : end);
    }
    lines.skipTo(rest.placeOf(line).line + 1);
    return fields;
}

std::optional<Sheet> Sheet::takeHeader(Lines& lines) {
    for (const char separator : std::string_view("\t|;,")) {
        if (lines.peek().text.find(separator) == kNotFound) {
            continue;
        }
        Sheet sheet(separator);
        for (const PackField& field : sheet.takeFields(lines, kMaxSheetColumns)) {
            sheet.headings_.emplace_back(trimPunctuation(field.value));
        }
        if (separator == '|' && isMarkup(lines.peek().text)) {
            lines.take();
        }
        return sheet;
    }
    return std::nullopt;
}

std::optional<PackField> Sheet::takeRow(Lines& lines) const {
    PackField row{.place = lines.peek().start(), .type = PackField::Type::Table};
    Lines below = lines;
    row.fields = lines.done() ? row.fields : takeFields(below, headings_.size());
    if (row.fields.size() < 2) {
        return std::nullopt;
    }
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        row.fields[column].key = headings_[column];
    }
    lines = below;
    return row;
}

} // namespace pw
