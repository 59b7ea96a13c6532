#include "core/cascade/formats/formats.h"

#include "core/cascade/chain.h"
#include "core/cascade/garbage.h"
#include "core/text/encoding.h"

namespace pw::cascade {
namespace {

/// The colour that an emoji or a Japanese word shows.
std::optional<Block> parsePicture(std::string_view cell) {
    constexpr std::array<std::pair<Block, std::string_view>, 7> kPictures{{{'R', "🔴🟥❤赤"},
                                                                           {'G', "🟢🟩💚緑"},
                                                                           {'B', "🔵🟦💙青"},
                                                                           {'Y', "🟡🟨💛黄"},
                                                                           {'P', "🟣🟪💜紫"},
                                                                           {'A', "🟠🟧🧡"},
                                                                           {'C', "🟤🟫🤎"}}};
    for (const auto& [block, pictures] : kPictures) {
        if (firstCell(cell) == cell && pictures.find(firstCharacter(cell)) != kNotFound) {
            return block;
        }
    }
    return std::nullopt;
}

std::optional<Block> parseBlock(std::string_view cell) {
    if (cell.size() > 1) {
        return parsePicture(cell);
    }
    const char letter = cell.empty() ? '\0' : upper(cell[0]);
    if (letter == '0') {
        return kEmpty;
    }
    if (letter == '#' || letter == '@') {
        return kGarbage;
    }
    return isLetter(letter) || isDigit(letter) ? std::optional(letter) : std::nullopt;
}

constexpr Alphabet kAlphabet{
    parseBlock, [] { return msg("a block (a letter or 1-9), garbage (# or @) or an empty cell (., 0, - or _)"); },
    kMaxSide, true};

bool isFull(const std::vector<std::string>& rows) {
    return std::ranges::none_of(rows, [](const std::string& row) { return row.find(kEmpty) != std::string::npos; });
}

/// Whether the blocks alone show that these rows are no chess diagram.
bool plainlyCascade(const std::vector<std::string>& rows) {
    const auto hasNoPiece = [](const std::string& row) {
        return row.find_first_not_of("KQRBNP.") != std::string::npos;
    };
    return rows.size() >= 2 && std::ranges::any_of(rows, hasNoPiece) && !hasMidAirCell(rows, kEmpty);
}

// Grids, and answers, which are grids under a count

bool matchGrid(const Table& table) {
    const auto isSpelled = [](const std::string& row) { return row.find('?') == std::string::npos; };
    const auto hasPicture = [](const Row& row) {
        return std::ranges::any_of(row.cells,
                                   [](std::string_view cell) { return cell.size() > 1 && parsePicture(cell); });
    };
    const bool counted = table.header == Table::Header::Number && !table.letters.empty() && isFull(table.letters);
    return std::ranges::all_of(table.letters, isSpelled) &&
           (counted || plainlyCascade(table.letters) || std::ranges::any_of(table.rows, hasPicture));
}

AnyValue readGrid(const Table& table) {
    const Blocks blocks = blocksFrom(table.letters);
    return AnyValue::of(Field{.size = blocks.size(), .blocks = blocks});
}

/// A line above the rows, where they alone would be read as something else.
std::string headerFor(const Field& field) {
    const std::vector<std::string> rows = rowsOf(*field.blocks);
    const bool digits = std::ranges::any_of(rows, hasDigit);
    if (!digits && !plainlyCascade(rows) && isFull(rows)) {
        return std::to_string(replay(field, {}).length()) + '\n';
    }
    return digits || rows.size() == 1
               ? std::to_string(field.size.rows) + ' ' + std::to_string(field.size.columns) + '\n'
               : "";
}

std::string writeGrid(const Field& field, WriteContext& /*context*/) {
    const std::string rows = textOf(blocksFrom(rowsWithPlainGarbage(blocksOf(field), field.rules)));
    return headerFor(field) + rows;
}

// Sizes

bool opensSizes(const Lines& lines) {
    const Lines sizes = lines.skipped();
    if (!isNumbers(lines.peek(), 1) || !isNumbers(sizes.peek(), 2)) {
        return false;
    }
    // A numbered board may start with its size too, and so may a grid of digits after another.
    const Lines below = sizes.skipped();
    if (below.done() || isNumbers(below.peek(), 2) || (isNumbers(below.peek(), 1) && sizes.peek().gap == 0)) {
        return true;
    }
    const Table table = tableAt(sizes, kAlphabet);
    Fields size(sizes.peek());
    return parseNumber(size.take()) != std::ssize(table.letters) || table.letters.empty() ||
           parseNumber(size.take()) != std::ssize(table.letters[0]);
}

void readSizes(Lines& lines, Collector& collector) {
    const TextLine header = lines.take();
    const int count = parseNumber(Fields(header).take()).value_or(0);
    if (count > kMaxPuzzles) {
        throw FatalReadError(header.expected(msg("at most 100,000 puzzles (100000)"), header.text).what(),
                             header.start());
    }

    for (int index = 1; index <= count; ++index) {
        collector.poll(lines.progress());
        if (lines.done() || hasWord(lines.peek().text)) {
            throw lines.peek().expected(msg("size {} of the {} that line {} gives", index, count, header.number),
                                        lines.peek().text);
        }
        const TextLine line = lines.take();
        std::optional<Size> size;
        try {
            Fields fields(line);
            const int rows = fields.takeNumber([] { return msg("a number of rows"); }, 1, kMaxSide);
            const int columns = fields.takeNumber([] { return msg("a number of columns"); }, 1, kMaxSide);
            fields.finish();
            size = {rows, columns};
        } catch (const Error& error) {
            collector.reject(error);
        }
        if (size) {
            collector.add({std::string(kKind), AnyValue::of(Field{.size = *size})}, line.start());
        }
    }
    // Rows under the last size would be a numbered board whose size is wrong.
    if (const TextLine next = lines.peek();
        isNumbers(next, 2) || (next.gap == 0 && !hasWord(next.text) && !isNumbers(next, 1))) {
        throw next.expected(msgPlural("no more than the {0} size that line {1} gives",
                                      "no more than the {0} sizes that line {1} gives", count, header.number),
                            next.text);
    }
}

std::string writeSize(const Field& field, WriteContext& context) {
    if (field.blocks) {
        throw Error(msg("it holds sizes to build, not grids"));
    }
    return (context.index == 0 ? std::to_string(context.count) + '\n' : "") + std::to_string(field.size.rows) + ' ' +
           std::to_string(field.size.columns) + '\n';
}

} // namespace

constexpr Format kSizesFormat{"contest", translatable("Contest text"), 50, BlockFormat{opensSizes, readSizes},
                              kWriter<writeSize>};
constexpr Format kGridFormat{"grid", translatable("Grid"), 70, GridFormat{kAlphabet, matchGrid, readGrid},
                             kWriter<writeGrid>};

Blocks readBlocks(const Rows& rows) {
    return blocksFrom(plainTable(rows, kAlphabet).letters);
}

std::string textOf(const Blocks& blocks) {
    std::string text;
    for (const std::string& row : rowsOf(blocks)) {
        text.append(row).push_back('\n');
    }
    return text;
}

const Blocks& blocksOf(const Field& field) {
    if (!field.blocks) {
        throw Error(msg("it holds grids, and this is only a size to build"));
    }
    return *field.blocks;
}

} // namespace pw::cascade
