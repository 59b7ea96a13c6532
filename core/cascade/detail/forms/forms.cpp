#include "core/cascade/detail/forms/forms.h"

#include "core/cascade/chain.h"

namespace pw::cascade {
namespace {

std::optional<Block> blockIn(std::string_view cell) {
    const char letter = cell.size() == 1 ? upper(cell[0]) : '\0';
    if (letter == '.' || letter == '0' || letter == '-' || letter == '_') {
        return kEmpty;
    }
    if (letter == '#' || letter == '@') {
        return kGarbage;
    }
    return isLetter(letter) || isDigit(letter) ? std::optional(letter) : std::nullopt;
}

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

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

struct Layout {
    bool headed = false;
    bool counted = false;
    Rows rows;
};

bool atCount(const Lines& lines) {
    if (!isNumbers(lines.peek(), 1)) {
        return false;
    }
    const Lines below = lines.skipped();
    return !below.done() && !hasDigit(below.peek().text);
}

Layout layoutAt(const Lines& lines) {
    if (std::optional<Rows> sized = sizedRowsAt(lines)) {
        return {true, false, std::move(*sized)};
    }
    if (atCount(lines)) {
        Rows rows = rowsAt(lines.skipped(), atCount);
        if (std::ranges::none_of(rows, hasDigit, &TextLine::text)) {
            return {true, true, std::move(rows)};
        }
    }
    return {false, false, rowsAt(lines)};
}

bool fitsGrid(const Lines& lines) {
    const Layout layout = layoutAt(lines);
    std::vector<std::string> rows;
    for (const TextLine& line : layout.rows) {
        rows.emplace_back();
        for (const std::string_view cell : cellsOf(line).value_or(std::vector<std::string_view>{""})) {
            const std::optional<Block> block = blockIn(cell);
            if (!block) {
                return false;
            }
            rows.back() += *block;
        }
    }
    return (layout.counted && isFull(rows)) || plainlyCascade(rows);
}

void readGrid(Lines& lines, Collector& collector) {
    const TextLine first = lines.peek();
    const Layout layout = layoutAt(lines);
    lines = lines.skipped(static_cast<int>(layout.rows.size()) + (layout.headed ? 1 : 0));
    if (!layout.headed && layout.rows.size() > 1 && isNumbers(first, 2) && !isNumbers(layout.rows[1], 2)) {
        if (const Size below = readBlocks({layout.rows.begin() + 1, layout.rows.end()}).size(); below.columns != 2) {
            throw first.expected("the size of the grid below, which is " + toText(below), first.text);
        }
    }
    const Blocks blocks = readBlocks(layout.rows);
    collector.add(puzzleOf({.size = blocks.size(), .blocks = blocks}), first.start());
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

std::string writeGrids(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        const std::string rows = textOf(blocksOf(puzzle));
        text += (text.empty() ? "" : "\n") + headerFor(puzzle.position.as<Field>()) + rows;
    }
    return text;
}

// Sizes

bool opensSizes(const Lines& lines) {
    const Lines sizes = lines.skipped();
    if (!isNumbers(lines.peek(), 1) || !isNumbers(sizes.peek(), 2)) {
        return false;
    }
    // A numbered board may start with its size too.
    return isNumbers(sizes.skipped().peek(), 2) || isNumbers(sizes.skipped().peek(), 1) || !sizedRowsAt(sizes);
}

void readSizeList(Lines& lines, Collector& collector) {
    if (!opensSizes(lines)) {
        lines.take();
    }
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
            collector.add(puzzleOf({.size = *size}), line.start());
        }
    }
    if (!lines.done() && !opensSizes(lines)) {
        throw lines.peek().expected("no more than " + promised, lines.peek().text);
    }
}

std::string writeSizes(std::span<const Puzzle> puzzles) {
    std::string text = std::to_string(puzzles.size()) + '\n';
    for (const Puzzle& puzzle : puzzles) {
        const auto& field = puzzle.position.as<Field>();
        if (field.blocks) {
            throw Error("it holds sizes to build, not grids");
        }
        text += std::to_string(field.size.rows) + ' ' + std::to_string(field.size.columns) + '\n';
    }
    return text;
}

} // namespace

constexpr Form kGridForm{"grid", "Grid", Precedence::Grid, fitsGrid, readGrid, writeGrids};

constexpr Form kSizesForm{
    "contest",
    "Contest input",
    Precedence::Sizes,
    [](const Lines& lines) {
        return opensSizes(lines) || (std::ranges::any_of(lines.peek().text, isLetter) && opensSizes(lines.skipped()));
    },
    [](Lines& lines, Collector& collector) {
        collector.readEach(lines, [&](Lines& cursor) { readSizeList(cursor, collector); }, opensSizes);
    },
    writeSizes};

Blocks readBlocks(const Rows& rows) {
    return blocksFrom(readRows(rows, kMaxSide,
                               "a block (a letter or 1-9), garbage (# or @) or an empty cell (., 0, - or _)", blockIn));
}

std::string textOf(const Blocks& blocks) {
    std::string text;
    for (const std::string& row : rowsOf(blocks)) {
        text.append(row).push_back('\n');
    }
    return text;
}

const Blocks& blocksOf(const Puzzle& puzzle) {
    const auto& field = puzzle.position.as<Field>();
    if (!field.blocks) {
        throw Error("it holds grids, and this is only a size to build");
    }
    return *field.blocks;
}

Puzzle puzzleOf(Field field) {
    return {std::string(kKind), Opaque::of(std::move(field))};
}

} // namespace pw::cascade
