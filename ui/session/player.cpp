#include "ui/session/player.h"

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
    stage_ = HintStage::None;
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
    const bool hintWanted = askedForHint();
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
    return advice_ && !advice_->moves.empty() ? std::optional(advice_->moves.front()) : std::nullopt;
}

Scene Player::scene() const {
    return {state_->puzzle, status_.timeline, static_cast<double>(status_.timeline.steps)};
}

QString Player::hintText() const {
    if (stage_ == HintStage::None || won() || lost()) {
        return {};
    }
    if (advisedMove()) {
        return input_->hintText(stage_) +
               (stage_ == HintStage::Where ? ' ' + tr("Ask again for the move.") : QString());
    }
    return adviceJob_.running() ? tr("Thinking…") : tr("The search stopped before it found a way on.");
}

void Player::setMoves(std::vector<AnyMove> moves, std::optional<Line> stillGood) {
    const bool onward = moves.size() > state_->moves.size();
    const int before = status_.timeline.steps;
    outcomeShown_ = outcomeShown_ && !onward;
    state_->moves = std::move(moves);
    status_ = state_->status();
    stage_ = HintStage::None;
    advice_ = std::move(stillGood);
    adviceJob_ = {};
    goBackJob_ = {};
    if (!advice_ && !status_.legal.empty()) {
        requestAdvice(Lane::Live);
    }
    input_->beginTurn();
    recorder_->keepMoves(state_->moves.size());
    setWindowActive(windowActive_);
    emit timelineChanged(onward ? before : status_.timeline.steps);
    emit changed();
}

void Player::requestAdvice(Lane lane, const std::function<void()>& then) {
    adviceJob_ = services_.runner.start(
        lane, lane == Lane::Foreground ? tr("Looking for the way on") : QString(),
        [state = *state_, limit = lane == Lane::Foreground ? std::nullopt : std::optional(kLiveLimit)](
            const Control& control) { return state.advice(control.within(limit)); },
        [this, then](Line advice) {
            advice_ = std::move(advice);
            unsolvable_ = unsolvable_ || (!hasMoved() && advice_->status == Status::Unsolvable);
            emit changed();
            if (then && advice_->status == Status::Solved) {
                then();
            }
        });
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
    if (!active() || won()) {
        stage_ = HintStage::Where; // Kept for when the game has been set up.
        return;
    }
    if (stage_ != HintStage::Move && !stuck()) {
        recorder_->addHint();
    }
    stage_ = stage_ == HintStage::None ? HintStage::Where : HintStage::Move;
    if (!advisedMove() && !lost()) {
        requestAdvice(Lane::Foreground);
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
        moves.insert(moves.end(), advice_->moves.begin(), advice_->moves.end());
        setMoves(std::move(moves));
        return;
    }
    stage_ = HintStage::Where;
    if (!lost()) {
        requestAdvice(Lane::Foreground, [this] { solveFromHere(); });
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
        rest = Line{Status::Solved, {advice_->moves.begin() + 1, advice_->moves.end()}};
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
