#include "core/game/collector.h"

#include "core/text/words.h"

namespace pw {

void checkFileLimits(std::size_t puzzles, long long cells, Place place) {
    if (puzzles > kMaxPuzzles) {
        throw FatalReadError(msg("a file may hold at most 100,000 puzzles"), place);
    }
    if (cells > kMaxCells) {
        throw FatalReadError(msg("the puzzles of a file may have at most 300 million cells in all"), place);
    }
}

void Collector::add(Puzzle puzzle, Place place) {
    cells_ += cellCount_(puzzle);
    checkFileLimits(reading_.puzzles.size() + reading_.problems.size() + 1, cells_, place);
    reading_.puzzles.push_back(std::move(puzzle));
    reading_.places.push_back(place);
}

void Collector::reject(const Error& error, std::vector<std::string> kinds) {
    // So many mistakes mean that this is some other kind of file, and its first says most about it.
    constexpr int kTooMany = 1000;
    if (reading_.puzzles.empty() && std::ssize(reading_.problems) >= kTooMany && kinds.empty()) {
        throw FatalReadError(reading_.problems.front().message, reading_.problems.front().place);
    }
    checkFileLimits(reading_.puzzles.size() + reading_.problems.size() + 1, cells_, error.place());
    reading_.problems.push_back({.place = error.place(), .message = error.what(), .kinds = std::move(kinds)});
}

void Collector::warn(std::string message, Place place) {
    if (std::ssize(reading_.warnings) < kMaxPuzzles) {
        reading_.warnings.push_back({place, std::move(message)});
    }
}

void Collector::noteLostOnSave(std::string_view what) {
    constexpr std::size_t kEnough = 100;
    if (reading_.lostOnSave.size() < kEnough &&
        std::ranges::find(reading_.lostOnSave, what) == reading_.lostOnSave.end()) {
        reading_.lostOnSave.emplace_back(what);
    }
}

void Collector::noteFormat(std::string_view name) {
    if (!formatKnown_) {
        formatKnown_ = true;
        reading_.form = name;
    } else if (reading_.form != name && !reading_.form.empty()) {
        reading_.form.clear();
        noteLostOnSave(msg("the mix of forms"));
    }
}

void Collector::poll(double share) {
    if (polls_++ % 64 == 0) {
        if (control_.stopped()) {
            throw Interrupted();
        }
        control_.report(share);
    }
}

} // namespace pw
