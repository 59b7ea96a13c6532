// Playing a puzzle by hand: the moves so far, hints in stages, and knowing when the win is lost.
#pragma once

#include "ui/canvas/canvas_input.h"
#include "ui/document/job_runner.h"
#include "ui/game/game_ui.h"

namespace pw::ui {

class Player : public QObject, public CanvasInput {
    Q_OBJECT

public:
    explicit Player(JobRunner& runner) : runner_(runner) {}

    /// From `begin` to `end`, including the moment that the game takes to be set up.
    bool wanted() const { return play_ || setUpJob_.running(); }
    bool active() const { return play_.has_value(); }
    void begin(const Puzzle& puzzle);
    void end();
    bool isPlaying(const Puzzle& puzzle) const { return wanted() && puzzle.position == position_; }

    /// The game at its last move. This and what follows need an active player.
    Scene scene() const;
    bool won() const { return standing_.won; }
    bool stuck() const { return !standing_.won && standing_.legal.empty(); }
    bool lost() const { return stuck() || (advice_ && advice_->status == Status::Unsolvable); }
    /// There was no win even at the start.
    bool hopeless() const { return hopeless_; }
    bool askedForHint() const { return stage_ != HintStage::None; }
    bool hasMoved() const { return play_ && !play_->moves.empty(); }
    QString hintText() const;

    void undo();
    void restart();
    void hint();
    void solveFromHere();
    void goBackToWin();

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    bool usesCursor() const override { return !game().cellToward(scene(), {}); }

signals:
    /// Playback should run on from `fromStep` to the new end of the timeline.
    void timelineChanged(int fromStep);
    void changed();
    void refused(const QString& reason);
    void cannotBegin(const QString& reason);

private:
    enum class HintStage : std::uint8_t { None, Where, Move };

    const GameUi& game() const { return uiOf(play_->puzzle.kind); }
    void choose(Cell cell);
    void setMoves(std::vector<Move> moves, std::optional<Advice> stillGood = {});
    void seekAdvice(Priority priority, const std::function<void()>& then = {});
    std::optional<Move> advisedMove() const;

    JobRunner& runner_;
    Opaque position_;
    std::optional<Play> play_;
    Standing standing_;
    std::optional<Advice> advice_;
    std::optional<Cell> selected_;
    std::optional<Cell> pressed_;
    HintStage stage_ = HintStage::None;
    bool hopeless_ = false;
    Job setUpJob_;
    Job adviceJob_;
    Job goBackJob_;
};

} // namespace pw::ui
