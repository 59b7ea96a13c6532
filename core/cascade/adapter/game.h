// The Game interface for cascades. The JSON members are in game_json.cpp, `check` is in check.cpp, and the members for
// playing are in play.cpp.
#pragma once

#include "core/cascade/formats/formats.h"
#include "core/cascade/making/designing.h"
#include "core/cascade/run.h"
#include "core/game/game_of.h"

namespace pw::cascade {

struct Trigger;

class CascadeGame final : public GameOf<Field, Run, Run, Move, Setup> {
public:
    std::string_view kind() const override { return kKind; }
    std::string title() const override { return msg("cascades"); }
    std::vector<Option> options() const override;
    std::string canonicalKey(const AnyValue& position) const override;
    std::span<const Format> formats() const override;
    const Contest* contest() const override;
    const blocks::Exchange* exchange() const override;
    Suggester suggester() const override { return kAdapted<suggestDrops>; }
    Completer completer() const override { return kAdapted<completeGrid>; }

private:
    void configure(Field& field, const OptionValues& options) const override;
    bool usesOption(const Field& field, std::string_view option, Task task) const override;
    std::vector<std::string> losses(const Field& original, const Field& readBack) const override;
    long long cellCount(const AnyValue& position) const override {
        const auto& field = position.as<Field>();
        return field.blocks ? field.size.cells() : 0;
    }

    Field loadPosition(Record& record) const override;
    void store(const Field& field, Json& object) const override;
    void addAnswerFields(const Answer& answer, Json& object) const override;
    void addAnalysisFields(const Summary& summary, const Run& run, Json& object) const override;

    Answer solve(const Field& field, const Request& request, const Control& control) const override;
    Analysis analyze(const Field& field, const Request& request, const Control& control) const override;
    CheckedAnswer check(const Field& field, const Answer& ours, AnswerSheet& sheet,
                        const Control& control) const override;
    std::vector<Field> generatePositions(const Request& request, const Control& control) const override;

    Setup setupFor(const Field& field, const Control& control) const override;
    PlayStatusOf<Move> playStatus(const Played& played) const override;
    AdviceOf<Move> advise(const Played& played, const Control& control) const override;

    // These are in explaining/.
    HintOf<Move> hint(const Played& played, AdviceOf<Move> advice, const Control& control) const override;
    Explanation explain(const Field& field, const Request& request, const Control& control) const override;
    Explanation traceSearch(const Field& field, const Request& request, const Control& control) const override;
};

struct Totals {
    long long cleared = 0;
    long long score = 0;
};

Totals totalsOf(const Chain& chain);
/// The field's own chain or, for a size, the one that we build.
Chain chainOf(const Field& field, std::uint64_t seed, const Control& control);
Timeline timelineOf(const Field& field, Chain chain, bool built);
/// The trigger dropped on the field's grid block by block, and then its chain.
Timeline timelineOf(const Field& field, const Trigger& trigger);
/// The grid once these blocks of the hand have been dropped.
Field afterDrops(const Setup& setup, const std::vector<Move>& moves);
/// The longest chain of any way to drop the rest of the hand, up to the target. Nothing if not all could be tried.
std::optional<int> longestChainAfter(const Setup& setup, std::vector<Move> moves, const Control& control);
/// A stopped replay has only part of its chain, whereas a stopped build still has a whole one.
bool isStoppedReplay(const Run& run);

} // namespace pw::cascade
