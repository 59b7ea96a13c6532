// What the window is doing with the current puzzle: its one mode, and the scene on the board that follows from it.
#pragma once

#include "ui/board/playback/playback.h"
#include "ui/document/current_puzzle.h"
#include "ui/session/player.h"
#include "ui/session/shown_answer.h"

namespace pw::ui {

enum class Mode : std::uint8_t {
    Edit,  ///< Also while a solve is under way.
    Watch, ///< Our answer is shown.
    Play,  ///< The user makes the moves. It lasts from one puzzle to the next.
    Check, ///< Someone else's answer is shown, with its verdict.
};

class Session : public QObject {
    Q_OBJECT

public:
    Session(Services& services, const CurrentPuzzle& current, Player& player, Playback& playback);

    Mode mode() const { return mode_; }
    const CurrentPuzzle& current() const { return current_; }
    /// Null except in Watch and Check.
    const ShownAnswer* answer() const { return answer_ ? &*answer_ : nullptr; }
    /// Two answers are shown side by side.
    bool comparing() const { return answer_ && answer_->reference; }
    /// The current puzzle as the mode shows it just now.
    const Scene& scene() const { return scene_; }

    // The changes of mode. Each ends the mode before it, and cancels a solve. Watch and Check also end with an edit.
    void edit() { enter(Mode::Edit); }
    /// Leads to Watch once there is an answer.
    void solve();
    /// The same, with the reasons for the answer, or with the steps of the search for it.
    void explain();
    void watchSearch();
    /// One of the analysis's lines.
    void watchLine(int index);
    void play();
    void check(ShownAnswer checked) { enter(Mode::Check, std::move(checked)); }

    /// Marks a change until the puzzle or the mode next changes. It may be only a preview: see `sceneWithPreview`.
    void showChange(const std::optional<Change>& change);
    /// The scene, with the change that is being previewed, if any.
    Scene sceneWithPreview() const;

    /// Shows a picture while the current puzzle is edited, until another is chosen. Null removes it.
    void setBackdrop(std::shared_ptr<const Backdrop> backdrop);
    const std::shared_ptr<const Backdrop>& backdrop() const { return backdrop_; }

    /// See EditorHost::keepAnswer.
    const AnyValue& keptAnswer() const { return keptAnswer_; }
    void keepAnswer(AnyValue answer);

    /// Those of the current game that are switched on.
    unsigned overlays() const;

    bool solving() const { return solveJob_.running(); }
    void stopSolving() { solveJob_.stop(); }

signals:
    /// The mode has changed, or any part of the scene other than its playhead.
    void sceneChanged();
    void sceneMoved();
    void keptAnswerChanged();
    void timelineChanged();

private:
    void enter(Mode next, std::optional<ShownAnswer> shown = {});
    /// Says what the puzzle needs instead, if it is a draft.
    void startSolving(const QString& title, std::function<ShownAnswer(const Puzzle&, const Control&)> work);
    void followPuzzle(PuzzleChange how);
    void showNearestMiss();
    void loadTimeline(int fromStep);
    void rebuildScene();

    Services& services_;
    const CurrentPuzzle& current_;
    Player& player_;
    Playback& playback_;
    Mode mode_ = Mode::Edit;
    std::optional<ShownAnswer> answer_;
    Scene scene_;
    std::shared_ptr<const Change> change_;
    std::shared_ptr<const Backdrop> backdrop_;
    AnyValue keptAnswer_;
    Job solveJob_;
};

} // namespace pw::ui
