// The Game interface for chess solitaire. Its members are defined in this folder and in explaining/.
#pragma once

#include "core/chess/contest/contest.h"
#include "core/chess/solver.h"
#include "core/game/game_of.h"

namespace pw::chess {

class ChessGame final : public GameOf<Board, Line, Study, Move> {
public:
    std::string_view kind() const override { return kKind; }
    std::string title() const override { return msg("chess solitaire"); }
    std::vector<Option> options() const override;
    std::string canonicalKey(const AnyValue& position) const override;
    std::span<const Format> formats() const override;
    std::string_view answerSeparator() const override { return "\n"; }
    bool isAnswerLine(std::string_view line) const override;
    std::optional<AnyValue> withMover(const AnyValue& position, Mover mover) const override;
    Suggester suggester() const override;
    Completer completer() const override;
    const Contest* contest() const override { return &kContest; }

private:
    void configure(Board& board, const OptionValues& options) const override;
    std::optional<std::string> missing(const Board& board) const override;
    std::vector<std::string> losses(const Board& original, const Board& readBack) const override;

    Board loadPosition(Record& record) const override;
    void store(const Board& board, Json& object) const override;
    void addAnswerFields(const Answer& answer, Json& object) const override;
    void addAnalysisFields(const Summary& summary, const Study& found, Json& object) const override;

    Answer solve(const Board& board, const Request& request, const Control& control) const override;
    Analysis analyze(const Board& board, const Request& request, const Control& control) const override;
    CheckedAnswer check(const Board& board, const Answer& ours, AnswerSheet& sheet,
                        const Control& control) const override;
    std::vector<Board> generatePositions(const Request& request, const Control& control) const override;

    PlayStatusOf<Move> playStatus(const Played& played) const override;
    AdviceOf<Move> advise(const Played& played, const Control& control) const override;

    HintOf<Move> hint(const Played& played, AdviceOf<Move> advice, const Control& control) const override;
    Explanation explain(const Board& board, const Request& request, const Control& control) const override;
    Explanation traceSearch(const Board& board, const Request& request, const Control& control) const override;
};

inline constexpr std::string_view kNoSolution = "No solution";

Timeline timelineOf(Line captures);
/// Plays the moves on the board, and returns them as captures.
Line playOn(Board& board, const std::vector<Move>& moves);
std::vector<Move> movesOf(const Line& captures);
/// One capture on each line.
std::string answerText(const Line& captures, Notation notation);

} // namespace pw::chess
