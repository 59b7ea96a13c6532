// The Game interface for arrow mazes. Its members are defined in the files of this folder.
#pragma once

#include "core/game/game_of.h"
#include "core/maze/contest/contest.h"
#include "core/maze/formats/formats.h"
#include "core/maze/making/making.h"
#include "core/maze/solver.h"

namespace pw::maze {

class MazeGame final : public GameOf<Maze, Route, Study, Move> {
public:
    std::string_view kind() const override { return kKind; }
    std::string title() const override { return msg("arrow mazes"); }
    std::vector<Option> options() const override;
    std::string canonicalKey(const AnyValue& position) const override;
    bool isAnswerLine(std::string_view line) const override;
    std::span<const Format> formats() const override { return {&kContestFormat, 1}; }
    Suggester suggester() const override { return kAdapted<suggestArrows>; }
    Completer completer() const override { return kAdapted<completeWithDecoys>; }
    const Contest* contest() const override { return &kContest; }

private:
    void configure(Maze& maze, const OptionValues& options) const override;
    std::optional<std::string> missing(const Maze& maze) const override { return whyIncomplete(maze); }
    std::vector<std::string> losses(const Maze& original, const Maze& readBack) const override;
    long long cellCount(const AnyValue& position) const override { return position.as<Maze>().size().cells(); }

    Maze loadPosition(Record& record) const override;
    void store(const Maze& maze, Json& object) const override;
    void addAnswerFields(const Answer& answer, Json& object) const override;
    void addAnalysisFields(const Summary& summary, const Study& found, Json& object) const override;

    Answer solve(const Maze& maze, const Request& request, const Control& control) const override;
    Analysis analyze(const Maze& maze, const Request& request, const Control& control) const override;
    CheckedAnswer check(const Maze& maze, const Answer& ours, AnswerSheet& sheet,
                        const Control& control) const override;
    std::vector<Maze> generatePositions(const Request& request, const Control& control) const override;

    PlayStatusOf<Move> playStatus(const Played& played) const override;
    AdviceOf<Move> advise(const Played& played, const Control& control) const override;

    // These are in explaining/.
    HintOf<Move> hint(const Played& played, AdviceOf<Move> advice, const Control& control) const override;
    Explanation explain(const Maze& maze, const Request& request, const Control& control) const override;
    Explanation traceSearch(const Maze& maze, const Request& request, const Control& control) const override;
};

inline constexpr std::string_view kNoSolution = "No Solution Possible";

Timeline timelineOf(Route route);
/// The name, then the route ten intersections to a line; or that there is none, for an empty route.
std::string answerText(std::string_view name, const Route& route);

} // namespace pw::maze
