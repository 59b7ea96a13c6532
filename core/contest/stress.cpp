#include "core/contest/stress.h"

#include "core/common/parallel.h"

#include <algorithm>
#include <atomic>

namespace pw::contest {
namespace {

using Seconds = Control::Seconds;

/// How many time limits the slow inputs may take between them, for each kDefaultRuns inputs.
constexpr int kLimitsForSlowInputs = 15;
/// The test ends if the program answers none of this many first inputs in time.
constexpr int kMaxUnanswered = 16;

int linesIn(const std::string& text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

/// After the first slow input, the rest run under a short limit, so that a wrong answer among them is soon found. Those
/// that need longer are deferred, and run under the real limit at the end, while there is time left.
class StressRun {
public:
    StressRun(const Judge& judge, const TestPlan& plan, const Control& control,
              const std::function<void(const Progress&)>& onProgress)
        : judge_(judge),
          plan_(plan),
          // More programs than cores would only slow each other down.
          control_(control.withThreads(std::min(control.threads(), Control::everyCore()))),
          onProgress_(onProgress),
          report_{.kind = plan.kind, .warnings = judge.program.warnings, .buildRemark = judge.program.remark},
          limit_(judge.limits.time),
          timeLeft_(kLimitsForSlowInputs * std::max(1.0, 1.0 * plan.count / kDefaultRuns) * judge.limits.time) {}

    Report run(std::vector<Case> cases) {
        CaseSource source(plan_);
        earlier_ = static_cast<int>(cases.size());
        do {
            tryNew(cases);
            cases = shouldContinue() ? source.take(32 * control_.threads()) : std::vector<Case>();
        } while (!cases.empty());
        report_.allTried = shouldContinue() || report_.cases == earlier_ + plan_.count;
        if (shouldContinue()) {
            tryDeferred();
        }
        if (!report_.failure) {
            report_.outcome = stopped_ ? Outcome::Stopped : Outcome::Passed;
            return std::move(report_);
        }
        report_.outcome = report_.failure->trial.outcome;
        reportProgress(report_.failure->originalLines);
        const PassingRuns passed{shortLimit(), times_.empty() ? std::nullopt : std::optional(report_.slowest.input)};
        minimize(*report_.failure, judge_, plan_, passed, control_.quiet(), [this](const FailingCase& smaller) {
            reportProgress(linesIn(contestOf(plan_.kind).textOf(smaller.input)));
        });
        return std::move(report_);
    }

private:
    bool shouldContinue() const {
        const bool failed = report_.failure && report_.failure->trial.outcome != Outcome::TimedOut;
        const bool silent = times_.empty() && report_.cases >= earlier_ + kMaxUnanswered;
        return !stopped_ && !failed && !silent && timeLeft_ > Seconds::zero();
    }

    void tryNew(const std::vector<Case>& cases) {
        const bool earlier = report_.cases < earlier_; // These come in a batch of their own.
        forEachInOrder(
            cases.size(), control_.quiet(),
            [&](std::size_t index, const Control& part) {
                Judge judge = judge_;
                judge.limits.time = earlier ? judge_.limits.time : limit_.load();
                return std::pair(judge(cases[index].input, part), judge.limits.time);
            },
            [&](std::size_t index, std::pair<Trial, Seconds> result) {
                auto& [trial, limit] = result;
                stopped_ = trial.outcome == Outcome::Stopped;
                if (stopped_) {
                    return false;
                }
                ++report_.cases;
                if (earlier) {
                    report_.earlier.push_back(trial);
                }
                if (trial.outcome == Outcome::TimedOut) {
                    timeLeft_ -= trial.time;
                    limit_ = shortLimit();
                }
                if (trial.outcome == Outcome::TimedOut && limit < judge_.limits.time) {
                    deferred_.emplace_back(cases[index], report_.cases);
                    ++report_.cutShort;
                } else {
                    record(cases[index], report_.cases, std::move(trial));
                }
                control_.report(static_cast<double>(report_.cases) / (earlier_ + plan_.count));
                reportProgress(std::nullopt);
                return shouldContinue();
            });
    }

    void tryDeferred() {
        forEachInOrder(
            deferred_.size(), control_.quiet(),
            [&](std::size_t index, const Control& part) { return judge_(deferred_[index].first.input, part); },
            [&](std::size_t index, Trial trial) {
                stopped_ = trial.outcome == Outcome::Stopped;
                if (!stopped_) {
                    --report_.cutShort;
                    timeLeft_ -= trial.time;
                    record(deferred_[index].first, deferred_[index].second, std::move(trial));
                    reportProgress(std::nullopt);
                }
                return shouldContinue();
            });
    }

    void record(const Case& tried, int number, Trial trial) {
        if (trial.failed()) {
            const bool slow = trial.outcome == Outcome::TimedOut;
            report_.slow += slow ? 1 : 0;
            if (!slow || !report_.failure) {
                report_.failure = {tried, std::move(trial), number, linesIn(tried.text)};
            }
            return;
        }
        times_.push_back(trial.time);
        if (trial.time > report_.slowestTime) {
            report_.slowest = tried;
            report_.slowestNumber = number;
            report_.slowestTime = trial.time;
        }
        if (report_.layoutFault.empty()) {
            report_.layoutFault = trial.layoutFault;
        }
    }

    Seconds shortLimit() {
        constexpr Seconds kSlack{0.04};
        if (times_.empty()) {
            return judge_.limits.time / 8;
        }
        const auto upperQuartile = times_.begin() + std::ssize(times_) * 3 / 4;
        std::ranges::nth_element(times_, upperQuartile);
        return std::min(3 * *upperQuartile + kSlack, judge_.limits.time);
    }

    void reportProgress(std::optional<int> lines) const {
        if (onProgress_) {
            onProgress_({report_.cases, report_.slow + report_.cutShort, lines});
        }
    }

    const Judge& judge_;
    const TestPlan& plan_;
    Control control_;
    const std::function<void(const Progress&)>& onProgress_;
    Report report_;
    int earlier_ = 0;
    bool stopped_ = false;
    std::atomic<Seconds> limit_;                 ///< For the next input. The workers read it.
    Seconds timeLeft_;                           ///< For slow inputs.
    std::vector<std::pair<Case, int>> deferred_; ///< With their numbers.
    std::vector<Seconds> times_;                 ///< Of the inputs that passed.
};

} // namespace

Report stress(const Judge& judge, const TestPlan& plan, const Control& control, std::vector<Case> earlier,
              const std::function<void(const Progress&)>& onProgress) {
    return StressRun(judge, plan, control, onProgress).run(std::move(earlier));
}

} // namespace pw::contest
