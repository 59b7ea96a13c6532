#include "core/game/backtracking.h"

#include "core/common/messages.h"

namespace pw {

BacktrackingLog::BacktrackingLog(std::string opening) : path_{{msgIn("the first position of a search", "Start")}} {
    addStep(std::move(opening), {}, 0, 0);
}

void BacktrackingLog::enter(std::string move, std::string text, Timeline line) {
    const int before = path_.back().line.steps;
    path_.push_back({std::move(move), std::move(line), positions_++});
    addStep(std::move(text), path_.back().line, before, path_.back().line.steps);
}

void BacktrackingLog::leave(std::string text, int unseen) {
    const Level left = std::move(path_.back());
    path_.pop_back();
    positions_ += unseen;
    ++path_.back().deadEnds;
    path_.back().deadPositions += positions_ - left.positionsBefore;
    addStep(std::move(text), left.line, left.line.steps, path_.back().line.steps);
}

Explanation BacktrackingLog::finish(Status status) && {
    if (status == Status::Stopped) {
        steps_.push_back(searchCutShort(steps_.back()));
    } else {
        const Timeline line = path_.back().line;
        addStep(status == Status::Solved
                    ? msgPlural("That wins. The search saw {0} position.", "That wins. The search saw {0} positions.",
                                positions_)
                    : msgPlural("Nothing is left to try, so there is no solution. The search saw {0} position.",
                                "Nothing is left to try, so there is no solution. The search saw {0} positions.",
                                positions_),
                line, line.steps, line.steps);
    }
    return {status, std::move(steps_)};
}

void BacktrackingLog::addStep(std::string text, const Timeline& line, int firstStep, int lastStep) {
    steps_.push_back({kSearchRule, std::move(text), {}, line, firstStep, lastStep, tree()});
}

SearchList BacktrackingLog::tree() const {
    using RowKind = SearchList::RowKind;
    SearchList list{msgPlural("Tree: {0} position", "Tree: {0} positions", positions_)};
    for (int depth = 0; const Level& level : path_) {
        list.rows.push_back({level.move, &level == &path_.back() ? RowKind::Current : RowKind::Plain, depth++});
        if (level.deadEnds > 0) {
            list.rows.push_back({msgPlural("{0} dead end: {1} seen", "{0} dead ends: {1} seen", level.deadEnds,
                                           grouped(level.deadPositions)),
                                 RowKind::Folded, depth});
        }
    }
    if (list.rows.size() > SearchList::kMaxRows) {
        list.rows.erase(list.rows.begin(), list.rows.end() - SearchList::kMaxRows);
        list.rows.front() = {"…", RowKind::Plain, list.rows.front().depth};
    }
    return list;
}

} // namespace pw
