#include "core/chess/detail/rivals.h"

#include "core/chess/detail/formula.h"
#include "core/chess/detail/search.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr int kConflicts = 3000;

/// A rival makes some of the known captures, perhaps none, and then wins with one that is not among them.
class RivalSearch {
public:
    RivalSearch(const Layout& layout, const Moves& known, Budget& budget)
        : layout_(layout), known_(known), budget_(budget), search_(layout) {}

    Status from(const Position& position, Refuted& refuted) {
        if (!visited_.insert(position)) {
            return Status::Unsolvable;
        }
        if (!budget_.spend()) {
            return Status::Stopped;
        }
        Moves onward;
        for (const Move move : layout_.movesIn(position)) {
            if (std::ranges::find(known_, move) != known_.end()) {
                onward.push_back(move);
            } else if (!refuted.contains(move)) {
                const Status status = search_.first(layout_.after(position, move), budget_).status;
                if (status != Status::Unsolvable) {
                    return status;
                }
                refuted.add(move);
            }
        }
        for (const Move move : onward) {
            Refuted stillRefuted = refuted.after(layout_, move);
            if (const Status status = from(layout_.after(position, move), stillRefuted); status != Status::Unsolvable) {
                return status;
            }
        }
        return Status::Unsolvable;
    }

private:
    const Layout& layout_;
    const Moves& known_;
    Budget& budget_;
    Search search_;
    Index<Position> visited_;
};

} // namespace

Status findRival(const Layout& layout, const Moves& known, Budget& effort, const Control& control) {
    // Search gets about the time that SAT would take.
    const Work pieces = layout.start().pieces();
    const Work satWork = pieces * pieces * pieces * (layout.rules() == Rules::Melee ? 8 : 1) + 2000;
    Budget budget(satWork, control);
    Refuted refuted;
    const Status status = RivalSearch(layout, known, budget).from(layout.start(), refuted);
    effort.spend(budget.spent());
    if (status != Status::Stopped) {
        return status;
    }
    effort.spend(satWork);
    Formula formula(layout, layout.start(), 1, control);
    formula.exclude(known);
    return formula.solve({}, kConflicts).status;
}

} // namespace pw::chess::engine
