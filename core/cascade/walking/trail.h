// The matches that a walk has put into the stacks, and those that could come next.
#pragma once

#include "core/cascade/running/matcher.h"
#include "core/cascade/walking/course.h"
#include "core/cascade/walking/walk.h"

namespace pw::cascade::detail {

struct Stride {
    Placement placement;
    Block color = kEmpty;
    Pass pass; ///< Once it is in.
};

struct Opportunity {
    Placement placement;
    int cost = 0;
};

class Trail {
public:
    Trail(Stacks ground, const WalkPlan& plan, Random& random);

    Course& course() { return course_; }
    const Stacks& stacks() const { return stacks_; }
    const std::vector<Stride>& strides() const { return strides_; }
    int length() const { return static_cast<int>(strides_.size()); }
    const Pass& pass() const { return strides_.empty() ? start_ : strides_.back().pass; }
    Work work() const { return work_; }

    /// The placements that have room and support, lift a block of the newest match, and cost less than `limit`.
    /// Each figure is offered at the highest few `levels`.
    void list(int levels, std::int64_t limit, std::vector<Opportunity>& opportunities);
    /// The stride, if the placement can be the only match in some colour. It must be one of those listed last.
    std::optional<Stride> attempt(Placement placement);
    void add(const Stride& stride);
    /// Takes out all but the oldest `length` strides.
    void rewind(int length);

private:
    void offer(Placement placement, int levels, std::int64_t limit, std::vector<Opportunity>& opportunities);
    std::uint64_t touched(Placement placement) const;
    bool mayHaveColor(Placement placement);
    void insert(Placement placement, Block block);
    void erase(Placement placement);
    bool inMatch(Spot spot);
    bool othersMatch(Placement placement);
    std::optional<Block> paintAlone(Placement placement, std::uint64_t neighbours);

    const WalkPlan& plan_;
    Random& random_;
    Stacks stacks_;
    Matcher matcher_;
    Course course_;
    Pass start_;
    std::vector<Figure> figures_;
    std::uint64_t palette_ = 0; ///< A bit for each colour.
    std::vector<Stride> strides_;
    std::vector<Spot> newest_; ///< The match that the listed placements are to break,
    std::vector<int> tops_;    ///< and its highest level in each column; -1 in the others.
    Work work_ = 0;
};

} // namespace pw::cascade::detail
