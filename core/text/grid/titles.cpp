#include "core/text/grid/titles.h"

#include "core/text/grid/frame.h"
#include "core/text/grid/rows.h"

namespace pw {
namespace {

using Words = std::vector<std::string_view>;

bool isWord(std::string_view text) {
    const auto isOfWord = [](char byte) { return isLetter(byte); };
    return !std::ranges::search_n(text, 3, true, {}, isOfWord).empty();
}

bool isForeign(std::string_view text) {
    return std::ranges::any_of(text, [](char byte) { return !isLetter(byte) && startsLetter(byte); });
}

} // namespace

bool isCapitalised(std::string_view word) {
    word = word.substr(0, word.find_last_not_of(":!?0123456789") + 1);
    return word.size() >= 2 && isUpperCase(word[0]) && std::ranges::all_of(word.substr(1), isLowerCase);
}

int countUnknownCells(std::string_view text, const Alphabet& alphabet, int most) {
    int strangers = 0;
    while (!text.empty() && strangers < most) {
        const std::string_view cell = firstCell(text);
        strangers += isSeparator(cell[0]) || alphabet.read(cell) ? 0 : 1;
        text.remove_prefix(cell.size());
    }
    return strangers;
}

const Row& TitleJudge::model() {
    constexpr int kMaxLinesAboveRows = 4;
    Lines at = rows_;
    for (int skipped = 0; !model_; ++skipped) {
        Row row = splitRow(at.take());
        const bool dashes = stripped(row.line.text, "-_| ").empty() && (row.barred || splitRow(at.peek()).barred);
        if (skipped == kMaxLinesAboveRows || at.peek().gap > 0 ||
            !(isBorder(row.line.text) || dashes || parseAxis(row))) {
            model_ = std::move(row);
        }
    }
    return *model_;
}

const TitleJudge::Letters& TitleJudge::letters() {
    if (!letters_) {
        letters_ = Letters();
        const auto isWordy = [&](const Lines& at) {
            const Words words = splitRow(at.peek()).written();
            return at.peek().number != rows_.peek().number && std::ranges::any_of(words, [&](auto word) {
                       return isCapitalised(word) || (words.size() > 1 && isWord(word));
                   });
        };
        for (const TextLine& line : rowsAt(rows_, isWordy)) {
            const Row row = splitRow(line);
            for (const char byte :
                 row.barred != model().barred ||
                         (parseAxis(row) && line.number != model().line.number && model().cells.size() > 1)
                     ? ""
                     : line.text) {
                letters_->upperCase |= isUpperCase(byte);
                letters_->lowerCase |= isLowerCase(byte);
                if (isLetter(byte)) {
                    letters_->seen[upper(byte) - 'A'] = true;
                }
            }
        }
    }
    return *letters_;
}

bool TitleJudge::hasLettersOf(std::string_view word) {
    return std::ranges::all_of(word, [&](char byte) { return !isLetter(byte) || letters().seen[upper(byte) - 'A']; });
}

bool TitleJudge::isShapedLikeRows(const Words& words) {
    const Words beside = model().written();
    const auto isCell = [&](std::string_view word) { return alphabet_.has(word); };
    const auto isPacked = [&](std::string_view word) {
        return word.size() > 1 && countUnknownCells(word, alphabet_, 2) < 2;
    };
    // A packed row between its coordinates.
    if (beside.size() == words.size() && words.size() <= 3 && std::ranges::any_of(beside, isPacked) &&
        parseNumber(words[0]) && parseNumber(beside[0])) {
        return unpacked(words[1]).size() == unpacked(beside[1]).size() || isPacked(words[1]);
    }
    if (std::ranges::any_of(words, [&](auto word) { return !isCell(word) && (isWord(word) || isForeign(word)); })) {
        return false;
    }
    const auto cells = std::ranges::count_if(words, isCell);
    const bool single = std::ranges::all_of(words, [](std::string_view word) { return firstCell(word) == word; });
    const bool asMany = words.size() == beside.size() || words.size() == model().cells.size();
    return (asMany && (single || cells > 0)) || model().decorated() ||
           (words.size() >= 3 && single && std::ranges::any_of(words, isEmptyMark)) ||
           (words.size() >= 3 && 2 * cells > std::ssize(words));
}

bool TitleJudge::isTitleAmongAnyLetters(const Row& row, const Words& words, bool asWide) {
    const std::string_view text = row.line.text;
    if (isForeign(text) || text.ends_with(':') || (words.size() > 1 && std::ranges::any_of(words, isCapitalised))) {
        return true;
    }
    const Letters& grid = letters();
    const bool oneCase = grid.upperCase != grid.lowerCase;
    if (words.size() == 1 && isCapitalised(words[0])) {
        return oneCase ? words[0].size() > 2 || !hasLettersOf(words[0]) : !asWide && !hasLettersOf(words[0]);
    }
    const auto all = std::ranges::count_if(text, isLetter);
    const auto unseen = std::ranges::count_if(text, [&](char byte) { return !hasLettersOf({&byte, 1}); });
    const bool otherCase = oneCase && std::ranges::any_of(text, grid.upperCase ? isLowerCase : isUpperCase);
    const bool odd = countUnknownCells(text, alphabet_, 1) > 0;
    if (words.size() == 1 && (asWide || all == 0)) {
        return !asWide && odd && hasDigit(text);
    }
    return (otherCase && unseen > 0 && isWord(text)) || ((words.size() > 1 || odd) && unseen >= 2 && 2 * unseen > all);
}

TitleJudge::Finding TitleJudge::judge(const Row& row) {
    const std::string_view text = row.line.text;
    const bool packed = row.cells.size() == 1;
    const auto isCell = [&](std::string_view cell) { return alphabet_.has(cell); };
    if (packed ? countUnknownCells(row.cells[0], alphabet_, 1) == 0 &&
                     (!alphabet_.open || std::ranges::none_of(text, isLowerCase))
               : std::ranges::all_of(row.cells, isCell)) {
        return Finding::NoTitle;
    }
    const Words words = row.written();
    if (words.empty() || isBorder(text)) {
        return Finding::NoTitle;
    }
    if (words.size() == 1 && parseNumber(words[0])) {
        // In a sheet or a frame, an empty row has nothing but its coordinate.
        const bool labelled = row.barred || (!packed && !model().cells.empty() && parseNumber(model().cells[0]));
        return alphabet_.open || labelled ? Finding::NoTitle : Finding::Title;
    }
    const Words beside = model().written();
    const std::size_t width =
        beside.size() == 1 && model().cells.size() == 1 ? unpacked(beside[0]).size() : model().cells.size();
    const Words characters = unpacked(words[0]);
    const bool asWide = words.size() == 1 && characters.size() == width;
    if ((parseAxis(row) &&
         (words.size() > 1 || asWide || characters.size() > 3 || (!beside.empty() && parseNumber(beside[0])))) ||
        (words.size() > 1 ? isShapedLikeRows(words)
                          : !packed && firstCell(words[0]) == words[0] && row.cells.size() == width)) {
        return Finding::NoTitle;
    }
    // Beyond ASCII, a cell is never an ordinary letter.
    const auto marks = std::ranges::count_if(
        characters, [&](auto cell) { return isEmptyMark(cell) || (cell.size() > 1 && isCell(cell)); });
    if (words.size() == 1 && (asWide ? marks >= 2 : 2 * marks >= std::ssize(characters) && !isWord(text))) {
        return Finding::NoTitle;
    }
    bool title = false;
    if (alphabet_.open) {
        title = isTitleAmongAnyLetters(row, words, asWide);
    } else {
        const int strangers =
            countUnknownCells(words.size() == 1 && (model().decorated() || !packed) ? words[0] : text, alphabet_, 2);
        title = strangers == 2 || (strangers == 1 && isCapitalised(words[0]) && (!asWide || words[0].size() > 3) &&
                                   letters().upperCase != letters().lowerCase);
    }
    return !title ? Finding::NoTitle : asWide ? Finding::AsWide : Finding::Title;
}

} // namespace pw
