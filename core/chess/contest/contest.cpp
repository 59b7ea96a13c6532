#include "core/chess/contest/contest.h"

#include "core/common/messages.h"

#include <algorithm>
#include <fmt/format.h>

namespace pw::chess {
namespace {

int rankOf(PieceType type) {
    return static_cast<int>(std::ranges::find(kContestTypes, type) - kContestTypes.begin());
}

Board without(Board board, int first, int end) {
    board.pieces.erase(board.pieces.begin() + first, board.pieces.begin() + end);
    return board;
}

/// Moves every piece to `target(square)`. If two land on one square, the later replaces the earlier.
template <typename Target>
Board moved(const Board& board, Target target) {
    Board result = board;
    result.pieces.clear();
    for (Piece piece : board.pieces) {
        piece.square = target(piece.square);
        result.place(piece);
    }
    return result;
}

void addCloserPieces(const Board& board, std::vector<Board>& boards) {
    int side = 2;
    for (const Piece& piece : board.pieces) {
        side = std::max({side, piece.square.row, piece.square.column});
    }
    for (const int smallerSide : {side, board.size.rows - 1}) {
        boards.emplace_back(board).size = {smallerSide, smallerSide};
    }
    // Removing a row and a column together keeps the diagonals that cross both.
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const auto onLine = [&](const Piece& piece) {
                return piece.square.row == row || piece.square.column == column;
            };
            if (std::ranges::none_of(board.pieces, onLine)) {
                boards.push_back(moved(board, [&](Cell square) {
                    return Cell{square.row - (row > 0 && square.row > row ? 1 : 0),
                                square.column - (column > 0 && square.column > column ? 1 : 0)};
                }));
            }
        }
    }
    for (const Piece& piece : board.pieces) {
        for (const Cell step : {Cell{1, 1}, Cell{1, 0}, Cell{0, 1}, Cell{2, 0}, Cell{0, 2}}) {
            const Cell target{piece.square.row - step.row, piece.square.column - step.column};
            boards.push_back(moved(board, [&](Cell square) { return square == piece.square ? target : square; }));
        }
    }
}

/// Changes each piece in turn to each type whose rank is below `below` or, by default, below its own.
void addOtherTypes(const Board& board, std::optional<int> below, std::vector<Board>& boards) {
    for (std::size_t index = 0; index < board.pieces.size(); ++index) {
        for (int rank = 0; rank < below.value_or(rankOf(board.pieces[index].type)); ++rank) {
            boards.emplace_back(board).pieces[index].type = kContestTypes[rank];
        }
    }
}

} // namespace

Puzzle contestPuzzle(Board board) {
    board.notation = Notation::Contest;
    return {std::string(kKind), AnyValue::of(std::move(board))};
}

std::optional<std::string> ChessContest::whyInvalid(const Puzzle& puzzle, Size limit) const {
    const auto& board = puzzle.position.as<Board>();
    if (board.size.rows != board.size.columns || board.size.rows < 2 || board.size.rows > limit.rows) {
        return msg("the contest's boards are square, from 2×2 to {}, and this is {}", toText(limit),
                   toText(board.size));
    }
    if (board.pieces.size() < 2 || std::ssize(board.pieces) > kContestPieces) {
        return msg("the contest's boards have 2 to 10 pieces, and this has {}", board.pieces.size());
    }
    if (board.rules != Rules::Classic) {
        return msg("the contest has the classic rules");
    }
    for (const Piece& piece : board.pieces) {
        if (piece.type == PieceType::Pawn) {
            return msg("the contest has no pawns");
        }
        if (!board.size.contains(piece.square)) {
            return msg("a piece is off the board");
        }
    }
    return std::nullopt;
}

Puzzle ChessContest::conformed(Puzzle puzzle) const {
    puzzle.position = contestPuzzle(puzzle.position.as<Board>()).position;
    return puzzle;
}

OptionValues ChessContest::forGenerating(OptionValues options) const {
    if (!options.has("piece-set")) {
        // Enough sets without pawns to leave the generator a choice.
        const int wanted = options.number("pieces").value_or(kContestPieces) + 2;
        std::string pieces;
        while (std::ssize(pieces) < wanted) {
            pieces += "KQRRBBNNNN";
        }
        options.set("piece-set", pieces);
    }
    return options;
}

std::string ChessContest::textOf(const contest::Input& input) const {
    const auto& board = input.puzzles.front().position.as<Board>();
    std::vector<std::string> lines;
    lines.reserve(board.pieces.size());
    for (const Piece& piece : board.pieces) {
        lines.push_back(std::string{letterOf(piece.type), ' '} + squareName(piece.square, Notation::Contest));
    }
    contest::arrange(lines, input.order);
    return fmt::format("{} {}\n{}\n", board.size.rows, lines.size(), fmt::join(lines, "\n"));
}

bool ChessContest::isLarge(const Puzzle& puzzle) const {
    constexpr std::size_t kPieces = 7; // With fewer, there are at most 86,400 lines of play.
    return puzzle.position.as<Board>().pieces.size() >= kPieces;
}

std::vector<Puzzle> ChessContest::smaller(const Puzzle& puzzle) const {
    const auto& board = puzzle.position.as<Board>();
    const int count = static_cast<int>(board.pieces.size());
    std::vector<Board> boards;
    for (const auto& [first, end] : contest::bisectionRanges(count)) {
        boards.push_back(without(board, first, end));
    }
    // A mistake late in a solution is still there when the first capture has been played.
    for (const Capture& capture : legalCaptures(board)) {
        boards.push_back(afterCapture(board, capture));
    }
    addCloserPieces(board, boards);
    addOtherTypes(board, std::nullopt, boards);
    // When no single piece can be removed, two together may be, or one if another changes its type.
    for (int first = 0; first < count; ++first) {
        const Board rest = without(board, first, first + 1);
        for (int second = first; second < count - 1; ++second) {
            boards.push_back(without(rest, second, second + 1));
        }
        if (count > 4) {
            addOtherTypes(rest, static_cast<int>(kContestTypes.size()), boards);
        }
    }
    std::vector<Puzzle> puzzles(boards.size());
    std::ranges::transform(boards, puzzles.begin(), contestPuzzle);
    return puzzles;
}

contest::ShrinkSize ChessContest::shrinkSizeOf(const Puzzle& puzzle) const {
    const auto& board = puzzle.position.as<Board>();
    int coordinates = 0;
    int ranks = 0;
    for (const Piece& piece : board.pieces) {
        coordinates += piece.square.row + piece.square.column;
        ranks += rankOf(piece.type);
    }
    return {static_cast<int>(board.pieces.size()), board.size.rows, coordinates, ranks};
}

} // namespace pw::chess
