// Puyo Nexus and puyop links. They are decoded as text; nothing is fetched.
#include "core/cascade/detail/forms/forms.h"
#include "core/common/detail/encoding.h"

namespace pw::cascade {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kLinkEnds = " \t,;)>\"'#";

// The block of each cell code; '?' marks a code for something that these rules do not have.
constexpr std::string_view kNexusBlocks = ".#??RBYGP";
constexpr std::string_view kPuyopBlocks = ".RGBYP#?";
constexpr std::string_view kPuyopDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
constexpr std::string_view kNexusMark = "/chainsim";
constexpr std::string_view kPuyopMark = "puyop.com/s/";
constexpr Size kPuyopSize{13, 6};

/// What follows `mark` in the line, to the end of the link.
std::optional<std::string_view> after(const TextLine& line, std::string_view mark) {
    const auto found = std::ranges::search(line.text, mark, {}, lower);
    if (found.empty()) {
        return std::nullopt;
    }
    const std::string_view rest = line.text.substr(found.end() - line.text.begin());
    return rest.substr(0, rest.find_first_of(kLinkEnds));
}

bool atLink(const Lines& lines) {
    return after(lines.peek(), kNexusMark) || after(lines.peek(), kPuyopMark);
}

/// The cells go row by row and end at the bottom right.
Field fieldOf(std::string cells, Size size, int hiddenRows, const TextLine& line, std::string_view code) {
    cells.erase(0, cells.find_first_not_of(kEmpty));
    if (std::ssize(cells) > size.cells()) {
        throw line.expected("at most " + counted(size.cells(), "cell") + ", for a " + toText(size) + " field", code);
    }
    cells.insert(0, size.cells() - cells.size(), kEmpty);
    std::vector<std::string> rows;
    rows.reserve(size.rows);
    for (int row = 0; row < size.rows; ++row) {
        rows.push_back(cells.substr(static_cast<std::size_t>(row) * size.columns, size.columns));
    }
    Field field{.size = size, .rules = kPuyoRules, .blocks = blocksFrom(rows)};
    field.hiddenRows = hiddenRows;
    return field;
}

std::optional<std::string_view> parameter(std::string_view query, std::string_view name) {
    for (std::size_t at = query.find_first_of("?&"); at != kNowhere; at = query.find('&', at + 1)) {
        const std::string_view pair = query.substr(at + 1, query.find('&', at + 1) - at - 1);
        if (const std::size_t equals = pair.find('='); equals != kNowhere && sameWords(pair.substr(0, equals), name)) {
            return pair.substr(equals + 1);
        }
    }
    return std::nullopt;
}

Field readNexus(const TextLine& line, std::string_view query) {
    const auto number = [&](std::string_view name, int usual, int lowest, int highest) {
        const std::optional<std::string_view> text = parameter(query, name);
        const int value = text ? numberIn(*text).value_or(-1) : usual;
        if (value < lowest || value > highest) {
            throw line.expected(std::string(name) + " from " + std::to_string(lowest) + " to " +
                                    std::to_string(highest),
                                text.value_or(query));
        }
        return value;
    };
    const int visible = number("h", kPuyoVisibleRows, 0, kMaxSide);
    const int hidden = number("hr", 1, visible == 0 ? 1 : 0, kMaxSide - visible);
    const Size size{visible + hidden, number("w", kPuyopSize.columns, 1, kMaxSide)};
    const std::optional<std::string_view> code = parameter(query, "chain");
    if (!code) {
        throw line.expected("a link that spells out its field in \"chain=\", since nothing is fetched", line.text);
    }
    std::string cells;
    for (std::size_t at = 0; at < code->size(); ++at) {
        const auto digit = static_cast<std::size_t>((*code)[at] - '0');
        if (digit >= kNexusBlocks.size() || kNexusBlocks[digit] == '?') {
            throw line.expected("the cell code 0 (empty), 1 (garbage) or 4 to 8 (a colour)",
                                code->substr(at, characterLength((*code)[at])));
        }
        cells += kNexusBlocks[digit];
    }
    return fieldOf(cells, size, hidden, line, *code);
}

Field readPuyop(const TextLine& line, std::string_view path) {
    const std::string_view code = path.substr(0, path.find_first_of("_?/"));
    std::string cells;
    for (std::string_view rest = code; !rest.empty();) {
        // A browser's address bar escapes the two brackets.
        const std::string_view item = rest.substr(0, rest[0] == '%' ? 3 : characterLength(rest[0]));
        const std::size_t value = kPuyopDigits.find(sameWords(item, "%5B")   ? '['
                                                    : sameWords(item, "%5D") ? ']'
                                                                             : item[0]);
        if (value == kNowhere || kPuyopBlocks[value / 8] == '?' || kPuyopBlocks[value % 8] == '?') {
            throw line.expected("a character for two cells with codes from 0 to 6", item);
        }
        cells += {kPuyopBlocks[value / 8], kPuyopBlocks[value % 8]};
        rest.remove_prefix(item.size());
    }
    return fieldOf(cells, kPuyopSize, 1, line, code);
}

void readLinks(Lines& lines, Collector& collector) {
    const auto readOne = [&](Lines& cursor) {
        const TextLine line = cursor.take();
        if (const auto query = after(line, kNexusMark)) {
            collector.add(puzzleOf(readNexus(line, *query)), line.start());
        } else if (const auto path = after(line, kPuyopMark)) {
            collector.add(puzzleOf(readPuyop(line, *path)), line.start());
        } else {
            throw line.expected("a Puyo Nexus or puyop link", line.text);
        }
    };
    collector.readEach(lines, readOne, atLink);
}

/// Each cell's place in `codes`, row by row.
std::vector<std::size_t> codesOf(const Puzzle& puzzle, std::string_view codes) {
    const bool puyo = puzzle.position.as<Field>().rules.puyo;
    std::vector<std::size_t> values;
    for (const std::string& row : rowsOf(blocksOf(puzzle))) {
        for (const Block block : row) {
            values.push_back(codes.find(puyo && block == kPuyoGarbage ? kGarbage : block));
            if (values.back() == kNowhere) {
                throw Error("it has only the colours R, G, B, Y and P, and this grid has " + std::string(1, block));
            }
        }
    }
    return values;
}

std::string withoutLeadingZeros(const std::string& code) {
    return code.substr(std::min(code.find_first_not_of('0'), code.size() - 1));
}

std::string writeNexus(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        const auto& field = puzzle.position.as<Field>();
        std::string code;
        for (const std::size_t value : codesOf(puzzle, kNexusBlocks)) {
            code += static_cast<char>('0' + value);
        }
        text += "https://puyonexus.com/chainsim/?w=" + std::to_string(field.size.columns) +
                "&h=" + std::to_string(field.size.rows - field.hidden()) + "&hr=" + std::to_string(field.hidden()) +
                "&chain=" + withoutLeadingZeros(code) + '\n';
    }
    return text;
}

std::string writePuyop(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        if (const Size size = blocksOf(puzzle).size(); size != kPuyopSize) {
            throw Error("its fields are 13×6, and this one is " + toText(size));
        }
        const std::vector<std::size_t> values = codesOf(puzzle, kPuyopBlocks);
        std::string code;
        for (std::size_t at = 0; at < values.size(); at += 2) {
            code += kPuyopDigits[8 * values[at] + values[at + 1]];
        }
        text += "https://www." + std::string(kPuyopMark) + withoutLeadingZeros(code) + '\n';
    }
    return text;
}

} // namespace

constexpr Form kPuyoNexusForm{
    "puyonexus",      "Puyo Nexus link",
    Precedence::Link, [](const Lines& lines) { return after(lines.peek(), kNexusMark).has_value(); },
    readLinks,        writeNexus};

constexpr Form kPuyopForm{
    "puyop",          "puyop link",
    Precedence::Link, [](const Lines& lines) { return after(lines.peek(), kPuyopMark).has_value(); },
    readLinks,        writePuyop};

} // namespace pw::cascade
