#include "core/blocks/links.h"

#include "core/text/encoding.h"
#include "core/text/words.h"

#include <charconv>

namespace pw::blocks {
namespace {

constexpr std::size_t kWidth = kLinkFieldSize.columns;
/// The block of each cell code.
constexpr std::string_view kBlocks = ".RGBYP#??H";
constexpr int kWall = 7;
constexpr int kIron = 8;

/// Takes what comes before the first of `ends`, and that character too.
std::string_view takeUpTo(std::string_view& text, std::string_view ends) {
    const std::string_view part = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Takes a mark that opens a long code, as it is or as a browser escapes it.
bool takeMark(std::string_view& code, char mark, std::string_view escaped) {
    const std::size_t length = code.starts_with(mark) ? 1 : sameWords(code.substr(0, 3), escaped) ? 3 : 0;
    code.remove_prefix(length);
    return length > 0;
}

char blockOf(int code, const TextLine& line, std::string_view digit) {
    if (code == kWall || code == kIron) {
        throw Error(code == kWall ? msg("{} stands for a wall (cell code {}), which these rules do not have",
                                        inQuotes(digit), code)
                                  : msg("{} stands for an iron block (cell code {}), which these rules do not have",
                                        inQuotes(digit), code),
                    line.placeOf(digit));
    }
    return kBlocks[code];
}

/// The cells go row by row and end at the bottom right.
FieldRows rowsFrom(std::string cells, const TextLine& line, std::string_view code) {
    cells.erase(0, cells.find_first_not_of('.'));
    if (std::ssize(cells) > kLinkFieldSize.cells()) {
        throw line.expected(msg("at most 78 cells, for a 13×6 field"), code);
    }
    cells.insert(0, kLinkFieldSize.cells() - cells.size(), '.');
    FieldRows rows;
    rows.reserve(kLinkFieldSize.rows);
    for (std::size_t at = 0; at < cells.size(); at += kWidth) {
        rows.push_back(cells.substr(at, kWidth));
    }
    return rows;
}

FieldRows readShortField(const TextLine& line, std::string_view code, std::string_view digits) {
    std::string cells;
    for (const Digit& digit : parseDigits(line, code, digits)) {
        cells += {blockOf(digit.value / 8, line, digit.text), blockOf(digit.value % 8, line, digit.text)};
    }
    return rowsFrom(cells, line, code);
}

std::string longCells(const TextLine& line, std::string_view code, std::string_view digits) {
    std::string cells;
    for (const Digit& digit : parseDigits(line, code, digits)) {
        cells += blockOf(digit.value, line, digit.text);
    }
    return cells;
}

std::string shortCode(const FieldRows& rows, std::string_view digits) {
    std::string code;
    for (const std::string& row : rows) {
        for (std::size_t at = 0; at < kWidth; at += 2) {
            code += digits[8 * kBlocks.find(row[at]) + kBlocks.find(row[at + 1])];
        }
    }
    return code.erase(0, code.find_first_not_of('0'));
}

} // namespace

std::optional<std::string_view> after(std::string_view link, std::string_view mark) {
    const auto found = std::ranges::search(link, mark, {}, lower);
    if (found.empty()) {
        return std::nullopt;
    }
    const std::string_view rest = link.substr(found.end() - link.begin());
    return rest.substr(0, rest.find('#'));
}

std::optional<std::string_view> parameter(std::string_view link, std::string_view key) {
    for (std::string_view rest = after(link, "?").value_or(""); !rest.empty();) {
        // A link that was copied from a page's source has "&amp;".
        std::string_view pair = takeUpTo(rest, "&;");
        if (sameWords(takeUpTo(pair, "="), key)) {
            return pair;
        }
    }
    return std::nullopt;
}

std::string_view withoutFullStop(std::string_view code) {
    return code.substr(0, code.find_last_not_of('.') + 1);
}

std::optional<LinkParts> puyopParts(std::string_view link) {
    std::optional<std::string_view> path = after(withoutFullStop(link), "puyop.com/s/");
    if (!path) {
        return std::nullopt;
    }
    std::string_view rest = takeUpTo(*path, "?");
    rest.remove_suffix(rest.ends_with('/') ? 1 : 0);
    const std::string_view field = takeUpTo(rest, "_");
    return LinkParts{field, rest, rest.substr(rest.size())};
}

std::optional<LinkParts> ishikawaParts(std::string_view link) {
    const bool site = after(link, "ishikawapuyo.net/simu/") || after(link, "ips.karou.jp/simu/");
    std::optional<std::string_view> query = after(link, "?");
    if (!site || !query) {
        return std::nullopt;
    }
    // Sites that pass a link on add keys of their own.
    std::string_view rest = takeUpTo(*query, "&");
    rest = rest.find('_') == kNotFound ? withoutFullStop(rest) : rest;
    const std::string_view field = takeUpTo(rest, "_");
    const std::string_view steps = takeUpTo(rest, "_");
    rest.remove_prefix(rest.starts_with('_') ? 1 : 0);
    return LinkParts{field, steps, rest};
}

std::vector<Digit> parseDigits(const TextLine& line, std::string_view code, std::string_view digits) {
    std::vector<Digit> found;
    while (!code.empty()) {
        const std::string_view text = code.substr(0, code[0] == '%' ? 3 : characterLength(code[0]));
        unsigned char character = text[0];
        if (character == '%' && text.size() == 3) {
            std::from_chars(text.data() + 1, text.data() + 3, character, 16);
        }
        const std::size_t value = digits.find(static_cast<char>(character));
        if (value == kNotFound) {
            throw line.expected(digits.size() > 10
                                    ? msg("a digit of the link (0-9, a-z, A-Z, {} or {})", digits[62], digits[63])
                                    : msg("a digit of the link (0 to {})", digits.back()),
                                text);
        }
        found.push_back({static_cast<int>(value), text});
        code.remove_prefix(text.size());
    }
    return found;
}

FieldRows readPuyopField(const TextLine& line, std::string_view code) {
    if (takeMark(code, '=', "%3D")) {
        return rowsFrom(longCells(line, code, "0123456"), line, code);
    }
    return readShortField(line, code, kPuyopDigits);
}

FieldRows readIshikawaField(const TextLine& line, std::string_view code) {
    if (!takeMark(code, '~', "%7E")) {
        return readShortField(line, code, kIshikawaDigits);
    }
    std::string cells;
    for (std::string_view rest = code; !rest.empty();) {
        std::string run = longCells(line, takeUpTo(rest, "."), "0123456789");
        run.resize(std::max<std::size_t>(1, (run.size() + kWidth - 1) / kWidth) * kWidth, '.');
        cells += run;
    }
    return rowsFrom(cells, line, code);
}

std::string puyopCode(const FieldRows& rows) {
    const std::string code = shortCode(rows, kPuyopDigits);
    return code.empty() ? "0" : code;
}

std::string ishikawaCode(const FieldRows& rows) {
    if (std::ranges::none_of(rows, [](const std::string& row) { return row.find('H') != kNotFound; })) {
        return shortCode(rows, kIshikawaDigits);
    }
    std::string code;
    for (const std::string& row : rows) {
        if (!code.empty() || row.find_first_not_of('.') != kNotFound) {
            std::ranges::transform(row, std::back_inserter(code),
                                   [](char block) { return static_cast<char>('0' + kBlocks.find(block)); });
        }
    }
    return '~' + code;
}

} // namespace pw::blocks
