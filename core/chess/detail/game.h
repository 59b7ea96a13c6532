// Chess solitaire as the collection sees it. The JSON members are in game_json.cpp, and `check` is in check.cpp.
#pragma once

#include "core/chess/solver.h"
#include "core/common/detail/game.h"

namespace pw::chess {

class ChessGame final : public Game {
public:
    std::string_view kind() const override { return kKind; }
    std::vector<std::string> ruleNames() const override { return {kRuleNames.begin(), kRuleNames.end()}; }
    std::span<const Form> forms() const override;
    std::string_view answerSeparator() const override { return "\n"; }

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

inline constexpr std::string_view kNoSolution = "No solution";

Timeline timelineOf(Line captures);
/// A capture a line.
std::string answerText(const Line& captures, Notation notation);

} // namespace pw::chess
