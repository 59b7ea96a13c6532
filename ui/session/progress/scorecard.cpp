#include "ui/session/progress/scorecard.h"

#include "core/common/error.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"

#include <QDateTime>

namespace pw::ui {
namespace {

/// Makes the moves of a record, and leaves them in it as text. False unless each is legal in its turn.
bool replay(PlayState& state, PlayRecord& record, const Control& control) {
    const std::size_t count = record.moves.size() + record.indexedMoves.size();
    StandingOf<AnyMove> standing = state.standing();
    for (std::size_t number = 0; number < count; ++number) {
        throwIfStopped(control);
        const IndexedMove* indexed = record.indexedMoves.empty() ? nullptr : &record.indexedMoves[number];
        const auto index = indexed != nullptr
                               ? indexed->index
                               : std::ranges::find(standing.legal, record.moves[static_cast<int>(number)].toStdString(),
                                                   &AnyMove::text) -
                                     standing.legal.begin();
        if (standing.won || index >= std::ssize(standing.legal)) {
            return false;
        }
        state.moves.push_back(standing.legal[index]);
        const int step = std::exchange(standing, state.standing()).timeline.steps + 1;
        if (indexed != nullptr) {
            record.moves << toQString(state.moves.back().text());
            if (uiOf(state.puzzle.kind).placeOfStep({state.puzzle, standing.timeline}, step).value_or(Cell{0, 0}) !=
                indexed->place) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Resumed resume(const Puzzle& puzzle, ProgressFile& file, const Control& control) {
    Resumed resumed{PlayState::begin(puzzle, control), keyOf(puzzle)};
    throwIfStopped(control); // A game that was dealt in a hurry is not the one that the moves were made in.
    resumed.record = file.read().of(resumed.key);
    if (!replay(resumed.round, resumed.record, control)) {
        resumed.round.moves.clear();
        resumed.record.moves.clear();
        resumed.stale = true;
    }
    return resumed;
}

void Scorecard::addMove(const AnyMove& move, bool wins) {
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

void Scorecard::keepMoves(std::size_t count) {
    if (count < ownMoves()) {
        moves_.resize(static_cast<qsizetype>(count));
        store([moves = moves_](PlayRecord& record) {
            record.moves = moves;
            record.indexedMoves.clear();
        });
    }
}

void Scorecard::addHint() {
    ++spent_.hints;
    store([](PlayRecord& record) { ++record.spent.hints; });
}

void Scorecard::startAfresh() {
    moves_.clear();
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
