#include "core/collection/play_state.h"

#include "core/collection/games.h"

namespace pw {

bool playsFreely(const Puzzle& puzzle) {
    return gameOf(puzzle.kind).playsFreely(puzzle.position);
}

PlayState PlayState::begin(const Puzzle& puzzle, const Control& control) {
    return {puzzle,
            (playsFreely(puzzle) ? gameOf(puzzle.kind) : gameOfFinished(puzzle)).createSetup(puzzle.position, control)};
}

PlayStatusOf<AnyMove> PlayState::status() const {
    return gameOf(puzzle.kind).playStatus(puzzle.position, setup, moves);
}

AdviceOf<AnyMove> PlayState::advice(const Control& control) const {
    return gameOf(puzzle.kind).advise(puzzle.position, setup, moves, control);
}

HintOf<AnyMove> PlayState::hint(const AdviceOf<AnyMove>& advice, const Control& control) const {
    if (advice.status == Status::Stopped || (advice.status == Status::Solved && advice.moves.empty())) {
        return {advice};
    }
    return gameOf(puzzle.kind).hint(puzzle.position, setup, moves, advice, control);
}

std::optional<std::size_t> PlayState::lastWinningPoint(const Control& control) const {
    // A lost game stays lost, so binary search works.
    std::optional<std::size_t> winning;
    for (std::size_t low = 0, high = moves.size() + 1; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const PlayState earlier{puzzle, setup, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(middle)}};
        if (earlier.advice(control).status == Status::Solved) {
            winning = middle;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return winning;
}

} // namespace pw
