#include "core/collection/reading/grids.h"

#include "core/text/grid/array.h"
#include "core/text/grid/rows.h"
#include "core/text/grid/spelling.h"
#include "core/text/grid/titles.h"

namespace pw {
namespace {

/// Whether most of a row's cells are in the alphabet.
bool isMostlyCells(const std::string& letters) {
    return 2 * std::ranges::count(letters, '?') < std::ssize(letters);
}

/// Whether it is also more like cells than like a word or a call such as "f(a, b)".
bool isLikelyRow(const Row& row, const std::string& letters) {
    const auto startsInLowerCase = [](std::string_view cell) { return !cell.empty() && isLowerCase(cell[0]); };
    if (letters.size() < 2 || !isMostlyCells(letters)) {
        return false;
    }
    if (std::ranges::none_of(row.cells, startsInLowerCase) || row.quoted || row.barred) {
        return true;
    }
    const std::string_view text = row.line.text;
    const auto marks = std::ranges::count(letters, '.');
    const bool capitalised = isUpperCase(text[0]) && isLowerCase(text[1]);
    return row.bracketed ? marks > 0 : !hasWord(text) || (marks > 1 && !capitalised);
}

/// What a table's rows say about whether it was meant as a grid.
struct Evidence {
    explicit Evidence(const Table& table) : rows(static_cast<int>(table.letters.size())) {
        bool likelyAbove = false;
        for (int index = 0; index < rows; ++index) {
            const std::string& letters = table.letters[index];
            const bool likely = isLikelyRow(table.rows[index], letters);
            likelyRows += likely ? 1 : 0;
            evenPair = evenPair || (likely && likelyAbove && letters.size() == table.letters[index - 1].size());
            evenWords =
                evenWords || (index > 0 && letters.find('?') == kNotFound && letters.size() > 2 &&
                              !table.rows[index].bracketed && letters.size() == table.letters[index - 1].size());
            likelyAbove = likely;
            empties += likely ? std::ranges::count(letters, '.') : 0;
            hasLetters = hasLetters || (likely && hasLetter(letters));
            allCells = allCells && isMostlyCells(letters);
        }
    }

    int rows;
    int likelyRows = 0;
    std::ptrdiff_t empties = 0; ///< In the likely rows.
    bool evenPair = false;      ///< Two likely rows of one width touch.
    bool evenWords = false;     ///< So do two that may be rows in lower case.
    bool hasLetters = false;    ///< Tables of numbers and ruled lines are common in any text.
    bool allCells = true;
};

Confidence confidenceOfOneRow(const Table& table, const Evidence& seen, const Alphabet& alphabet, bool chosen) {
    const Row& row = table.rows.front();
    if (table.header != Table::Header::None && seen.allCells && (seen.hasLetters || !table.fault)) {
        return table.header == Table::Header::Dimensions && seen.hasLetters ? Confidence::Sure : Confidence::Doubtful;
    }
    if (seen.hasLetters && !table.fault && (!alphabet.open || seen.empties > 1 || row.quoted)) {
        return Confidence::Doubtful;
    }
    const bool decoration = isMarkup(row.line.text) && row.line.text.find('.') == kNotFound;
    return seen.allCells && !decoration && (chosen || !hasWord(row.line.text)) ? Confidence::Faint : Confidence::None;
}

Confidence confidenceOf(const Table& table, const Alphabet& alphabet, bool chosen) {
    const Evidence seen(table);
    if (seen.rows <= 1) {
        // An array that does not close has no rows.
        return seen.rows == 0 ? Confidence::Doubtful : confidenceOfOneRow(table, seen, alphabet, chosen);
    }
    if (!table.fault) {
        const bool large =
            seen.rows >= 3 && table.letters[0].size() >= 3 && hasDigit(table.letters[0] + table.letters[2]);
        const bool plain = seen.hasLetters && 2 * seen.likelyRows >= seen.rows;
        const bool wordsOfOneLength = seen.rows >= 3 && !table.rows[0].bracketed && hasLetter(table.letters[2]);
        return large || plain || wordsOfOneLength ? Confidence::Sure : Confidence::Doubtful;
    }
    const bool most = 2 * seen.likelyRows > seen.rows;
    if (seen.hasLetters && (seen.evenPair || (most && (seen.likelyRows > 2 || seen.empties > 0)))) {
        return Confidence::Sure;
    }
    if (most || seen.evenWords || seen.empties > 1 || (table.header == Table::Header::Dimensions && seen.allCells)) {
        return Confidence::Doubtful;
    }
    return seen.allCells || seen.likelyRows > 0 ? Confidence::Faint : Confidence::None;
}

bool opensArray(Lines lines, const ReadContext& context) {
    const auto isCell = [&](std::string_view cell) {
        return std::ranges::any_of(context.grids,
                                   [&](const auto& format) { return format.reader->alphabet.has(cell); });
    };
    return takeArray(lines, isCell).has_value();
}

} // namespace

bool isWords(const TextLine& line, const ReadContext& context) {
    if (!hasWord(line.text)) {
        return false;
    }
    std::vector<std::string_view> words = splitRow(line).written();
    std::erase_if(words, [](std::string_view word) { return parseNumber(word) || isEmptyMark(word); });
    const auto isNoRow = [&](std::string_view word) {
        const auto spells = [&](const auto& format) { return countUnknownCells(word, format.reader->alphabet, 2) < 2; };
        const bool ascii = std::ranges::any_of(word, isLetter);
        return hasWord(word) &&
               ((ascii && (words.size() > 1 || isUpperCase(word[0]))) || std::ranges::none_of(context.grids, spells));
    };
    return std::ranges::any_of(words, isNoRow);
}

bool isMostlyPieces(std::string_view line, const ReadContext& context) {
    return !hasWord(line) && std::ranges::any_of(context.grids, [line](const auto& format) {
        const Alphabet& alphabet = format.reader->alphabet;
        const auto pieces =
            std::ranges::count_if(line, [&](char byte) { return isLetter(byte) && alphabet.has({&byte, 1}); });
        return !alphabet.open && pieces >= 3 && std::ranges::count_if(line, isLetter) <= pieces + 1;
    });
}

std::optional<FoundGrid> gridAt(const Lines& lines, const ReadContext& context, const Boundary& endsAt) {
    // A table may be 2,000 lines long, which is too far to look ahead from each line of a long text.
    const TextLine first = lines.peek();
    const Lines below = lines.skipped();
    const bool alike = first.text.size() == below.peek().text.size() && first.text.find(' ') == kNotFound;
    if (!alike && isWords(first, context) && (endsAt(below, first) || isWords(below.peek(), context)) &&
        !opensArray(lines, context)) {
        return std::nullopt;
    }
    const bool chosen = std::ranges::count(context.grids, context.chosenKind, &GameFormat<GridFormat>::kind) > 0;
    std::optional<FoundGrid> best;
    // Of tables that no game claims, a sound one is a question, and otherwise the one that got furthest says why not.
    const auto merit = [](const FoundGrid& grid) {
        const auto isSpelled = [](const std::string& row) { return row.find('?') == kNotFound; };
        const Place fault = grid.table.fault ? grid.table.fault->place() : Place();
        return std::tuple(grid.confidence, !grid.table.fault, std::ranges::count_if(grid.table.letters, isSpelled),
                          fault.line, fault.column);
    };
    for (const GameFormat<GridFormat>& format : context.grids) {
        const Alphabet& alphabet = format.reader->alphabet;
        if (chosen ? format.kind != context.chosenKind : !alphabet.open && isForeignTo(alphabet, lines)) {
            continue;
        }
        FoundGrid grid{tableAt(lines, alphabet, endsAt)};
        grid.confidence = confidenceOf(grid.table, alphabet, chosen);
        if (chosen || format.reader->match(grid.table)) {
            grid.owner = &format;
            return grid;
        }
        if (!best || merit(grid) > merit(*best)) {
            best = std::move(grid);
        }
    }
    return best;
}

void readGrid(FoundGrid& grid, const ReadContext& context, Collector& collector) {
    Table& table = grid.table;
    if (table.fault) {
        // What follows a grid with too many rows is more of the same, not the next puzzle.
        if (std::ssize(table.rows) > kMaxGridSide &&
            table.fault->place().line >= table.rows[kMaxGridSide].line.number) {
            throw FatalReadError(table.fault->what(), table.fault->place());
        }
        collector.reject(*table.fault);
        return;
    }
    if (grid.owner == nullptr) {
        std::vector<std::string> kinds;
        std::ranges::transform(context.grids, std::back_inserter(kinds),
                               [](const auto& format) { return std::string(format.kind); });
        const Error question(
            msg("the grid that starts with {} could be {}", inQuotes(table.start.text), joinWithOr(kinds)),
            table.start.start());
        collector.reject(question, std::move(kinds));
        return;
    }
    AnyValue position;
    try {
        position = grid.owner->reader->read(table);
    } catch (const Error& error) {
        collector.reject(error);
        return;
    }
    collector.add({std::string(grid.owner->kind), std::move(position), std::move(table.name), std::move(table.notes)},
                  table.start.start());
    collector.noteFormat(grid.owner->name);
    for (const std::string& what : table.lostOnSave) {
        collector.noteLostOnSave(what);
    }
}

} // namespace pw
