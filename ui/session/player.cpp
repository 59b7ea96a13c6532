#include "ui/session/player.h"

#include "ui/document/rating.h"

namespace pw::ui {

Player::Player(Services& services, const Playback& playback, ProgressStore& store)
    : services_(services), playback_(playback), store_(store) {
    connect(&playback, &Playback::moved, this, [this] {
        if (!outcomeShown_ && showsLastMove()) {
            outcomeShown_ = true;
            emit caughtUp();
        }
    });
}

void Player::begin(const Puzzle& puzzle) {
    end();
    stage_ = HintStage::None;
    hopeless_ = false;
    setUpJob_ = services_.runner.start(
        Lane::Asked, tr("Setting up the game"),
        [puzzle, file = store_.file()](const Control& control) { return resume(puzzle, *file, control); },
        [this](Resumed resumed) { takeUp(std::move(resumed)); },
        [this](const QString& reason) {
            emit cannotBegin();
            services_.messenger.showNotice({.tone = Tone::Caution,
                                            .message = tr("This puzzle cannot be played: %1.").arg(reason),
                                            .passing = true});
        });
    emit changed();
}

void Player::takeUp(Resumed resumed) {
    card_.emplace(store_, resumed);
    round_ = std::move(resumed.round);
    input_ = uiOf(round_->puzzle.kind).createPlayInput(*this);
    const bool hintWanted = askedForHint();
    setMoves(round_->moves);
    if (resumed.stale) {
        services_.messenger.showNotice(
            {.message = tr("The moves that were saved for this puzzle no longer fit it, so it starts afresh."),
             .passing = true});
    }
    if (hintWanted) {
        if (won()) { // The hint was asked for at the start, and not at the end of an earlier win.
            restart();
        }
        hint();
    }
}

void Player::setAttended(bool attended) {
    attended_ = attended;
    if (card_) {
        card_->runClock(attended && !won());
    }
}

void Player::end() {
    setUpJob_ = {};
    adviceJob_ = {};
    goBackJob_ = {};
    input_.reset();
    round_.reset();
    if (std::optional<Scorecard> last = std::exchange(card_, std::nullopt)) {
        last->runClock(false);
    }
    if (!std::exchange(outcomeShown_, true)) {
        emit caughtUp();
    }
}

std::optional<AnyMove> Player::advisedMove() const {
    return advice_ && !advice_->moves.empty() ? std::optional(advice_->moves.front()) : std::nullopt;
}

Scene Player::scene() const {
    return {round_->puzzle, standing_.timeline, static_cast<double>(standing_.timeline.steps)};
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
    const bool onward = moves.size() > round_->moves.size();
    const int before = standing_.timeline.steps;
    outcomeShown_ = outcomeShown_ && !onward;
    round_->moves = std::move(moves);
    standing_ = round_->standing();
    stage_ = HintStage::None;
    advice_ = std::move(stillGood);
    adviceJob_ = {};
    goBackJob_ = {};
    if (!advice_ && !standing_.legal.empty()) {
        seekAdvice(Lane::Live);
    }
    input_->beginTurn();
    card_->keepMoves(round_->moves.size());
    setAttended(attended_);
    emit timelineChanged(onward ? before : standing_.timeline.steps);
    emit changed();
}

void Player::seekAdvice(Lane lane, const std::function<void()>& then) {
    adviceJob_ = services_.runner.start(
        lane, lane == Lane::Asked ? tr("Looking for the way on") : QString(),
        [round = *round_, limit = lane == Lane::Asked ? std::nullopt : std::optional(kLiveLimit)](
            const Control& control) { return round.advice(control.within(limit)); },
        [this, then](Line advice) {
            advice_ = std::move(advice);
            hopeless_ = hopeless_ || (!hasMoved() && advice_->status == Status::Unsolvable);
            emit changed();
            if (then && advice_->status == Status::Solved) {
                then();
            }
        });
}

void Player::undo() {
    if (hasMoved()) {
        setMoves({round_->moves.begin(), round_->moves.end() - 1});
    }
}

void Player::restart() {
    if (wonByHand()) {
        card_->startAfresh();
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
        card_->addHint();
    }
    stage_ = stage_ == HintStage::None ? HintStage::Where : HintStage::Move;
    if (!advisedMove() && !lost()) {
        seekAdvice(Lane::Asked);
    }
    emit changed();
}

void Player::solveFromHere() {
    if (!active() || won()) {
        return;
    }
    if (advisedMove()) {
        card_->addHint();
        std::vector<AnyMove> moves = round_->moves;
        moves.insert(moves.end(), advice_->moves.begin(), advice_->moves.end());
        setMoves(std::move(moves));
        return;
    }
    stage_ = HintStage::Where;
    if (!lost()) {
        seekAdvice(Lane::Asked, [this] { solveFromHere(); });
    }
    emit changed();
}

void Player::goBackToWin() {
    goBackJob_ = services_.runner.start(
        Lane::Asked, tr("Looking for the last winning position"),
        [round = *round_](const Control& control) {
            const std::optional<std::size_t> point = round.lastWinningPoint(control);
            throwIfStopped(control);
            return point;
        },
        [this](std::optional<std::size_t> point) {
            hopeless_ = !point;
            setMoves({round_->moves.begin(), round_->moves.begin() + static_cast<std::ptrdiff_t>(point.value_or(0))});
        });
}

void Player::makeMove(const AnyMove& move) {
    showStatus({});
    // Following a hint keeps the rest of its line, so that the next hint does not change course.
    std::optional<Line> rest;
    if (move == advisedMove()) {
        rest = Line{Status::Solved, {advice_->moves.begin() + 1, advice_->moves.end()}};
    }
    std::vector<AnyMove> moves = round_->moves;
    moves.push_back(move);
    outcomeShown_ = false;
    if (madeEveryMove()) {
        card_->addMove(move, PlayState{round_->puzzle, round_->deal, moves}.standing().won);
    }
    setMoves(std::move(moves), std::move(rest));
    if (wonByHand()) {
        emit triumphed();
    }
}

} // namespace pw::ui
