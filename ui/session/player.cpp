#include "ui/session/player.h"

#include "ui/common/words.h"
#include "ui/document/rating.h"

namespace pw::ui {

Player::Player(Services& services, const Playback& playback, ProgressStore& store)
    : services_(services), playback_(playback), store_(store) {
    connect(&playback, &Playback::moved, this, [this] {
        if (!outcomeShown_ && showsLastMove()) {
            outcomeShown_ = true;
            emit lastMoveShown();
        }
    });
}

void Player::begin(const Puzzle& puzzle) {
    end();
    waitingHints_ = 0;
    unsolvable_ = false;
    setUpJob_ = services_.runner.start(
        Lane::Foreground, tr("Setting up the game"),
        [puzzle, file = store_.file()](const Control& control) { return loadSavedGame(puzzle, *file, control); },
        [this](SavedGame saved) { startGame(std::move(saved)); },
        [this](const QString& reason) {
            emit beginFailed();
            services_.messenger.showNotice({.tone = Tone::Caution,
                                            .message = tr("This puzzle cannot be played: %1.").arg(reason),
                                            .transient = true});
        });
    emit changed();
}

void Player::startGame(SavedGame saved) {
    recorder_.emplace(store_, saved);
    state_ = std::move(saved.state);
    input_ = uiOf(state_->puzzle.kind).createPlayInput(*this);
    const bool hintWanted = waitingHints_ > 0;
    setMoves(state_->moves);
    if (saved.stale) {
        services_.messenger.showNotice(
            {.message = tr("The moves that were saved for this puzzle no longer fit it, so it starts afresh."),
             .transient = true});
    }
    if (hintWanted) {
        if (won()) { // The hint was asked for at the start, and not at the end of an earlier win.
            restart();
        }
        hint();
    }
}

void Player::setWindowActive(bool windowActive) {
    windowActive_ = windowActive;
    if (recorder_) {
        recorder_->runClock(windowActive && !won());
    }
}

void Player::end() {
    setUpJob_ = {};
    adviceJob_ = {};
    goBackJob_ = {};
    input_.reset();
    state_.reset();
    if (std::optional<PlayRecorder> last = std::exchange(recorder_, std::nullopt)) {
        last->runClock(false);
    }
    if (!std::exchange(outcomeShown_, true)) {
        emit lastMoveShown();
    }
}

std::optional<AnyMove> Player::advisedMove() const {
    return hint_ && !hint_->advice.moves.empty() ? std::optional(hint_->advice.moves.front()) : std::nullopt;
}

std::optional<AnyMove> Player::hintedMove() const {
    return stage_ == HintStage::Move ? advisedMove() : std::nullopt;
}

const Reason* Player::shownReason() const {
    if (!hint_ || !(toldLost() || stage_ == HintStage::Where || stage_ == HintStage::Why)) {
        return nullptr;
    }
    const std::optional<Reason>& reason = stage_ == HintStage::Where ? hint_->where : hint_->why;
    return reason ? &*reason : nullptr;
}

Scene Player::scene() const {
    Scene scene{state_->puzzle, status_.timeline, static_cast<double>(status_.timeline.steps)};
    if (const Reason* reason = shownReason()) {
        scene.marks = std::make_shared<const BoardMarks>(reason->marks);
    }
    return scene;
}

QString Player::hintText() const {
    if (!asked_ || won() || lost()) {
        return {};
    }
    if (stage_ == HintStage::None) {
        return adviceJob_.running() ? tr("Thinking…") : tr("The search stopped before it found a way on.");
    }
    if (stage_ == HintStage::Move) {
        return input_->hintText();
    }
    return joinSentences({toQString(shownReason()->text), stage_ == HintStage::Where && hint_->why
                                                              ? tr("Ask again for why.")
                                                              : tr("Ask again for the move.")});
}

QString Player::lossText() const {
    const QString why = shownReason() != nullptr ? toQString(shownReason()->text) : QString();
    if (stuck() && hasMoved() && !unsolvable_) {
        return why.isEmpty() ? tr("There are no moves left.") : why;
    }
    const QString fact =
        !hasMoved() || unsolvable_ ? tr("This puzzle has no solution.") : tr("There is no way to win from here.");
    return joinSentences({fact, why});
}

void Player::setMoves(std::vector<AnyMove> moves, std::optional<Line> stillGood) {
    const bool onward = moves.size() > state_->moves.size();
    const int before = status_.timeline.steps;
    outcomeShown_ = outcomeShown_ && !onward;
    state_->moves = std::move(moves);
    status_ = state_->status();
    stage_ = HintStage::None;
    asked_ = hasReasons_ = false;
    waitingHints_ = 0;
    hint_ = stillGood ? std::optional(HintOf<AnyMove>{std::move(*stillGood)}) : std::nullopt;
    adviceJob_ = {};
    goBackJob_ = {};
    if (!hint_ && !status_.won && !free()) {
        requestAdvice(Lane::Live, Reasons::IfLost);
    }
    input_->beginTurn();
    recorder_->keepMoves(state_->moves.size());
    setWindowActive(windowActive_);
    emit timelineChanged(onward ? before : status_.timeline.steps);
    emit changed();
}

void Player::requestAdvice(Lane lane, Reasons reasons, const std::function<void()>& then) {
    const auto wantsReasons = [reasons](const Line& advice) {
        return advice.status == Status::Unsolvable || (advice.status == Status::Solved && reasons == Reasons::Always);
    };
    adviceJob_ = services_.runner.start(
        lane, lane == Lane::Foreground ? tr("Looking for the way on") : QString(),
        [state = *state_, known = hint_ ? hint_->advice : Line(), wantsReasons,
         limit = lane == Lane::Foreground ? std::nullopt : std::optional(kLiveLimit)](const Control& whole) {
            const Control control = whole.within(limit);
            const Line advice = known.status != Status::Stopped ? known : state.advice(control);
            return wantsReasons(advice) ? state.hint(advice, control) : HintOf<AnyMove>{advice};
        },
        [this, then, wantsReasons](HintOf<AnyMove> hint) {
            hint_ = std::move(hint);
            hasReasons_ = wantsReasons(hint_->advice);
            unsolvable_ = unsolvable_ || (!hasMoved() && lost());
            showWaitingHints();
            emit changed();
            if (then && advisedMove()) {
                then();
            }
        });
}

void Player::showWaitingHints() {
    int waiting = std::exchange(waitingHints_, 0);
    if (waiting > 0 && lost() && !stuck() && !services_.preferences.warnsOfLostWin() && stage_ == HintStage::None) {
        stage_ = HintStage::Why;
        recorder_->addHint();
    }
    for (; waiting > 0 && advisedMove() && stage_ != HintStage::Move; --waiting) {
        stage_ = stage_ < HintStage::Where && hint_->where ? HintStage::Where
                 : stage_ < HintStage::Why && hint_->why   ? HintStage::Why
                                                           : HintStage::Move;
        recorder_->addHint();
    }
}

void Player::undo() {
    if (hasMoved()) {
        setMoves({state_->moves.begin(), state_->moves.end() - 1});
    }
}

void Player::restart() {
    if (wonByHand()) {
        recorder_->clearAttempt();
    }
    if (active()) {
        setMoves({});
    }
}

void Player::hint() {
    ++waitingHints_; // Without a game, it is kept for when one has been set up.
    if (!active() || won() || free()) {
        return;
    }
    asked_ = true;
    if (hasReasons_) {
        showWaitingHints();
    } else if (waitingHints_ == 1 || !adviceJob_.running()) {
        requestAdvice(Lane::Foreground, Reasons::Always);
    }
    emit changed();
}

void Player::solveFromHere() {
    if (!active() || won()) {
        return;
    }
    if (advisedMove()) {
        recorder_->addHint();
        std::vector<AnyMove> moves = state_->moves;
        moves.insert(moves.end(), hint_->advice.moves.begin(), hint_->advice.moves.end());
        setMoves(std::move(moves));
        return;
    }
    asked_ = true;
    waitingHints_ = 0;
    if (!lost()) {
        requestAdvice(Lane::Foreground, Reasons::IfLost, [this] { solveFromHere(); });
    }
    emit changed();
}

void Player::goBackToWin() {
    goBackJob_ = services_.runner.start(
        Lane::Foreground, tr("Looking for the last winning position"),
        [state = *state_](const Control& control) {
            const std::optional<std::size_t> point = state.lastWinningPoint(control);
            throwIfStopped(control);
            return point;
        },
        [this](std::optional<std::size_t> point) {
            unsolvable_ = !point;
            setMoves({state_->moves.begin(), state_->moves.begin() + static_cast<std::ptrdiff_t>(point.value_or(0))});
        });
}

void Player::makeMove(const AnyMove& move) {
    showStatus({});
    // Following a hint keeps the rest of its solution, so that the next hint is from the same one.
    std::optional<Line> rest;
    if (move == advisedMove()) {
        rest = Line{Status::Solved, {hint_->advice.moves.begin() + 1, hint_->advice.moves.end()}};
    }
    std::vector<AnyMove> moves = state_->moves;
    moves.push_back(move);
    outcomeShown_ = false;
    if (madeEveryMove()) {
        recorder_->addMove(move, PlayState{state_->puzzle, state_->setup, moves}.status().won);
    }
    setMoves(std::move(moves), std::move(rest));
    if (wonByHand()) {
        emit solvedByHand();
    }
}

} // namespace pw::ui
