#include "core/cascade/building/search.h"

#include "core/cascade/building/beam.h"

namespace pw::cascade::detail {
namespace {

constexpr int kStretch = 16;

// Each retry of a stretch begins further back and with more noise, and every second one doubles the beam.
constexpr int kMostRetries = 8;
constexpr int kStepsBackPerRetry = 3;
constexpr int kNoisePerRetry = 128;

// When retries fail, a setback takes out at least kSetback steps for good, and more each time in the same place.
constexpr int kSetback = 24;
constexpr int kSetbackGrowth = 8;
constexpr int kMostSetbacksOverWaste = 8;
constexpr int kMostSetbacksInABand = 12;
constexpr int kMostSetbacks = 40;

class Search {
public:
    Search(const Field& field, const Attempt& attempt, Random& random, const Control& control)
        : attempt_(attempt),
          random_(random),
          control_(control),
          chain_(field, attempt, random),
          room_(chain_.stacks().room()),
          beam_(chain_, attempt, random) {}

    Found run() {
        for (bool hopeful = true; hopeful && chain_.length() < reachable() && mayGoOn();) {
            chain_.route().allowEarlyTurns(setbacksHere() > 0);
            const int harmlessWaste = room_ - reachable() * chain_.rules().matchSize;
            hopeful = addStretch(harmlessWaste) || fallBack(troubleAt(harmlessWaste));
            furthest_ = std::max(furthest_, chain_.length());
            control_.report(static_cast<double>(furthest_) / attempt_.goal);
        }
        if (chain_.length() < std::ssize(longest_) && chain_.stacks().room() > 0) {
            chain_.replace(shared_, std::span(longest_).subspan(shared_));
        }
        return {chain_.stacks(), chain_.length(), beam_.work()};
    }

private:
    int waste() const { return chain_.front().waste(); }
    int reachable() const { return std::min(attempt_.goal, (room_ - waste()) / chain_.rules().matchSize); }
    int setbacksHere() const { return chain_.length() <= hardPlace_ + kStretch ? setbacks_ : 0; }

    /// The part of the budget that the chain has earned so far: some in advance, and the rest step by step.
    Work earned() const {
        return attempt_.budget / 6 + attempt_.budget * 5 / 6 * furthest_ / std::max({1, furthest_, reachable()});
    }

    /// A chain that must fill every cell is lost unless it is finished, so it gives up as soon as it is too slow for
    /// that.
    bool mayGoOn() const {
        return beam_.work() < (attempt_.fillsEveryCell ? earned() : attempt_.budget) && !control_.stopped();
    }

    /// Waste is fought only with work that the rest of the grid can spare.
    bool aheadOfBudget() const { return beam_.work() < earned() * (attempt_.fillsEveryCell ? 3 : 6) / 8; }

    /// Where the chain died, or first lost a step to waste.
    int troubleAt(int harmlessWaste) const {
        int length = chain_.length();
        while (length > 0 && chain_.matches()[length - 1].front.waste() > harmlessWaste) {
            --length;
        }
        return length;
    }

    /// Returns false if the chain died, or lost a step to waste that is still worth fighting.
    bool addStretch(int harmlessWaste) {
        const int end = std::min(chain_.length() + kStretch, reachable());
        const auto alive = [&] { return chain_.length() >= std::min(end, reachable()); };
        const auto acceptable = [&] { return alive() && (waste() <= harmlessWaste || !aheadOfBudget()); };
        beam_.extend(end, 1, attempt_.extraNoise, control_);
        for (int retries = 1; retries <= kMostRetries && !acceptable() && mayGoOn(); ++retries) {
            const int back = kStepsBackPerRetry * retries;
            const int from = std::max(0, troubleAt(harmlessWaste) - random_.between(back / 2, back));
            retry(from, end, 4 << (retries / 2), attempt_.extraNoise + kNoisePerRetry * retries);
            if (from == 0) {
                break;
            }
        }
        return acceptable() ||
               (alive() && (setbacksHere() >= kMostSetbacksOverWaste || troubleAt(harmlessWaste) <= kSetback));
    }

    void rewind(int length) {
        chain_.rewind(length);
        shared_ = std::min(shared_, length);
    }

    /// Searches again from an earlier length, and keeps the better chain.
    void retry(int from, int end, int width, int extraNoise) {
        const auto merit = [this] { return std::tuple(chain_.stacks().room() == 0, chain_.length(), -waste()); };
        const auto oldMerit = merit();
        const std::vector<Match> oldMatches(chain_.matches().begin() + from, chain_.matches().end());
        rewind(from);
        beam_.extend(end, width, extraNoise, control_);
        if (merit() < oldMerit) {
            chain_.replace(from, oldMatches);
        }
    }

    /// Gives up the steps that led into trouble. Returns false when a new attempt would do as well.
    bool fallBack(int trouble) {
        if (chain_.length() > std::ssize(longest_)) {
            longest_.resize(shared_);
            longest_.insert(longest_.end(), chain_.matches().begin() + shared_, chain_.matches().end());
            shared_ = chain_.length();
        }
        setbacks_ = trouble > hardPlace_ ? 1 : setbacks_ + 1;
        hardPlace_ = std::max(hardPlace_, chain_.length());
        int length = trouble - kSetback - random_.below(kSetbackGrowth * setbacks_);
        if (const int band = chain_.front().band; setbacks_ > kMostSetbacksInABand && band > 1) {
            // The fault may lie in the ground, so the band that laid it is done again.
            const auto earlier = [band](const Match& match) { return match.front.band < band - 1; };
            length =
                static_cast<int>(std::ranges::partition_point(chain_.matches(), earlier) - chain_.matches().begin());
            hardPlace_ = 0;
        }
        if (length <= 0 || setbacks_ > kMostSetbacks || !mayGoOn()) {
            return false;
        }
        rewind(length);
        return true;
    }

    const Attempt& attempt_;
    Random& random_;
    const Control& control_;
    GrowingChain chain_;
    int room_; ///< The cells that the leftovers leave for matches.
    Beam beam_;
    std::vector<Match> longest_; ///< Of the chains that were given up.
    int shared_ = 0;             ///< How many of its matches are still in the chain.
    int furthest_ = 0;
    int hardPlace_ = 0; ///< The furthest that a chain got before the latest setbacks.
    int setbacks_ = 0;  ///< In a row, without getting beyond it.
};

} // namespace

Found search(const Field& field, const Attempt& attempt, Random& random, const Control& control) {
    Field underLid = field;
    underLid.size.rows -= attempt.lidRows;
    return Search(underLid, attempt, random, control).run();
}

} // namespace pw::cascade::detail
