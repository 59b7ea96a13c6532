// Solves a board, counts its solutions and rates it, exactly where the budget allows.
#include "core/chess/solver.h"

#include "core/chess/analysis/rating.h"
#include "core/chess/analysis/win_graph.h"
#include "core/chess/solving/portfolio.h"

#include <algorithm>
#include <map>

namespace pw::chess {
namespace {

using namespace engine;

/// A board with more pieces has too many positions for a complete WinGraph, so that gets only a small budget.
constexpr int kMaxGraphPieces = 24;
/// Whether there is a second solution matters most, so SAT tries harder for it than for any later one.
constexpr int kSecondSolutionConflicts = 200'000;
constexpr int kLaterSolutionConflicts = 5000;
constexpr int kBestLineRounds = 4;
/// The budgets for solving, and for all later queries together.
constexpr Work kSolvingEffort = 120'000'000;
constexpr Work kLaterEffort = 120'000'000;

Moves without(Moves line, const Moves& other) {
    std::erase_if(line, [&](Move move) { return std::ranges::find(other, move) != other.end(); });
    return line;
}

/// Takes one line for each of two or more solutions, and the captures that every solution is known to make.
Fork forkOf(const RuleTables& tables, const std::vector<Moves>& lines, const Moves& shared) {
    const Moves& first = lines.front();
    const auto others = std::span(lines).subspan(1);
    // The smallest difference is the easiest to see, and the likeliest to be removed by one edit.
    const Moves& nearest =
        *std::ranges::min_element(others, {}, [&](const Moves& other) { return without(first, other).size(); });
    return {tables.capturesOf(shared), tables.capturesOf(without(first, nearest)),
            tables.capturesOf(without(nearest, first))};
}

/// Works out the study of a board that has a solution.
class Analyzer {
public:
    Analyzer(const RuleTables& tables, PortfolioSolver& solver, Budget& effort, SearchResult first,
             const Control& control)
        : tables_(tables),
          solver_(solver),
          effort_(effort),
          first_(std::move(first.line)),
          control_(control),
          work_(countingWork(tables.start().pieces())) {
        solutions_.add(first_);
        study_.canonicalFirst = first.status == Status::Solved;
    }

    Study run() {
        const bool complete = buildFullGraph();
        if (!complete && solutions_.size() < kListedSolutions) {
            buildGraphOfKnownSolutions(study_.canonicalFirst && study_.allMovesJudged && listWithSat());
        }
        control_.report(0.9);
        if (!chanceIsExact_) {
            chance_ = std::max(chance_, estimatedChance(tables_, first_, control_));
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
    /// Builds the graph of all winning positions. Returns whether the budget was enough.
    bool buildFullGraph() {
        const Work work = tables_.start().pieces() > kMaxGraphPieces ? kBriefWork : work_;
        Budget budget(work, control_);
        const WinGraph graph(tables_, budget);
        const bool collected = count(graph, work);
        chanceIsExact_ = graph.complete();
        study_.exact = study_.allSolutions = graph.complete() && collected;
        classifyOpenings(graph);
        return graph.complete();
    }

    /// Builds the graph from the known solutions' captures only, which is cheap on a board of any size.
    void buildGraphOfKnownSolutions(bool allKnown) {
        Budget budget(work_, control_);
        const WinGraph graph(tables_, budget, solutions_.lines());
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

    void classifyOpenings(const WinGraph& graph) {
        const Moves openings = tables_.movesIn(tables_.start());
        const Control progress = control_.part(0.2, 0.7);
        std::map<Move, Status> statuses;
        // Short passes come first, so that one hard opening cannot use up the budget for the easy ones.
        for (const int rounds : {0, 1, 3, kUntilDecided}) {
            for (const Move opening : openings) {
                if (statuses.contains(opening)) {
                    continue;
                }
                progress.report(static_cast<double>(statuses.size()) / static_cast<double>(openings.size()));
                if (const Status status = classify(opening, graph, rounds); status != Status::Stopped) {
                    statuses[opening] = status;
                }
            }
        }
        for (const auto& [opening, status] : statuses) {
            (status == Status::Solved ? study_.winningMoves : study_.losingMoves).push_back(tables_.captureOf(opening));
        }
        study_.allMovesJudged = statuses.size() == openings.size();
    }

    Status classify(Move opening, const WinGraph& graph, int rounds) {
        if (graph.opensWith(opening)) {
            return Status::Solved;
        }
        if (graph.complete() || (study_.canonicalFirst && opening < first_.front())) {
            return Status::Unsolvable;
        }
        const SearchResult answer = solver_.decideOpening(tables_.start(), opening, first_, rounds);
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
            const SearchResult answer = formula.solve({}, conflicts, effort_);
            if (answer.status != Status::Solved) {
                return answer.status == Status::Unsolvable;
            }
            solutions_.add(answer.line);
            formula.exclude(answer.line);
        }
        return false;
    }

    const RuleTables& tables_;
    PortfolioSolver& solver_;
    Budget& effort_;
    Moves first_;
    const Control& control_;
    Work work_;
    Study study_;
    SolutionSet solutions_;
    double chance_ = 0;
    bool chanceIsExact_ = false;
};

Study explainFailure(const RuleTables& tables, Budget& effort, const Control& control) {
    Study study{.status = Status::Unsolvable, .exact = true, .allSolutions = true, .allMovesJudged = true};
    study.losingMoves = tables.capturesOf(tables.movesIn(tables.start()));
    if (const auto apart = PossibleCaptures(tables, tables.start()).separation()) {
        study.separation = {tables.cellsOf(apart->first), tables.cellsOf(apart->second)};
    }
    // Asks for one capture more than the best line makes, until the answer is no or costs too much.
    SearchResult better{Status::Solved};
    while (better.status == Status::Solved) {
        Position position = tables.start();
        for (const Move move : better.line) {
            position = tables.after(position, move);
        }
        // The first legal captures extend the line for free.
        for (Moves moves = tables.movesIn(position); !moves.empty(); moves = tables.movesIn(position)) {
            position = tables.after(position, better.line.emplace_back(moves.front()));
        }
        study.bestLine = tables.capturesOf(better.line);
        const int survivors = position.pieces() - 1;
        better = survivors == 1
                     ? SearchResult{Status::Unsolvable}
                     : PortfolioSolver(tables, effort, control, survivors).decide(tables.start(), {}, kBestLineRounds);
    }
    study.bestLineProven = better.status == Status::Unsolvable;
    return study;
}

} // namespace

Solution solve(const Board& board, Wanted wanted, const Control& control) {
    const RuleTables tables(board);
    Budget effort(kUnlimited, control);
    PortfolioSolver solver(tables, effort, control);
    const SearchResult answer = wanted == Wanted::Any ? solver.decide(tables.start()) : solver.canonical(control);
    if (answer.status == Status::Stopped) {
        return {};
    }
    control.report(1);
    return {answer.status, tables.capturesOf(answer.line)};
}

Difficulty levelOf(const Board& board, double difficulty) {
    const double grade = levelScoreOf(board, difficulty);
    return static_cast<Difficulty>(static_cast<int>(std::clamp(grade, 0.0, static_cast<double>(Difficulty::Expert))));
}

Study study(const Board& board, const Control& control) {
    const RuleTables tables(board);
    Budget effort(kSolvingEffort, control);
    PortfolioSolver solver(tables, effort, control);
    SearchResult answer = solver.canonical(control.part(0, 0.3));
    if (answer.status == Status::Stopped && answer.line.empty()) {
        return {};
    }
    effort.renew(kLaterEffort);
    const Control rest = control.part(0.3, 1);
    Study found = answer.status == Status::Unsolvable ? explainFailure(tables, effort, rest)
                                                      : Analyzer(tables, solver, effort, std::move(answer), rest).run();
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
