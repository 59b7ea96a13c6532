// Arrow mazes as the collection sees them. The JSON members are in game_json.cpp, and `check` is in check.cpp.
#pragma once

#include "core/common/detail/game.h"
#include "core/maze/detail/forms/forms.h"
#include "core/maze/solver.h"

namespace pw::maze {

class MazeGame final : public Game {
public:
    std::string_view kind() const override { return kKind; }
    std::vector<std::string> ruleNames() const override { return {}; }
    std::span<const Form> forms() const override { return {&kContestForm, 1}; }

    Opaque configured(const Opaque& position, const Settings& settings) const override;
    std::optional<std::string> missing(const Opaque& position) const override;
    std::vector<std::string> losses(const Opaque& original, const Opaque& readBack) const override;

    Opaque load(Record& record) const override;
    void store(const Opaque& position, Json& object) const override;
    void addFields(const Answer& answer, Json& object) const override;
    void addFields(const Analysis& analysis, Json& object) const override;

    Answer solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const override;
    Analysis analyze(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const override;
    Marking check(const Puzzle& puzzle, const Answer& ours, AnswerSheet& sheet, const Control& control) const override;
    std::vector<Puzzle> generate(const pw::Recipe& recipe, const Control& control) const override;

    Standing standingOf(const Play& play) const override;
    Advice advise(const Play& play, const Control& control) const override;
};

inline constexpr std::string_view kNoSolution = "No Solution Possible";

Timeline timelineOf(Route route);
/// The name, then the route ten intersections to a line; or that there is none, for an empty route.
std::string answerText(const std::string& name, const Route& route);

} // namespace pw::maze
