// Converts between the library's type-erased values and a game's own types.
#pragma once

#include "core/game/game.h"

#include <variant>

namespace pw {

/// `Steps` is what a Timeline holds, and `Details` what an Analysis does. `Setup` is what play sets up beforehand.
template <typename Position, typename Steps, typename Details, typename GameMove, typename Setup = std::monostate>
class GameOf : public Game {
public:
    static const Steps& stepsOf(const Timeline& timeline) { return timeline.moves.as<Steps>(); }

protected:
    struct Played {
        const Position& position;
        const Setup& setup;
        std::vector<GameMove> moves;
        const AnyValue& sharedSetup; ///< The same setup, for a timeline to hold without a copy.
    };

    /// Turns `function(position, …)` into a Suggester or a Completer.
    template <auto Function>
    static constexpr auto kAdapted = [](const AnyValue& position, auto& second, const Control& control) {
        return Function(position.as<Position>(), second, control);
    };

    /// Applies the stored options. Throws Error for a value that this position cannot take.
    virtual void configure(Position& /*position*/, const OptionValues& /*options*/) const {}
    /// Whether a declared option makes a difference to this position.
    virtual bool usesOption(const Position& /*position*/, std::string_view /*option*/, Task /*task*/) const {
        return true;
    }
    /// What a draft needs before it can be solved.
    virtual std::optional<std::string> missing(const Position& /*position*/) const { return std::nullopt; }
    /// The settings that were lost between `original` and what was read back. Throws Error if the position was.
    virtual std::vector<std::string> losses(const Position& /*original*/, const Position& /*readBack*/) const {
        return {};
    }

    virtual Position loadPosition(Record& record) const = 0;
    virtual void store(const Position& position, Json& object) const = 0;
    /// The game's own fields in --json output.
    virtual void addAnswerFields(const Answer& answer, Json& object) const = 0;
    virtual void addAnalysisFields(const Summary& summary, const Details& details, Json& object) const = 0;

    virtual Answer solve(const Position& position, const Request& request, const Control& control) const = 0;
    /// Also writes the headline, facts and measures, for both programs.
    virtual Analysis analyze(const Position& position, const Request& request, const Control& control) const = 0;
    /// Reads this puzzle's answer from the sheet, and compares it with ours.
    virtual CheckedAnswer check(const Position& position, const Answer& ours, AnswerSheet& sheet,
                                const Control& control) const = 0;
    /// Easiest first; fewer than requested only when stopped.
    virtual std::vector<Position> generatePositions(const Request& request, const Control& control) const = 0;

    /// Throws Error for a position that cannot be played.
    virtual Setup setupFor(const Position& /*position*/, const Control& /*control*/) const { return {}; }
    virtual PlayStatusOf<GameMove> playStatus(const Played& played) const = 0;
    virtual AdviceOf<GameMove> advise(const Played& played, const Control& control) const = 0;

    /// `advice` was not stopped. The hint may choose another way to win, if that is easier to explain.
    virtual HintOf<GameMove> hint(const Played& /*played*/, AdviceOf<GameMove> advice,
                                  const Control& /*control*/) const {
        return {std::move(advice)};
    }
    virtual Explanation explain(const Position& position, const Request& request, const Control& control) const {
        return explainedByTrying(solve(position, request, control).status);
    }
    /// The steps of a plain search, of which the last says how it ended.
    virtual Explanation traceSearch(const Position& position, const Request& request, const Control& control) const {
        return explainedByTrying(solve(position, request, control).status);
    }

private:
    static const Position& own(const AnyValue& position) { return position.as<Position>(); }

    AnyValue configured(const AnyValue& position, const OptionValues& options) const final {
        Position changed = own(position);
        configure(changed, options);
        return AnyValue::of(std::move(changed));
    }
    bool usesOption(const AnyValue& position, std::string_view option, Task task) const final {
        return usesOption(own(position), option, task);
    }
    std::optional<std::string> missing(const AnyValue& position) const final { return missing(own(position)); }
    std::vector<std::string> losses(const AnyValue& original, const AnyValue& readBack) const final {
        return losses(own(original), own(readBack));
    }
    AnyValue load(Record& record) const final { return AnyValue::of(loadPosition(record)); }
    void store(const AnyValue& position, Json& object) const final { store(own(position), object); }
    void addFields(const Answer& answer, Json& object) const final { addAnswerFields(answer, object); }
    void addFields(const Analysis& analysis, Json& object) const final {
        addAnalysisFields(analysis.summary, analysis.details.as<Details>(), object);
    }
    Answer solve(const AnyValue& position, const Request& request, const Control& control) const final {
        return solve(own(position), request, control);
    }
    Analysis analyze(const AnyValue& position, const Request& request, const Control& control) const final {
        return analyze(own(position), request, control);
    }
    CheckedAnswer check(const AnyValue& position, const Answer& ours, AnswerSheet& sheet,
                        const Control& control) const final {
        return check(own(position), ours, sheet, control);
    }
    std::vector<AnyValue> generate(const Request& request, const Control& control) const final {
        std::vector<Position> made = generatePositions(request, control);
        std::vector<AnyValue> positions;
        positions.reserve(made.size());
        for (Position& position : made) {
            positions.push_back(AnyValue::of(std::move(position)));
        }
        return positions;
    }
    AnyValue createSetup(const AnyValue& position, const Control& control) const final {
        if constexpr (std::is_same_v<Setup, std::monostate>) {
            return {};
        } else {
            return AnyValue::of(setupFor(own(position), control));
        }
    }
    static Played playedOf(const AnyValue& position, const AnyValue& setup, const std::vector<AnyMove>& moves) {
        static const Setup kNoSetup{};
        return {own(position), setup ? setup.as<Setup>() : kNoSetup, movesAs<GameMove>(moves), setup};
    }
    PlayStatusOf<AnyMove> playStatus(const AnyValue& position, const AnyValue& setup,
                                     const std::vector<AnyMove>& moves) const final {
        PlayStatusOf<GameMove> status = playStatus(playedOf(position, setup, moves));
        return {std::move(status.timeline), anyMoves(status.legal), status.won};
    }
    AdviceOf<AnyMove> advise(const AnyValue& position, const AnyValue& setup, const std::vector<AnyMove>& moves,
                             const Control& control) const final {
        const AdviceOf<GameMove> advice = advise(playedOf(position, setup, moves), control);
        return {advice.status, anyMoves(advice.moves)};
    }
    HintOf<AnyMove> hint(const AnyValue& position, const AnyValue& setup, const std::vector<AnyMove>& moves,
                         const AdviceOf<AnyMove>& advice, const Control& control) const final {
        HintOf<GameMove> found =
            hint(playedOf(position, setup, moves), {advice.status, movesAs<GameMove>(advice.moves)}, control);
        return {{found.advice.status, anyMoves(found.advice.moves)}, std::move(found.where), std::move(found.why)};
    }
    Explanation explain(const AnyValue& position, const Request& request, const Control& control) const final {
        return explain(own(position), request, control);
    }
    Explanation traceSearch(const AnyValue& position, const Request& request, const Control& control) const final {
        return traceSearch(own(position), request, control);
    }
};

} // namespace pw
