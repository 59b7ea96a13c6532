// Playing a puzzle by hand: the moves so far, hints in stages, and knowing when the win is lost.
#pragma once

#include "ui/board/game/game_ui.h"
#include "ui/board/game/play_input.h"
#include "ui/board/playback/playback.h"
#include "ui/common/services.h"
#include "ui/session/progress/play_recorder.h"

namespace pw::ui {

class Player : public QObject, public PlayHost {
    Q_OBJECT

public:
    Player(Services& services, const Playback& playback, ProgressStore& store);

    /// For the session, as its mode changes. A game begins where it was left.
    void begin(const Puzzle& puzzle);
    void end();
    /// The clock runs only while the window is the active one.
    void setWindowActive(bool windowActive);
    /// False while the game is being set up.
    bool active() const { return state_.has_value(); }
    /// Null unless a move can be tried.
    PlayInput* input() const { return won() ? nullptr : input_.get(); }

    bool won() const { return active() && status_.won; }
    /// By the player's own moves, with or without hints.
    bool wonByHand() const { return won() && hasMoved() && madeEveryMove(); }
    /// False until the last move has been animated, so that no text shows its result before the board does.
    bool outcomeShown() const { return outcomeShown_; }
    bool stuck() const { return !status_.won && status_.legal.empty(); }
    /// It has no goal, so it can be neither won nor lost, and has no hints.
    bool free() const { return active() && playsFreely(state_->puzzle); }
    bool lost() const { return !free() && (stuck() || (hint_ && hint_->advice.status == Status::Unsolvable)); }
    /// It is lost, and the player wants to know that or can see it.
    bool toldLost() const { return lost() && (stuck() || asked_ || services_.preferences.warnsOfLostWin()); }
    /// There was no win even at the start.
    bool unsolvable() const { return unsolvable_; }
    bool hasMoved() const { return state_ && !state_->moves.empty(); }
    /// These three need an active player.
    const Effort& spent() const { return recorder_->spent(); }
    QString goalText() const { return input_->goalText(); }
    QString hintText() const;
    /// That the game is lost and, once that is known, why.
    QString lossText() const;
    QString winText(const Summary& summary) const { return input_->winText(summary); }

    void undo();
    void restart();
    void hint();
    void solveFromHere();
    void goBackToWin();

    Scene scene() const override;
    const std::vector<AnyMove>& legalMoves() const override { return status_.legal; }
    std::optional<AnyMove> hintedMove() const override;
    bool showsLastMove() const override { return playback_.playhead() >= status_.timeline.steps; }
    void makeMove(const AnyMove& move) override;
    void showStatus(const QString& message) override { services_.messenger.showStatus(message); }

signals:
    /// Playback should run on from `fromStep` to the new end of the timeline.
    void timelineChanged(int fromStep);
    void changed();
    void beginFailed();
    /// `outcomeShown` has become true.
    void lastMoveShown();
    /// The player has just made the move that wins.
    void solvedByHand();

private:
    using Line = AdviceOf<AnyMove>;
    enum class HintStage : std::uint8_t { None, Where, Why, Move };
    enum class Reasons : std::uint8_t { IfLost, Always };

    bool madeEveryMove() const { return recorder_->ownMoves() == state_->moves.size(); }
    void startGame(SavedGame saved);
    void setMoves(std::vector<AnyMove> moves, std::optional<Line> stillGood = {});
    void requestAdvice(Lane lane, Reasons reasons, const std::function<void()>& then = {});
    std::optional<AnyMove> advisedMove() const;
    /// Goes on by a stage for each hint that is waiting, and counts those that show something new.
    void showWaitingHints();
    /// What the board marks now, if anything.
    const Reason* shownReason() const;

    Services& services_;
    const Playback& playback_;
    ProgressStore& store_;
    std::optional<PlayState> state_;
    std::optional<PlayRecorder> recorder_;
    std::unique_ptr<PlayInput> input_;
    PlayStatusOf<AnyMove> status_;
    std::optional<HintOf<AnyMove>> hint_;
    bool hasReasons_ = false; ///< `hint_` has all that its game gives.
    bool asked_ = false;      ///< For a hint or for the rest of the moves, in this turn.
    int waitingHints_ = 0;
    HintStage stage_ = HintStage::None;
    bool unsolvable_ = false;
    bool outcomeShown_ = true;
    bool windowActive_ = false;
    Job setUpJob_;
    Job adviceJob_;
    Job goBackJob_;
};

} // namespace pw::ui
