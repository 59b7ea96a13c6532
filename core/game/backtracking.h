// Records a plain depth-first search step by step, with its tree beside it.
#pragma once

#include "core/game/explanation.h"

namespace pw {

/// A game's search calls these as it goes, and ends when `full`.
class BacktrackingLog {
public:
    explicit BacktrackingLog(std::string opening);

    bool full() const { return steps_.size() >= kMaxSearchSteps; }
    /// A move has been made. `line` ends with it.
    void enter(std::string move, std::string text, Timeline line);
    /// The last move has been taken back, after `unseen` more positions that had no step of their own.
    void leave(std::string text, int unseen = 0);
    /// `status` is Stopped if the search ended because the log was full.
    Explanation finish(Status status) &&;

private:
    struct Level {
        std::string move;
        Timeline line;
        int positionsBefore = 0;
        int deadEnds = 0; ///< Among the moves from here.
        int deadPositions = 0;
    };

    void addStep(std::string text, const Timeline& line, int firstStep, int lastStep);
    SearchList tree() const;

    std::vector<Level> path_; ///< The first is the start.
    std::vector<Reason> steps_;
    int positions_ = 1;
};

} // namespace pw
