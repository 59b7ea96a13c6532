// Reads and judges someone's built grid, or their replay of a given one.
#include "core/cascade/adapter/game.h"
#include "core/cascade/garbage.h"

namespace pw::cascade {
namespace {

/// The lines of one answer below its count. They end at the next count, unless a row could look like one or
/// another game comes next.
Rows takeRows(const Field& field, AnswerSheet& sheet) {
    const bool bySize = sheet.next == AnswerSheet::Next::OtherGame ||
                        (field.blocks && std::ranges::any_of(textOf(*field.blocks), isDigit));
    Rows rows;
    while (!sheet.lines.done() && std::ssize(rows) <= kMaxSide &&
           (bySize ? std::ssize(rows) < field.size.rows : !isNumbers(sheet.lines.peek(), 1))) {
        rows.push_back(sheet.lines.take());
    }
    return rows;
}

/// The first cell, in reading order, for which `wrong` holds.
template <typename Predicate>
std::optional<Cell> firstCell(Size size, Predicate wrong) {
    for (int row = 1; row <= size.rows; ++row) {
        for (int column = 1; column <= size.columns; ++column) {
            if (wrong(Cell{row, column})) {
                return Cell{row, column};
            }
        }
    }
    return std::nullopt;
}

struct Claim {
    int steps = 0;
    int line = 0;
    Rows rows;
    Blocks blocks;
};

std::string falseCount(const Claim& claim, int steps) {
    return "the answer says " + counted(claim.steps, "step") + ", but the grid runs for " + std::to_string(steps);
}

CheckResult gradeReplay(const Claim& claim, Rules rules, const Answer& ours) {
    const Chain& chain = *CascadeGame::stepsOf(ours.timeline).chain;
    if (ours.status == Status::Stopped) {
        return {.grade = Grade::Stopped, .reason = "the replay was stopped", .line = claim.line};
    }
    CheckResult verdict{.line = claim.line, .timeline = ours.timeline};
    const Blocks rest = chain.after(chain.length());
    const auto differs = firstCell(
        rest.size(), [&](Cell cell) { return rest.at(cell) != withPlainGarbage(claim.blocks.at(cell), rules); });
    if (claim.steps != chain.length()) {
        verdict.reason = falseCount(claim, chain.length());
    } else if (differs) {
        verdict.reason = "at rest " + toText(*differs) + " holds " + inQuotes(std::string(1, rest.at(*differs))) +
                         ", not " + inQuotes(std::string(1, claim.blocks.at(*differs)));
        verdict.line = claim.rows[differs->row - 1].number;
    } else {
        verdict.grade = Grade::Accepted;
        verdict.reason = "it is the true replay";
    }
    return verdict;
}

CheckResult gradeBuild(Field field, const Claim& claim, const Answer& ours, const Control& control) {
    const std::string_view palette = field.palette();
    const auto stray =
        firstCell(field.size, [&](Cell cell) { return palette.find(claim.blocks.at(cell)) == std::string_view::npos; });
    const int limit = CascadeGame::stepsOf(ours.timeline).bound;
    field.blocks = claim.blocks;
    CheckResult verdict{.line = claim.line, .timeline = timelineOf(field, replay(field, control), false)};
    const int steps = verdict.timeline.steps;
    if (stray) {
        const Block block = claim.blocks.at(*stray);
        verdict.line = claim.rows[stray->row - 1].number;
        verdict.reason = block == kEmpty
                             ? "the grid must be full, but " + toText(*stray) + " is empty"
                             : toText(*stray) + " holds " + block + ", which is not among " + std::string(palette);
    } else if (CascadeGame::stepsOf(verdict.timeline).chain->status == Status::Stopped) {
        verdict.grade = Grade::Stopped;
        verdict.reason = "the replay was stopped";
    } else if (claim.steps != steps) {
        verdict.reason = falseCount(claim, steps);
    } else if (steps < ours.timeline.steps) {
        verdict.grade = Grade::Suboptimal;
        verdict.parting = steps + 1;
        verdict.reason =
            "the grid runs for " + counted(steps, "step") + ", and ours for " + std::to_string(ours.timeline.steps);
    } else if (ours.status == Status::Stopped && steps < limit) {
        verdict.grade = Grade::Stopped;
        verdict.reason = "the count is true, but the search for a longer chain was stopped";
    } else {
        verdict.grade = Grade::Accepted;
        verdict.reason =
            steps == limit ? "the chain is as long as any can be" : "the chain is at least as long as ours";
    }
    return verdict;
}

} // namespace

CheckedAnswer CascadeGame::check(const Field& field, const Answer& ours, AnswerSheet& sheet,
                                 const Control& control) const {
    if (sheet.lines.done()) {
        return {gradeAbsence(sheet)};
    }
    const TextLine count = sheet.lines.take();
    Claim claim{.line = count.number, .rows = takeRows(field, sheet)};
    try {
        if (!isNumbers(count, 1)) {
            throw count.expected("the number of steps", count.text);
        }
        claim.steps = *numberIn(Fields(count).take());
        claim.blocks = readBlocks(claim.rows);
        if (claim.blocks.size() != field.size) {
            throw Error("the grid should be " + toText(field.size) + ", but is " + toText(claim.blocks.size()),
                        count.start());
        }
    } catch (const Error& error) {
        return {{.reason = error.what(), .line = error.place().line}};
    }
    return {field.answeredByBuild() ? gradeBuild(field, claim, ours, control) : gradeReplay(claim, field.rules, ours),
            std::to_string(claim.steps) + '\n' + textOf(blocksFrom(rowsWithPlainGarbage(claim.blocks, field.rules)))};
}

} // namespace pw::cascade
