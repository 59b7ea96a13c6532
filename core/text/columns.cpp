#include "core/text/columns.h"

#include "core/text/words.h"

namespace pw {

std::optional<Columns> Columns::over(std::string_view header, std::string_view row) {
    for (const char delimiter : std::string_view("\t|;,")) {
        Columns columns(delimiter);
        for (const std::string_view field : columns.fieldsIn(header)) {
            columns.headings_.push_back(wordsIn(field));
        }
        const auto headings = std::ranges::count_if(columns.headings_, hasLetter);
        const std::size_t fields = columns.fieldsIn(row).size();
        // Tabs at the ends of a line are trimmed, so the last fields may be missing.
        const bool fits =
            fields == columns.headings_.size() || (delimiter == '\t' && fields < columns.headings_.size());
        if (fits && columns.headings_.size() > 1 && headings >= (delimiter == '|' ? 1 : 2)) {
            return columns;
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> Columns::fieldsIn(std::string_view line) const {
    std::vector<std::string_view> fields;
    std::size_t start = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"' &&
            (quoted || line.substr(start, at - start).find_last_not_of(" \t") == kNowhere || line[at - 1] == '"')) {
            quoted = !quoted;
        } else if (!quoted && line.substr(at).starts_with("?(")) {
            at = std::min(line.find_first_of(") ", at), line.size());
        } else if (!quoted && line[at] == delimiter_) {
            fields.push_back(line.substr(start, at - start));
            start = at + 1;
        }
    }
    fields.push_back(line.substr(start));
    return fields;
}

std::optional<std::size_t> Columns::nameColumn(std::size_t itemColumn) const {
    for (const std::string_view word : {"name", "title", "puzzle name", "label", "puzzle", "id"}) {
        for (std::size_t column = 0; column < headings_.size(); ++column) {
            if (column != itemColumn && sameWords(headings_[column], word)) {
                return column;
            }
        }
    }
    return std::nullopt;
}

std::string Columns::noteFrom(std::size_t column, const std::string& words) const {
    const std::string_view heading = column < headings_.size() ? std::string_view(headings_[column]) : "";
    const auto isHeading = [&](std::string_view word) { return sameWords(heading, word); };
    const bool plain = std::ranges::any_of(std::array{"", "note", "notes", "comment", "comments"}, isHeading);
    return plain || words.empty() ? words : std::string(heading) + ": " + words;
}

} // namespace pw
