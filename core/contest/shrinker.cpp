#include "core/contest/shrinker.h"

#include "core/common/parallel.h"
#include "core/contest/inputs.h"

#include <algorithm>
#include <mutex>

namespace pw::contest {
namespace {

class Shrinker {
public:
    Shrinker(FailingCase failingCase, const Judge& judge, Size largest, const Control& control,
             const std::function<void(const FailingCase&)>& onSmaller)
        : best_(std::move(failingCase)),
          contest_(contestOf(best_.input.puzzles.front().kind)),
          judge_(judge),
          largest_(largest),
          control_(control.quiet()),
          onSmaller_(onSmaller) {}

    FailingCase run() {
        for (int before = -1; before != steps_ && !control_.stopped();) {
            before = steps_;
            exhaust([this] { return plainerOrders(); });
            exhaust([this] { return fewerPuzzles(); });
            for (std::size_t index = 0; index < best_.input.puzzles.size(); ++index) {
                exhaust([this, index] { return withChanged(index, &Contest::smaller); });
            }
            exhaust([this] { return allSmaller(); });
            for (std::size_t index = 0; index < best_.input.puzzles.size() && before == steps_; ++index) {
                exhaust([this, index] { return withChanged(index, &Contest::rearranged); });
            }
        }
        return std::move(best_);
    }

private:
    std::vector<Input> plainerOrders() const {
        std::vector<Input> inputs{{best_.input.puzzles, 0}, {best_.input.puzzles, 1}};
        inputs.resize(std::min<std::uint64_t>(best_.input.order, inputs.size()));
        return inputs;
    }

    std::vector<Input> fewerPuzzles() const {
        std::vector<Input> inputs;
        for (const auto& [first, end] : halvings(static_cast<int>(best_.input.puzzles.size()))) {
            std::vector<Puzzle>& puzzles = inputs.emplace_back(best_.input).puzzles;
            puzzles.erase(puzzles.begin() + first, puzzles.begin() + end);
        }
        return inputs;
    }

    std::vector<Input> withChanged(std::size_t index,
                                   std::vector<Puzzle> (Contest::*changes)(const Puzzle&) const) const {
        const std::vector<Puzzle>& puzzles = best_.input.puzzles;
        const Weight weight = contest_.weightOf(puzzles[index]);
        std::vector<Input> inputs;
        for (Puzzle& puzzle : (contest_.*changes)(puzzles[index])) {
            // Two puzzles of one name would make the report hard to follow.
            const bool nameTaken =
                puzzle.name != puzzles[index].name && std::ranges::count(puzzles, puzzle.name, &Puzzle::name) > 0;
            if (!nameTaken && isValid(puzzle) && contest_.weightOf(puzzle) < weight) {
                inputs.emplace_back(best_.input).puzzles[index] = std::move(puzzle);
            }
        }
        return inputs;
    }

    std::vector<Input> allSmaller() const {
        const auto weightsOf = [this](const std::vector<Puzzle>& puzzles) {
            std::vector<Weight> weights(puzzles.size());
            std::ranges::transform(puzzles, weights.begin(),
                                   [this](const Puzzle& one) { return contest_.weightOf(one); });
            return weights;
        };
        const std::vector<Weight> before = weightsOf(best_.input.puzzles);
        std::vector<Input> inputs;
        for (std::vector<Puzzle>& puzzles : contest_.smallerTogether(best_.input.puzzles)) {
            if (std::ranges::all_of(puzzles, [this](const Puzzle& one) { return isValid(one); }) &&
                weightsOf(puzzles) < before) {
                inputs.push_back({std::move(puzzles), best_.input.order});
            }
        }
        return inputs;
    }

    bool isValid(const Puzzle& puzzle) const { return !contest_.whyInvalid(puzzle, largest_); }

    /// Takes the first candidate that fails alike until there is none. After a step it goes on from about where it
    /// was, since what has just been refused would mostly be refused again.
    void exhaust(const std::function<std::vector<Input>()>& candidates) {
        std::size_t start = 0;
        for (int before = -1; before != steps_ && !control_.stopped();) {
            before = steps_;
            const std::vector<Input> inputs = candidates();
            const std::size_t offset = start < inputs.size() ? start : 0;
            const auto place = [&](std::size_t turn) { return (offset + turn) % inputs.size(); };
            forEachInOrder(
                inputs.size(), control_,
                [&](std::size_t turn, const Control& part) { return attempt(inputs[place(turn)], part); },
                [&](std::size_t turn, std::optional<Trial> trial) {
                    if (trial) {
                        start = place(turn);
                        found_ = {inputs[start], std::move(*trial)};
                    }
                    return !found_ && !control_.stopped();
                });
            if (found_) {
                best_ = *std::exchange(found_, std::nullopt);
                ++steps_;
                if (onSmaller_) {
                    onSmaller_(best_);
                }
            }
        }
    }

    /// The trial, if it fails alike.
    std::optional<Trial> attempt(const Input& input, const Control& control) {
        std::string text = contest_.textOf(input);
        if (const std::scoped_lock lock(mutex_); refused_.contains(text) || control.stopped()) {
            return std::nullopt;
        }
        Trial trial = judge_(input, control);
        if (trial.outcome == best_.trial.outcome) {
            return trial;
        }
        if (trial.outcome != Outcome::Stopped) {
            const std::scoped_lock lock(mutex_);
            refused_.insert(std::move(text));
        }
        return std::nullopt;
    }

    FailingCase best_;
    std::optional<FailingCase> found_; ///< Waits here until the workers, who read `best_`, have ended.
    int steps_ = 0;
    const Contest& contest_;
    const Judge& judge_;
    Size largest_;
    Control control_;
    const std::function<void(const FailingCase&)>& onSmaller_;
    std::mutex mutex_;
    std::set<std::string> refused_;
};

} // namespace

FailingCase shrink(FailingCase failingCase, const Judge& judge, Size largest, const Control& control,
                   const std::function<void(const FailingCase&)>& onSmaller) {
    return Shrinker(std::move(failingCase), judge, largest, control, onSmaller).run();
}

} // namespace pw::contest
