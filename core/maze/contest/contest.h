// Arrow mazes as a contest problem: named mazes that stay within 9×9, then END.
#pragma once

#include "core/game/contest.h"
#include "core/maze/maze.h"

#include <functional>

namespace pw::maze {

inline constexpr Size kContestSize{9, 9};
inline constexpr int kMaxContestNameLength = 20;

class MazeContest final : public Contest {
public:
    std::string title() const override { return "UVa 816, Abbott's Revenge"; }
    Size largest() const override { return kContestSize; }

    std::optional<std::string> whyInvalid(const Puzzle& puzzle, Size limit) const override;
    Puzzle conformed(Puzzle puzzle) const override;
    std::string textOf(const contest::Input& input) const override;
    std::string_view sample() const override { return "Sample\n3 1 N 1 2\n2 1 NF *\n1 1 NR *\n0\nEND\n"; }
    bool isLarge(const Puzzle& puzzle) const override;
    Puzzle withOneAnswer(Puzzle puzzle) const override;

    std::span<const contest::Family> families() const override;
    std::vector<Puzzle> smaller(const Puzzle& puzzle) const override;
    std::vector<std::vector<Puzzle>> shrinkCandidatesForAll(std::span<const Puzzle> puzzles) const override;
    std::vector<Puzzle> rearranged(const Puzzle& puzzle) const override;
    contest::ShrinkSize shrinkSizeOf(const Puzzle& puzzle) const override;
};

inline const MazeContest kContest;

/// Calls `visit` with every arrow that a maze of this size could have, row by row.
template <typename Visit>
void forEachArrow(Size size, Visit visit) {
    for (int index = 0; index < size.cells(); ++index) {
        for (const Heading heading : kHeadings) {
            for (const Turn turn : kTurns) {
                visit(Arrow{{{index / size.columns + 1, index % size.columns + 1}, heading}, turn});
            }
        }
    }
}

/// A maze as the contest gives it: a list of arrows, with no size of its own.
struct ArrowList {
    std::string name;
    State entrance;
    Cell goal;
    std::vector<Arrow> arrows;

    /// The arrival after the forced move.
    State first() const { return follow({entrance, Turn::Forward}); }
    /// Puts the entrance where its forced move leads to `arrival`.
    void enterAt(State arrival) { entrance = {ahead(arrival.cell, reversed(arrival.heading)), arrival.heading}; }
    /// The arrows that can be taken, nearest to the entrance first, whether or not the goal comes before them.
    std::vector<Arrow> reachable() const;
    /// Every intersection that it uses, with repeats.
    std::vector<Cell> cells() const;
    /// Moves the entrance, the goal and every sign from its cell to `target(cell)`.
    void move(const std::function<Cell(Cell)>& target);
};

/// The maze needs an entrance and a goal.
ArrowList arrowListOf(const Puzzle& puzzle);
/// On the smallest grid that holds it. Empty if any of it is outside the contest's size.
std::optional<Puzzle> puzzleOf(const ArrowList& list);

} // namespace pw::maze
