// Arrow mazes as a contest problem: named mazes that stay within 9×9, then END.
#pragma once

#include "core/game/contest.h"
#include "core/maze/maze.h"

#include <functional>

namespace pw::maze {

inline constexpr Size kContestSize{9, 9};
inline constexpr int kLongestContestName = 20;

class MazeContest final : public Contest {
public:
    std::string_view title() const override { return "UVa 816, Abbott's Revenge"; }
    Size largest() const override { return kContestSize; }

    std::optional<std::string> whyInvalid(const Puzzle& puzzle, Size limit) const override;
    Puzzle conformed(Puzzle puzzle) const override;
    std::string textOf(const contest::Input& input) const override;
    std::string_view sample() const override { return "Sample\n3 1 N 1 2\n2 1 NF *\n1 1 NR *\n0\nEND\n"; }
    bool isLarge(const Puzzle& puzzle) const override;
    Puzzle withOneAnswer(Puzzle puzzle) const override;

    std::span<const contest::Family> families() const override;
    std::vector<Puzzle> smaller(const Puzzle& puzzle) const override;
    std::vector<std::vector<Puzzle>> smallerTogether(std::span<const Puzzle> puzzles) const override;
    std::vector<Puzzle> rearranged(const Puzzle& puzzle) const override;
    contest::Weight weightOf(const Puzzle& puzzle) const override;
};

inline const MazeContest kContest;

/// A maze as the contest gives it: a list of arrows, with no size of its own.
struct Sketch {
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
    /// Moves the entrance, the goal and every sign to the intersection that `target` gives for its own.
    void move(const std::function<Cell(Cell)>& target);
};

/// The maze needs an entrance and a goal.
Sketch sketchOf(const Puzzle& puzzle);
/// On a grid that just holds it; nothing if any of it is outside the contest's size.
std::optional<Puzzle> puzzleOf(const Sketch& sketch);

} // namespace pw::maze
