// Adds links to the front of a grid at rest, one at a time: each buries the last trigger, and leaves a new one open.
#include "core/cascade/making/designing.h"
#include "core/cascade/making/triggers.h"
#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/random.h"

namespace pw::cascade {
namespace {

constexpr int kTriesForALink = 3000;
constexpr Work kExtendingBudget = 60'000'000;

class Extender {
public:
    Extender(const Field& field, std::uint64_t seed) : field_(field), random_(seed) {}

    Completion run(int links, const Control& control) {
        if (finder_.hasInitialMatch()) {
            throw Error(msg("the chain starts by itself; take its trigger off, so that links can be added before it"));
        }
        field_.blocks = stacks().blocks();
        const Trigger none{{field_.size.columns / 2, 0}};
        std::vector<Stage> stages{{0, bestTrigger(field_, control.quiet()).trigger.value_or(none)}};
        std::size_t most = 0;
        for (; std::ssize(stages) <= links && work() < kExtendingBudget && !control.stopped();
             most = std::max(most, stages.size() - 1)) {
            if (const std::optional<Trigger> next = addLink(stages.back().trigger)) {
                stages.push_back({added_.size(), *next});
            } else {
                stages.resize(std::max<std::ptrdiff_t>(1, std::ssize(stages) - random_.between(1, 4)));
                takeBackTo(stages.back().blocks);
            }
            control.report(static_cast<double>(most) / links);
        }
        if (std::ssize(stages) <= links) {
            return control.stopped()
                       ? Completion()
                       : throw Error(msgPlural("found room for only {0} more link, not {1}",
                                               "found room for only {0} more links, not {1}", most, links));
        }
        Completion completion{.outcome = msgPlural("a chain of {0} step, set off by {1}",
                                                   "a chain of {0} steps, set off by {1}", stages.back().trigger.steps,
                                                   toText(stages.back().trigger, field_.rules))};
        for (const Spot spot : added_) {
            completion.added.push_back(stacks().cellOf(spot));
        }
        field_.blocks = stacks().blocks();
        completion.position = AnyValue::of(field_);
        return completion;
    }

private:
    struct Stage {
        std::size_t blocks = 0; ///< Added so far.
        Trigger trigger;
    };

    Stacks& stacks() { return finder_.stacks(); }
    Work work() const { return finder_.work() + tries_ * 20; }

    /// False if it does not fit, or would match.
    bool push(int column, Block color) {
        if (column < 0 || column >= field_.size.columns || stacks().height(column) == field_.size.rows) {
            return false;
        }
        added_.push_back({column, stacks().height(column)});
        stacks().push(column, color);
        return !finder_.inMatch(added_.back());
    }

    void takeBackTo(std::size_t blocks) {
        for (; added_.size() > blocks; added_.pop_back()) {
            stacks().erase(added_.back(), 1);
        }
    }

    /// Most of a match at the old trigger, with that trigger's blocks on top. Other blocks may raise the columns beside
    /// it.
    bool pushProposal(const Trigger& old, Block color, int fillers) {
        const int column = old.lowest.column;
        const auto near = [&](int reach) { return column + random_.between(-reach, reach); };
        bool good = true;
        for (; fillers > 0 && good; --fillers) {
            good = push(near(2), random_.pick(colors_));
        }
        for (int block = 1; block < field_.rules.matchSize && good; ++block) {
            good = push(block == 1 && random_.below(4) > 0 ? column : near(random_.between(0, 2)), color);
        }
        for (int block = 0; block < old.blocks && good; ++block) {
            good = push(random_.below(4) > 0 ? column : near(1), old.color);
        }
        return good;
    }

    std::optional<Trigger> addLink(const Trigger& old) {
        const std::size_t before = added_.size();
        for (int tries = 0; tries < kTriesForALink; ++tries, ++tries_) {
            const Block color = random_.pick(colors_);
            const bool pushed = pushProposal(old, color, random_.between(0, tries / (kTriesForALink / 8)));
            const int last = std::min(field_.size.columns - 1, old.lowest.column + 3);
            std::optional<Trigger> best;
            for (int column = std::max(0, old.lowest.column - 3); pushed && column <= last; ++column) {
                for (const Block drop : colors_) {
                    const std::optional<Trigger> found = finder_.trigger(column, drop);
                    best = found && (!best || found->merit() > best->merit()) ? found : best;
                }
            }
            if (best && best->steps == old.steps + 1) {
                return best;
            }
            takeBackTo(before);
        }
        return std::nullopt;
    }

    Field field_;
    Random random_;
    std::string colors_ = colorsOf(field_);
    TriggerFinder finder_{field_.rules, field_.blocks ? settled(field_) : Stacks(field_)};
    std::vector<Spot> added_;
    Work tries_ = 0;
};

} // namespace

Completion addLinks(const Field& field, int links, std::uint64_t seed, const Control& control) {
    return Extender(field, seed).run(links, control);
}

} // namespace pw::cascade
