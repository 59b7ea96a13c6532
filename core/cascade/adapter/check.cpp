// Reads and checks an answer: a built grid, or the replay of a given one.
#include "core/cascade/adapter/game.h"
#include "core/cascade/garbage.h"
#include "core/common/messages.h"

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

struct ClaimedAnswer {
    int steps = 0;
    int line = 0;
    Rows rows;
    Blocks blocks;
};

std::string wrongCountReason(const ClaimedAnswer& claim, int steps) {
    return msgPlural("the answer says {0} step, but the grid runs for {1}",
                     "the answer says {0} steps, but the grid runs for {1}", claim.steps, grouped(steps));
}

CheckResult gradeReplay(const ClaimedAnswer& claim, Rules rules, const Answer& ours) {
    const Chain& chain = *CascadeGame::stepsOf(ours.timeline).chain;
    if (ours.status == Status::Stopped) {
        return {.grade = Grade::Stopped, .reason = msg("the replay was stopped"), .line = claim.line};
    }
    CheckResult result{.line = claim.line, .timeline = ours.timeline};
    const Blocks rest = chain.after(chain.length());
    const auto differs = firstCell(
        rest.size(), [&](Cell cell) { return rest.at(cell) != withPlainGarbage(claim.blocks.at(cell), rules); });
    if (claim.steps != chain.length()) {
        result.reason = wrongCountReason(claim, chain.length());
    } else if (differs) {
        result.reason =
            msg("at rest {} holds \"{}\", not \"{}\"", toText(*differs), rest.at(*differs), claim.blocks.at(*differs));
        result.line = claim.rows[differs->row - 1].number;
    } else {
        result.grade = Grade::Accepted;
        result.reason = msg("it is the true replay");
    }
    return result;
}

CheckResult gradeBuild(Field field, const ClaimedAnswer& claim, const Answer& ours, const Control& control) {
    const std::string_view palette = field.palette();
    const auto invalid =
        firstCell(field.size, [&](Cell cell) { return palette.find(claim.blocks.at(cell)) == std::string_view::npos; });
    const int limit = CascadeGame::stepsOf(ours.timeline).bound;
    field.blocks = claim.blocks;
    CheckResult result{.line = claim.line, .timeline = timelineOf(field, replay(field, control), false)};
    const int steps = result.timeline.steps;
    if (invalid) {
        const Block block = claim.blocks.at(*invalid);
        result.line = claim.rows[invalid->row - 1].number;
        result.reason = block == kEmpty ? msg("the grid must be full, but {} is empty", toText(*invalid))
                                        : msg("{} holds {}, which is not among {}", toText(*invalid), block, palette);
    } else if (CascadeGame::stepsOf(result.timeline).chain->status == Status::Stopped) {
        result.grade = Grade::Stopped;
        result.reason = msg("the replay was stopped");
    } else if (claim.steps != steps) {
        result.reason = wrongCountReason(claim, steps);
    } else if (steps < ours.timeline.steps) {
        result.grade = Grade::Suboptimal;
        result.firstDifference = steps + 1;
        result.reason = msgPlural("the grid runs for {0} step, and ours for {1}",
                                  "the grid runs for {0} steps, and ours for {1}", steps, grouped(ours.timeline.steps));
    } else if (ours.status == Status::Stopped && steps < limit) {
        result.grade = Grade::Stopped;
        result.reason = msg("the count is true, but the search for a longer chain was stopped");
    } else {
        result.grade = Grade::Accepted;
        result.reason =
            steps == limit ? msg("the chain is as long as any can be") : msg("the chain is at least as long as ours");
    }
    return result;
}

} // namespace

CheckedAnswer CascadeGame::check(const Field& field, const Answer& ours, AnswerSheet& sheet,
                                 const Control& control) const {
    if (sheet.lines.done()) {
        return {gradeMissingAnswer(sheet)};
    }
    const TextLine count = sheet.lines.take();
    ClaimedAnswer claim{.line = count.number, .rows = takeRows(field, sheet)};
    try {
        if (!isNumbers(count, 1)) {
            throw count.expected(msg("the number of steps"), count.text);
        }
        claim.steps = *parseNumber(Fields(count).take());
        claim.blocks = readBlocks(claim.rows);
        if (claim.blocks.size() != field.size) {
            throw Error(msg("the grid should be {}, but is {}", toText(field.size), toText(claim.blocks.size())),
                        count.start());
        }
    } catch (const Error& error) {
        return {{.reason = error.what(), .line = error.place().line}};
    }
    return {field.answeredByBuild() ? gradeBuild(field, claim, ours, control) : gradeReplay(claim, field.rules, ours),
            std::to_string(claim.steps) + '\n' + textOf(blocksFrom(rowsWithPlainGarbage(claim.blocks, field.rules)))};
}

} // namespace pw::cascade
