// Walks a program's output beside the puzzles, and leaves the judging of each answer to its game.
#include "core/collection/detail/games.h"
#include "core/collection/jobs.h"
#include "core/common/detail/encoding.h"

#include <algorithm>

namespace pw {
namespace {

bool hasBlankLines(Lines lines) {
    for (; !lines.done(); lines.take()) {
        if (lines.peek().gap > 0) {
            return true;
        }
    }
    return false;
}

/// Layout does not count in a name.
std::string keyOf(std::string_view name) {
    std::string key;
    for (const char character : name) {
        key.append(isSeparator(character) ? 0 : 1, upper(character));
    }
    return key;
}

} // namespace

void check(std::span<const Puzzle> puzzles, std::string answers,
           const std::function<void(std::size_t, const Verdict&)>& receive, const Control& control,
           std::optional<Control::Seconds> limitForEach) {
    DecodedText decoded;
    std::optional<Error> unreadable;
    try {
        decoded = decode(std::move(answers));
    } catch (const Error& error) {
        unreadable = error;
    }
    std::map<std::string, std::size_t> lastWithName;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        lastWithName[keyOf(puzzles[index].name)] = index;
    }

    const std::string_view text = decoded.text;
    AnswerSheet sheet{Lines(text), hasBlankLines(Lines(text))};
    const auto share = [&](std::size_t index) {
        return static_cast<double>(index) / static_cast<double>(puzzles.size());
    };
    for (std::size_t index = 0, start = 0; index < puzzles.size(); ++index) {
        const Puzzle& puzzle = puzzles[index];
        const Control part = control.part(share(index), share(index + 1));
        const Answer ours = solve(puzzle, {}, part.within(limitForEach));
        sheet.lastPuzzle = index + 1 == puzzles.size();
        sheet.namesLaterPuzzle = [&](std::string_view line) {
            const auto found = lastWithName.find(keyOf(line));
            return !line.empty() && found != lastWithName.end() && found->second > index;
        };
        const std::size_t before = sheet.lines.offset();
        auto [verdict, restated] = gameOf(puzzle.kind).check(puzzle, ours, sheet, part.within(limitForEach).quiet());

        // An empty answer takes no line, but its separator is still its own.
        const std::string wanted =
            std::string(index > 0 ? separatorBetween(puzzles[index - 1], puzzle) : "") + restated;
        const bool tookLines = sheet.lines.offset() != before;
        const std::size_t end = sheet.lastPuzzle ? text.size()
                                : tookLines      ? sheet.lines.offset()
                                                 : start + (text.substr(start).starts_with(wanted) ? wanted.size() : 0);
        const bool readable = !restated.empty() || verdict.grade == Grade::Accepted;
        verdict.exactFormat = decoded.verbatim && readable && text.substr(start, end - start) == wanted;
        start = end;

        if (unreadable) {
            verdict = {.reason = unreadable->what(), .line = unreadable->place().line};
        } else if (sheet.lastPuzzle && !sheet.lines.done() && verdict.grade != Grade::Wrong) {
            const TextLine& extra = sheet.lines.peek();
            verdict = {.reason = "there is an extra answer: " + inQuotes(extra.text),
                       .line = extra.number,
                       .timeline = verdict.timeline};
        }
        verdict.expected = ours;
        receive(index, verdict);
    }
}

std::string_view nameOf(Grade grade) {
    constexpr std::array<std::string_view, 4> kNames{"accepted", "suboptimal", "wrong", "stopped"};
    return kNames[static_cast<std::size_t>(grade)];
}

} // namespace pw
