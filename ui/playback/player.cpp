#include "ui/playback/player.h"

#include "core/collection/jobs.h"
#include "ui/canvas/canvas.h"
#include "ui/game/words.h"

#include <QKeyEvent>

namespace pw::ui {

void Player::begin(const Puzzle& puzzle) {
    play_.reset();
    adviceJob_ = {};
    goBackJob_ = {};
    stage_ = HintStage::None;
    hopeless_ = false;
    position_ = puzzle.position;
    setUpJob_ = runner_.start(
        Priority::Asked, tr("Setting up the game"),
        [puzzle](const Control& control) { return beginPlay(puzzle, control); },
        [this](Play play) {
            play_ = std::move(play);
            const bool hintWanted = askedForHint();
            setMoves({});
            if (hintWanted) {
                hint();
            }
        },
        [this](const QString& reason) {
            end();
            emit cannotBegin(tr("This puzzle cannot be played: %1.").arg(reason));
        });
    emit timelineChanged(0);
    emit changed();
}

void Player::end() {
    setUpJob_ = {};
    adviceJob_ = {};
    goBackJob_ = {};
    play_.reset();
    emit timelineChanged(0);
    emit changed();
}

std::optional<Move> Player::advisedMove() const {
    return advice_ && !advice_->moves.empty() ? std::optional(advice_->moves.front()) : std::nullopt;
}

Scene Player::scene() const {
    Scene scene{play_->puzzle, standing_.timeline, static_cast<double>(standing_.timeline.steps)};
    scene.guide = {standing_.legal, selected_};
    if (const std::optional<Move> move = advisedMove(); move && stage_ == HintStage::Where) {
        scene.guide.lookAt = game().hint(scene, *move).lookAt;
    } else if (stage_ == HintStage::Move) {
        scene.guide.move = move;
    }
    return scene;
}

QString Player::hintText() const {
    if (stage_ == HintStage::None || won() || lost()) {
        return {};
    }
    if (const std::optional<Move> move = advisedMove()) {
        const Hint words = game().hint(scene(), *move);
        return stage_ == HintStage::Where ? words.whereToLook + ' ' + tr("Ask again for the move.") : words.move;
    }
    return adviceJob_.running() ? tr("Thinking…") : tr("The search stopped before it found a way on.");
}

void Player::setMoves(std::vector<Move> moves, std::optional<Advice> stillGood) {
    const bool onward = moves.size() > play_->moves.size();
    const int before = standing_.timeline.steps;
    play_->moves = std::move(moves);
    standing_ = standingOf(*play_);
    selected_.reset();
    stage_ = HintStage::None;
    advice_ = std::move(stillGood);
    adviceJob_ = {};
    goBackJob_ = {};
    if (!advice_ && !standing_.legal.empty()) {
        seekAdvice(Priority::Live);
    }
    emit timelineChanged(onward ? before : standing_.timeline.steps);
    emit changed();
}

void Player::seekAdvice(Priority priority, const std::function<void()>& then) {
    adviceJob_ = runner_.start(
        priority, priority == Priority::Asked ? tr("Looking for the way on") : QString(),
        [play = *play_](const Control& control) { return advise(play, control); },
        [this, then](Advice advice) {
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
        setMoves({play_->moves.begin(), play_->moves.end() - 1});
    }
}

void Player::restart() {
    if (active()) {
        setMoves({});
    }
}

void Player::hint() {
    if (!active() || won()) {
        stage_ = HintStage::Where; // Kept for when the game has been set up.
        return;
    }
    stage_ = stage_ == HintStage::None ? HintStage::Where : HintStage::Move;
    if (!advisedMove() && !lost()) {
        seekAdvice(Priority::Asked);
    }
    emit changed();
}

void Player::solveFromHere() {
    if (!active() || won()) {
        return;
    }
    if (advisedMove()) {
        std::vector<Move> moves = play_->moves;
        moves.insert(moves.end(), advice_->moves.begin(), advice_->moves.end());
        setMoves(std::move(moves));
        return;
    }
    stage_ = HintStage::Where;
    if (!lost()) {
        seekAdvice(Priority::Asked, [this] { solveFromHere(); });
    }
    emit changed();
}

void Player::goBackToWin() {
    goBackJob_ = runner_.start(
        Priority::Asked, tr("Looking for the last winning position"),
        [play = *play_](const Control& control) {
            const std::optional<std::size_t> point = lastWinningPoint(play, control);
            throwIfStopped(control);
            return point;
        },
        [this](std::optional<std::size_t> point) {
            hopeless_ = !point;
            setMoves({play_->moves.begin(), play_->moves.begin() + static_cast<std::ptrdiff_t>(point.value_or(0))});
        });
}

void Player::choose(Cell cell) {
    const Choice choice = won() ? Choice() : game().choose(scene(), cell);
    selected_ = choice.selected;
    emit refused(choice.refusal);
    if (!choice.move) {
        emit changed();
        return;
    }
    // Following a hint keeps the rest of its line, so that the next hint does not change course.
    std::optional<Advice> rest;
    if (choice.move == advisedMove()) {
        rest = Advice{Status::Solved, {advice_->moves.begin() + 1, advice_->moves.end()}};
    }
    std::vector<Move> moves = play_->moves;
    moves.push_back(*choice.move);
    setMoves(std::move(moves), std::move(rest));
}

void Player::press(const Pointer& pointer) {
    pressed_ = pointer.cell;
    if (pointer.cell && pointer.button == Qt::LeftButton) {
        choose(*pointer.cell);
    }
}

void Player::release(const Pointer& pointer) {
    if (selected_ && selected_ == pressed_ && pointer.cell && pointer.cell != selected_) { // A piece was dragged.
        choose(*pointer.cell);
    }
}

bool Player::key(const QKeyEvent& event, Cell cursor) {
    const std::optional<QPoint> direction = directionOfKey(event.key());
    if (const std::optional<Cell> cell = direction ? game().cellToward(scene(), *direction) : std::nullopt) {
        choose(*cell);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space) {
        choose(cursor);
    } else if (event.key() == Qt::Key_Backspace) {
        undo();
    } else {
        return false;
    }
    return true;
}

} // namespace pw::ui
