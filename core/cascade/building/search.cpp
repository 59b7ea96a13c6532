#include "core/cascade/building/search.h"

#include "core/cascade/building/band_chain.h"
#include "core/cascade/building/beam.h"

namespace pw::cascade {
namespace {

constexpr int kStepsPerBatch = 16;

constexpr int kCostPerExpectedWaste = 750;
constexpr int kCostPerSkippedCell = 800;
constexpr int kMaxFailedCandidates = 30;
/// Oversize matches waste cells and time, so they are tried only after narrower beams have failed.
constexpr int kWidthForOversize = 16;

// Each retry of a batch starts further back and with more noise, and every second one doubles the beam.
constexpr int kMaxRetries = 8;
constexpr int kStepsBackPerRetry = 3;
constexpr int kNoisePerRetry = 128;

// When the retries fail, a backtrack removes steps for good, and more each time it happens at the same length.
constexpr int kMinBacktrackSteps = 24;
constexpr int kBacktrackGrowth = 8;
constexpr int kMaxBacktracksForWaste = 8;
constexpr int kMaxBacktracksInBand = 12;
constexpr int kMaxBacktracks = 40;

class Search {
public:
    Search(const Field& field, const SearchPlan& plan, Random& random, const Control& control)
        : plan_(plan), random_(random), control_(control), chain_(field, plan.colors, plan.leftovers, random) {
        const Size visible{chain_.stacks().visible(), field.size.columns};
        polyominoes_ = polyominoesOf(field.rules, visible, random);
        smallestCount_ = polyominoes_.size();
        chain_.addWork(field.rules.shape == Shape::Group ? 200 << matchSize_ : 0); // For listing the polyominoes.
        if (plan.fillsEveryCell) {
            std::ranges::move(oversizePolyominoesOf(field.rules, visible, random), std::back_inserter(polyominoes_));
        }
    }

    GrownChain run() {
        for (bool goOn = true; goOn && chain_.length() < reachable() && withinBudget();) {
            chain_.bands().allowEarlyTurns(backtracksHere() > 0);
            const int harmlessWaste = room_ - reachable() * matchSize_;
            goOn = addBatch(harmlessWaste) || backtrack(lengthWithin(harmlessWaste));
            furthest_ = std::max(furthest_, chain_.length());
            control_.report(static_cast<double>(furthest_) / plan_.goal);
        }
        if (chain_.length() < std::ssize(chain_.longest()) && chain_.stacks().room() > 0) {
            chain_.restoreLongest();
        }
        return {chain_.stacks(), chain_.length(), chain_.work()};
    }

private:
    int waste() const { return chain_.progress().waste(); }
    int reachable() const { return std::min(plan_.goal, (room_ - waste()) / matchSize_); }
    int backtracksHere() const { return chain_.length() <= deadEnd_ + kStepsPerBatch ? backtracks_ : 0; }

    /// A sixth of the budget, plus the rest in proportion to the length reached.
    Work budgetSoFar() const {
        return plan_.budget / 6 + plan_.budget * 5 / 6 * furthest_ / std::max({1, furthest_, reachable()});
    }

    /// A chain that must fill every cell is useless unfinished, so that search ends as soon as it falls behind.
    bool withinBudget() const {
        return chain_.work() < (plan_.fillsEveryCell ? budgetSoFar() : plan_.budget) && !control_.stopped();
    }

    bool aheadOfBudget() const { return chain_.work() < budgetSoFar() * (plan_.fillsEveryCell ? 3 : 6) / 8; }

    /// The length of the longest prefix that wastes no more cells than this.
    int lengthWithin(int harmlessWaste) const {
        int length = chain_.length();
        while (length > 0 && chain_.matches()[length - 1].progress.waste() > harmlessWaste) {
            --length;
        }
        return length;
    }

    /// Returns false at a dead end, or if waste has cost a step and there is budget left to avoid that.
    bool addBatch(int harmlessWaste) {
        const int end = std::min(chain_.length() + kStepsPerBatch, reachable());
        const auto complete = [&] { return chain_.length() >= std::min(end, reachable()); };
        const auto acceptable = [&] { return complete() && (waste() <= harmlessWaste || !aheadOfBudget()); };
        extend(end, 1, plan_.extraNoise);
        for (int retries = 1; retries <= kMaxRetries && !acceptable() && withinBudget(); ++retries) {
            const int back = kStepsBackPerRetry * retries;
            const int from = std::max(0, lengthWithin(harmlessWaste) - random_.between(back / 2, back));
            retry(from, end, 4 << (retries / 2), plan_.extraNoise + kNoisePerRetry * retries);
            if (from == 0) {
                break;
            }
        }
        return acceptable() || (complete() && (backtracksHere() >= kMaxBacktracksForWaste ||
                                               lengthWithin(harmlessWaste) <= kMinBacktrackSteps));
    }

    /// Searches again from an earlier length, and keeps the better chain.
    void retry(int from, int end, int width, int extraNoise) {
        const auto merit = [this] { return std::tuple(chain_.stacks().room() == 0, chain_.length(), -waste()); };
        const auto oldMerit = merit();
        const std::vector oldMatches(chain_.matches().begin() + from, chain_.matches().end());
        chain_.rewind(from);
        extend(end, width, extraNoise);
        if (merit() < oldMerit) {
            chain_.replace(from, oldMatches);
        }
    }

    /// Rewinds to well before `failedAt`. Returns false when a new attempt would do as well.
    bool backtrack(int failedAt) {
        chain_.saveIfLongest();
        backtracks_ = failedAt > deadEnd_ ? 1 : backtracks_ + 1;
        deadEnd_ = std::max(deadEnd_, chain_.length());
        int length = failedAt - kMinBacktrackSteps - random_.below(kBacktrackGrowth * backtracks_);
        if (const int band = chain_.progress().band; backtracks_ > kMaxBacktracksInBand && band > 1) {
            // The cause may be the surface that the band below left, so that band is redone.
            length = chain_.lengthWhile([band](const BandProgress& progress) { return progress.band < band - 1; });
            deadEnd_ = 0;
        }
        if (length <= 0 || backtracks_ > kMaxBacktracks || !withinBudget()) {
            return false;
        }
        chain_.rewind(length);
        return true;
    }

    void extend(int length, int width, int extraNoise) {
        const auto used =
            std::span(polyominoes_).first(width < kWidthForOversize ? smallestCount_ : polyominoes_.size());
        beam_.extend(length, width, [&](Cost parentCost, int children) {
            chain_.listCandidates(used, extraNoise, random_, candidates_);
            chain_.addWork(50 + 12 * std::ssize(used) + 2 * std::ssize(candidates_));
            offerChildren(parentCost, children);
            return !control_.stopped();
        });
    }

    /// Offers the cheapest valid candidates, until `children` of them lose no cell.
    void offerChildren(Cost parentCost, int children) {
        const BandProgress before = chain_.progress();
        for (int tries = children + kMaxFailedCandidates; children > 0 && tries > 0 && !candidates_.empty(); --tries) {
            chain_.addWork(std::ssize(candidates_) / 4);
            const auto [placement, cost] = takeCheapest(candidates_);
            if (!chain_.tryPush(placement, random_)) {
                continue;
            }
            const std::optional<int> skipped = chain_.bands().skipped(before, chain_.progress(), chain_.stacks());
            if (skipped && planAllowsNewest(before)) {
                const int expectedWaste = chain_.bands().expectedWaste(chain_.progress(), chain_.stacks());
                const int penalty = kCostPerExpectedWaste * expectedWaste + kCostPerSkippedCell * *skipped;
                beam_.offer(chain_.matches().back(), parentCost * 5 / 8 + cost + penalty, waste()); // Old costs decay.
                children -= penalty == 0 && waste() == before.waste() ? 1 : 0;
            }
            chain_.rewind(chain_.length() - 1);
        }
    }

    bool planAllowsNewest(BandProgress before) const {
        // A lid's block in a well must differ from three neighbours, which takes four colours.
        const bool avoidsWells = plan_.lidRows > 0 && plan_.colors.size() == 3;
        if (avoidsWells && chain_.bands().leftWell(before, chain_.progress(), chain_.stacks())) {
            return false;
        }
        const int room = chain_.stacks().room();
        const bool fillable = chain_.progress().abandoned == 0 && (room == 0 || room >= matchSize_);
        return waste() <= room_ - (plan_.toBeat + 1) * matchSize_ && (fillable || !plan_.fillsEveryCell);
    }

    const SearchPlan& plan_;
    Random& random_;
    const Control& control_;
    BandChain chain_;
    int matchSize_ = chain_.rules().matchSize;
    Beam<BandChain> beam_{chain_};
    int room_ = chain_.stacks().room();  ///< The cells that are not leftovers.
    std::vector<Polyomino> polyominoes_; ///< The oversize ones come last.
    std::size_t smallestCount_ = 0;
    std::vector<Candidate> candidates_;
    int furthest_ = 0;
    int deadEnd_ = 0;    ///< The greatest length reached before the latest backtracks.
    int backtracks_ = 0; ///< In a row, without passing `deadEnd_`.
};

} // namespace

GrownChain search(const Field& field, const SearchPlan& plan, Random& random, const Control& control) {
    Field underLid = field;
    underLid.size.rows -= plan.lidRows;
    GrownChain found = Search(underLid, plan, random, control).run();
    if (plan.lidRows > 0) {
        found.stacks = settled(field, found.stacks.blocks().resized(field.size, kEmpty));
    }
    return found;
}

} // namespace pw::cascade
