#include "core/common/detail/form.h"

namespace pw {

void Collector::makeRoom(Place place) const {
    if (std::ssize(reading_.puzzles) + std::ssize(reading_.problems) >= kMaxPuzzles) {
        throw Refusal("a file may hold at most 100,000 puzzles", place);
    }
}

void Collector::add(Puzzle puzzle, Place place) {
    makeRoom(place);
    reading_.puzzles.push_back(std::move(puzzle));
    reading_.places.push_back(place);
}

void Collector::reject(const Error& error, bool ambiguous) {
    // So many mistakes mean that this is some other kind of file, and its first line says most about it.
    constexpr int kHopeless = 1000;
    if (reading_.puzzles.empty() && std::ssize(reading_.problems) >= kHopeless && !ambiguous) {
        throw Refusal(reading_.problems.front().message, reading_.problems.front().place);
    }
    makeRoom(error.place());
    reading_.problems.push_back({.place = error.place(), .message = error.what(), .ambiguous = ambiguous});
}

void Collector::warn(std::string message, Place place) {
    if (std::ssize(reading_.warnings) < kMaxPuzzles) {
        reading_.warnings.push_back({place, std::move(message)});
    }
}

void Collector::poll(double share) {
    if (polls_++ % 64 == 0) {
        if (control_.stopped()) {
            throw ReadingStopped();
        }
        control_.report(share);
    }
}

void Collector::readEach(Lines lines, const std::function<void(Lines&)>& readOne,
                         const std::function<bool(const Lines&)>& startsPuzzle) {
    while (!lines.done()) {
        poll(lines.share());
        Lines cursor = lines;
        try {
            readOne(cursor);
            lines = cursor;
        } catch (const Refusal&) {
            throw;
        } catch (const Error& error) {
            reject(error);
            // The line at fault may itself open the next puzzle, when this one was cut short.
            lines.take();
            while (!lines.done() && (lines.peek().number < error.place().line || !startsPuzzle(lines))) {
                poll(lines.share());
                lines.take();
            }
        }
    }
}

} // namespace pw
