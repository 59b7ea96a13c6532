// `study`: everything that can be said of a board, counted exactly where a budget allows.
#include "core/chess/analysis/fork.h"
#include "core/chess/analysis/rating.h"
#include "core/chess/analysis/win_graph.h"
#include "core/chess/solver.h"
#include "core/chess/solving/oracle.h"

#include <algorithm>
#include <map>

namespace pw::chess {
namespace {

using namespace engine;

/// A board with more pieces than this has too many positions to map them all, so the attempt is brief.
constexpr int kMostMappedPieces = 24;
/// Whether there is a second solution matters most, so SAT tries harder for it than for any later one.
constexpr int kSecondSolutionConflicts = 200'000;
constexpr int kLaterSolutionConflicts = 5000;
constexpr int kBestLineRounds = 4;
/// What the oracle and SAT may spend on solving, and then on all the later questions together.
constexpr Work kSolvingEffort = 120'000'000;
constexpr Work kLaterEffort = 120'000'000;

/// Works out the study of a board that has a solution.
class Census {
public:
    Census(const RuleTables& tables, Oracle& oracle, Budget& effort, Answer first, const Control& control)
        : tables_(tables),
          oracle_(oracle),
          effort_(effort),
          first_(std::move(first.line)),
          control_(control),
          work_(countingWork(tables.start().pieces())) {
        solutions_.add(first_);
        study_.canonicalFirst = first.status == Status::Solved;
    }

    Study take() {
        const bool mapped = mapEverything();
        if (!mapped && solutions_.size() < kListedSolutions) {
            mapKnownSolutions(study_.canonicalFirst && study_.allMovesJudged && listWithSat());
        }
        control_.report(0.9);
        if (!chanceIsExact_) {
            chance_ = std::max({chance_, chanceOfLine(tables_, first_), sampledChance(tables_, control_)});
        }
        study_.status = Status::Solved;
        study_.solutions = solutions_.size();
        study_.sequences = std::max(study_.sequences, study_.solutions);
        study_.exact = study_.exact && study_.sequences < kMaxCount;
        if (chanceIsExact_ || !control_.stopped()) {
            study_.difficulty = difficultyOf(tables_.start().pieces(), chance_);
            study_.difficultyEstimated = !chanceIsExact_;
        }
        for (const Moves& line : solutions_.lines()) {
            study_.lines.push_back(tables_.capturesOf(line));
        }
        if (study_.lines.size() > 1) {
            study_.fork = forkOf(tables_, solutions_.lines(), study_.allSolutions ? solutions_.shared() : Moves());
        }
        return std::move(study_);
    }

private:
    /// Whether the budget was enough for every position.
    bool mapEverything() {
        const Work work = tables_.start().pieces() > kMostMappedPieces ? kBriefWork : work_;
        Budget budget(work, control_);
        const WinGraph graph(tables_, budget);
        const bool collected = count(graph, work);
        chanceIsExact_ = graph.complete();
        study_.exact = study_.allSolutions = graph.complete() && collected;
        judgeOpenings(graph);
        return graph.complete();
    }

    /// Without the lost positions around them, a few solutions can be counted on a board of any size.
    void mapKnownSolutions(bool allKnown) {
        Budget budget(work_, control_);
        const WinGraph graph(tables_, solutions_.lines(), budget);
        count(graph, work_);
        study_.allSolutions = allKnown;
        study_.exact = chanceIsExact_ = allKnown && graph.complete();
    }

    /// Whether every solution in the graph was collected.
    bool count(const WinGraph& graph, Work work) {
        study_.sequences = std::max(study_.sequences, graph.sequences());
        chance_ = std::max(chance_, graph.chance());
        Budget budget(work, control_);
        return graph.collect(solutions_, budget);
    }

    void judgeOpenings(const WinGraph& graph) {
        const Moves openings = tables_.movesIn(tables_.start());
        const Control progress = control_.part(0.2, 0.7);
        std::map<Move, Status> verdicts;
        // The easy ones go first, so that a hard one cannot spend their share.
        for (const int rounds : {0, 1, 3, Oracle::kUntilDecided}) {
            for (const Move opening : openings) {
                if (verdicts.contains(opening)) {
                    continue;
                }
                progress.report(static_cast<double>(verdicts.size()) / static_cast<double>(openings.size()));
                if (const Status status = judge(opening, graph, rounds); status != Status::Stopped) {
                    verdicts[opening] = status;
                }
            }
        }
        Moves winning;
        Moves losing;
        for (const auto& [opening, status] : verdicts) {
            (status == Status::Solved ? winning : losing).push_back(opening);
        }
        study_.winningMoves = tables_.capturesOf(winning);
        study_.losingMoves = tables_.capturesOf(losing);
        study_.allMovesJudged = verdicts.size() == openings.size();
    }

    Status judge(Move opening, const WinGraph& graph, int rounds) {
        if (graph.opensWith(opening)) {
            return Status::Solved;
        }
        if (graph.complete() || (study_.canonicalFirst && opening < first_.front())) {
            return Status::Unsolvable;
        }
        const Answer answer = oracle_.decideOpening(tables_.start(), opening, first_, rounds);
        if (answer.status == Status::Solved) {
            solutions_.add(answer.line);
        }
        return answer.status;
    }

    /// Asks for new solutions until the list is full. True if there are no more.
    bool listWithSat() {
        Formula formula(tables_, tables_.start(), 1, control_);
        for (const Moves& line : solutions_.lines()) {
            formula.exclude(line);
        }
        while (solutions_.size() < kListedSolutions) {
            const int conflicts = solutions_.size() == 1 ? kSecondSolutionConflicts : kLaterSolutionConflicts;
            const Answer answer = formula.solve({}, conflicts, effort_);
            if (answer.status != Status::Solved) {
                return answer.status == Status::Unsolvable;
            }
            solutions_.add(answer.line);
            formula.exclude(answer.line);
        }
        return false;
    }

    const RuleTables& tables_;
    Oracle& oracle_;
    Budget& effort_;
    Moves first_;
    const Control& control_;
    Work work_;
    Study study_;
    SolutionSet solutions_;
    double chance_ = 0;
    bool chanceIsExact_ = false;
};

/// Makes any capture at all until there is none.
void playOut(const RuleTables& tables, Moves& line) {
    Position position = tables.start();
    for (const Move move : line) {
        position = tables.after(position, move);
    }
    for (Moves moves = tables.movesIn(position); !moves.empty(); moves = tables.movesIn(position)) {
        line.push_back(moves.front());
        position = tables.after(position, moves.front());
    }
}

Study explainFailure(const RuleTables& tables, Budget& effort, const Control& control) {
    Study study{.status = Status::Unsolvable, .exact = true, .allSolutions = true, .allMovesJudged = true};
    study.losingMoves = tables.capturesOf(tables.movesIn(tables.start()));
    if (const auto apart = PossibleCaptures(tables, tables.start()).separation()) {
        study.separation = {tables.cellsOf(apart->first), tables.cellsOf(apart->second)};
    }
    // Asks for one capture more than the best line makes, until the answer is no or costs too much.
    Answer better{Status::Solved};
    while (better.status == Status::Solved) {
        playOut(tables, better.line);
        study.bestLine = tables.capturesOf(better.line);
        const int survivors = tables.start().pieces() - static_cast<int>(better.line.size()) - 1;
        better = survivors == 1
                     ? Answer{Status::Unsolvable}
                     : Oracle(tables, effort, control, survivors).decide(tables.start(), {}, kBestLineRounds);
    }
    study.bestLineProven = better.status == Status::Unsolvable;
    return study;
}

} // namespace

Study study(const Board& board, const Control& control) {
    const RuleTables tables(board);
    Budget effort(kSolvingEffort, control);
    Oracle oracle(tables, effort, control);
    Answer answer = oracle.canonical(control.part(0, 0.3));
    if (answer.status == Status::Stopped && answer.line.empty()) {
        return {};
    }
    effort.renew(kLaterEffort);
    const Control rest = control.part(0.3, 1);
    Study found = answer.status == Status::Unsolvable ? explainFailure(tables, effort, rest)
                                                      : Census(tables, oracle, effort, std::move(answer), rest).take();
    const bool finished =
        found.exact && (found.status == Status::Solved || found.bestLineProven) && found.allMovesJudged;
    if (!finished && control.stopped()) {
        found.status = Status::Stopped;
    } else {
        control.report(1);
    }
    return found;
}

} // namespace pw::chess
