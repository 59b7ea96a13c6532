#include "core/game/explanation.h"

#include "core/common/messages.h"

namespace pw {

std::vector<Cell> markedCells(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    cells.resize(std::min(cells.size(), kMaxMarkedCells));
    return cells;
}

Reason joined(std::span<const Reason> reasons) {
    Reason whole = reasons.front();
    for (const Reason& part : reasons.subspan(1)) {
        whole.text = joinSentences({whole.text, part.text});
        std::ranges::copy(part.marks.cells, std::back_inserter(whole.marks.cells));
        std::ranges::copy(part.marks.moves, std::back_inserter(whole.marks.moves));
    }
    whole.marks.cells = markedCells(std::move(whole.marks.cells));
    return whole;
}

Reason searchCutShort(Reason last) {
    last.text = msg("The search goes on, but only its first {} steps are shown. Solve gives the answer.",
                    grouped(kMaxSearchSteps));
    last.marks = {};
    last.firstStep = last.lastStep;
    return last;
}

} // namespace pw
