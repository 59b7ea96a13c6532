// Chess solitaire the plain way, straight from board.h's rules, for tests to compare the engine with.
#pragma once

#include "core/chess/solver.h"
#include "core/common/random.h"

#include <algorithm>
#include <cctype>
#include <memory>
#include <set>
#include <tuple>

namespace pw::test {

/// Top row first, with `.` for an empty square and lower case for Black.
inline chess::Board boardOf(const std::vector<std::string_view>& rows, chess::Rules rules = chess::Rules::Classic) {
    chess::Board board{.size = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}, .rules = rules};
    for (int row = 1; row <= board.size.rows; ++row) {
        for (int column = 1; column <= board.size.columns; ++column) {
            const char letter = rows[board.size.rows - row][column - 1];
            if (const auto type = chess::pieceTypeOf(letter)) {
                board.place(
                    {{row, column}, *type, std::islower(letter) != 0 ? chess::Side::Black : chess::Side::White});
            }
        }
    }
    return board;
}

/// Draws the types from `letters`. So that a win is conceivable, solo gets at most one king and melee even sides.
inline chess::Board scatter(auto& random, chess::Rules rules, Size size, int pieces, std::string_view letters) {
    chess::Board board{.size = size, .rules = rules};
    bool hasKing = false;
    while (std::ssize(board.pieces) < pieces) {
        const Cell square{random.between(1, size.rows), random.between(1, size.columns)};
        const chess::PieceType type = *chess::pieceTypeOf(random.pick(letters));
        const bool king = rules == chess::Rules::Solo && type == chess::PieceType::King;
        if (board.at(square) == nullptr && !(king && hasKing)) {
            const bool black = rules == chess::Rules::Melee && board.pieces.size() % 2 == 0;
            board.place({square, type, black ? chess::Side::Black : chess::Side::White});
            hasKing = hasKing || king;
        }
    }
    return board;
}

/// A small board under any rules. Some are games in progress, and some have extra kings or uneven sides.
inline chess::Board smallBoard(auto& random, int mostPieces) {
    const auto rules = static_cast<chess::Rules>(random.below(3));
    const Size size{random.between(1, 5), random.between(3, 5)};
    const int pieces = std::min(size.cells(), std::max(random.between(2, mostPieces), random.between(2, mostPieces)));
    chess::Board board = scatter(random, rules, size, pieces, chess::kPieceLetters);
    const bool swapped = random.below(2) == 0;
    board.toMove = swapped ? chess::Side::Black : chess::Side::White;
    for (chess::Piece& piece : board.pieces) {
        piece.side = swapped != (random.below(30) == 0) ? opposite(piece.side) : piece.side;
        piece.type = random.below(30) == 0 ? chess::PieceType::King : piece.type;
        piece.capturesMade = random.below(6) == 0 ? random.between(1, chess::kSoloCaptures) : 0;
    }
    return board;
}

/// Whether a set of these letters is enough for the board; under melee, a set for each side.
inline bool isWithin(std::string_view letters, const chess::Board& board) {
    return std::ranges::all_of(board.pieces, [&](const chess::Piece& piece) {
        const auto alike = [&](const chess::Piece& other) {
            return other.type == piece.type && (board.rules != chess::Rules::Melee || other.side == piece.side);
        };
        return std::ranges::count_if(board.pieces, alike) <= std::ranges::count(letters, letterOf(piece.type));
    });
}

/// A control that stops for good once the progress reported to it has passed `share`.
inline Control stoppingPast(double share) {
    const auto source = std::make_shared<std::stop_source>();
    return Control(source->get_token(), [source, share](double done) {
        if (done > share) {
            source->request_stop();
        }
    });
}

/// Zero if the line is illegal.
inline int piecesLeftBy(const chess::Line& line, chess::Board board) {
    for (const chess::Capture& capture : line) {
        if (whyIllegal(board, capture)) {
            return 0;
        }
        board = afterCapture(std::move(board), capture);
    }
    return static_cast<int>(board.pieces.size());
}

using CaptureSet = std::set<std::tuple<Cell, Cell, chess::PieceType>>;

inline CaptureSet setOf(const chess::Line& line) {
    CaptureSet captures;
    for (const chess::Capture& capture : line) {
        captures.emplace(capture.from, capture.to, capture.piece);
    }
    return captures;
}

/// What trying every line of a board shows.
class PlainStudy {
public:
    explicit PlainStudy(const chess::Board& board) {
        chess::Line line;
        chance = tryAll(board, line);
    }

    std::optional<chess::Line> canonical;
    std::set<CaptureSet> solutions;
    Count sequences = 0;
    chess::Line winningMoves;
    int fewestLeft = chess::kMaxPieces;
    double chance = 0; ///< That random play wins.

private:
    double tryAll(const chess::Board& board, chess::Line& line) {
        fewestLeft = std::min(fewestLeft, static_cast<int>(board.pieces.size()));
        if (board.pieces.size() == 1) {
            canonical = canonical.value_or(line);
            solutions.insert(setOf(line));
            ++sequences;
            return 1;
        }
        const chess::Line captures = legalCaptures(board);
        double total = 0;
        for (const chess::Capture& capture : captures) {
            line.push_back(capture);
            const double share = tryAll(afterCapture(board, capture), line);
            line.pop_back();
            if (line.empty() && share > 0) {
                winningMoves.push_back(capture);
            }
            total += share / static_cast<double>(captures.size());
        }
        return total;
    }
};

} // namespace pw::test
