// Tells a title from a row of the grid beside it, so that a title never hides a mistyped row.
#pragma once

#include "core/text/grid/table.h"

namespace pw {

class TitleJudge {
public:
    enum class Finding : std::uint8_t {
        NoTitle,
        Title,
        /// One word, as wide as the rows, so that where it stands must decide.
        AsWide,
    };

    /// The grid's rows start at `rows`.
    TitleJudge(const Lines& rows, const Alphabet& alphabet) : rows_(rows), alphabet_(alphabet) {}

    Finding judge(const Row& row);
    /// The first line of the grid that is neither a rule nor coordinates.
    const Row& model();

private:
    struct Letters {
        std::array<bool, 26> seen{};
        bool upperCase = false;
        bool lowerCase = false;
    };

    const Letters& letters();
    /// Whether the grid has each of the word's letters, as it would if the word were a row.
    bool hasLettersOf(std::string_view word);
    bool isShapedLikeRows(const std::vector<std::string_view>& words);
    bool isTitleAmongAnyLetters(const Row& row, const std::vector<std::string_view>& words, bool asWide);

    Lines rows_;
    const Alphabet& alphabet_;
    std::optional<Row> model_;
    std::optional<Letters> letters_;
};

/// "Easy" or "Level1", but not "EASY" or "Ab.."
bool isCapitalised(std::string_view word);
/// How many of the characters are neither a cell nor a separator, up to `most`.
int countUnknownCells(std::string_view text, const Alphabet& alphabet, int most);

} // namespace pw
