// The textbook breadth-first search, with a sentence and the queue for each step.
#include "core/common/messages.h"
#include "core/maze/adapter/game.h"
#include "core/maze/explaining/marks.h"

#include <map>

namespace pw::maze {
namespace {

class SearchTrace {
public:
    explicit SearchTrace(const Maze& maze) : maze_(maze) {}

    Explanation run() && {
        const State first = follow({*maze_.entrance, Turn::Forward});
        if (!maze_.size().contains(first.cell)) {
            addStep(msg("The first move leaves the maze, so there is no route."), {{maze_.entrance->cell}});
            return {Status::Unsolvable, std::move(steps_)};
        }
        const MarkedMove mark = enqueue(first, std::nullopt);
        addStep(msg("A state is an intersection and a heading, since the exits depend on both. The first move is "
                    "forced, so the queue starts with {}.",
                    stateText(first)),
                {{first.cell}, {mark}});
        while (head_ < visits_.size() && steps_.size() < kMaxSearchSteps) {
            const std::size_t taken = head_++;
            if (visits_[taken].state.cell == maze_.goal) {
                walkBack(taken);
                return {Status::Solved, std::move(steps_)};
            }
            expand(taken);
        }
        if (head_ < visits_.size()) {
            steps_.push_back(searchCutShort(steps_.back()));
            return {Status::Stopped, std::move(steps_)};
        }
        addStep(msg("The queue is empty, and no state in it was at the goal, so there is no route."), {{*maze_.goal}});
        return {Status::Unsolvable, std::move(steps_)};
    }

private:
    struct Visit {
        State state;
        std::optional<std::size_t> parent;
        int distance = 0;
    };

    static std::string stateText(State state) {
        return msg("{} heading {}", toText(state.cell), directionOf(state.heading));
    }

    MarkedMove markOf(MarkedMove::Kind kind, const Visit& visit) const {
        return laneMark(kind, visit.state, visit.parent ? std::optional(visits_[*visit.parent].state) : std::nullopt,
                        visit.distance);
    }

    MarkedMove enqueue(State state, std::optional<std::size_t> parent) {
        visitsAt_[state.cell].push_back(visits_.size());
        visits_.push_back({state, parent, parent ? visits_[*parent].distance + 1 : 1});
        return markOf(MarkedMove::Kind::Reached, visits_.back());
    }

    void expand(std::size_t taken) {
        const State state = visits_[taken].state;
        BoardMarks marks{{state.cell}};
        std::vector<std::string> added;
        std::string remark;
        bool hasExit = false;
        for (const Turn turn : maze_.ties) {
            const State next = follow({state, turn});
            if (!maze_.has({state, turn}) || !maze_.size().contains(next.cell)) {
                continue;
            }
            hasExit = true;
            const std::vector<std::size_t>& seen = visitsAt_[next.cell];
            if (const auto same = std::ranges::find(seen, next, [this](std::size_t at) { return visits_[at].state; });
                same != seen.end()) {
                marks.moves.push_back(laneMark(MarkedMove::Kind::Tried, next, state, visits_[*same].distance));
                continue;
            }
            if (!seen.empty()) {
                remark = msg("We have been to {}, but heading {}, so this is a new state.", toText(next.cell),
                             directionOf(visits_[seen.front()].state.heading));
            }
            added.push_back(stateText(next));
            marks.moves.push_back(enqueue(next, taken));
        }
        addStep(!added.empty()
                    ? joinSentences({msg("Take {}, and queue {}.", stateText(state), joinWithAnd(added)), remark})
                : hasExit ? msg("Take {}, whose exits lead only to states that we have seen.", stateText(state))
                          : msg("Take {}, which has no exit.", stateText(state)),
                std::move(marks), taken);
    }

    void walkBack(std::size_t goal) {
        for (std::optional<std::size_t> at = goal; at; at = visits_[*at].parent) {
            const Visit& visit = visits_[*at];
            const std::string state = stateText(visit.state);
            addStep(
                at == goal
                    ? msgPlural(
                          "Take {1}: the goal, in {0} move. The queue is in order of distance, so no route is shorter.",
                          "Take {1}: the goal, in {0} moves. The queue is in order of distance, so no route is "
                          "shorter.",
                          visit.distance, state)
                : visit.parent
                    ? msg("Walk back to the state that queued it: {}, at distance {}.", state, grouped(visit.distance))
                    : msg("Walk back to {}, the first move. That is the whole route.", state),
                {{visit.state.cell}, {markOf(MarkedMove::Kind::Chosen, visit)}}, at);
        }
    }

    /// The list has the state in hand, and then the queue from its front.
    void addStep(std::string text, BoardMarks marks, std::optional<std::size_t> inHand = {}) {
        const auto rowOf = [this](std::size_t index, SearchList::RowKind kind) {
            const Visit& visit = visits_[index];
            return SearchList::Row{
                fmt::format("{}: {} {}", visit.distance, toText(visit.state.cell), directionOf(visit.state.heading)),
                kind};
        };
        SearchList list{msgPlural("Queue: {0} state", "Queue: {0} states", visits_.size() - head_)};
        if (inHand) {
            list.rows.push_back(rowOf(*inHand, SearchList::RowKind::Current));
        }
        for (std::size_t index = head_; index < visits_.size() && list.rows.size() < SearchList::kMaxRows; ++index) {
            const bool cut = list.rows.size() + 1 == SearchList::kMaxRows && index + 1 < visits_.size();
            list.rows.push_back(cut ? SearchList::Row{"…"} : rowOf(index, SearchList::RowKind::Plain));
        }
        steps_.push_back(
            {.rule = kSearchRule, .text = std::move(text), .marks = std::move(marks), .list = std::move(list)});
    }

    const Maze& maze_;
    std::vector<Visit> visits_; ///< Those from `head_` on are the queue.
    std::size_t head_ = 0;
    std::map<Cell, std::vector<std::size_t>> visitsAt_;
    std::vector<Reason> steps_;
};

} // namespace

Explanation MazeGame::traceSearch(const Maze& maze, const Request& /*request*/, const Control& /*control*/) const {
    return SearchTrace(maze).run();
}

} // namespace pw::maze
