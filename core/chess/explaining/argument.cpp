#include "core/chess/explaining/argument.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace pw::chess::reasoning {
namespace {

/// About a third of a second.
constexpr long long kBudget = 120'000'000;
/// A longer what-if would be a search told step by step.
constexpr std::size_t kMaxConsequences = 9;

/// In sentences, roughly.
std::size_t lengthOf(const std::vector<Step>& steps, const Premises& needed) {
    std::size_t length = 0;
    for (std::size_t number = 0; number < steps.size(); ++number) {
        length += needed[number] ? 1 + steps[number].consequences.size() : 0;
    }
    return length;
}

std::size_t lengthOf(const Deduction& deduction) {
    return lengthOf(deduction.steps(), deduction.conclusion());
}

/// How each square ends in a solution. Empty if there is none.
std::vector<Ending> endingsIn(const Board& board, const Line& solution) {
    const auto numberOf = [&](Cell square) { return static_cast<int>(board.at(square) - board.pieces.data()); };
    std::vector<int> standing(solution.empty() ? 0 : board.pieces.size());
    std::iota(standing.begin(), standing.end(), 0);
    std::vector<Ending> endings;
    std::ranges::transform(standing, std::back_inserter(endings),
                           [](int square) { return Ending{square, kNone, square}; });
    for (const Capture& capture : solution) {
        const int source = numberOf(capture.from);
        const int target = numberOf(capture.to);
        endings[source] = {source, standing[source], target};
        standing[target] = standing[source];
    }
    return endings;
}

/// `base` with a supposition ruled out, if a short argument does that.
std::optional<Deduction> withRuledOut(const Deduction& base, const Step& supposition) {
    const Deduction attempt = base.supposing(supposition);
    if (!attempt.failed() || (attempt.conclusion() >> base.steps().size()).count() > kMaxConsequences + 1) {
        return std::nullopt;
    }
    Deduction next = base;
    next.ruleOut(attempt);
    return next;
}

/// Keeps taking the what-if that strikes out most for its length. `brevity` is how much the length counts.
Deduction withWhatIfs(Deduction deduction, const std::vector<Ending>& truth, double brevity, const Control& control) {
    while (!deduction.finished() && !deduction.exhausted() && !control.stopped()) {
        std::optional<Deduction> best;
        double bestMerit = 0;
        for (const Step& supposition : deduction.suppositions()) {
            if (deduction.exhausted() || (!truth.empty() && supposition.admits(truth[supposition.subject()]))) {
                continue;
            }
            std::optional<Deduction> next = withRuledOut(deduction, supposition);
            if (!next) {
                continue;
            }
            const auto length = static_cast<double>(next->steps()[deduction.steps().size()].consequences.size() + 1);
            constexpr double kFinishing = 1e6;
            const double merit = next->finished()
                                     ? kFinishing - static_cast<double>(lengthOf(*next))
                                     : (deduction.endingsLeft() - next->endingsLeft()) / std::pow(length, brevity);
            if (merit > bestMerit) {
                bestMerit = merit;
                best = std::move(next);
            }
        }
        if (!best) {
            break;
        }
        deduction = std::move(*best);
    }
    return deduction;
}

/// Leaves out each what-if in turn, since a later one may have made it needless.
Deduction shortened(const Deduction& start, Deduction best) {
    for (std::size_t skipped = best.steps().size(); skipped-- > 0 && !start.exhausted();) {
        if (skipped >= best.steps().size() || best.steps()[skipped].consequences.empty()) {
            continue;
        }
        Deduction replayed = start;
        for (std::size_t number = 0; number < best.steps().size() && !replayed.finished() && !replayed.exhausted();
             ++number) {
            Step supposition = best.steps()[number];
            const bool wanted = number != skipped && !std::exchange(supposition.consequences, {}).empty();
            if (std::optional<Deduction> next = wanted ? withRuledOut(replayed, supposition) : std::nullopt;
                next && next->endingsLeft() < replayed.endingsLeft()) {
                replayed = std::move(*next);
            }
        }
        if (replayed.finished() && replayed.failed() == best.failed() && lengthOf(replayed) <= lengthOf(best)) {
            best = std::move(replayed);
        }
    }
    return best;
}

} // namespace

Argument argueDirectly(const Board& board) {
    const Endings endings(board);
    long long budget = kBudget;
    const Deduction deduction(endings, budget);
    return {deduction.steps(), deduction.conclusion(), deduction.failed()};
}

Argument argue(const Board& board, const Line& solution, const Control& control) {
    const Endings endings(board);
    const std::vector<Ending> truth = endingsIn(board, solution);
    long long budget = kBudget;
    const Deduction start(endings, budget);
    // Without a solution, knowing every capture proves nothing.
    const auto concludes = [&](const Deduction& deduction) {
        return truth.empty() ? deduction.failed() : deduction.finished();
    };
    Deduction best = start;
    for (const double brevity : {1.0, 3.0, 0.0}) {
        Deduction found = withWhatIfs(start, truth, brevity, control);
        if (concludes(found)) {
            found = shortened(start, std::move(found));
        }
        if (brevity == 1.0 || (concludes(found) && (!concludes(best) || lengthOf(found) < lengthOf(best)))) {
            best = std::move(found);
        }
    }
    return {best.steps(), best.conclusion(), concludes(best)};
}

} // namespace pw::chess::reasoning
