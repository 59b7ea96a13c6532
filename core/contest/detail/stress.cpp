#include "core/contest/detail/stress.h"

#include "core/common/detail/parallel.h"

#include <algorithm>

namespace pw::contest {
namespace {

constexpr Control::Seconds kSlack{0.03};

int linesIn(const std::string& text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

class Search {
public:
    Search(const Judge& judge, const Syllabus& syllabus, const Control& control,
           const std::function<void(const Progress&)>& onProgress)
        : judge_(judge),
          syllabus_(syllabus),
          contest_(contestOf(syllabus.kind)),
          // More programs than cores would only slow each other down.
          control_(control.withThreads(std::min(control.threads(), Control::everyCore()))),
          onProgress_(onProgress),
          report_{syllabus.kind} {}

    Report run(std::vector<Case> cases) {
        CaseSource source(syllabus_);
        total_ = static_cast<int>(cases.size()) + syllabus_.count;
        do {
            tryAll(cases);
            cases = report_.outcome == Outcome::Passed ? source.take(32 * control_.threads()) : std::vector<Case>();
        } while (!cases.empty());
        if (report_.failure) {
            study(*report_.failure);
        }
        return std::move(report_);
    }

private:
    void tryAll(const std::vector<Case>& cases) {
        forEachInOrder(
            cases.size(), control_.quiet(),
            [&](std::size_t index, const Control& part) { return judge_(cases[index].input, part); },
            [&](std::size_t index, Trial trial) {
                record(cases[index], std::move(trial));
                return report_.outcome == Outcome::Passed;
            });
    }

    void record(const Case& tried, Trial trial) {
        report_.outcome = trial.outcome;
        if (trial.outcome == Outcome::Stopped) {
            return;
        }
        ++report_.cases;
        control_.report(static_cast<double>(report_.cases) / total_);
        if (trial.failed()) {
            report_.failure = {.smallest = tried, .trial = std::move(trial), .linesAtFirst = linesIn(tried.text)};
            tell(report_.failure->linesAtFirst);
            return;
        }
        tell(std::nullopt);
        times_.push_back(trial.time);
        if (trial.time > report_.slowestTime) {
            report_.slowest = tried;
            report_.slowestNumber = report_.cases;
            report_.slowestTime = trial.time;
        }
        if (report_.layoutFault.empty()) {
            report_.layoutFault = trial.layoutFault;
        }
    }

    void tell(std::optional<int> lines) const {
        if (onProgress_) {
            onProgress_({report_.cases, lines});
        }
    }

    Specimen shrunkBy(const Judge& judge, const Specimen& specimen) const {
        return shrink(specimen, judge, largestIn(syllabus_), control_,
                      [this](const Specimen& smaller) { tell(linesIn(contest_.textOf(smaller.input))); });
    }

    /// A hang costs a whole time limit at each step, so it is first shrunk with a limit near the program's usual time.
    /// That finds the wrong input if the program is merely slow, which the real limit then shows.
    Specimen shrunkHang(const Specimen& found) {
        Judge hasty = judge_;
        std::ranges::sort(times_);
        hasty.limits.time = times_.empty() ? judge_.limits.time / 8 : 3 * times_[times_.size() * 9 / 10] + kSlack;
        for (; 2 * hasty.limits.time < judge_.limits.time; hasty.limits.time *= 4) {
            Specimen smallest = shrunkBy(hasty, found);
            smallest.trial = judge_(smallest.input, control_);
            if (smallest.trial.outcome == Outcome::TimedOut) {
                return smallest;
            }
        }
        return shrunkBy(judge_, found);
    }

    void study(Failure& failure) {
        const Specimen found{failure.smallest.input, failure.trial};
        const bool hangs = found.trial.outcome == Outcome::TimedOut;
        Specimen smallest = hangs ? shrunkHang(found) : shrunkBy(judge_, found);
        failure.shrunk = !control_.stopped();
        constexpr int kRepeats = 4;
        for (int repeat = 0; repeat < kRepeats && !hangs && failure.steady; ++repeat) {
            const Trial again = judge_(smallest.input, control_);
            failure.steady = again.outcome == Outcome::Stopped ||
                             (again.outcome == smallest.trial.outcome && again.output == smallest.trial.output);
        }
        failure.smallest.text = contest_.textOf(smallest.input);
        failure.smallest.input = std::move(smallest.input);
        failure.trial = std::move(smallest.trial);
    }

    const Judge& judge_;
    const Syllabus& syllabus_;
    const Contest& contest_;
    Control control_;
    const std::function<void(const Progress&)>& onProgress_;
    Report report_;
    int total_ = 1;
    std::vector<Control::Seconds> times_; ///< Of the inputs that passed.
};

} // namespace

Report stress(const Judge& judge, const Syllabus& syllabus, const Control& control, std::vector<Case> earlier,
              const std::function<void(const Progress&)>& onProgress) {
    return Search(judge, syllabus, control, onProgress).run(std::move(earlier));
}

} // namespace pw::contest
