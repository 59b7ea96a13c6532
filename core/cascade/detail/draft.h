// A chain under construction. It grows backwards: each match put in breaks the one before, and so vanishes first.
#pragma once

#include "core/cascade/detail/figure.h"
#include "core/cascade/detail/matcher.h"

namespace pw::cascade::detail {

struct Match {
    Placement placement;
    Block color = kEmpty;
};

/// The newest match is always the only one in the stacks.
class Draft {
public:
    /// Blocks take their colours from `colors`.
    Draft(const Field& field, std::string_view colors);

    const Stacks& stacks() const { return stacks_; }
    /// Oldest first, which is the last to vanish.
    const std::vector<Match>& matches() const { return matches_; }
    int length() const { return static_cast<int>(matches_.size()); }

    /// Before the first match, adds a block that will stay to the end, unless every colour would make a match.
    void addLeftover(int column, Random& random);
    /// Adds a match of some colour, if one can be the only match there. The stacks must have room and support for it.
    bool tryAdd(Placement placement, Random& random);
    /// Puts back a match that was undone.
    void redo(Match match);
    void undo();

private:
    void insert(Placement placement, Block block);
    void erase(Placement placement);
    void paint(Placement placement, Block block);
    bool matchesAround(Placement placement);
    std::optional<Block> colorFor(Placement placement, Random& random);

    Rules rules_;
    std::string_view colors_;
    Stacks stacks_;
    Matcher matcher_;
    std::vector<Match> matches_;
};

} // namespace pw::cascade::detail
