// The diagram form: a picture of the board, with a title above or below it.
#include "core/chess/detail/forms/forms.h"
#include "core/common/detail/encoding.h"

#include <algorithm>

namespace pw::chess {
namespace {

constexpr std::string_view kGlyphs = "♔♕♖♗♘♙♚♛♜♝♞♟";
constexpr std::string_view kGlyphLetters = "KQRBNPkqrbnp";
constexpr std::size_t kGlyphBytes = 3;

/// A piece's letter, or '.' for an empty square.
std::optional<char> letterIn(std::string_view cell) {
    if (cell.size() == 1) {
        if (cell == "." || cell == "-" || cell == "_") {
            return '.';
        }
        return pieceTypeOf(cell[0]) ? std::optional(cell[0]) : std::nullopt;
    }
    const std::size_t glyph =
        cell.size() < kGlyphBytes ? std::string_view::npos : kGlyphs.find(cell.substr(0, kGlyphBytes));
    return glyph == std::string_view::npos ? std::nullopt : std::optional(kGlyphLetters[glyph / kGlyphBytes]);
}

/// Whether letters alone show that these rows are no cascade.
bool plainlyChess(const std::vector<std::string>& rows) {
    const auto hasTellingPiece = [](const std::string& row) {
        return row.find_first_of("KQNkqn") != std::string::npos;
    };
    return rows.size() >= 2 && (std::ranges::any_of(rows, hasTellingPiece) || hasMidAirCell(rows, '.'));
}

struct Layout {
    std::optional<TextLine> title;
    Rows rows;
    Lines rest;
};

bool asWideAs(const TextLine& line, const TextLine& row) {
    const auto cells = cellsOf(line);
    const auto rowCells = cellsOf(row);
    return cells && rowCells && cells->size() == rowCells->size();
}

Layout layoutAt(Lines lines) {
    std::optional<TextLine> title;
    if (!sizedRowsAt(lines) && isTitle(lines.peek()) && !lines.skipped().done()) {
        title = lines.take();
    }
    Rows rows = sizedRowsAt(lines).value_or(Rows());
    if (rows.empty()) {
        // A line that could as well be a row is a title only if it is the last, and the only one.
        const TextLine first = lines.peek();
        rows = rowsAt(lines, [&](const Lines& at) {
            if (at.peek().number == first.number || !isTitle(at.peek())) {
                return false;
            }
            const bool last = at.skipped().peek().gap > 0;
            return !asWideAs(at.peek(), first) || isNumbers(at.peek(), 1) || (last && !title);
        });
    } else {
        lines.take();
    }
    lines = lines.skipped(static_cast<int>(rows.size()));
    const bool ours = lines.peek().gap == 0 || lines.skipped().done();
    if (!title && !lines.done() && ours && isTitle(lines.peek()) && !sizedRowsAt(lines)) {
        title = lines.take();
    }
    return {title, rows, lines};
}

bool fitsDiagram(const Lines& lines) {
    std::vector<std::string> letters;
    bool glyphs = false;
    for (const TextLine& row : layoutAt(lines).rows) {
        const auto cells = cellsOf(row);
        if (!cells) {
            return false;
        }
        letters.emplace_back();
        for (const std::string_view cell : *cells) {
            const std::optional<char> letter = letterIn(cell);
            if (!letter) {
                return false;
            }
            letters.back() += *letter;
            glyphs = glyphs || cell.size() > 1;
        }
    }
    return glyphs || plainlyChess(letters);
}

void readDiagram(Lines& lines, Collector& collector) {
    const Place place = lines.peek().start();
    const Layout layout = layoutAt(lines);
    lines = layout.rest;
    const Board board = boardFrom(layout.rows);
    if (layout.title && isNumbers(*layout.title, 2)) {
        collector.warn(inQuotes(layout.title->text) + " is taken as a title, since the board is " + toText(board.size),
                       layout.title->start());
    }
    collector.add({std::string(kKind), Opaque::of(board), std::string(layout.title ? layout.title->text : "")}, place);
}

/// Whether a name, written above a board, is read back as its title and as nothing else.
bool servesAsTitle(const std::string& name) {
    const Lines lines(name);
    const bool plain = name.find_first_of("/{*`~\r\n") == std::string::npos;
    return plain && !lines.done() && isTitle(lines.peek()) && !isNumbers(lines.peek(), 2) && !kListForm.fits(lines);
}

std::string writeDiagrams(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        const Board board = forText(puzzle);
        const std::vector<std::string> rows = rowsOf(board);
        text += text.empty() ? "" : "\n";
        text += servesAsTitle(puzzle.name) ? puzzle.name + '\n' : "";
        if (rows.size() == 1) { // Rows that each stand alone would be read as one double-spaced board.
            text += "1 " + std::to_string(board.size.columns) + '\n';
        }
        const bool glyphs = !plainlyChess(rows);
        for (const std::string& row : rows) {
            for (const char letter : row) {
                text += glyphs && letter != '.' ? kGlyphs.substr(kGlyphLetters.find(letter) * kGlyphBytes, kGlyphBytes)
                                                : std::string_view(&letter, 1);
                text += ' ';
            }
            text.back() = '\n';
        }
    }
    return text;
}

} // namespace

constexpr Form kDiagramForm{"diagram", "Diagram", Precedence::Diagram, fitsDiagram, readDiagram, writeDiagrams};

bool isTitle(const TextLine& line) {
    int strangers = 0;
    for (std::string_view rest = line.text; !rest.empty() && strangers < 2;) {
        const std::string_view character = rest.substr(0, characterLength(rest[0]));
        const bool selector = character == "\uFE0E" || character == "\uFE0F";
        strangers += isSeparator(rest[0]) || selector || letterIn(character) ? 0 : 1;
        rest.remove_prefix(character.size());
    }
    return strangers == 2 || isNumbers(line, 1);
}

Board boardFrom(const Rows& rows) {
    const auto letters =
        readRows(rows, kMaxSide, "a piece (K, Q, R, B, N or P) or an empty square (., - or _)", letterIn);
    Board board{.size = {static_cast<int>(letters.size()), static_cast<int>(letters.front().size())}};
    for (int index = 0; index < board.size.rows; ++index) {
        const std::vector<std::string_view> cells = *cellsOf(rows[index]);
        for (int column = 0; column < board.size.columns; ++column) {
            if (const char letter = letters[index][column]; letter != '.') {
                addPiece(board, letter, {board.size.rows - index, column + 1}, rows[index], cells[column]);
            }
        }
    }
    return board;
}

} // namespace pw::chess
