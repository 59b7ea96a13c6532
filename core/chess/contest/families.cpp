// Boards aimed at what programs get wrong: the moves of one piece, blocked lines, edges, order and backtracking.
#include "core/chess/contest/contest.h"
#include "core/chess/solver.h"

#include <algorithm>

namespace pw::chess {
namespace {

using contest::Draw;
using Squares = std::vector<Cell>;
using Types = std::span<const PieceType>;

constexpr std::array kSliders{PieceType::Rook, PieceType::Bishop, PieceType::Queen};

/// A board that is being filled.
struct Setup {
    Draw& draw;
    Board board;
    int pieces;

    Setup(Draw& from, int side, int count) : draw(from), board{.size = {side, side}}, pieces(count) {}
    explicit Setup(Draw& from) : Setup(from, from.upTo(3, kContestSide), 0) { pieces = from.upTo(3, kContestPieces); }

    /// The empty squares for which `wanted` holds, shuffled.
    template <typename Wanted>
    Squares free(Wanted wanted) {
        Squares squares;
        for (int row = 1; row <= board.size.rows; ++row) {
            for (int column = 1; column <= board.size.columns; ++column) {
                if (board.at({row, column}) == nullptr && wanted(Cell{row, column})) {
                    squares.push_back({row, column});
                }
            }
        }
        draw.random.shuffle(squares);
        return squares;
    }

    Squares free() {
        return free([](Cell) { return true; });
    }

    /// The squares of a smaller board that lies somewhere on this one.
    Squares window(int side) {
        side = std::min(side, board.size.rows);
        const Cell before{draw.random.below(board.size.rows - side + 1), draw.random.below(board.size.rows - side + 1)};
        return free([&](Cell square) {
            return Size{side, side}.contains({square.row - before.row, square.column - before.column});
        });
    }

    void scatter(const Squares& squares, Types types = kContestTypes) {
        for (const Cell square : squares) {
            if (std::ssize(board.pieces) < pieces) {
                board.place({square, draw.random.pick(types)});
            }
        }
    }

    /// Takes captures back, so a board that had a solution still has one.
    void grow(const Squares& squares, Types types = kContestTypes) {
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

    std::vector<Puzzle> done() {
        pieces = 2;
        scatter(free());
        return {contestPuzzle(board)};
    }
};

std::vector<Puzzle> twoPieces(Draw& draw) {
    Setup setup(draw, draw.upTo(2, kContestSide), 2);
    if (draw.chance(0.6)) {
        setup.grow(setup.free());
    }
    return setup.done();
}

std::vector<Puzzle> solvable(Draw& draw) {
    Setup setup(draw);
    setup.grow(setup.free());
    return setup.done();
}

std::vector<Puzzle> scattered(Draw& draw) {
    Setup setup(draw);
    setup.scatter(setup.free());
    return setup.done();
}

std::vector<Puzzle> crowded(Draw& draw) {
    Setup setup(draw);
    setup.scatter(setup.window(draw.random.between(2, 4)));
    return setup.done();
}

std::vector<Puzzle> oneType(Draw& draw) {
    Setup setup(draw);
    setup.grow(setup.free(), std::array{draw.random.pick(kContestTypes)});
    return setup.done();
}

/// A slider in line with pieces that mostly cannot move along that line, so that a jump would be the first capture.
std::vector<Puzzle> blockedSliders(Draw& draw) {
    Setup setup(draw);
    const Cell step = draw.random.pick(std::array{Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}});
    const bool diagonal = step.row != 0 && step.column != 0;
    Squares line;
    while (line.size() < 3) {
        const Cell through = setup.free().front();
        line = setup.free([&](Cell square) {
            return (square.row - through.row) * step.column == (square.column - through.column) * step.row;
        });
    }
    line.resize(std::min<std::size_t>(line.size(), draw.random.between(3, 4)));
    std::ranges::sort(line);
    const std::array idle{PieceType::Knight, diagonal ? PieceType::Rook : PieceType::Bishop};
    for (const Cell square : line) {
        setup.board.place({square, draw.chance(0.8) ? draw.random.pick(idle) : draw.random.pick(kContestTypes)});
    }
    const PieceType slider = draw.chance(0.3) ? PieceType::Queen : diagonal ? PieceType::Bishop : PieceType::Rook;
    setup.board.place({draw.chance(0.5) ? line.back() : line.front(), slider});
    if (draw.chance(0.5)) {
        setup.grow(setup.free());
    }
    return setup.done();
}

std::vector<Puzzle> edges(Draw& draw) {
    Setup setup(draw);
    const int side = setup.board.size.rows;
    const Squares squares = setup.free([&](Cell square) {
        return square.row == 1 || square.row == side || square.column == 1 || square.column == side;
    });
    if (draw.chance(0.5)) {
        setup.grow(squares);
    } else {
        setup.scatter(squares);
    }
    return setup.done();
}

std::vector<Puzzle> corners(Draw& draw) {
    const int side = draw.chance(draw.scale) ? kContestSide : draw.upTo(2, kContestSide);
    Setup setup(draw, side, draw.random.between(2, 4));
    const auto atEnd = [&](int number) { return number == 1 || number == side; };
    setup.scatter(setup.free([&](Cell square) { return atEnd(square.row) && atEnd(square.column); }), kSliders);
    setup.pieces += draw.upTo(0, 3);
    setup.grow(setup.free());
    return setup.done();
}

std::vector<Puzzle> nearMiss(Draw& draw) {
    Setup setup(draw);
    setup.grow(setup.free());
    Piece changed = draw.random.pick(setup.board.pieces);
    setup.board.remove(changed.square);
    if (draw.chance(0.5)) {
        changed.type = draw.random.pick(kContestTypes);
    } else {
        changed.square = setup.free().front();
    }
    setup.board.place(changed);
    return setup.done();
}

/// A group with many captures, and one piece that none of them can ever meet.
std::vector<Puzzle> stranded(Draw& draw) {
    Setup setup(draw, draw.upTo(5, kContestSide), 0);
    setup.pieces = draw.upTo(2, kContestPieces - 1);
    setup.grow(setup.window(4));
    const Squares apart = setup.free([&](Cell square) {
        return std::ranges::none_of(setup.board.pieces, [&](const Piece& piece) {
            return reaches({piece.square, PieceType::Queen}, square, Rules::Classic) ||
                   reaches({piece.square, PieceType::Knight}, square, Rules::Classic);
        });
    });
    ++setup.pieces;
    setup.scatter(apart.empty() ? setup.free() : Squares{apart.front()});
    return setup.done();
}

std::vector<Puzzle> mostPieces(Draw& draw) {
    Setup setup(draw, draw.chance(draw.scale) ? kContestSide : 4, 0);
    setup.pieces = draw.scale < 0.5 ? draw.upTo(4, kContestPieces) : kContestPieces;
    if (draw.chance(0.7)) {
        setup.grow(setup.free());
    }
    setup.scatter(setup.free());
    return setup.done();
}

/// Draws until a board has no solution. Left to chance, a short run could have none.
template <std::vector<Puzzle> (*Family)(Draw&)>
std::vector<Puzzle> unsolvable(Draw& draw) {
    std::vector<Puzzle> puzzles;
    do {
        puzzles = Family(draw);
    } while (solve(puzzles.front().position.as<Board>(), Wanted::Any, {}).status == Status::Solved);
    return puzzles;
}

constexpr std::array<contest::Family, 12> kFamilies{{{"two pieces", twoPieces},
                                                     {"solvable boards", solvable},
                                                     {"one piece from solvable", unsolvable<nearMiss>},
                                                     {"scattered pieces", scattered},
                                                     {"many solutions", crowded},
                                                     {"no solution", unsolvable<scattered>},
                                                     {"one type of piece", oneType},
                                                     {"blocked sliders", blockedSliders},
                                                     {"pieces on the edges", edges},
                                                     {"no solution after a long search", unsolvable<stranded>},
                                                     {"pieces in the corners", corners},
                                                     {"the most pieces", mostPieces}}};

} // namespace

std::span<const contest::Family> ChessContest::families() const {
    return kFamilies;
}

} // namespace pw::chess
