// Boards aimed at what programs get wrong: the moves of one piece, blocked lines, edges, order and backtracking.
#include "core/chess/contest/contest.h"
#include "core/chess/solver.h"

#include <algorithm>
#include <functional>

namespace pw::chess {
namespace {

using contest::Draw;
using Cells = std::vector<Cell>;
using Types = std::span<const PieceType>;

constexpr std::array kSliders{PieceType::Rook, PieceType::Bishop, PieceType::Queen};

/// A random board under construction, which is filled up to `pieces` pieces.
struct BoardBuilder {
    Draw& draw;
    Board board;
    int pieces;

    BoardBuilder(Draw& from, int side, int count) : draw(from), board{.size = {side, side}}, pieces(count) {}
    explicit BoardBuilder(Draw& from) : BoardBuilder(from, from.upTo(3, kContestSide), 0) {
        pieces = from.upTo(3, kContestPieces);
    }

    /// The empty squares for which `wanted` holds, shuffled.
    Cells shuffledEmpty(const std::function<bool(Cell)>& wanted = [](Cell) { return true; }) {
        Cells squares = board.emptySquares();
        std::erase_if(squares, std::not_fn(wanted));
        draw.random.shuffle(squares);
        return squares;
    }

    /// The squares of a smaller board that lies somewhere on this one.
    Cells window(int side) {
        side = std::min(side, board.size.rows);
        const Cell before{draw.random.below(board.size.rows - side + 1), draw.random.below(board.size.rows - side + 1)};
        return shuffledEmpty([&](Cell square) {
            return Size{side, side}.contains({square.row - before.row, square.column - before.column});
        });
    }

    void scatter(const Cells& squares, Types types = kContestTypes) {
        for (const Cell square : squares) {
            if (std::ssize(board.pieces) < pieces) {
                board.place({square, draw.random.pick(types)});
            }
        }
    }

    /// Adds pieces by undoing random captures, so a solvable board stays solvable.
    void grow(const Cells& squares, Types types = kContestTypes) {
        if (board.pieces.empty()) {
            board.place({squares.front(), draw.random.pick(types)});
        }
        for (int tries = 0; tries < 400 && !squares.empty() && std::ssize(board.pieces) < pieces; ++tries) {
            const Piece mover = draw.random.pick(board.pieces);
            const Piece before{draw.random.pick(squares), mover.type};
            if (board.at(before.square) != nullptr || !reaches(before, mover.square, Rules::Classic)) {
                continue;
            }
            Board earlier = board;
            earlier.place(before);
            earlier.place({mover.square, draw.random.pick(types)});
            if (!whyIllegal(earlier, {mover.type, before.square, mover.square})) {
                board = std::move(earlier);
            }
        }
    }

    std::vector<Puzzle> finish() {
        pieces = 2;
        scatter(shuffledEmpty());
        return {contestPuzzle(board)};
    }
};

std::vector<Puzzle> twoPieces(Draw& draw) {
    BoardBuilder builder(draw, draw.upTo(2, kContestSide), 2);
    if (draw.chance(0.6)) {
        builder.grow(builder.shuffledEmpty());
    }
    return builder.finish();
}

std::vector<Puzzle> solvable(Draw& draw) {
    BoardBuilder builder(draw);
    builder.grow(builder.shuffledEmpty());
    return builder.finish();
}

std::vector<Puzzle> scattered(Draw& draw) {
    BoardBuilder builder(draw);
    builder.scatter(builder.shuffledEmpty());
    return builder.finish();
}

std::vector<Puzzle> crowded(Draw& draw) {
    BoardBuilder builder(draw);
    builder.scatter(builder.window(draw.random.between(2, 4)));
    return builder.finish();
}

std::vector<Puzzle> oneType(Draw& draw) {
    BoardBuilder builder(draw);
    builder.grow(builder.shuffledEmpty(), std::array{draw.random.pick(kContestTypes)});
    return builder.finish();
}

/// A slider in line with pieces that mostly cannot move along that line, so that a jump would be the first capture.
std::vector<Puzzle> blockedSliders(Draw& draw) {
    BoardBuilder builder(draw);
    const Cell step = draw.random.pick(std::array{Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}});
    const bool diagonal = step.row != 0 && step.column != 0;
    Cells line;
    while (line.size() < 3) {
        const Cell through = builder.shuffledEmpty().front();
        line = builder.shuffledEmpty([&](Cell square) {
            return (square.row - through.row) * step.column == (square.column - through.column) * step.row;
        });
    }
    line.resize(std::min<std::size_t>(line.size(), draw.random.between(3, 4)));
    std::ranges::sort(line);
    const std::array idle{PieceType::Knight, diagonal ? PieceType::Rook : PieceType::Bishop};
    for (const Cell square : line) {
        builder.board.place({square, draw.chance(0.8) ? draw.random.pick(idle) : draw.random.pick(kContestTypes)});
    }
    const PieceType slider = draw.chance(0.3) ? PieceType::Queen : diagonal ? PieceType::Bishop : PieceType::Rook;
    builder.board.place({draw.chance(0.5) ? line.back() : line.front(), slider});
    if (draw.chance(0.5)) {
        builder.grow(builder.shuffledEmpty());
    }
    return builder.finish();
}

std::vector<Puzzle> edges(Draw& draw) {
    BoardBuilder builder(draw);
    const int side = builder.board.size.rows;
    const Cells squares = builder.shuffledEmpty([&](Cell square) {
        return square.row == 1 || square.row == side || square.column == 1 || square.column == side;
    });
    if (draw.chance(0.5)) {
        builder.grow(squares);
    } else {
        builder.scatter(squares);
    }
    return builder.finish();
}

std::vector<Puzzle> corners(Draw& draw) {
    const int side = draw.chance(draw.scale) ? kContestSide : draw.upTo(2, kContestSide);
    BoardBuilder builder(draw, side, draw.random.between(2, 4));
    const auto atEnd = [&](int number) { return number == 1 || number == side; };
    builder.scatter(builder.shuffledEmpty([&](Cell square) { return atEnd(square.row) && atEnd(square.column); }),
                    kSliders);
    builder.pieces += draw.upTo(0, 3);
    builder.grow(builder.shuffledEmpty());
    return builder.finish();
}

std::vector<Puzzle> nearMiss(Draw& draw) {
    BoardBuilder builder(draw);
    builder.grow(builder.shuffledEmpty());
    Piece changed = draw.random.pick(builder.board.pieces);
    builder.board.remove(changed.square);
    if (draw.chance(0.5)) {
        changed.type = draw.random.pick(kContestTypes);
    } else {
        changed.square = builder.shuffledEmpty().front();
    }
    builder.board.place(changed);
    return builder.finish();
}

/// A group with many captures, and one piece that none of them can ever meet.
std::vector<Puzzle> stranded(Draw& draw) {
    BoardBuilder builder(draw, draw.upTo(5, kContestSide), 0);
    builder.pieces = draw.upTo(2, kContestPieces - 1);
    builder.grow(builder.window(4));
    const Cells apart = builder.shuffledEmpty([&](Cell square) {
        return std::ranges::none_of(builder.board.pieces, [&](const Piece& piece) {
            return reaches({piece.square, PieceType::Queen}, square, Rules::Classic) ||
                   reaches({piece.square, PieceType::Knight}, square, Rules::Classic);
        });
    });
    ++builder.pieces;
    builder.scatter(apart.empty() ? builder.shuffledEmpty() : Cells{apart.front()});
    return builder.finish();
}

std::vector<Puzzle> mostPieces(Draw& draw) {
    BoardBuilder builder(draw, draw.chance(draw.scale) ? kContestSide : 4, 0);
    builder.pieces = draw.scale < 0.5 ? draw.upTo(4, kContestPieces) : kContestPieces;
    if (draw.chance(0.7)) {
        builder.grow(builder.shuffledEmpty());
    }
    builder.scatter(builder.shuffledEmpty());
    return builder.finish();
}

/// Repeats `Family` until the board has no solution, so that even a short test has such boards.
template <std::vector<Puzzle> (*Family)(Draw&)>
std::vector<Puzzle> unsolvable(Draw& draw) {
    std::vector<Puzzle> puzzles;
    do {
        puzzles = Family(draw);
    } while (solve(puzzles.front().position.as<Board>(), Wanted::Any, {}).status == Status::Solved);
    return puzzles;
}

constexpr std::array<contest::Family, 12> kFamilies{
    {{translatable("two pieces"), twoPieces},
     {translatable("solvable boards"), solvable},
     {translatable("one piece from solvable"), unsolvable<nearMiss>},
     {translatable("scattered pieces"), scattered},
     {translatable("many solutions"), crowded},
     {translatable("no solution"), unsolvable<scattered>},
     {translatable("one type of piece"), oneType},
     {translatable("blocked sliders"), blockedSliders},
     {translatable("pieces on the edges"), edges},
     {translatable("no solution after a long search"), unsolvable<stranded>},
     {translatable("pieces in the corners"), corners},
     {translatable("the most pieces"), mostPieces}}};

} // namespace

std::span<const contest::Family> ChessContest::families() const {
    return kFamilies;
}

} // namespace pw::chess
