#include "core/cascade/building/lid.h"

#include "core/cascade/building/colors.h"

namespace pw::cascade {
namespace {

constexpr int kMaxRecolorsPerFault = 300;
constexpr int kMaxSweeps = 20;
/// One recolouring in this many is kept although it adds faults, to escape local minima.
constexpr int kAcceptWorseOneIn = 30;

/// Only the layer next to the chain is hard to colour. It starts as vertical stripes, and is repaired by recolouring.
class Lid {
public:
    Lid(const Stacks& chain, const Field& field, Random& random, Work& work)
        : chain_(chain), field_(field), random_(random), work_(work) {
        const Size size = chain.size();
        for (int column = 0; column < size.columns; ++column) {
            int top = 0;
            for (int near = std::max(0, column - reach_); near < std::min(size.columns, column + reach_ + 1); ++near) {
                top = std::max(top, chain.height(near) + reach_);
            }
            addStripe(column, top + reach_ > size.rows ? size.rows : top);
        }
    }

    /// Returns a column that could not be repaired, if there is one.
    std::optional<int> repair(Work budget) {
        std::optional<int> lastFault;
        for (int sweep = 0; sweep == 0 || (lastFault && sweep < kMaxSweeps); ++sweep) {
            lastFault.reset();
            for (int column = 0; column < stacks_.size().columns; ++column) {
                for (Spot spot{column, chain_.height(column)}; inLid(spot); ++spot.level) {
                    for (int recolors = 0; faulty(spot); ++recolors) {
                        if (recolors == kMaxRecolorsPerFault || work_ > budget) {
                            return column;
                        }
                        tryRecolorNear(spot);
                        lastFault = column;
                    }
                }
            }
        }
        return lastFault;
    }

    /// Extends each column's top colour to the top of the grid.
    Stacks finish() {
        for (int column = 0; column < stacks_.size().columns; ++column) {
            const Spot above{column, stacks_.height(column)};
            stacks_.insert(above, stacks_.size().rows - above.level, stacks_.at(above - kUp));
        }
        return std::move(stacks_);
    }

private:
    bool inChain(Spot spot) const { return spot.level < chain_.height(spot.column); }

    bool inLid(Spot spot) const {
        return spot.column >= 0 && spot.column < stacks_.size().columns && !inChain(spot) &&
               spot.level < stacks_.height(spot.column);
    }

    /// Whether a block of the lid is in no match, or in one with a block of the chain.
    bool faulty(Spot spot) {
        const std::span<const Spot> match = matcher_.matchAt(stacks_, spot);
        work_ += 4 + 2 * std::ssize(match);
        return match.empty() || std::ranges::any_of(match, [this](Spot member) { return inChain(member); });
    }

    void addStripe(int column, int top) {
        const Spot base{column, chain_.height(column)};
        const Block below = stacks_.visibleAt(base - kUp);
        const Block beside = stacks_.visibleAt({column - 1, top - 1});
        const auto apart = [&](Block color) { return color != below && (color != beside || colors_.size() == 2); };
        stacks_.insert(base, top - base.level, *anyColor(colors_, random_, apart));
    }

    int faultsAround(Spot centre) {
        int faults = 0;
        for (int column = centre.column - reach_; column <= centre.column + reach_; ++column) {
            for (int level = centre.level - reach_; level <= centre.level + reach_; ++level) {
                faults += inLid({column, level}) && faulty({column, level}) ? 1 : 0;
            }
        }
        return faults;
    }

    /// Recolours a short run of blocks, and undoes that if it adds faults.
    void tryRecolorNear(Spot fault) {
        const int before = faultsAround(fault);
        const Spot step = random_.pick(kSides);
        const Block color = random_.pick(colors_);
        std::vector<std::pair<Spot, Block>> painted;
        Spot spot = fault + Spot{random_.between(-1, 1), random_.between(-1, 1)};
        for (int length = random_.between(1, reach_ + 1); length > 0 && inLid(spot); --length, spot = spot + step) {
            painted.emplace_back(spot, stacks_.at(spot));
            stacks_.set(spot, color);
        }
        if (!painted.empty() && faultsAround(fault) > before + (random_.below(kAcceptWorseOneIn) == 0 ? reach_ : 0)) {
            for (const auto& [changed, oldColor] : painted) {
                stacks_.set(changed, oldColor);
            }
        }
    }

    const Stacks& chain_;
    const Field& field_;
    Random& random_;
    Work& work_;
    Stacks stacks_ = chain_;
    Matcher matcher_{field_.rules, chain_};
    std::string_view colors_ = field_.palette();
    int reach_ = field_.rules.matchSize;
};

/// The first step after `step` that changes `column` (counted from 0) or a neighbour of it.
int nextStepNear(const Chain& chain, int column, int step) {
    int next = kNever;
    for (int near = std::max(1, column); near <= std::min(chain.start.size().columns, column + 2); ++near) {
        for (const int clearing : chain.clearingStep.column(near)) {
            next = clearing > step ? std::min(next, clearing) : next;
        }
    }
    return next;
}

} // namespace

int lidRowsFor(const Field& field) {
    const int matchSize = field.rules.matchSize;
    const int rows = field.rules.shape == Shape::Line ? matchSize : 2;
    const bool fits = field.rules.shape != Shape::Square && field.hidden() == 0 && field.size.rows > rows + matchSize;
    return fits && field.palette().size() > 1 ? rows : 0;
}

FilledGrid fillWithLid(const Field& field, const Stacks& stacks, Work budget, Random& random) {
    const Chain chain = replayOf(field, stacks.blocks());
    const Work replayWork = 20 * field.size.cells();
    Work work = 0;
    for (int lost = 0; lost < chain.length() && work <= budget;) {
        const Stacks rest = settled(field, chain.after(lost));
        work += 2 * field.size.cells();
        Lid lid(rest, field, random, work);
        const std::optional<int> stuck = lid.repair(budget);
        if (!stuck) {
            return {replayOf(field, lid.finish().blocks()), work + replayWork};
        }
        lost = nextStepNear(chain, *stuck, lost);
    }
    return {.work = work + replayWork};
}

} // namespace pw::cascade
