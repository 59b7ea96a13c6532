// Reads and checks an answer to a Nazo Puyo puzzle.
#include "core/common/messages.h"
#include "core/nazo/adapter/game.h"

namespace pw::nazo {
namespace {

using Next = AnswerSheet::Next;

/// "3." or "3)" before a move.
bool isNumbering(std::string_view word) {
    return (word.ends_with('.') || word.ends_with(')')) && parseNumber(word.substr(0, word.size() - 1));
}

/// A pair's name may be followed by a colon.
std::optional<Pair> parsePairName(std::string_view word) {
    return pairFrom(word.substr(0, word.size() - (word.ends_with(':') ? 1 : 0)));
}

bool holdsOnlyMoves(const TextLine& line) {
    for (Fields words(line); !words.done();) {
        if (const std::string_view word = words.take();
            !isNumbering(word) && !parsePairName(word) && !placementFrom(word)) {
            return false;
        }
    }
    return true;
}

/// Gathers an answer's placements a line at a time, up to the first thing that cannot be read.
class AnswerReader {
public:
    explicit AnswerReader(const Nazo& nazo) : nazo_(nazo), pairs_(nazo.pairs()) {}

    /// Whether the sheet's next line belongs to this answer too.
    bool continuesIn(const AnswerSheet& sheet) const {
        const TextLine& line = sheet.lines.peek();
        if (sheet.lines.done() || readLink_ || sameWords(line.text, kNoSolution)) {
            return false;
        }
        if (sheet.next == Next::OtherGame) {
            return line.gap == 0 && holdsOnlyMoves(line) && !sheet.namesLaterPuzzle(line.text);
        }
        if (sheet.next == Next::End || sheet.hasBlankLines) {
            return sheet.next == Next::End || line.gap == 0;
        }
        // With nothing between answers, this one goes on for as long as its game does.
        return onePerLine_ && holdsOnlyMoves(line) && run(nazo_, placements_).end.status == GameStatus::Playing;
    }

    void take(const TextLine& line) {
        lastLine_ = fault_.empty() ? line.number : lastLine_;
        const std::size_t before = placements_.size();
        try {
            if (fault_.empty()) {
                read(line);
            }
        } catch (const Error& error) {
            fault_ = error.what();
        }
        lines_.resize(placements_.size(), line.number);
        onePerLine_ = placements_.size() <= before + 1;
    }

    CheckedAnswer finish() const {
        const Run played = run(nazo_, placements_);
        const bool won = played.end.status == GameStatus::Won;
        CheckResult result{.reason = whyMissed(nazo_, played), .line = lastLine_, .timeline = timelineOf(played)};
        if (played.refused) {
            result.step = static_cast<int>(played.line.size()) + 1;
            result.line = lines_[played.line.size()];
        } else if (!fault_.empty()) {
            result.reason = fault_;
            result.step = misnamedPair_;
        } else if (won) {
            result.grade = Grade::Accepted;
            result.reason = msg("it is a solution");
            result.line = lines_.empty() ? lastLine_ : lines_.front();
        }
        Line laidOut = won ? played.line : placements_;
        laidOut.resize(std::min(laidOut.size(), pairs_.size()));
        std::ranges::transform(laidOut, pairs_, laidOut.begin(), canonical);
        return {result, fault_.empty() ? answerText(nazo_, laidOut) : ""};
    }

private:
    void read(const TextLine& line) {
        if (const std::optional<Nazo> linked = placements_.empty() ? linkIn(line) : std::nullopt) {
            readLink_ = true;
            if (linked->field != nazo_.field || linked->steps != nazo_.steps) {
                throw Error(msg("the link is to another puzzle"));
            }
            placements_ = linked->attempt;
            return;
        }
        for (Fields words(line); !words.done();) {
            std::string_view word = words.take();
            word = isNumbering(word) ? words.take() : word;
            if (const std::optional<Pair> named = parsePairName(word)) {
                requireNextPair(*named);
                word = words.take();
            }
            const std::optional<Placement> placement = placementFrom(word);
            if (!placement) {
                throw line.expected(msg("a placement such as 3N, 3S or 34"), word);
            }
            if (placements_.size() <= pairs_.size()) {
                placements_.push_back(*placement);
            }
        }
    }

    void requireNextPair(Pair named) {
        const std::size_t index = placements_.size();
        if (index < pairs_.size() && named != pairs_[index] &&
            run(nazo_, placements_).end.status == GameStatus::Playing) {
            misnamedPair_ = static_cast<int>(index) + 1;
            throw Error(msg("pair {} is {}, not {}", index + 1, toText(pairs_[index]), toText(named)));
        }
    }

    const Nazo& nazo_;
    std::vector<Pair> pairs_;
    Line placements_;
    std::vector<int> lines_; ///< The line number of each placement.
    int lastLine_ = 0;
    bool readLink_ = false;
    bool onePerLine_ = true;
    std::string fault_;
    std::optional<int> misnamedPair_;
};

/// Garbage alone can win. That answer is empty, and shows only as a wider gap before the next one.
bool skipsEmptyAnswer(const AnswerSheet& sheet) {
    const TextLine& line = sheet.lines.peek();
    return sheet.lines.done() || sheet.next == Next::OtherGame ||
           (sheet.next != Next::End && line.gap > sheet.blankLinesDue);
}

} // namespace

bool NazoGame::isAnswerLine(std::string_view line) const {
    Fields words({line});
    return parsePairName(words.take()) && placementFrom(words.take()) && holdsOnlyMoves({line});
}

CheckedAnswer NazoGame::check(const Nazo& nazo, const Answer& ours, AnswerSheet& sheet,
                              const Control& /*control*/) const {
    AnswerReader reader(nazo);
    if (run(nazo, {}).end.status == GameStatus::Won && skipsEmptyAnswer(sheet)) {
        return reader.finish();
    }
    if (sheet.lines.done()) {
        return {gradeMissingAnswer(sheet)};
    }
    if (sameWords(sheet.lines.peek().text, kNoSolution)) {
        Answer inPairs = ours; // The reason should count pairs, but a timeline's steps include links.
        inPairs.timeline.steps =
            ours.status == Status::Solved ? static_cast<int>(stepsOf(ours.timeline).line.size()) : 0;
        return {gradeNoSolutionClaim(inPairs, sheet.lines.take().number), std::string(kNoSolution) + '\n'};
    }
    do {
        reader.take(sheet.lines.take());
    } while (reader.continuesIn(sheet));
    return reader.finish();
}

} // namespace pw::nazo
