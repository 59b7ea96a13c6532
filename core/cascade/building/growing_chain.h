// A chain under construction. It grows backwards: each match put in breaks the one before, and so vanishes first.
#pragma once

#include "core/cascade/building/attempt.h"
#include "core/cascade/building/route.h"
#include "core/cascade/running/matcher.h"

namespace pw::cascade::detail {

struct Match {
    Placement placement;
    Block color = kEmpty;
    Front front; ///< Once it is in.
};

/// The newest match is always the only one in the stacks.
class GrowingChain {
public:
    /// Begins with the attempt's leftovers alone.
    GrowingChain(const Field& field, const Attempt& attempt, Random& random);

    Rules rules() const { return rules_; }
    const Stacks& stacks() const { return stacks_; }
    const Route& route() const { return route_; }
    Route& route() { return route_; }
    Front front() const { return matches_.empty() ? route_.start() : matches_.back().front; }
    /// Oldest first, which is the last to vanish.
    const std::vector<Match>& matches() const { return matches_; }
    int length() const { return static_cast<int>(matches_.size()); }
    Work work() const { return work_; }

    /// Adds a match of some colour, if one can be the only match there. The stacks must have room and support for it.
    bool tryAdd(Placement placement, Random& random);
    /// Puts back a match that was taken out.
    void redo(const Match& match);
    /// Takes out all but the oldest `length` matches.
    void rewind(int length);
    /// Keeps the oldest `length` matches, and puts back those that once followed them.
    void replace(int length, std::span<const Match> matches);

private:
    void addLeftover(int column, Random& random);
    void insert(Placement placement, Block block);
    void erase(Placement placement);
    void paint(Placement placement, Block block);
    bool matchesAround(Placement placement);
    std::optional<Block> colorFor(Placement placement, Random& random);

    Rules rules_;
    std::string_view colors_;
    Route route_;
    Stacks stacks_;
    Matcher matcher_;
    std::vector<Match> matches_;
    Work work_ = 0;
};

} // namespace pw::cascade::detail
