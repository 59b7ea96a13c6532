// What the two programs' command lines share: --language, the layout of --help, and messages that name flags.
#pragma once

#include "core/common/language.h"
#include "core/common/messages.h"
#include "core/game/reading.h"

#include <span>

namespace pw {

/// The value of --language, if it is a good one. It is found before the words are parsed, since that needs messages.
std::optional<Language> languageAmong(std::span<char* const> words);

struct HelpRow {
    std::string name;
    std::string text;
};

/// These give whole lines that fit a terminal of 80 columns. A section without rows is empty.
std::string helpParagraph(std::string_view text);
std::string helpSection(std::string_view title, const std::vector<HelpRow>& rows);

/// As `describe`, with the flag that settles the problem if it is ambiguous.
std::string describeWithFlag(const Problem& problem, std::string_view fileName);

/// Runs `action`, and puts `name` in front of the message of any Error that it throws.
template <typename Action>
auto withErrorPrefix(std::string_view name, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error(msg("{}: {}", name, error.what()));
    }
}

} // namespace pw
