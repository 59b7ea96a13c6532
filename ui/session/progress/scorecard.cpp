#include "ui/session/progress/scorecard.h"

#include "core/common/error.h"
#include "ui/board/game/game_ui.h"

#include <QDateTime>

namespace pw::ui {
namespace {

/// False unless each is legal in its turn, and is still the move that it was.
bool makeMoves(PlayState& round, const std::vector<Turn>& turns, const Control& control) {
    StandingOf<AnyMove> standing = round.standing();
    for (const Turn& turn : turns) {
        throwIfStopped(control);
        if (standing.won || turn.choice >= std::ssize(standing.legal)) {
            return false;
        }
        round.moves.push_back(standing.legal[turn.choice]);
        const Timeline before = std::exchange(standing, round.standing()).timeline;
        if (turnOf(round.puzzle, turn.choice, before, standing.timeline) != turn) {
            return false;
        }
    }
    return true;
}

} // namespace

Resumed resume(const Puzzle& puzzle, ProgressFile& file, const Control& control) {
    Resumed resumed{PlayState::begin(puzzle, control), keyOf(puzzle)};
    throwIfStopped(control); // A game that was dealt in a hurry is not the one that the moves were made in.
    resumed.record = file.read().of(resumed.key);
    if (!makeMoves(resumed.round, resumed.record.turns, control)) {
        resumed.round.moves.clear();
        resumed.record.turns.clear();
        resumed.stale = true;
    }
    return resumed;
}

Turn turnOf(const Puzzle& puzzle, int choice, const Timeline& before, const Timeline& after) {
    return {choice, uiOf(puzzle.kind).placeOfStep({puzzle, after}, before.steps + 1).value_or(Cell{0, 0})};
}

void Scorecard::addTurn(const Turn& turn, bool wins) {
    turns_.push_back(turn);
    unstored_ += takeTime();
    store([turns = turns_, wins, effort = spent_](PlayRecord& record) {
        record.turns = turns;
        if (wins) {
            record.best = std::min(record.best.value_or(effort), effort);
        }
    });
    if (wins) {
        clock_.invalidate();
    }
}

void Scorecard::keepTurns(std::size_t count) {
    if (count < turns_.size()) {
        turns_.resize(count);
        store([turns = turns_](PlayRecord& record) { record.turns = turns; });
    }
}

void Scorecard::addHint() {
    ++spent_.hints;
    store([](PlayRecord& record) { ++record.spent.hints; });
}

void Scorecard::startAfresh() {
    turns_.clear();
    store([](PlayRecord& record) { record = {.best = record.best, .played = record.played}; });
    spent_ = {};
}

void Scorecard::runClock(bool runs) {
    constexpr std::chrono::seconds kGlance(3); // Leafing through a pack leaves no records.
    if (runs == clock_.isValid()) {
        return;
    }
    unstored_ += takeTime();
    runs ? clock_.start() : clock_.invalidate();
    if (unstored_ > kGlance) {
        store([](PlayRecord&) {});
    }
}

std::chrono::milliseconds Scorecard::takeTime() {
    const std::chrono::milliseconds time(clock_.isValid() ? clock_.restart() : 0);
    spent_.time += time;
    return time;
}

void Scorecard::store(const std::function<void(PlayRecord&)>& change) {
    store_->alter([key = key_, change, time = std::exchange(unstored_, {}),
                   now = QDateTime::currentMSecsSinceEpoch()](Progress& progress) {
        PlayRecord& record = progress.puzzles[key];
        record.spent.time += time;
        record.played = now;
        change(record);
    });
}

} // namespace pw::ui
