// Finds some solution to a puzzle that is too long to search whole: each step keeps only its most promising positions.
#include "core/common/parallel.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/promise.h"
#include "core/nazo/solving/search.h"

#include <algorithm>

namespace pw::nazo {
namespace {

constexpr int kMostExhaustivePairs = 10;
constexpr std::size_t kFirstWidth = 100;
constexpr std::size_t kWidest = 60'000;
constexpr std::size_t kPassesAtEachWidth = 4;
/// In positions that are rated: under a minute on two cores.
constexpr Count kBeamBudget = 60'000'000;

struct PassResult {
    Solution solution;
    Count rated = 0;
};

/// It is large, so keep it off the stack.
class BeamPass {
public:
    BeamPass(const Nazo& nazo, std::size_t width, std::uint64_t seed) : nazo_(nazo), width_(width), random_(seed) {
        generator_.setPuzzle(nazo);
    }

    PassResult run(const std::vector<Branch>& starts, const Control& control) {
        for (const Branch& start : starts) {
            if (!start.position) {
                return {{Status::Solved, start.line}};
            }
            nodes_.push_back({*start.position, 0, static_cast<int>(nodes_.size())});
        }
        while (!nodes_.empty()) {
            keepLinks();
            std::vector<Node> parents = std::exchange(nodes_, {});
            TranspositionTable seen(static_cast<int>(std::bit_width(parents.size() * kMaxPlacements)) + 1);
            threshold_ = -std::numeric_limits<double>::max();
            for (int index = 0; index < std::ssize(parents); ++index) {
                if (index % 256 == 0 && control.stopped()) {
                    return {{}, rated_};
                }
                generator_.expand(parents[index].position, children_);
                if (children_.wins != 0) {
                    return {{Status::Solved, lineTo(index, std::countr_zero(children_.wins), starts)}, rated_};
                }
                addChildren(index, seen);
            }
            narrow();
        }
        return {{dropped_ ? Status::Stopped : Status::Unsolvable}, rated_};
    }

private:
    struct Node {
        Position position;
        double promise = 0;
        int parent = 0; ///< In the step before or, at first, among the starts.
    };
    struct Trace {
        int parent = 0;
        std::uint8_t move = 0;
    };

    void keepLinks() {
        firstStep_ = traces_.empty() ? nodes_.front().position.step : firstStep_;
        std::ranges::transform(nodes_, std::back_inserter(traces_.emplace_back()),
                               [](const Node& node) { return Trace{node.parent, node.position.move}; });
    }

    void addChildren(int parent, TranspositionTable& seen) {
        for (const Position& child : children_.positions()) {
            if (const Fingerprint key = fingerprintOf(child); !seen.find(key)) {
                seen.store(key, 0);
                ++rated_;
                if (const double promise = rater_.rate(child, weights_) + weights_.noise * random_.fraction();
                    promise > threshold_) {
                    nodes_.push_back({child, promise, parent});
                }
            }
        }
        if (nodes_.size() >= 2 * width_) {
            narrow();
        }
    }

    void narrow() {
        if (nodes_.size() > width_) {
            const auto last = nodes_.begin() + static_cast<std::ptrdiff_t>(width_);
            std::ranges::nth_element(nodes_, last, std::greater(), &Node::promise);
            threshold_ = last->promise;
            nodes_.resize(width_);
            dropped_ = true;
        }
    }

    Line lineTo(int index, int move, const std::vector<Branch>& starts) const {
        Line line;
        for (int level = static_cast<int>(traces_.size()) - 1; level >= 0; --level) {
            if (generator_.isPair(firstStep_ + level)) {
                line.push_back(placementOf(move));
            }
            move = traces_[level][index].move;
            index = traces_[level][index].parent;
        }
        line.insert(line.end(), starts[index].line.begin(), starts[index].line.end());
        std::ranges::reverse(line);
        return line;
    }

    const Nazo& nazo_;
    std::size_t width_;
    Random random_;
    PromiseWeights weights_{random_};
    MoveGenerator generator_{nazo_.goal, availableKernels().front()};
    PromiseRater rater_{nazo_.goal, generator_};
    Children children_;
    std::vector<Node> nodes_;
    std::vector<std::vector<Trace>> traces_; ///< For each step.
    int firstStep_ = 0;
    double threshold_ = 0;
    bool dropped_ = false;
    Count rated_ = 0;
};

} // namespace

Solution solveAny(const Nazo& nazo, const State& state, const Control& control) {
    const auto isPair = [](const Step& step) { return std::holds_alternative<Pair>(step); };
    if (std::count_if(nazo.steps.begin() + state.step, nazo.steps.end(), isPair) <= kMostExhaustivePairs) {
        return solveFrom(nazo, state, control);
    }
    TranspositionTable unused(tableBitsFor({}, 0));
    const std::vector<Branch> starts = SearchPool(nazo.goal).withSearch([&](Search& search) {
        search.begin(nazo, unused, control);
        return search.branchesOf(state);
    });
    constexpr std::size_t kMostPasses = 1000;
    constexpr int kMostThreads = 8; // Each holds a beam of its own.
    Solution found;
    Count rated = 0;
    forEachInOrder(
        kMostPasses, control.quiet().withThreads(std::min(control.threads(), kMostThreads)),
        [&](std::size_t pass, const Control& own) {
            const std::size_t width =
                std::min(kWidest, kFirstWidth << std::min<std::size_t>(pass / kPassesAtEachWidth, 16));
            return std::make_unique<BeamPass>(nazo, width, pass)->run(starts, own);
        },
        [&](std::size_t /*pass*/, const PassResult& result) {
            found = result.solution;
            rated += result.rated;
            control.report(std::min(1.0, static_cast<double>(rated) / kBeamBudget));
            return found.status == Status::Stopped && rated < kBeamBudget && !control.stopped();
        });
    return found;
}

} // namespace pw::nazo
