// A decoy is a walk through unused states between two that are in use. Those that lead into the route are laid first,
// and never bring any state nearer the entrance; those that lead out never bring any nearer the goal. So one distance
// is enough to tell that a decoy is safe, and it never has to be worked out again.
#include "core/maze/making/decoys.h"

#include "core/common/memory.h"
#include "core/maze/solving/distances.h"

#include <cmath>
#include <utility>

namespace pw::maze {
namespace {

enum class Direction : std::uint8_t { Forward, Backward };
/// A state is Taken when it is in use off the route, or has no way in.
enum class Use : std::uint8_t { Unused, Route, Taken };

class Weaver {
public:
    Weaver(const Maze& maze, const DecoyStyle& style, Random& random, const Control& control)
        : style_(style),
          random_(random),
          control_(control),
          lattice_(maze),
          roads_(Lattice::withEveryArrow(maze)),
          longestWalk_(random.between(3, 12)),
          distance_(floodFromEntrance(lattice_, control).moves) {
        reserveLarge(uses_, distance_.size());
        for (StateId id = 0; id < lattice_.states(); ++id) {
            const bool unused = !lattice_.atGoal(id) && lattice_.waysOn(id) == 0 && distance_[id] == kUnreached &&
                                roads_.waysIn(id) > 0 && lattice_.waysIn(id) == 0;
            uses_.push_back(unused ? Use::Unused : Use::Taken);
        }
        StateId id = std::ranges::min(lattice_.goalStates(), {}, [this](StateId end) { return distance_[end]; });
        route_.resize(control.stopped() ? 0 : distance_[id]);
        for (StateId& place : route_) {
            uses_[place = id] = Use::Route;
            lattice_.forEachWayIn(place, [&](StateId before) { id = distance_[before] < distance_[id] ? before : id; });
        }
        std::ranges::reverse(route_);
        moves_ = static_cast<int>(route_.size());
    }

    const Lattice& weave() {
        addWaysBackToStart();
        // The end of the route goes first, since only what is far from the entrance can lead into it.
        constexpr double kBackwardShare = 0.35;
        const double spentOnWaysBack = effort_;
        for (int done = 0; done + 1 < moves_ && goesOn(); ++done) {
            const StateId id = route_[moves_ - 1 - done];
            if (lattice_.waysIn(id) == 1 &&
                effort_ <= spentOnWaysBack + style_.effort * kBackwardShare * done / moves_) {
                addDecoy(id);
            }
        }
        direction_ = Direction::Forward;
        distance_ = floodFromGoal(lattice_, control_).moves;
        stopped_ = control_.stopped();
        // The start goes first, so that later wrong turns can join its long ways back.
        for (int round = 1; round <= 2; ++round) {
            const double spent = effort_;
            for (int done = 0; done + 1 < moves_ && goesOn(); ++done) {
                if (lattice_.waysOn(route_[done]) <= round &&
                    effort_ <= spent + (style_.effort - spent) * done / moves_) {
                    addDecoy(route_[done]);
                }
            }
        }
        for (std::size_t index = 0; index < decoys_.size() && goesOn(); ++index) {
            constexpr std::size_t kLookAhead = 4;
            prefetchAround(decoys_[std::min(index + kLookAhead, decoys_.size() - 1)]);
            if (random_.share() < style_.clutter) {
                addDecoy(decoys_[index]);
            }
        }
        direction_ = Direction::Backward;
        for (int index = moves_ - 1; style_.holes && index > 0 && goesOn(); --index) {
            if (lattice_.waysIn(route_[index]) == 1) {
                addLure(route_[index]);
            }
        }
        return lattice_;
    }

private:
    bool goesOn() {
        stopped_ = stopped_ || (polls_++ % kPollInterval == 0 && control_.stopped());
        return !stopped_;
    }

    /// Long decoys that end near the entrance. Wrong turns may join them later, but nothing may leave them.
    void addWaysBackToStart() {
        constexpr int kLongest = 200;
        const int usualWalk = std::exchange(longestWalk_, std::min(moves_ / 2, kLongest));
        const int count = random_.between(1, 1 + moves_ / 10);
        for (int done = 0; done < count && effort_ <= style_.effort / 5 && goesOn(); ++done) {
            addDecoy(route_[random_.below(1 + moves_ / 8)]);
        }
        for (const StateId id : decoys_) {
            distance_[id] = kUnreached;
        }
        longestWalk_ = usualWalk;
    }

    bool forward() const { return direction_ == Direction::Forward; }
    bool onRoute(StateId id) const { return uses_[id] == Use::Route; }

    template <typename Visit>
    void forEachNeighbour(StateId id, Visit visit) const {
        forward() ? roads_.forEachWayOn(id, visit) : roads_.forEachWayIn(id, visit);
    }

    /// A large maze does not fit in the cache, and its decoys lie all over it.
    void prefetchAround(StateId id) const {
        roads_.forEachWayOn(id, [this](StateId next) {
            __builtin_prefetch(&distance_[next]);
            __builtin_prefetch(&uses_[next]);
        });
    }

    /// Takes one more unused state, at random.
    bool extendWalk() {
        std::array<StateId, kTurns.size()> choices{};
        int count = 0;
        forEachNeighbour(walk_.back(), [&](StateId next) {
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

    /// 0 for a decoy that is not safe, or is there already.
    double worthOf(StateId start, int between, StateId end) const {
        const int cost = costOf(start, between, end);
        const auto [from, to] = forward() ? std::pair(start, end) : std::pair(end, start);
        if (distance_[end] == kUnreached || cost < (onRoute(start) ? 1 : 0) ||
            (between == 0 && lattice_.allows(from, Lattice::turnInto(from, to)))) {
            return 0;
        }
        const bool decidesAtEnd = onRoute(end) && (forward() ? lattice_.waysIn(end) : lattice_.waysOn(end)) == 1;
        // Unused states are scarce along the route, and free for the taking away from it.
        return 1 + (decidesAtEnd ? 0.5 : 0) + 8.0 * cost / moves_ +
               (!onRoute(start) ? between
                : forward()     ? 0.1 * between
                                : -0.05 * between);
    }

    /// Walks away from a state a few times, and lays the best decoy that any beginning of those walks makes.
    void addDecoy(StateId start) {
        double bestWorth = 0;
        for (int walks = onRoute(start) ? 3 : 1; walks > 0; --walks) {
            walk_.assign(1, start);
            std::ptrdiff_t bestLength = 0;
            StateId bestEnd = 0;
            do {
                forEachNeighbour(walk_.back(), [&](StateId end) {
                    if (const double worth = worthOf(start, static_cast<int>(walk_.size()) - 1, end);
                        worth > bestWorth) {
                        bestWorth = worth;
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
        if (bestWorth > 0) {
            layBest();
        }
    }

    void layBest() {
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

    void addLure(StateId target) {
        walk_ = {target};
        while (std::ssize(walk_) <= longestWalk_ && extendWalk()) {
        }
        join(walk_);
    }

    void join(std::vector<StateId>& path) {
        if (!forward()) {
            std::ranges::reverse(path);
        }
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            lattice_.set(path[index], Lattice::turnInto(path[index], path[index + 1]), true);
        }
    }

    const DecoyStyle& style_;
    Random& random_;
    const Control& control_;
    Lattice lattice_;
    Lattice roads_;
    int longestWalk_;
    Direction direction_ = Direction::Backward;
    std::vector<int> distance_; ///< To where walks head: the entrance when backward, and the goal when forward.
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
    Weaver weaver(maze, style, random, control);
    return weaver.weave().addedTo(maze);
}

double deceptionOf(const Study& found) {
    const auto moves = static_cast<double>(found.route.size() - 1);
    const auto used = std::ranges::count_if(found.marks, [](Marks marks) { return marks.reachable; });
    return (found.forwardDecisions + found.backwardDecisions + 1.5 * found.wrongTurnCost.value_or(0)) / moves +
           0.2 * static_cast<double>(used) / found.size.cells() -
           0.05 * (found.forcedFromGoal + found.longestForcedRun / std::log2(moves + 1));
}

} // namespace pw::maze
