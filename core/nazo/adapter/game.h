// The Game interface for Nazo Puyo. The JSON members are in game_json.cpp, and `check` is in check.cpp.
#pragma once

#include "core/game/game_of.h"
#include "core/nazo/formats/links.h"
#include "core/nazo/making/edits.h"
#include "core/nazo/solver.h"

namespace pw::nazo {

class NazoGame final : public GameOf<Nazo, Run, SolutionSet, Placement> {
public:
    std::string_view kind() const override { return kKind; }
    std::string title() const override { return msg("Nazo Puyo"); }
    std::vector<Option> options() const override;
    std::string canonicalKey(const AnyValue& position) const override;
    bool isAnswerLine(std::string_view line) const override;
    std::span<const Format> formats() const override { return linkFormats(); }
    int nativeVersion() const override { return 2; }
    std::string_view answerSeparator() const override { return "\n"; }
    Suggester suggester() const override { return kAdapted<suggestEdits>; }
    Completer completer() const override;
    bool playsFreely(const AnyValue& position) const override;
    const blocks::Exchange* exchange() const override;

private:
    void configure(Nazo& nazo, const OptionValues& options) const override;
    std::optional<std::string> missing(const Nazo& nazo) const override { return whyIncomplete(nazo); }
    std::vector<std::string> losses(const Nazo& original, const Nazo& readBack) const override;

    Nazo loadPosition(Record& record) const override;
    void store(const Nazo& nazo, Json& object) const override;
    void addAnswerFields(const Answer& answer, Json& object) const override;
    void addAnalysisFields(const Summary& summary, const SolutionSet& found, Json& object) const override;

    Answer solve(const Nazo& nazo, const Request& request, const Control& control) const override;
    Analysis analyze(const Nazo& nazo, const Request& request, const Control& control) const override;
    CheckedAnswer check(const Nazo& nazo, const Answer& ours, AnswerSheet& sheet,
                        const Control& control) const override;
    std::vector<Nazo> generatePositions(const Request& request, const Control& control) const override;

    PlayStatusOf<Placement> playStatus(const Played& played) const override;
    AdviceOf<Placement> advise(const Played& played, const Control& control) const override;

    // These are in explaining/.
    HintOf<Placement> hint(const Played& played, AdviceOf<Placement> advice, const Control& control) const override;
    Explanation explain(const Nazo& nazo, const Request& request, const Control& control) const override;
    Explanation traceSearch(const Nazo& nazo, const Request& request, const Control& control) const override;
};

inline constexpr std::string_view kNoSolution = "No solution";

/// A step for each pair or garbage drop that lands and for each link, and a last one for a placement that was refused.
Timeline timelineOf(Run played);
/// A pair a line, as "RB 43". The line must not be longer than the puzzle's pairs.
std::string answerText(const Nazo& nazo, const Line& line);

} // namespace pw::nazo
