#include "core/cascade/walking/walk.h"

#include "core/cascade/building/beam.h"
#include "core/cascade/walking/walk_chain.h"

namespace pw::cascade {
namespace {

constexpr int kStepsPerBatch = 64;
constexpr int kStepsPerLateBatch = 12;
/// The lid seldom fits after the very last step, so a walk that ends early needs this many steps to choose from.
constexpr int kEndsTried = 48;
constexpr int kNoise = 115;

// After each dead end at the same length, the walk goes further back, widens its beam and tries deeper levels, until it
// is a few steps past that length.
constexpr int kStepsBackPerRetry = 6;
constexpr int kStepsPastDeadEnd = 4;
constexpr int kMaxWidth = 128;
constexpr int kNoisePerRetry = 120;
constexpr int kMaxRetries = 12;
/// When the retries fail, the cause may be the surface below, so the last pass or two are redone.
constexpr int kMaxRedoes = 16;

class Walk {
public:
    Walk(Stacks ground, const WalkPlan& plan, Random& random)
        : plan_(plan), random_(random), chain_(std::move(ground), plan, random) {}

    GrownChain run(const Control& control) {
        const int room = chain_.stacks().room();
        for (bool goOn = true; goOn && !pass().finished;) {
            const bool late = chain_.work() > plan_.budget || control.stopped();
            if (late && mayEndAfter(chain_.matches())) {
                break;
            }
            chain_.planner().expectEnd(late || redoes_ >= kMaxRedoes / 2);
            const int batchEnd = chain_.length() + (late ? kStepsPerLateBatch : kStepsPerBatch);
            if (extend(retries_ > 0 ? deadEnd_ + kStepsPastDeadEnd : batchEnd)) {
                retries_ = 0;
                redoes_ = pass().goal > failedGoal_ + plan_.thickness ? 0 : redoes_;
                furthest_ = std::max(furthest_, chain_.length());
                control.report(static_cast<double>(furthest_ * plan_.rules.matchSize) / room);
            } else {
                goOn = backtrack();
            }
        }
        if (chain_.length() < std::ssize(chain_.longest()) && mayEndAfter(chain_.longest())) {
            chain_.restoreLongest();
        }
        // The lid fits everywhere except around the newest matches, so few of them have to go.
        while (plan_.lid && chain_.length() > 0 && !plan_.lid->fits(chain_.stacks())) {
            chain_.rewind(pass().fitsLid ? chain_.length() - 1 : 0);
        }
        GrownChain walked{chain_.stacks(), chain_.length(), chain_.work()};
        if (plan_.lid) {
            plan_.lid->cover(walked.stacks);
        }
        return walked;
    }

private:
    const Pass& pass() const { return chain_.progress(); }

    bool mayEndAfter(const std::vector<WalkChain::Match>& matches) const {
        return !plan_.lid ||
               (std::ssize(matches) >= kEndsTried && matches[matches.size() - kEndsTried].progress.previousFitsLid);
    }

    /// Not when the walk is nearly done, or has only begun.
    bool mayRedoPasses() const {
        const bool nearTop = pass().goal + 2 * plan_.thickness + plan_.rules.matchSize >= chain_.stacks().visible();
        return plan_.thickness > 0 && redoes_ < kMaxRedoes && std::ssize(chain_.longest()) >= kStepsPerBatch &&
               !(nearTop && mayEndAfter(chain_.matches()));
    }

    /// Removes the steps that led to a dead end. Returns false when that has been tried often enough.
    bool backtrack() {
        chain_.saveIfLongest();
        deadEnd_ = retries_ == 0 ? chain_.length() : std::max(deadEnd_, chain_.length());
        if (plan_.thickness == 0 && deadEnd_ < kStepsPerBatch) {
            return false; // The beam has already covered the whole chain.
        }
        if (++retries_ <= kMaxRetries) {
            chain_.rewind(std::max(0, deadEnd_ - kStepsBackPerRetry * retries_));
            return true;
        }
        if (!mayRedoPasses()) {
            return false;
        }
        failedGoal_ = std::max(failedGoal_, pass().goal);
        ++redoes_;
        retries_ = 0;
        const int goal = pass().goal - plan_.thickness * (1 + redoes_ % 2);
        chain_.rewind(chain_.lengthWhile([goal](const Pass& earlier) { return earlier.goal < goal; }));
        return true;
    }

    /// Returns whether the chain reached `length` or the end of the last pass.
    bool extend(int length) {
        const int width = std::min(plan_.width << retries_, std::max(plan_.width, kMaxWidth));
        beam_.extend(length, width, [this](Cost parentCost, int children) {
            if (!pass().finished) {
                offerChildren(parentCost, children);
            }
            return !pass().finished;
        });
        return chain_.length() == length || pass().finished;
    }

    /// Offers the cheapest valid candidates, while they are cheap enough for the beam to keep.
    void offerChildren(Cost parentCost, int children) {
        chain_.listCandidates(1 + (retries_ + 1) / 2, beam_.costLimit() - parentCost, candidates_);
        const int noise = kNoise + kNoisePerRetry * retries_;
        std::uint64_t randomBits = random_.next();
        for (Candidate& candidate : candidates_) {
            randomBits = randomBits * 6364136223846793005 + 1; // Much faster than drawing each from `random_`.
            candidate.cost += static_cast<int>(randomBits >> 56) * noise / 256;
        }
        while (children > 0 && !candidates_.empty()) {
            const auto [placement, cost] = takeCheapest(candidates_);
            if (parentCost + cost >= beam_.costLimit()) {
                return;
            }
            if (const std::optional<WalkChain::Match> match = chain_.matchFor(placement)) {
                beam_.offer(*match, parentCost + cost);
                --children;
            }
        }
    }

    const WalkPlan& plan_;
    Random& random_;
    WalkChain chain_;
    Beam<WalkChain> beam_{chain_};
    std::vector<Candidate> candidates_;
    int furthest_ = 0;
    int deadEnd_ = 0;    ///< The greatest length reached before the latest retries.
    int retries_ = 0;    ///< In a row, without passing `deadEnd_`.
    int failedGoal_ = 0; ///< The goal of the highest pass that had to be redone.
    int redoes_ = 0;     ///< In a row, without getting well above `failedGoal_`.
};

} // namespace

GrownChain walk(Stacks ground, const WalkPlan& plan, Random& random, const Control& control) {
    return Walk(std::move(ground), plan, random).run(control);
}

} // namespace pw::cascade
