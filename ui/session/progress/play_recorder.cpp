#include "ui/session/progress/play_recorder.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"

#include <QDateTime>

namespace pw::ui {
namespace {

/// Makes the moves of a record, and leaves them in it as text. False unless each is legal in its turn.
bool replay(PlayState& state, PlayRecord& record, const Control& control) {
    const std::size_t count = record.moves.size() + record.indexedMoves.size();
    PlayStatusOf<AnyMove> status = state.status();
    for (std::size_t number = 0; number < count; ++number) {
        throwIfStopped(control);
        const IndexedMove* indexed = record.indexedMoves.empty() ? nullptr : &record.indexedMoves[number];
        const auto index = indexed != nullptr
                               ? indexed->index
                               : std::ranges::find(status.legal, record.moves[static_cast<int>(number)].toStdString(),
                                                   &AnyMove::text) -
                                     status.legal.begin();
        if (status.won || index >= std::ssize(status.legal)) {
            return false;
        }
        state.moves.push_back(status.legal[index]);
        const int step = std::exchange(status, state.status()).timeline.steps + 1;
        if (indexed != nullptr) {
            record.moves << toQString(state.moves.back().text());
            if (uiOf(state.puzzle.kind).placeOfStep({state.puzzle, status.timeline}, step).value_or(Cell{0, 0}) !=
                indexed->place) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

SavedGame loadSavedGame(const Puzzle& puzzle, ProgressFile& file, const Control& control) {
    SavedGame saved{PlayState::begin(puzzle, control), keyOf(puzzle)};
    throwIfStopped(control); // A setup that was cut short may differ from the one that the moves were made in.
    saved.record = file.read().of(saved.key);
    if (!replay(saved.state, saved.record, control)) {
        saved.state.moves.clear();
        saved.record.moves.clear();
        saved.stale = true;
    }
    return saved;
}

void PlayRecorder::addMove(const AnyMove& move, bool wins) {
    moves_ << toQString(move.text());
    unstored_ += takeTime();
    store([moves = moves_, wins, effort = spent_](PlayRecord& record) {
        record.moves = moves;
        record.indexedMoves.clear();
        if (wins) {
            record.best = std::min(record.best.value_or(effort), effort);
        }
    });
    if (wins) {
        clock_.invalidate();
    }
}

void PlayRecorder::keepMoves(std::size_t count) {
    if (count < ownMoves()) {
        moves_.resize(static_cast<qsizetype>(count));
        store([moves = moves_](PlayRecord& record) {
            record.moves = moves;
            record.indexedMoves.clear();
        });
    }
}

void PlayRecorder::addHint() {
    ++spent_.hints;
    store([](PlayRecord& record) { ++record.spent.hints; });
}

void PlayRecorder::clearAttempt() {
    moves_.clear();
    store([](PlayRecord& record) { record = {.best = record.best, .played = record.played}; });
    spent_ = {};
}

void PlayRecorder::runClock(bool runs) {
    constexpr std::chrono::seconds kShortestRecorded(3); // So that browsing a pack leaves no records.
    if (runs == clock_.isValid()) {
        return;
    }
    unstored_ += takeTime();
    runs ? clock_.start() : clock_.invalidate();
    if (unstored_ > kShortestRecorded) {
        store([](PlayRecord&) {});
    }
}

std::chrono::milliseconds PlayRecorder::takeTime() {
    const std::chrono::milliseconds time(clock_.isValid() ? clock_.restart() : 0);
    spent_.time += time;
    return time;
}

void PlayRecorder::store(const std::function<void(PlayRecord&)>& change) {
    store_->alter([key = key_, change, time = std::exchange(unstored_, {}),
                   now = QDateTime::currentMSecsSinceEpoch()](Progress& progress) {
        PlayRecord& record = progress.puzzles[key];
        record.spent.time += time;
        record.played = now;
        change(record);
    });
}

} // namespace pw::ui
