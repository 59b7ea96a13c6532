#include "core/text/grid/spelling.h"

#include "core/text/grid/rows.h"
#include "core/text/grid/titles.h"

namespace pw {

bool takePlainRows(Table& table, const Alphabet& alphabet) {
    constexpr std::size_t kUsualRows = 16;
    Lines lines = table.rest;
    std::vector<Row> rows;
    std::vector<std::string> letters;
    rows.reserve(kUsualRows);
    letters.reserve(kUsualRows);
    do {
        const std::string_view text = lines.peek().text;
        const std::size_t step = text.size() > 1 && text[1] == ' ' ? 2 : 1;
        const std::size_t width = (text.size() + step - 1) / step;
        // Indentation may be a spreadsheet's tabs.
        if (lines.peek().indent > 0 || std::ssize(rows) == alphabet.maxSide || width < 2 ||
            static_cast<int>(width) > alphabet.maxSide || (!rows.empty() && width != letters[0].size())) {
            return false;
        }
        Row& row = rows.emplace_back(Row{lines.take()});
        std::string& spelled = letters.emplace_back(width, '.');
        row.cells.reserve(width);
        for (std::size_t at = 0; at < text.size(); at += step) {
            const std::string_view cell = row.cells.emplace_back(text.substr(at, 1));
            const std::optional<char> letter = isAmong(text[at], ".-") ? '.' : alphabet.letterOf(cell);
            if (!letter || isDigit(text[at]) || (alphabet.open && isLowerCase(text[at])) ||
                (step == 2 && at + 1 < text.size() && text[at + 1] != ' ')) {
                return false;
            }
            spelled[at / step] = *letter;
        }
    } while (lines.peek().gap == 0);
    if (rows.size() < 2) {
        return false;
    }
    table.rows = std::move(rows);
    table.letters = std::move(letters);
    table.rest = lines;
    return true;
}

void spell(Table& table, const Alphabet& alphabet) {
    const auto fail = [&table](const auto& makeError) {
        if (!table.fault) {
            table.fault = makeError();
        }
    };

    for (const Row& row : table.rows) {
        const TextLine& line = row.line;
        if (std::ssize(table.letters) == alphabet.maxSide) {
            fail([&] { return line.expected(msg("at most {} rows", alphabet.maxSide), line.text); });
        }
        std::string& letters = table.letters.emplace_back();
        for (const std::string_view cell : row.cells) {
            const std::optional<char> letter = row.bracketed && cell == "0" ? '.' : alphabet.read(cell);
            if (!letter && firstCell(cell) != cell && !row.decorated() && countUnknownCells(cell, alphabet, 1) == 0) {
                fail([&] {
                    return line.expected(msg("a row that is either packed or has a separator after every cell"),
                                         line.text);
                });
            } else if (!letter) {
                fail([&] { return line.expected(alphabet.choices(), cell); });
            } else if (std::ssize(letters) == alphabet.maxSide) {
                fail([&] { return line.expected(msg("at most {} columns", alphabet.maxSide), cell); });
            }
            letters += letter.value_or('?');
        }
        if (letters.empty()) {
            fail([&] { return line.expected(msg("a row of cells"), line.text); });
        } else if (letters.size() != table.letters.front().size()) {
            fail([&] {
                return Error(msgPlural("expected {0} cell, as in the first row, but {1} has {2}",
                                       "expected {0} cells, as in the first row, but {1} has {2}",
                                       table.letters.front().size(), inQuotes(line.text), letters.size()),
                             line.start());
            });
        }
    }
}

bool isForeignTo(const Alphabet& alphabet, Lines lines) {
    // One line could be a title and another a mistyped row, but not three.
    for (int index = 0; index < 3; ++index) {
        const TextLine line = lines.take();
        const auto isPlain = [](char byte) { return isUpperCase(byte) || byte == '.'; };
        if (!std::ranges::all_of(line.text, isPlain) || countUnknownCells(line.text, alphabet, 1) == 0 ||
            (index > 0 && line.gap > 0)) {
            return false;
        }
    }
    return true;
}

} // namespace pw
