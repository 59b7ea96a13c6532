// The diagram form: a picture of the board.
#include "core/chess/formats/formats.h"

namespace pw::chess {
namespace {

constexpr Alphabet kAlphabet{
    parsePieceLetter, [] { return msg("a piece (K, Q, R, B, N or P) or an empty square (., - or _)"); }, kMaxSide};

/// Whether letters alone show that these rows are no other game's.
bool plainlyChess(const std::vector<std::string>& rows) {
    const auto hasTellingPiece = [](const std::string& row) {
        return row.find_first_of("KQNkqn") != std::string::npos;
    };
    return rows.size() >= 2 && (std::ranges::any_of(rows, hasTellingPiece) || hasMidAirCell(rows, '.'));
}

bool matchDiagram(const Table& table) {
    const auto strangers = [](const std::string& row) { return std::ranges::count(row, '?'); };
    const auto isSpelledOut = [](const Row& row) {
        return std::ranges::any_of(row.cells, [](auto cell) { return cell.size() > 1 && parsePieceLetter(cell); });
    };
    const std::vector<std::string>& rows = table.letters;
    const auto mistyped = std::ranges::count_if(rows, strangers);
    if (mistyped == 0) {
        const bool files = table.columnAxis && table.columnAxis->letters && table.rowAxis && table.rowAxis->step < 0;
        return plainlyChess(rows) || files || std::ranges::any_of(table.rows, isSpelledOut);
    }
    // Where a title could stand, a line with the shape of a row is a mistake, and does not make this another game.
    if (mistyped > 1 || (strangers(rows.front()) < 2 && strangers(rows.back()) < 2)) {
        return false;
    }
    const int first = strangers(rows.front()) > 0 ? 1 : 0;
    return plainlyChess({rows.begin() + first, rows.end() - 1 + first});
}

/// With `flipped`, the top row is the first rank; with `mirrored`, the first file is on the right.
Board boardOf(const Table& table, bool flipped, bool mirrored) {
    const std::vector<std::string>& letters = table.letters;
    Board board{.size = {static_cast<int>(letters.size()), static_cast<int>(letters.front().size())}};
    for (int row = 0; row < board.size.rows; ++row) {
        for (int column = 0; column < board.size.columns; ++column) {
            const Cell square{flipped ? row + 1 : board.size.rows - row,
                              mirrored ? board.size.columns - column : column + 1};
            if (const char letter = letters[row][column]; letter != '.') {
                addPiece(board, letter, square, table.rows[row].line, table.rows[row].cells[column]);
            }
        }
    }
    return board;
}

/// Ranks and files say which way up a board is drawn. Other coordinates only number its lines.
AnyValue readDiagram(const Table& table) {
    if (table.letters.size() == 1 && table.letters[0].size() == 16 && table.header != Table::Header::Dimensions) {
        throw Error(msg("16 squares on one line could be a 4×4 board or one row: break it into four lines, or put \"1 "
                        "16\" on the line above"),
                    table.start.start());
    }
    const bool files = table.columnAxis && table.columnAxis->letters;
    const bool mirrored = files && table.columnAxis->step < 0;
    const bool downwards = table.rowAxis == Axis{false, 1, 1};
    const bool sheet = table.rows.front().line.text.find_first_of(",;\t") != kNotFound;
    if (downwards && files && sheet && !mirrored) {
        throw Error(msg("the numbers from 1 downwards could be a spreadsheet's rows or the board's ranks, which "
                        "decides where pawns capture: remove them, or put the highest rank on top"),
                    table.rows.front().line.start());
    }
    return AnyValue::of(boardOf(table, downwards ? files : mirrored && !table.rowAxis, mirrored));
}

std::string writeDiagram(const Board& board, WriteContext& context) {
    loseSideToMove(board, context);
    const std::vector<std::string> rows = rowsOf(board);
    // Rows that each stand alone would be read as one double-spaced board.
    std::string text = rows.size() == 1 ? "1 " + std::to_string(board.size.columns) + '\n' : "";
    const bool glyphs = !plainlyChess(rows);
    for (const std::string& row : rows) {
        for (const char letter : row) {
            text += glyphs && letter != '.' ? glyphFor(letter) : std::string_view(&letter, 1);
            text += ' ';
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace

constexpr Format kDiagramFormat{
    "diagram", translatable("Diagram"), 60, GridFormat{kAlphabet, matchDiagram, readDiagram}, kWriter<writeDiagram>,
    true};

Board boardFrom(const Rows& rows) {
    return boardOf(plainTable(rows, kAlphabet), false, false);
}

} // namespace pw::chess
