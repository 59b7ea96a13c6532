#include "core/collection/command_line.h"

#include "core/collection/collection.h"
#include "core/text/columns.h"
#include "core/text/lines.h"

namespace pw {
namespace {

constexpr int kTerminalColumns = 79;

} // namespace

std::optional<Language> languageAmong(std::span<char* const> words) {
    constexpr std::string_view kWithValue = "--language=";
    for (std::string_view before; const std::string_view word : words) {
        if (word == "--") {
            break;
        }
        if (before == "--language" || word.starts_with(kWithValue)) {
            return languageWithCode(before == "--language" ? word : word.substr(kWithValue.size()));
        }
        before = word;
    }
    return std::nullopt;
}

std::string helpParagraph(std::string_view text) {
    std::string lines;
    for (const std::string& line : wrapToColumns(text, kTerminalColumns)) {
        lines.append(line).push_back('\n');
    }
    return lines;
}

std::string helpSection(std::string_view title, const std::vector<HelpRow>& rows) {
    int indent = 0;
    for (const HelpRow& row : rows) {
        indent = std::max(indent, columnsOf(row.name) + 4);
    }
    std::string lines = rows.empty() ? "" : '\n' + msg("{}:", title) + '\n';
    for (const HelpRow& row : rows) {
        std::string start = "  " + row.name;
        for (const std::string& line : wrapToColumns(row.text, kTerminalColumns - indent)) {
            lines.append(start).append(indent - columnsOf(start), ' ').append(line).push_back('\n');
            start.clear();
        }
    }
    return lines;
}

std::string describeWithFlag(const Problem& problem, std::string_view fileName) {
    const std::string text = describe(problem, fileName);
    if (problem.needsEncoding) {
        return msg("{}; name its encoding with --encoding NAME, such as {}", text,
                   joinWithOr({kUsualEncodings.begin(), kUsualEncodings.end()}));
    }
    std::vector<std::string> flags;
    std::ranges::transform(problem.kinds, std::back_inserter(flags),
                           [](const std::string& kind) { return "--kind " + kind; });
    return flags.empty() ? text : msg("{}; choose the game with {}", text, joinWithOr(flags));
}

} // namespace pw
