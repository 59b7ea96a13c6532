#include "core/game/reading/collector.h"

#include "core/text/words.h"

namespace pw {

void Collector::makeRoom(Place place) const {
    if (std::ssize(reading_.puzzles) + std::ssize(reading_.problems) >= kMaxPuzzles) {
        throw Refusal("a file may hold at most 100,000 puzzles", place);
    }
}

void Collector::add(Puzzle puzzle, Place place) {
    makeRoom(place);
    cells_ += registry_.cellsIn ? registry_.cellsIn(puzzle) : 0;
    if (cells_ > kMaxCells) {
        throw Refusal("the puzzles of a file may have at most 300 million cells in all", place);
    }
    reading_.puzzles.push_back(std::move(puzzle));
    reading_.places.push_back(place);
}

void Collector::reject(const Error& error, std::vector<std::string> kinds) {
    const bool ambiguous = !kinds.empty();
    // So many mistakes mean that this is some other kind of file, and its first line says most about it.
    constexpr int kHopeless = 1000;
    if (reading_.puzzles.empty() && std::ssize(reading_.problems) >= kHopeless && !ambiguous) {
        throw Refusal(reading_.problems.front().message, reading_.problems.front().place);
    }
    makeRoom(error.place());
    reading_.problems.push_back(
        {.place = error.place(), .message = error.what(), .ambiguous = ambiguous, .kinds = std::move(kinds)});
}

void Collector::warn(std::string message, Place place, std::vector<std::string> kinds) {
    if (std::ssize(reading_.warnings) < kMaxPuzzles) {
        const bool ambiguous = !kinds.empty();
        reading_.warnings.push_back(
            {.place = place, .message = std::move(message), .ambiguous = ambiguous, .kinds = std::move(kinds)});
    }
}

void Collector::noteLostOnSave(std::string_view what) {
    constexpr std::size_t kEnough = 100;
    if (reading_.lostOnSave.size() < kEnough &&
        std::ranges::find(reading_.lostOnSave, what) == reading_.lostOnSave.end()) {
        reading_.lostOnSave.emplace_back(what);
    }
}

void Collector::noteForm(std::string_view name) {
    if (mixed_ || reading_.form == name) {
        return;
    }
    mixed_ = !reading_.form.empty();
    reading_.form = mixed_ ? "" : name;
    if (mixed_) {
        noteLostOnSave("the mix of forms");
    }
}

std::string Collector::titleFrom(const TextLine& line) {
    if (registry_.isPuzzle && registry_.isPuzzle(line)) {
        throw Error(inQuotes(line.text) + " is no title, and a puzzle in its form cannot share a file with this one",
                    line.start());
    }
    std::string name = nameInTitle(line.text);
    if (name != line.text) {
        noteLostOnSave("the markup of titles");
    }
    return name;
}

void Collector::poll(double share) {
    if (polls_++ % 64 == 0) {
        if (control_.stopped()) {
            throw Interrupted();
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
