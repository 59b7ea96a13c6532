// Reads and judges someone's answer to a Nazo Puyo puzzle.
#include "core/nazo/adapter/game.h"

namespace pw::nazo {
namespace {

using Next = AnswerSheet::Next;

/// "3." or "3)" before a move.
bool isNumbering(std::string_view word) {
    return (word.ends_with('.') || word.ends_with(')')) && numberIn(word.substr(0, word.size() - 1));
}

/// A pair's name may be followed by a colon.
std::optional<Pair> pairIn(std::string_view word) {
    return pairFrom(word.substr(0, word.size() - (word.ends_with(':') ? 1 : 0)));
}

bool holdsOnlyMoves(const TextLine& line) {
    for (Fields words(line); !words.done();) {
        if (const std::string_view word = words.take(); !isNumbering(word) && !pairIn(word) && !placementFrom(word)) {
            return false;
        }
    }
    return true;
}

/// Gathers an answer's placements a line at a time, up to the first thing that cannot be read.
class Transcript {
public:
    explicit Transcript(const Nazo& nazo) : nazo_(nazo), pairs_(nazo.pairs()) {}

    /// Whether the sheet's next line belongs to this answer too.
    bool owns(const AnswerSheet& sheet) const {
        const TextLine& line = sheet.lines.peek();
        if (sheet.lines.done() || whole_ || sameWords(line.text, kNoSolution)) {
            return false;
        }
        if (sheet.next == Next::OtherGame) {
            return line.gap == 0 && holdsOnlyMoves(line) && !sheet.namesLaterPuzzle(line.text);
        }
        if (sheet.next == Next::End || sheet.hasBlankLines) {
            return sheet.next == Next::End || line.gap == 0;
        }
        // With nothing between answers, this one goes on for as long as its game does.
        return oneToALine_ && holdsOnlyMoves(line) && run(nazo_, placements_).end.fate == Fate::Playing;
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
        oneToALine_ = placements_.size() <= before + 1;
    }

    CheckedAnswer judge() const {
        const Run played = run(nazo_, placements_);
        const bool won = played.end.fate == Fate::Won;
        CheckResult verdict{.reason = whyMissed(nazo_, played), .line = lastLine_, .timeline = timelineOf(played)};
        if (played.refused) {
            verdict.step = static_cast<int>(played.line.size()) + 1;
            verdict.line = lines_[played.line.size()];
        } else if (!fault_.empty()) {
            verdict.reason = fault_;
            verdict.step = misnamed_;
        } else if (won) {
            verdict.grade = Grade::Accepted;
            verdict.reason = "it is a solution";
            verdict.line = lines_.empty() ? lastLine_ : lines_.front();
        }
        Line laidOut = won ? played.line : placements_;
        laidOut.resize(std::min(laidOut.size(), pairs_.size()));
        std::ranges::transform(laidOut, pairs_, laidOut.begin(), canonical);
        return {verdict, fault_.empty() ? answerText(nazo_, laidOut) : ""};
    }

private:
    void read(const TextLine& line) {
        if (const std::optional<Nazo> linked = placements_.empty() ? linkIn(line) : std::nullopt) {
            whole_ = true;
            if (linked->field != nazo_.field || linked->steps != nazo_.steps) {
                throw Error("the link is to another puzzle");
            }
            placements_ = linked->attempt;
            return;
        }
        for (Fields words(line); !words.done();) {
            std::string_view word = words.take();
            word = isNumbering(word) ? words.take() : word;
            if (const std::optional<Pair> named = pairIn(word)) {
                requireDue(*named);
                word = words.take();
            }
            const std::optional<Placement> placement = placementFrom(word);
            if (!placement) {
                throw line.expected("a placement such as 3N, 3S or 34", word);
            }
            if (placements_.size() <= pairs_.size()) {
                placements_.push_back(*placement);
            }
        }
    }

    void requireDue(Pair named) {
        const std::size_t index = placements_.size();
        if (index < pairs_.size() && named != pairs_[index] && run(nazo_, placements_).end.fate == Fate::Playing) {
            misnamed_ = static_cast<int>(index) + 1;
            throw Error("pair " + std::to_string(index + 1) + " is " + toText(pairs_[index]) + ", not " +
                        toText(named));
        }
    }

    const Nazo& nazo_;
    std::vector<Pair> pairs_;
    Line placements_;
    std::vector<int> lines_; ///< Where each placement stands.
    int lastLine_ = 0;
    bool whole_ = false;
    bool oneToALine_ = true;
    std::string fault_;
    std::optional<int> misnamed_;
};

/// Garbage alone can win. That answer is empty, and shows only as a wider gap before the next one.
bool skipsEmptyAnswer(const AnswerSheet& sheet) {
    const TextLine& line = sheet.lines.peek();
    return sheet.lines.done() || sheet.next == Next::OtherGame ||
           (sheet.next != Next::End && line.gap > sheet.blankLinesDue);
}

} // namespace

CheckedAnswer NazoGame::check(const Nazo& nazo, const Answer& ours, AnswerSheet& sheet,
                              const Control& /*control*/) const {
    Transcript transcript(nazo);
    if (run(nazo, {}).end.fate == Fate::Won && skipsEmptyAnswer(sheet)) {
        return transcript.judge();
    }
    if (sheet.lines.done()) {
        return {gradeAbsence(sheet)};
    }
    if (sameWords(sheet.lines.peek().text, kNoSolution)) {
        Answer inPairs = ours; // A timeline's steps are links too.
        inPairs.timeline.steps =
            ours.status == Status::Solved ? static_cast<int>(stepsOf(ours.timeline).line.size()) : 0;
        return {gradeDenial(inPairs, sheet.lines.take().number), std::string(kNoSolution) + '\n'};
    }
    do {
        transcript.take(sheet.lines.take());
    } while (transcript.owns(sheet));
    return transcript.judge();
}

} // namespace pw::nazo
