// Splits a program's output into one answer for each puzzle, and has that puzzle's game judge it.
#include "core/collection/games.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/text/encoding.h"
#include "core/text/wrapping.h"

#include <map>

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

/// Names are compared without case or separators.
std::string keyOf(std::string_view name) {
    std::string key;
    for (const char character : name) {
        key.append(isSeparator(character) ? 0 : 1, upper(character));
    }
    return key;
}

/// The line at `start`, including its newline.
std::string_view lineAt(std::string_view text, std::size_t start) {
    return text.substr(start, std::min(text.find('\n', start), text.size() - 1) + 1 - start);
}

/// Quotes a line from just before `column`, with invisible characters escaped.
std::string shown(std::string_view line, std::size_t column) {
    if (line.empty() || line == "\n") {
        return line.empty() ? msg("nothing more") : msg("a blank line");
    }
    std::size_t from = column - std::min<std::size_t>(column, 24);
    while (from > 0 && (line[from] & 0xC0) == 0x80) {
        --from;
    }
    std::string text = from > 0 ? "…" : "";
    for (const char byte : line.substr(from, line.size() - from - (line.ends_with('\n') ? 1 : 0))) {
        text += byte == '\r' ? "\\r" : byte == '\t' ? "\\t" : std::string(1, byte);
    }
    return line.ends_with('\n') ? inQuotes(printable(text)) : msg("{} with no line end", inQuotes(printable(text)));
}

/// Compares the answers' own bytes, an answer at a time, with what `solve` would print.
class LayoutCheck {
public:
    explicit LayoutCheck(std::string_view bytes) : bytes_(bytes) {}

    /// Consumes the bytes up to the end of `lastLine`, or all of them, and describes their first difference from
    /// `wanted`.
    std::string take(std::optional<int> lastLine, std::string_view wanted) {
        const std::size_t start = offset_;
        const int firstLine = line_;
        for (; offset_ < bytes_.size() && (!lastLine || line_ <= *lastLine); ++line_) {
            offset_ += lineAt(bytes_, offset_).size();
        }
        const std::string_view found = bytes_.substr(start, offset_ - start);
        if (found == wanted) {
            return "";
        }
        const std::string_view same(found.begin(), std::ranges::mismatch(found, wanted).in1);
        const std::size_t lineStart = same.rfind('\n') + 1;
        const std::size_t column = same.size() - lineStart;
        return msg("line {}: expected {}, but found {}", firstLine + std::ranges::count(same, '\n'),
                   shown(lineAt(wanted, lineStart), column), shown(lineAt(found, lineStart), column));
    }

    /// An empty answer has no line, but the blank lines before it belong to it.
    int lastLineOfEmptyAnswer(std::string_view wanted) const {
        const bool there = bytes_.substr(offset_).starts_with(wanted);
        return line_ - 1 + (there ? static_cast<int>(std::ranges::count(wanted, '\n')) : 0);
    }

private:
    std::string_view bytes_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

class AnswerChecker {
public:
    AnswerChecker(std::span<const Puzzle> puzzles, const std::string& answers) : puzzles_(puzzles), layout_(answers) {
        try {
            text_ = decode(answers);
            blankFences(text_);
        } catch (const Error& error) {
            unreadable_ = error;
        }
        sheet_ = {Lines(text_), hasBlankLines(Lines(text_))};
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            lastWithName_[keyOf(nameAsRead(puzzles[index].name))] = index;
        }
    }

    CheckResult judge(std::size_t index, const Answer& ours, const Control& control) {
        if (unreadable_) {
            return {.reason = unreadable_->what(), .line = unreadable_->place().line, .expected = ours};
        }
        const std::string separator = textWithSeparator(puzzles_, index, {});
        moveToPuzzle(index, separator);
        const std::size_t before = sheet_.lines.offset();
        auto [result, inExactLayout] =
            gameOf(puzzles_[index].kind).check(puzzles_[index].position, ours, sheet_, control);

        const bool last = sheet_.next == AnswerSheet::Next::End;
        const bool tookLines = sheet_.lines.offset() != before;
        const std::string wanted = separator + inExactLayout;
        linesTaken_ += static_cast<int>(std::count(text_.data() + before, text_.data() + sheet_.lines.offset(), '\n'));
        const int lastLine = !tookLines ? layout_.lastLineOfEmptyAnswer(wanted)
                                        : linesTaken_ + (text_[sheet_.lines.offset() - 1] == '\n' ? 0 : 1);
        const std::string fault = layout_.take(last ? std::nullopt : std::optional(lastLine), wanted);
        sheet_.blankLinesDue = tookLines ? 0 : sheet_.blankLinesDue;
        if (last && !sheet_.lines.done() && result.grade != Grade::Wrong) {
            const TextLine& extra = sheet_.lines.peek();
            result = {.reason = msg("there is an extra answer: {}", inQuotes(extra.text)),
                      .line = extra.number,
                      .timeline = result.timeline};
        } else if (!inExactLayout.empty() || result.grade == Grade::Accepted) {
            result.exactFormat = fault.empty();
            result.layoutFault = fault;
        }
        result.expected = ours;
        return result;
    }

private:
    void moveToPuzzle(std::size_t index, const std::string& separator) {
        using enum AnswerSheet::Next;
        const Puzzle& puzzle = puzzles_[index];
        sheet_.name = puzzle.name;
        sheet_.blankLinesDue += static_cast<int>(std::ranges::count(separator, '\n'));
        sheet_.next = index + 1 == puzzles_.size()                            ? End
                      : puzzles_[index + 1].kind != puzzle.kind               ? OtherGame
                      : separatorBetween(puzzle, puzzles_[index + 1]).empty() ? SameGame
                                                                              : BlankLine;
        sheet_.namesLaterPuzzle = [this, index](std::string_view line) {
            const auto found = lastWithName_.find(keyOf(line));
            return !line.empty() && found != lastWithName_.end() && found->second > index;
        };
    }

    std::span<const Puzzle> puzzles_;
    LayoutCheck layout_;
    std::string text_;
    std::optional<Error> unreadable_;
    AnswerSheet sheet_{Lines("")};
    int linesTaken_ = 0;
    std::map<std::string, std::size_t> lastWithName_;
};

} // namespace

void check(std::span<const Puzzle> puzzles, const std::string& answers,
           const std::function<void(std::size_t, const CheckResult&)>& receive, const Control& control,
           std::optional<Control::Seconds> limitForEach) {
    AnswerChecker examiner(puzzles, answers);
    const auto judge = [&](std::size_t index, const Answer& ours) {
        receive(index, examiner.judge(index, ours, control.within(limitForEach).quiet()));
    };
    solveEach(puzzles, judge, {}, control, limitForEach);
}

std::string titleOf(Grade grade) {
    return std::array{msg("accepted"), msg("suboptimal"), msg("wrong"),
                      msg("stopped")}[static_cast<std::size_t>(grade)];
}

std::string describe(const CheckResult& result) {
    const std::string grade = titleOf(result.grade);
    if (result.grade == Grade::Wrong && result.line > 0) {
        return result.step ? msg("{} at step {} (line {}): {}", grade, *result.step, result.line, result.reason)
                           : msg("{} (line {}): {}", grade, result.line, result.reason);
    }
    return result.step ? msg("{} at step {}: {}", grade, *result.step, result.reason)
                       : msg("{}: {}", grade, result.reason);
}

std::string layoutWarning() {
    return msg("the layout is not the contest's to the byte, so some judges would reject it");
}

std::string_view nameOf(Grade grade) {
    constexpr std::array<std::string_view, 4> kNames{"accepted", "suboptimal", "wrong", "stopped"};
    return kNames[static_cast<std::size_t>(grade)];
}

} // namespace pw
