#include "core/collection/reading/prose.h"

#include "core/collection/games.h"
#include "core/collection/reading/captions.h"
#include "core/collection/reading/grids.h"
#include "core/collection/reading/item_line.h"
#include "core/collection/reading/records.h"
#include "core/text/wrapping.h"

namespace pw {
namespace {

/// What one pass over a text gave.
struct Scan : ProseResult {
    Confidence passedOver = Confidence::None; ///< The most that was left as notes.
    bool hasProse = false;
    bool onlyGrids = true;
    std::optional<Place> overflow;    ///< Where the pass ended, with too many lines set aside.
    std::optional<Error> firstAnswer; ///< What to say if the text has nothing else.

    bool empty() const { return reading.puzzles.empty() && reading.problems.empty(); }
};

/// Goes down a text once. At each line it tries records, blocks, answers, items and grids, in that order.
class Scanner {
public:
    Scanner(std::string_view typed, const ReadContext& context, Records records, Confidence least)
        : context_(context), records_(records), least_(least), text_(typed), collector_(context.collector(&text_)) {}

    Scan run() && {
        constexpr std::size_t kMaxAsides = 1'000'000;
        while (!lines_.done()) {
            collector_.poll(lines_.progress());
            if (asides_.size() > kMaxAsides) {
                scan_.overflow = lines_.peek().start();
                break;
            }
            if (!takeRecords() && !takeBlock() && !takeAnswer() && !takeItems() && !takeGrid()) {
                takeWords();
            }
        }
        addCaptions(text_.text(), entries_, asides_, finder_, collector_);
        scan_.reading = std::move(collector_.reading());
        return std::move(scan_);
    }

private:
    using Block = GameFormat<BlockFormat>;

    /// Whether to read something, or else to leave it as notes.
    bool counts(Confidence confidence) {
        scan_.passedOver = std::max(scan_.passedOver, confidence < least_ ? confidence : Confidence::None);
        return confidence >= least_;
    }

    /// Closes an entry over the puzzles that were added since the last.
    void addEntry(int gap, Entry::Titles titles, Entry::Turn turn = Entry::Turn::FromWords) {
        const std::size_t first = entries_.empty() ? 0 : entries_.back().endPuzzle;
        entries_.push_back({asides_.size(), first, collector_.reading().puzzles.size(), gap, titles, turn});
        scan_.onlyGrids = scan_.onlyGrids && titles == Entry::Titles::AboveOrBelow;
        scan_.statesMover = scan_.statesMover || turn == Entry::Turn::Stated;
        answerHeading_.reset();
    }

    std::optional<TextLine> asideAbove() const {
        const bool any = asides_.size() > (entries_.empty() ? 0 : entries_.back().asidesAbove);
        return any ? std::optional(asides_.back().line) : std::nullopt;
    }

    void takeAside(bool answer = false) {
        asides_.push_back({lines_.take(), answer});
        scan_.hasProse = scan_.hasProse || isProse(asides_.back().line.text);
    }

    void takeMistake(const Error& error) {
        collector_.reject(error);
        addEntry(lines_.take().gap, Entry::Titles::None);
    }

    /// A line that no form has read.
    void takeWords() {
        const TextLine line = lines_.peek();
        if (isMostlyPieces(line.text, context_) && counts(Confidence::Doubtful)) {
            takeMistake(Error(msg("{} is like a puzzle, but is no FEN, list or row of a board", inQuotes(line.text)),
                              line.start()));
        } else {
            takeAside();
        }
    }

    // Records

    bool takeRecords() {
        if (records_ == Records::Ignore) {
            return false;
        }
        // A full-width comma in a name is no separator.
        Lines typed = text_.isNarrowed() ? lines_.continuedIn(text_.asTyped(lines_.rest())) : lines_;
        if (!readRecordsAt(typed, context_, collector_)) {
            return false;
        }
        addEntry(lines_.peek().gap, Entry::Titles::None, Entry::Turn::FromRecord);
        lines_.skipTo(typed.peek().number);
        return true;
    }

    // Blocks

    Lines withoutQuotes(const Lines& at) const {
        return unquoted_ ? at.continuedIn(std::string_view(*unquoted_).substr(at.offset())) : at;
    }

    const Block* blockAt(const Lines& at) const {
        const Lines lines = withoutQuotes(at);
        const auto found =
            std::ranges::find_if(context_.blocks, [&](const Block& format) { return format.reader->opens(lines); });
        // A number above a chess board is its title, though the two lines could open a list of sizes.
        const auto opensBelow = [&](const Block& format) { return format.reader->opens(lines.skipped()); };
        return found == context_.blocks.end() || std::any_of(context_.blocks.begin(), found, opensBelow) ? nullptr
                                                                                                         : &*found;
    }

    bool takeBlock() {
        const Block* block = blockAt(lines_);
        if (block == nullptr) {
            return false;
        }
        const int gap = lines_.peek().gap;
        Lines cursor = withoutQuotes(lines_);
        try {
            block->reader->read(cursor, collector_);
            lines_ = unquoted_ ? lines_ : cursor;
            lines_.skipTo(cursor.peek().number);
        } catch (const FatalReadError&) {
            throw;
        } catch (const Error& error) {
            collector_.reject(error);
            skipRestOfBlock(error.place().line);
        }
        collector_.noteFormat(block->name);
        if (unquoted_) {
            collector_.noteLostOnSave(msg("the layout of a spreadsheet"));
        }
        addEntry(gap, block->reader->takesTitle ? Entry::Titles::Above : Entry::Titles::None);
        blockEnd_ = lines_.peek().number;
        return true;
    }

    /// The line at fault may itself open the next puzzle, when this one was cut short.
    void skipRestOfBlock(int faultyLine) {
        lines_.take();
        lines_.skipTo(faultyLine);
        const auto startsAnother = [&] {
            const TextLine line = lines_.peek();
            const bool leavesBlock = line.number > faultyLine && isWords(line, context_);
            // The rest of a maze looks like a maze without its opening.
            const bool opens = blockAt(lines_) != nullptr && line.text.find('*') == kNotFound && !isNumbers(line, 5);
            return opens || leavesBlock || (line.number > faultyLine && finder_.holdsItem(line.text));
        };
        while (!lines_.done() && !startsAnother()) {
            collector_.poll(lines_.progress());
            lines_.take();
        }
    }

    // Answers

    bool isAnswerLine(std::string_view line) const {
        return std::ranges::any_of(games(), [&](const Game* game) {
            return (context_.chosenKind.empty() || context_.chosenKind == game->kind()) && game->isAnswerLine(line);
        });
    }

    /// Whether the next line is in the paragraph under a heading such as "Output".
    bool isUnderAnswerHeading() {
        const TextLine line = lines_.peek();
        if (answerHeading_ &&
            ((line.gap > 0 && asides_.back().line.number != *answerHeading_) || isWords(line, context_))) {
            answerHeading_.reset();
        }
        return answerHeading_.has_value();
    }

    bool takeAnswer() {
        const TextLine line = lines_.peek();
        const AnswerMark mark = answerMarkOf(line.text);
        if (isAnswerLine(line.text)) {
            scan_.firstAnswer = scan_.firstAnswer.value_or(
                Error(msg("{} reads as an answer, a list of moves, and not as a puzzle: check it against its puzzle, "
                          "or name the game if it is the row of a grid",
                          inQuotes(line.text)),
                      line.start()));
        } else if (mark == AnswerMark::None || (entries_.empty() && finder_.holdsItem(line.text))) {
            return false;
        }
        takeAside(true);
        if (mark == AnswerMark::Heading && !entries_.empty()) {
            answerHeading_ = line.number;
        }
        return true;
    }

    // Items

    Confidence confidenceOf(const FoundItem& found, const Lines& at, const std::optional<TextLine>& above) const {
        const std::string_view line = at.peek().text;
        if (found.match == FormatMatch::Yes) {
            return Confidence::Sure;
        }
        if (found.is(ItemFormat::Shape::Word)) {
            const bool alone =
                !hasLetter(textAfter(line, found.word)) &&
                !hasLetter(stripped(textBefore(line, found.word)).ends_with(':') ? "" : textBefore(line, found.word));
            return alone && hasLetter(found.word) && hasDigit(found.word) ? Confidence::Sure : Confidence::Doubtful;
        }
        // Lines such as "A1" are one list, unless they are among the rows of a narrow grid.
        constexpr int kFarEnough = 100;
        const auto isAlike = [&](const TextLine& other) {
            const std::optional<FoundItem> item = finder_.findKnown(other.text);
            return item && item->owner == found.owner;
        };
        int count = 1;
        Lines below = at.skipped();
        for (; count < kFarEnough && isAlike(below.peek()); below.take()) {
            ++count;
        }
        const auto isRow = [&](const TextLine& other) {
            return other.text.size() == line.size() && !finder_.findKnown(other.text);
        };
        const bool oneCase = std::ranges::none_of(line, isLowerCase) || std::ranges::none_of(line, isUpperCase);
        if (oneCase && found.word == line &&
            ((above && isRow(*above)) || (below.peek().gap == 0 && isRow(below.peek())))) {
            return Confidence::None;
        }
        return count > 1 ? Confidence::Sure : Confidence::Doubtful;
    }

    bool takeItems() {
        const TextLine line = lines_.peek();
        std::optional<FoundItem> first = finder_.find(line.text, line.text, true);
        const std::optional<FoundItem> known = first && first->owner == nullptr ? finder_.findKnown(line.text) : first;
        if (!known) {
            return takeNearMiss(first);
        }
        std::optional<TextLine> above = asideAbove();
        const Confidence confidence = confidenceOf(*known, lines_, above);
        if (confidence == Confidence::None) {
            return false;
        }
        // A link may hold an answer's moves.
        const bool answer = known->is(ItemFormat::Shape::Link) && above && answerHeading_ == above->number;
        if (answer || !counts(confidence)) {
            takeAside(answer);
            return true;
        }
        const bool hadAbove = above.has_value();
        const bool stated = readItemLine(lines_, std::move(*first), above, finder_, collector_);
        int gap = line.gap;
        if (hadAbove && !above) {
            gap = asides_.back().line.gap;
            asides_.pop_back();
        }
        addEntry(gap, Entry::Titles::Above, stated ? Entry::Turn::Stated : Entry::Turn::FromWords);
        return true;
    }

    bool takeNearMiss(const std::optional<FoundItem>& unknownLink) {
        const TextLine line = lines_.peek();
        if (!unknownLink) {
            const std::optional<Error> error = finder_.findNearMiss(line);
            error ? takeMistake(*error) : void();
            return error.has_value();
        }
        const std::string_view link = unknownLink->word;
        const std::string words = std::string(textBefore(line.text, link)).append(textAfter(line.text, link));
        if (!hasLetter(words) && counts(Confidence::Doubtful)) {
            takeMistake(finder_.unknownLink(line, link));
            return true;
        }
        // In a sentence, only a link with a query may be a puzzle of another site.
        if (!isProse(words) || link.find('?') != kNotFound) {
            collector_.warn(msg("{} is a link that we do not know, so it is kept as text", inQuotes(link)),
                            line.placeOf(link));
        }
        asides_.push_back({lines_.take()});
        scan_.hasProse = scan_.hasProse || isProse(words);
        return true;
    }

    // Grids

    bool startsOtherEntry(const Lines& at, const TextLine& above) const {
        const std::string_view line = at.peek().text;
        const std::optional<FoundItem> item = finder_.find(line, line, true);
        const Confidence least = item && item->is(ItemFormat::Shape::Line) ? Confidence::Doubtful : Confidence::Sure;
        return (item && confidenceOf(*item, at, above) >= least) || blockAt(at) != nullptr ||
               answerMarkOf(line) != AnswerMark::None;
    }

    /// A list of FENs or of pieces opens as an array of rows does.
    bool isArrayOfItems(const Table& table) const {
        constexpr int kOpeningLines = 8;
        Lines at = lines_;
        const int end = at.peek().text.find_first_of("[({") == kNotFound
                            ? 0
                            : std::min(table.rest.peek().number, at.peek().number + kOpeningLines);
        for (TextLine above = at.take(); at.peek().number < end && !at.done(); above = at.take()) {
            if (startsOtherEntry(at, above)) {
                return true;
            }
        }
        return false;
    }

    bool takeGrid() {
        const TextLine first = lines_.peek();
        std::optional<FoundGrid> grid = gridAt(
            lines_, context_, [this](const Lines& at, const TextLine& above) { return startsOtherEntry(at, above); });
        const bool answer = isUnderAnswerHeading();
        if (!grid) {
            return false;
        }
        const Table& table = grid->table;
        const bool titled = table.start.number > first.number;
        // What a contest's sizes ask for is a count and a grid.
        const bool sampleOutput = answer || (first.number == blockEnd_ && table.header == Table::Header::Number);
        if ((titled && (table.fault || grid->confidence < least_)) || isArrayOfItems(table)) {
            return false;
        }
        if (sampleOutput || !counts(grid->confidence)) {
            const int end = isWords(first, context_) ? 0 : table.rest.peek().number;
            do {
                sampleOutput ? takeAside(true) : takeWords();
            } while (!lines_.done() && lines_.peek().number < end);
            blockEnd_ = sampleOutput && !answer ? lines_.peek().number : blockEnd_;
            return true;
        }
        if (titled) {
            takeAside();
        }
        readGrid(*grid, context_, collector_);
        addEntry(table.start.gap, Entry::Titles::AboveOrBelow);
        lines_ = table.rest;
        if (table.endsAtTitle && table.rest.skipped().peek().gap > 0 && !takeAnswer() &&
            !startsOtherEntry(lines_, table.start)) {
            takeWords();
        }
        return true;
    }

    const ReadContext& context_;
    Records records_;
    Confidence least_;
    NarrowText text_;
    Collector collector_;
    ItemFinder finder_{context_};
    Lines lines_{text_.text(), Lines::Comments::Skip};
    std::optional<std::string> unquoted_ = withoutFieldQuotes(text_.text());
    std::vector<Entry> entries_;
    std::vector<Aside> asides_;
    std::optional<int> answerHeading_; ///< Its line, while the lines under it are the answer.
    int blockEnd_ = 0;                 ///< The line after the last block and its sample output.
    Scan scan_;
};

std::string_view lineOf(std::string_view text, Place place) {
    Lines lines(text);
    lines.skipTo(place.line);
    return lines.peek().text;
}

} // namespace

ProseResult readProse(std::string_view text, const ReadContext& context, Records records) {
    const auto scan = [&](std::string_view lines, Confidence least) {
        return Scanner(lines, context, records, least).run();
    };
    Scan found = scan(text, Confidence::Sure);
    // A source file has its sample in a comment.
    const std::optional<std::string> uncommented =
        found.reading.puzzles.empty() && !found.overflow ? withoutCommentMarks(text) : std::nullopt;
    const auto isInComment = [&](const Problem& problem) {
        return lineOf(text, problem.place) != lineOf(*uncommented, problem.place);
    };
    if (uncommented && (found.empty() || isInComment(found.reading.problems.front()))) {
        if (Scan inComments = scan(*uncommented, Confidence::Sure); !inComments.empty() && !inComments.overflow) {
            const bool mayHaveOwn = !found.hasProse && found.passedOver >= Confidence::Doubtful;
            if (const Reading own = mayHaveOwn ? scan(text, Confidence::Doubtful).reading : Reading();
                !own.puzzles.empty() && own.problems.empty()) {
                return {
                    {.problems = {{own.places.front(),
                                   msg("the puzzle could be this line or the one in the comment: remove the other")}}}};
            }
            inComments.reading.lostOnSave.push_back(msg("the marks of comments"));
            return {std::move(inComments.reading), inComments.statesMover};
        }
    }
    const Confidence least = !found.hasProse && found.onlyGrids ? Confidence::Faint : Confidence::Doubtful;
    if (found.passedOver >= least && (found.empty() || !found.hasProse)) {
        found = scan(text, least);
    }
    if (found.overflow) {
        throw FatalReadError(msg("a text may have at most a million lines that are no puzzle"), *found.overflow);
    }
    if (found.empty() && found.firstAnswer) {
        found.reading.problems.push_back({found.firstAnswer->place(), found.firstAnswer->what()});
    }
    return {std::move(found.reading), found.statesMover};
}

} // namespace pw
