// Cascades as the collection sees them. The JSON members are in game_json.cpp, `check` is in check.cpp, and the
// members for playing are in play.cpp.
#pragma once

#include "core/cascade/detail/forms/forms.h"
#include "core/cascade/run.h"
#include "core/common/detail/game.h"

namespace pw::cascade {

class CascadeGame final : public Game {
public:
    std::string_view kind() const override { return kKind; }
    std::vector<std::string> ruleNames() const override;
    std::span<const Form> forms() const override;

    Opaque configured(const Opaque& position, const Settings& settings) const override;
    std::vector<std::string> losses(const Opaque& original, const Opaque& readBack) const override;

    Opaque load(Record& record) const override;
    void store(const Opaque& position, Json& object) const override;
    void addFields(const Answer& answer, Json& object) const override;
    void addFields(const Analysis& analysis, Json& object) const override;

    Answer solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const override;
    Analysis analyze(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const override;
    Marking check(const Puzzle& puzzle, const Answer& ours, AnswerSheet& sheet, const Control& control) const override;
    std::vector<Puzzle> generate(const Recipe& recipe, const Control& control) const override;

    Opaque deal(const Puzzle& puzzle, const Control& control) const override;
    Standing standingOf(const Play& play) const override;
    Advice advise(const Play& play, const Control& control) const override;
};

/// The field's own chain or, for a size, the one that we build.
Chain chainOf(const Field& field, std::uint64_t seed, const Control& control);
Timeline timelineOf(const Field& field, Chain chain, bool built);

} // namespace pw::cascade
