// A decoy is a path through unused states between two used ones. Those that lead into the route are added first, and
// never bring a state nearer the entrance; those that lead out never bring one nearer the goal. So one table of
// distances tells whether a decoy keeps the route the only shortest, and it need not be recomputed.
#include "core/common/memory.h"
#include "core/maze/making/making.h"
#include "core/maze/solving/distances.h"

#include <cmath>
#include <ranges>
#include <utility>

namespace pw::maze {
namespace {

/// A state is Taken when it is in use off the route, or has no way in.
enum class Use : std::uint8_t { Unused, Route, Taken };

class DecoyBuilder {
public:
    DecoyBuilder(const Maze& maze, const DecoyStyle& style, Random& random, const Control& control)
        : style_(style),
          random_(random),
          control_(control),
          graph_(maze),
          fullGraph_(StateGraph::withEveryArrow(maze)),
          longestWalk_(random.between(3, 12)),
          distance_(findDistances(graph_, Direction::Forward, control).moves) {
        reserveLarge(uses_, distance_.size());
        for (StateId id = 0; id < graph_.states(); ++id) {
            const bool unused = !graph_.atGoal(id) && graph_.outDegree(id) == 0 && distance_[id] == kUnreached &&
                                fullGraph_.inDegree(id) > 0 && graph_.inDegree(id) == 0;
            uses_.push_back(unused ? Use::Unused : Use::Taken);
        }
        StateId id = std::ranges::min(graph_.goalStates(), {}, [this](StateId end) { return distance_[end]; });
        route_.resize(control.stopped() ? 0 : distance_[id]);
        for (StateId& place : route_) {
            uses_[place = id] = Use::Route;
            graph_.forEachPredecessor(place,
                                      [&](StateId before) { id = distance_[before] < distance_[id] ? before : id; });
        }
        std::ranges::reverse(route_);
        moves_ = static_cast<int>(route_.size());
    }

    const StateGraph& build() {
        addWaysBackToStart();
        // The end of the route goes first, since only what is far from the entrance can lead into it.
        constexpr double kBackwardShare = 0.35;
        const double spentOnWaysBack = effort_;
        for (int done = 0; done + 1 < moves_ && running(); ++done) {
            const StateId id = route_[moves_ - 1 - done];
            if (graph_.inDegree(id) == 1 &&
                effort_ <= spentOnWaysBack + style_.effort * kBackwardShare * done / moves_) {
                addDecoy(id);
            }
        }
        direction_ = Direction::Forward;
        distance_ = findDistances(graph_, Direction::Backward, control_).moves;
        stopped_ = control_.stopped();
        // The start goes first, so that later wrong turns can join its long ways back.
        for (int round = 1; round <= 2; ++round) {
            const double spent = effort_;
            for (int done = 0; done + 1 < moves_ && running(); ++done) {
                if (graph_.outDegree(route_[done]) <= round &&
                    effort_ <= spent + (style_.effort - spent) * done / moves_) {
                    addDecoy(route_[done]);
                }
            }
        }
        for (std::size_t index = 0; index < decoys_.size() && running(); ++index) {
            constexpr std::size_t kLookAhead = 4;
            // A large maze does not fit in the cache, and its decoys lie all over it.
            fullGraph_.forEachSuccessor(decoys_[std::min(index + kLookAhead, decoys_.size() - 1)], [&](StateId next) {
                __builtin_prefetch(&distance_[next]);
                __builtin_prefetch(&uses_[next]);
            });
            if (random_.fraction() < style_.clutter) {
                addDecoy(decoys_[index]);
            }
        }
        direction_ = Direction::Backward;
        for (int index = moves_ - 1; style_.holes && index > 0 && running(); --index) {
            if (graph_.inDegree(route_[index]) == 1) {
                addWhiteHole(route_[index]);
            }
        }
        if (style_.holes && running()) {
            fillBlanks();
        }
        return graph_;
    }

private:
    bool running() {
        stopped_ = stopped_ || (polls_++ % kPollInterval == 0 && control_.stopped());
        return !stopped_;
    }

    /// Long decoys that end near the entrance. Wrong turns may join them later, but nothing may leave them.
    void addWaysBackToStart() {
        constexpr int kMaxLength = 200;
        const int usualWalk = std::exchange(longestWalk_, std::min(moves_ / 2, kMaxLength));
        const int count = random_.between(1, 1 + moves_ / 10);
        for (int done = 0; done < count && effort_ <= style_.effort / 5 && running(); ++done) {
            addDecoy(route_[random_.below(1 + moves_ / 8)]);
        }
        for (const StateId id : decoys_) {
            distance_[id] = kUnreached;
        }
        longestWalk_ = usualWalk;
    }

    bool forward() const { return direction_ == Direction::Forward; }
    bool onRoute(StateId id) const { return uses_[id] == Use::Route; }

    /// Takes one more unused state, at random.
    bool extendWalk() {
        std::array<StateId, kTurns.size()> choices{};
        int count = 0;
        fullGraph_.forEachNeighbour(walk_.back(), direction_, [&](StateId next) {
            choices[count] = next;
            count += uses_[next] == Use::Unused ? 1 : 0;
        });
        if (count > 0) {
            uses_[walk_.emplace_back(choices[count == 1 ? 0 : random_.below(count)])] = Use::Taken;
        }
        return count > 0;
    }

    /// The extra moves of a way that goes by a decoy with `between` states of its own.
    int costOf(StateId start, int between, StateId end) const {
        return between + 1 + distance_[end] - distance_[start];
    }

    /// 0 for a decoy that already exists, or that would give another shortest route.
    double scoreOf(StateId start, int between, StateId end) const {
        const int cost = costOf(start, between, end);
        const auto [from, to] = forward() ? std::pair(start, end) : std::pair(end, start);
        if (distance_[end] == kUnreached || cost < (onRoute(start) ? 1 : 0) ||
            (between == 0 && graph_.allows(from, StateGraph::turnInto(from, to)))) {
            return 0;
        }
        const bool decidesAtEnd = onRoute(end) && (forward() ? graph_.inDegree(end) : graph_.outDegree(end)) == 1;
        // Unused states are scarce along the route, so length is rewarded mainly away from it.
        return 1 + (decidesAtEnd ? 0.5 : 0) + 8.0 * cost / moves_ +
               (!onRoute(start) ? between
                : forward()     ? 0.1 * between
                                : -0.05 * between);
    }

    /// Takes a few random walks from a state, and adds the best decoy that any prefix of them makes.
    void addDecoy(StateId start) {
        double bestScore = 0;
        for (int walks = onRoute(start) ? 3 : 1; walks > 0; --walks) {
            walk_.assign(1, start);
            std::ptrdiff_t bestLength = 0;
            StateId bestEnd = 0;
            do {
                fullGraph_.forEachNeighbour(walk_.back(), direction_, [&](StateId end) {
                    if (const double score = scoreOf(start, static_cast<int>(walk_.size()) - 1, end);
                        score > bestScore) {
                        bestScore = score;
                        bestLength = std::ssize(walk_);
                        bestEnd = end;
                    }
                });
            } while (std::ssize(walk_) <= longestWalk_ && extendWalk());
            if (bestLength > 0) {
                best_.assign(walk_.begin(), walk_.begin() + bestLength);
                best_.push_back(bestEnd);
            }
            for (const StateId id : std::span(walk_).subspan(1)) {
                uses_[id] = Use::Unused;
            }
            walks = walk_.size() == 1 ? 0 : walks;
        }
        if (bestScore > 0) {
            addBest();
        }
    }

    void addBest() {
        const int between = static_cast<int>(best_.size()) - 2;
        if (onRoute(forward() ? best_.front() : best_.back())) {
            effort_ += std::log2(1 + costOf(best_.front(), between, best_.back()));
        }
        for (int index = between; index > 0; --index) {
            distance_[best_[index]] = distance_[best_[index + 1]] + 1;
            uses_[decoys_.emplace_back(best_[index])] = Use::Taken;
        }
        join(best_);
    }

    void addWhiteHole(StateId target) {
        walk_ = {target};
        while (std::ssize(walk_) <= longestWalk_ && extendWalk()) {
        }
        join(walk_);
    }

    /// Leads a line into each side of the goal and through each blank intersection, so that a solver who works backward
    /// cannot see which is the last approach. They come from where no route gets in time.
    void fillBlanks() {
        const std::vector<int> fromStart = findDistances(graph_, Direction::Forward, control_).moves;
        for (const StateId end : graph_.goalStates()) {
            if (graph_.inDegree(end) == 0) {
                addWhiteHole(end);
            }
            fullGraph_.forEachPredecessor(end, [&](StateId before) {
                if (graph_.inDegree(end) == 0 && fromStart[before] >= moves_ && !control_.stopped()) {
                    graph_.set(before, StateGraph::turnInto(before, end), true);
                }
            });
        }
        for (StateId first = 0; first < graph_.states() && running(); first += kHeadings.size()) {
            const auto states = std::views::iota(first, first + static_cast<StateId>(kHeadings.size()));
            for (const StateId id : states) {
                if (uses_[id] == Use::Unused &&
                    std::ranges::none_of(states, [this](StateId one) { return graph_.outDegree(one) > 0; })) {
                    uses_[id] = Use::Taken;
                    fullGraph_.forEachSuccessor(id, [&](StateId next) {
                        if (graph_.outDegree(id) == 0 || (uses_[next] != Use::Unused && random_.below(2) == 0)) {
                            graph_.set(id, StateGraph::turnInto(id, next), true);
                        }
                    });
                    addWhiteHole(id);
                }
            }
        }
    }

    void join(std::vector<StateId>& path) {
        if (!forward()) {
            std::ranges::reverse(path);
        }
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            graph_.set(path[index], StateGraph::turnInto(path[index], path[index + 1]), true);
        }
    }

    const DecoyStyle& style_;
    Random& random_;
    const Control& control_;
    StateGraph graph_;
    StateGraph fullGraph_;
    int longestWalk_;
    Direction direction_ = Direction::Backward;
    std::vector<int> distance_; ///< To the entrance when walking backward, and to the goal when walking forward.
    std::vector<Use> uses_;
    std::vector<StateId> route_;
    int moves_ = 0;
    std::vector<StateId> decoys_;
    std::vector<StateId> walk_;
    std::vector<StateId> best_;
    double effort_ = 0;
    std::size_t polls_ = 0;
    bool stopped_ = false;
};

} // namespace

Maze withDecoys(const Maze& maze, const DecoyStyle& style, Random& random, const Control& control) {
    DecoyBuilder builder(maze, style, random, control);
    return builder.build().addedTo(maze);
}

double deceptionOf(const Study& found) {
    const auto moves = static_cast<double>(found.route.size() - 1);
    const auto used = std::ranges::count_if(found.marks, [](Marks marks) { return marks.reachable; });
    return (found.forwardDecisions + found.backwardDecisions + 1.5 * found.wrongTurnCost.value_or(0)) / moves +
           0.2 * static_cast<double>(used) / found.size.cells() -
           0.05 * (found.forcedFromGoal + found.longestForcedRun / std::log2(moves + 1));
}

} // namespace pw::maze
