#include "core/cascade/formats/formats.h"

#include "core/cascade/chain.h"
#include "core/cascade/garbage.h"

#include <utility>

namespace pw::cascade {
namespace {

std::optional<Block> blockIn(std::string_view cell) {
    const char letter = cell.size() == 1 ? upper(cell[0]) : '\0';
    if (letter == '0') {
        return kEmpty;
    }
    if (letter == '#' || letter == '@') {
        return kGarbage;
    }
    return isLetter(letter) || isDigit(letter) ? std::optional(letter) : std::nullopt;
}

constexpr Alphabet kAlphabet{blockIn, "a block (a letter or 1-9), garbage (# or @) or an empty cell (., 0, - or _)",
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

bool claimsGrid(const Table& table) {
    const auto isSpelled = [](const std::string& row) { return row.find('?') == std::string::npos; };
    return std::ranges::all_of(table.letters, isSpelled) &&
           ((table.counted && !table.letters.empty() && isFull(table.letters)) || plainlyCascade(table.letters));
}

AnyValue readGrid(const Table& table, Collector& /*collector*/) {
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

std::string writeGrid(const Field& field, Slot& /*slot*/) {
    const std::string rows = textOf(blocksFrom(rowsWithPlainGarbage(blocksOf(field), field.rules)));
    return headerFor(field) + rows;
}

// Sizes

bool opensSizes(const Lines& lines) {
    const Lines sizes = lines.skipped();
    if (!isNumbers(lines.peek(), 1) || !isNumbers(sizes.peek(), 2)) {
        return false;
    }
    // A numbered board may start with its size too.
    const Lines below = sizes.skipped();
    if (below.done() || isNumbers(below.peek(), 2) || isNumbers(below.peek(), 1)) {
        return true;
    }
    const Table table = tableAt(sizes, kAlphabet);
    Fields size(sizes.peek());
    return numberIn(size.take()) != std::ssize(table.letters) || table.letters.empty() ||
           numberIn(size.take()) != std::ssize(table.letters[0]);
}

bool opensTitledSizes(const Lines& lines) {
    return hasLetter(lines.peek().text) && opensSizes(lines.skipped());
}

void readSizeList(Lines& lines, Collector& collector) {
    // The title is the whole list's, so it names no one size.
    std::string notes = opensSizes(lines) ? "" : collector.titleFrom(lines.take());
    const TextLine header = lines.take();
    const int count = numberIn(Fields(header).take()).value_or(0);
    if (count > kMaxPuzzles) {
        throw Refusal(header.expected("at most 100,000 puzzles (100000)", header.text).what(), header.start());
    }
    const std::string promised =
        "the " + counted(count, "size") + " that line " + std::to_string(header.number) + " gives";
    for (int index = 1; index <= count; ++index) {
        collector.poll(lines.share());
        if (lines.done()) {
            throw lines.peek().expected("size " + std::to_string(index) + " of " + promised, {});
        }
        const TextLine line = lines.take();
        std::optional<Size> size;
        try {
            Fields fields(line);
            const int rows = fields.takeNumber("a number of rows", 1, kMaxSide);
            const int columns = fields.takeNumber("a number of columns", 1, kMaxSide);
            fields.finish();
            size = {rows, columns};
        } catch (const Error& error) {
            collector.reject(error);
        }
        if (size) {
            collector.add({std::string(kKind), AnyValue::of(Field{.size = *size}), "", std::exchange(notes, "")},
                          line.start());
        }
    }
    if (!lines.done() && !opensSizes(lines) && !opensTitledSizes(lines)) {
        throw lines.peek().expected("no more than " + promised, lines.peek().text);
    }
}

bool fitsSizes(const Lines& lines) {
    return opensSizes(lines) || opensTitledSizes(lines);
}

void readSizes(const Lines& lines, Collector& collector) {
    collector.readEach(lines, [&](Lines& cursor) { readSizeList(cursor, collector); }, opensSizes);
}

std::string writeSize(const Field& field, Slot& slot) {
    if (field.blocks) {
        throw Error("it holds sizes to build, not grids");
    }
    return (slot.index == 0 ? std::to_string(slot.count) + '\n' : "") + std::to_string(field.size.rows) + ' ' +
           std::to_string(field.size.columns) + '\n';
}

} // namespace

constexpr Format kSizesFormat{"contest", "Contest text", 50, FileFormat{fitsSizes, readSizes}, kWriter<writeSize>};
constexpr Format kGridFormat{"grid", "Grid", 70, GridFormat{kAlphabet, claimsGrid, readGrid}, kWriter<writeGrid>};

Blocks readBlocks(const Rows& rows) {
    return blocksFrom(readRows(rows, kMaxSide, kAlphabet.choices, blockIn));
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
        throw Error("it holds grids, and this is only a size to build");
    }
    return *field.blocks;
}

} // namespace pw::cascade
