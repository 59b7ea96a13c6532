// Playing a puzzle by hand: the moves so far, hints in stages, and knowing when the win is lost.
#pragma once

#include "core/collection/round.h"
#include "ui/game/game_ui.h"
#include "ui/game/play_input.h"
#include "ui/playback/playback.h"
#include "ui/session/services.h"

namespace pw::ui {

class Player : public QObject, public PlayHost {
    Q_OBJECT

public:
    Player(Services& services, const Playback& playback) : services_(services), playback_(playback) {}

    /// For the session, as its mode changes.
    void begin(const Puzzle& puzzle);
    void end();
    /// False while the game is being set up.
    bool active() const { return round_.has_value(); }
    /// Null unless a move can be tried.
    PlayInput* input() const { return won() ? nullptr : input_.get(); }

    bool won() const { return active() && standing_.won; }
    bool stuck() const { return !standing_.won && standing_.legal.empty(); }
    bool lost() const { return stuck() || (advice_ && advice_->status == Status::Unsolvable); }
    /// There was no win even at the start.
    bool hopeless() const { return hopeless_; }
    bool askedForHint() const { return stage_ != HintStage::None; }
    bool hasMoved() const { return round_ && !round_->moves.empty(); }
    /// These two need an active player.
    QString goalText() const { return input_->goalText(); }
    QString hintText() const;

    void undo();
    void restart();
    void hint();
    void solveFromHere();
    void goBackToWin();

    Scene scene() const override;
    const std::vector<AnyMove>& legalMoves() const override { return standing_.legal; }
    HintStage hintStage() const override { return stage_; }
    std::optional<AnyMove> advisedMove() const override;
    bool showsLastMove() const override { return playback_.playhead() >= standing_.timeline.steps; }
    void makeMove(const AnyMove& move) override;
    void showStatus(const QString& message) override { services_.messenger.showStatus(message); }

signals:
    /// Playback should run on from `fromStep` to the new end of the timeline.
    void timelineChanged(int fromStep);
    void changed();
    void cannotBegin();

private:
    using Line = AdviceOf<AnyMove>;

    void setMoves(std::vector<AnyMove> moves, std::optional<Line> stillGood = {});
    void seekAdvice(Lane lane, const std::function<void()>& then = {});

    Services& services_;
    const Playback& playback_;
    std::optional<Round> round_;
    std::unique_ptr<PlayInput> input_;
    StandingOf<AnyMove> standing_;
    std::optional<Line> advice_;
    HintStage stage_ = HintStage::None;
    bool hopeless_ = false;
    Job setUpJob_;
    Job adviceJob_;
    Job goBackJob_;
};

} // namespace pw::ui
