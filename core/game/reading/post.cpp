#include "core/game/reading/post.h"

#include "core/game/reading/titles.h"

#include <utility>

namespace pw {
namespace {

using Shape = ItemFormat::Shape;

/// A rule or a bracket, but not a row of empty cells.
bool isDecoration(const TextLine& line) {
    return !line.text.empty() && isMarkup(line.text) && line.text.find('.') == kNowhere;
}

void skipDecoration(Lines& lines) {
    for (int skipped = 0; skipped < 4 && isDecoration(lines.peek()); ++skipped) {
        lines.take();
    }
}

/// A quote in the middle of a field, as in `6" board`, opens nothing.
bool leavesFieldOpen(std::string_view line) {
    bool open = false;
    for (std::size_t at = line.find('"'); at != kNowhere; at = line.find('"', at + 1)) {
        const std::size_t before = at == 0 ? kNowhere : line.find_last_not_of(' ', at - 1);
        open = !open && (before == kNowhere || isAmong(line[before], ",;\t|\""));
    }
    return open;
}

/// A spreadsheet's row goes on while a quoted field is open.
TextLine takeRecord(Lines& lines) {
    constexpr int kMostLines = 100;
    TextLine line = lines.take();
    Lines ahead = lines;
    std::ptrdiff_t quotes = leavesFieldOpen(line.text) ? 1 : 0;
    for (int more = 0; quotes % 2 == 1 && more < kMostLines && !ahead.done(); ++more) {
        const std::string_view next = ahead.take().text;
        quotes += std::ranges::count(next, '"');
        if (quotes % 2 == 0 && !next.starts_with('"')) {
            line.text = spanning(line.text, next);
            lines = ahead;
        }
    }
    return line;
}

TextLine recordAt(Lines lines) {
    return takeRecord(lines);
}

/// Where the label of an item starts, in the words that follow another item.
std::size_t labelIn(std::string_view words) {
    const std::string_view lead = stripped(words, " \t\"'`*<");
    if (lead.ends_with("](")) {
        return std::min(words.rfind('['), words.size());
    }
    if (!lead.ends_with(':') && !lead.ends_with('=') && !numberIn(stripped(lead, ",;.)( "))) {
        return words.size();
    }
    const bool marker = lead.ends_with('.') || lead.ends_with(')') || !isDigit(lead.back());
    return marker ? words.find_last_of(",;|") + 1 : words.size();
}

bool overlap(std::string_view left, std::string_view right) {
    return left.data() < right.data() + right.size() && right.data() < left.data() + left.size();
}

} // namespace

PostReader::PostReader(const std::vector<GameFormat>& forms, std::string_view chosen, Collector& collector)
    : finder_(forms, chosen), collector_(collector) {
    for (const GameFormat& entry : forms) {
        if (const auto* grid = std::get_if<GridFormat>(&entry.form->reader); grid != nullptr && !grid->alphabet.open) {
            closedAlphabets_.push_back(&grid->alphabet);
        }
    }
}

bool PostReader::isPuzzle(const TextLine& line) const {
    std::string joined(line.text);
    std::erase(joined, ' ');
    std::ranges::replace(joined, '\\', '/');
    const auto isRowOf = [&](const Alphabet* alphabet) { return strangersIn(line.text, *alphabet, 1) == 0; };
    const Row row = splitRow(line);
    const auto marks = std::ranges::count_if(row.cells, [](auto cell) { return !cell.empty() && isEmptyMark(cell); });
    const bool spacedRow = row.cells.size() >= 3 && marks > 0 && !hasDigit(line.text) &&
                           std::ranges::all_of(row.cells, [](auto cell) { return cell.size() <= 1; });
    const std::optional<ItemFinder::Found> broken = finder_.find(joined, true);
    return finder_.holdsItem(line.text) || spacedRow || std::ranges::any_of(closedAlphabets_, isRowOf) ||
           (broken && broken->is(Shape::Word) && broken->claim == Claim::Yes && broken->word == joined);
}

bool PostReader::mayBeTitle(const TextLine& line, const ItemFinder::Found& below) const {
    const bool link = below.is(Shape::Link) || below.owner.form == nullptr;
    return !isPuzzle(line) && !(below.is(Shape::Line) && isNumbers(line, 2)) &&
           !(link && finder_.find(line.text, true));
}

/// In a sheet, a quoted field of several lines may stand before the item. `title` may be the sheet's header.
std::optional<ItemFinder::Found> PostReader::findInRecord(const Lines& lines,
                                                          const std::optional<TextLine>& title) const {
    if ((!columns_ && !title) || !leavesFieldOpen(lines.peek().text)) {
        return std::nullopt;
    }
    const std::string_view record = recordAt(lines).text;
    const std::optional<Columns> columns = title ? Columns::over(title->text, record) : columns_;
    std::optional<ItemFinder::Found> found = columns ? finder_.findKnown(record) : std::nullopt;
    return found && !found->is(Shape::Line) ? found : std::nullopt;
}

std::optional<PostReader::Entry> PostReader::entryAt(const Lines& lines, bool amongGrids) const {
    std::optional<TextLine> title;
    std::optional<TextLine> number;
    std::optional<TextLine> caption;
    TextLine above;
    for (Lines at = lines; !at.done();) {
        const TextLine line = at.peek();
        if (isDecoration(line)) {
            skipDecoration(at);
            if (isDecoration(at.peek())) {
                return std::nullopt;
            }
            above = line;
            continue;
        }
        std::optional<ItemFinder::Found> found = finder_.find(line.text, true);
        if (!found && !number) {
            found = findInRecord(at, title);
        }
        // A title may say where a puzzle comes from.
        const bool source = found && found->owner.form == nullptr && !title && !finder_.findKnown(line.text) &&
                            !finder_.holdsItem(line.text);
        if (found && !source) {
            const auto isRowBeside = [&](const TextLine& other) {
                return other.text.size() == line.text.size() && !finder_.find(other.text, true);
            };
            const bool oneCase =
                std::ranges::none_of(line.text, isLowerCase) || std::ranges::none_of(line.text, isUpperCase);
            const bool row = amongGrids && oneCase && found->is(Shape::Line) && found->claim == Claim::Maybe &&
                             found->word == line.text && (isRowBeside(above) || isRowBeside(at.skipped().peek()));
            if (row || (title && !mayBeTitle(*title, *found))) {
                return std::nullopt;
            }
            if (caption && (!title || number || !Columns::over(title->text, recordAt(at).text))) {
                return std::nullopt;
            }
            return Entry{lines.peek().start(), title, number, at, std::move(*found), caption};
        }
        if (title && !number && !caption && line.text.find_first_of(",;\t|") != kNowhere && !isPuzzle(*title)) {
            caption = std::exchange(title, std::nullopt);
        }
        std::optional<TextLine>& slot = isNumbers(line, 1) ? number : title;
        if (slot || number) {
            return std::nullopt;
        }
        above = *(slot = at.take());
    }
    return std::nullopt;
}

void PostReader::takeHeader(Entry& entry) {
    if (!entry.title || entry.number) {
        return;
    }
    const std::string_view text = entry.title->text;
    const std::optional<Columns> columns = Columns::over(text, recordAt(entry.lines).text);
    // The commas of a list and those of its title are no columns.
    const bool header = columns && (!entry.first.is(Shape::Line) || columns->nameColumn(kNowhere));
    if (header || finder_.namesForm(text)) {
        columns_ = columns;
        collector_.noteLostOnSave("the header line \"" + std::string(text) + '"');
        entry.title.reset();
        entry.start = entry.lines.peek().start();
    }
}

Lines PostReader::read(Entry entry) {
    const int lead = entry.lines.peek().number - entry.lines.peek().gap - entry.start.line;
    if (lead > (entry.title ? 1 + entry.title->gap : 0) + (entry.number ? 1 : 0) && !entry.lines.commentAbove()) {
        collector_.noteLostOnSave("the markup round the puzzles");
    }
    takeHeader(entry);
    const TextLine line = columns_ ? takeRecord(entry.lines) : entry.lines.take();
    std::vector<Placed> items = readItems(entry, line);
    if (items.empty()) {
        return entry.lines;
    }
    if (columns_ && columns_->fieldsIn(line.text).size() > 1) {
        shareFields(items, line);
    } else {
        shareWords(items, line);
    }
    for (const std::optional<TextLine>& title : {entry.title, entry.number, entry.caption}) {
        if (title) {
            giveTitle(items.front().puzzle, *title);
        }
    }
    items.front().place = entry.start;
    for (Placed& item : items) {
        collector_.add(std::move(item.puzzle), item.place);
    }
    return entry.lines;
}

/// The field that holds the name, if an item follows it. Such a name may itself look like an item.
std::optional<std::string_view> PostReader::nameBeforeItem(const TextLine& line) const {
    const std::optional<std::size_t> column = columns_ ? columns_->nameColumn(kNowhere) : std::nullopt;
    const std::vector<std::string_view> fields =
        column ? columns_->fieldsIn(line.text) : std::vector<std::string_view>();
    const bool found = column && *column < fields.size() && finder_.findKnown(textAfter(line.text, fields[*column]));
    return found ? std::optional(fields[*column]) : std::nullopt;
}

std::vector<PostReader::Placed> PostReader::readItems(Entry& entry, const TextLine& line) {
    std::vector<Placed> items;
    std::string_view rest = line.text;
    std::optional<ItemFinder::Found> found = std::move(entry.first);
    const auto isLink = [](const std::optional<ItemFinder::Found>& item) { return !item || item->is(Shape::Link); };
    // An unknown link is a remark beside other items, and a puzzle that we cannot read beside links.
    const bool amongLinks = found->owner.form != nullptr ? isLink(found) : isLink(finder_.findKnown(line.text));
    const std::optional<std::string_view> nameField = nameBeforeItem(line);
    // Each item's place is counted on from the last, so that a long line stays linear.
    TextLine part = line;
    for (; found; found = rest.empty() ? std::nullopt : finder_.find(rest, items.empty())) {
        collector_.poll(entry.lines.share());
        const Place place = rest.data() == part.text.data() ? part.start() : part.placeOf(rest);
        part = {rest, place.line, place.column - 1};
        const std::string_view after = textAfter(rest, found->word);
        const bool linkText = after.starts_with("](") && after.substr(2).find(found->word) < 9;
        const bool name = nameField && items.empty() && overlap(*nameField, found->word);
        if (linkText || name) {
            rest = name ? textAfter(rest, *nameField) : after;
            continue;
        }
        if (found->owner.form == nullptr && !amongLinks) {
            collector_.warn(inQuotes(found->word) + " is a link that we do not know, so it is kept as text",
                            part.placeOf(found->word));
        } else if (found->owner.form == nullptr) {
            collector_.reject(finder_.unknownLink(part, found->word));
        } else if (std::optional<Placed> item = readItem(entry, part, *found, rest)) {
            items.push_back(std::move(*item));
        }
        rest = textAfter(rest, found->word);
        if (found->is(Shape::Line) && items.empty()) {
            break;
        }
    }
    return items;
}

std::optional<PostReader::Placed> PostReader::readItem(Entry& entry, const TextLine& line, ItemFinder::Found& found,
                                                       std::string_view rest) {
    const Format& form = *found.owner.form;
    Item item{line, found.word, textBefore(rest, found.word), entry.lines, entry.title, entry.number};
    const Place place = line.placeOf(found.word);
    std::optional<Placed> placed;
    try {
        AnyValue position = std::get<ItemFormat>(form.reader).read(item, collector_);
        placed = {{std::string(found.owner.kind), std::move(position), "", std::move(item.notes)}, place, item.text};
        collector_.noteForm(form.name);
    } catch (const Refusal&) {
        throw;
    } catch (const Error& error) {
        collector_.reject(error);
    }
    if (placed && !item.doubt.empty()) {
        const std::string advice = found.kinds.empty() ? "" : "; a " + found.kinds[1] + " puzzle would keep them";
        collector_.warn(item.doubt + advice, place, found.kinds);
    }
    found.word = item.text;
    entry.lines = item.below;
    entry.number = item.number;
    return placed;
}

void PostReader::shareWords(std::vector<Placed>& items, const TextLine& line) {
    if (items.front().text.size() == line.text.size()) {
        return;
    }
    std::string_view rest = line.text;
    bool plain = items.size() == 1;
    for (std::size_t index = 0; index <= items.size(); ++index) {
        const std::string_view words = index < items.size() ? textBefore(rest, items[index].text) : rest;
        const std::size_t split = index == 0 ? 0 : index == items.size() ? words.size() : labelIn(words);
        const std::string remark = wordsIn(words.substr(0, split));
        if (index > 0) {
            addNote(items[index - 1].puzzle.notes, remark);
            if (const auto second = finder_.find(remark, true); second && second->is(Shape::Line) &&
                                                                second->claim == Claim::Yes &&
                                                                second->word.data() == remark.data()) {
                collector_.warn(inQuotes(remark) + " is kept as a note; as a puzzle, it needs a line of its own",
                                items[index - 1].place);
            }
        }
        if (index == items.size()) {
            plain = plain && (!remark.empty() || stripped(words, kSeparators).empty());
            break;
        }
        // The item is included so that a bullet has something after it.
        const std::string_view marked =
            spanning(words.substr(std::min(words.find_first_not_of(' ', split), words.size())), items[index].text);
        std::string_view label = textBefore(withoutBullet(marked), items[index].text);
        plain = plain && label.data() == marked.data() && (label.empty() || stripped(label).ends_with(':'));
        Puzzle& puzzle = items[index].puzzle;
        if (label.ends_with("](") && label.find('[') != kNowhere) {
            const std::string_view text = label.substr(label.rfind('[') + 1);
            const bool repeats =
                items[index].text.find(text.substr(0, text.size() - 2)) != kNowhere && text.size() > 12;
            const std::string_view lead = label.substr(0, label.rfind('['));
            const bool labelled = repeats || stripped(lead).ends_with(':');
            addNote(puzzle.notes, repeats ? "" : wordsIn(labelled ? text : lead));
            label = labelled ? lead : text.substr(0, text.size() - 2);
        }
        puzzle.name = wordsIn(label);
        rest = textAfter(rest, items[index].text);
    }
    if (!plain) {
        collector_.noteLostOnSave("the markup round the puzzles");
    }
}

void PostReader::shareFields(std::vector<Placed>& items, const TextLine& line) const {
    const std::vector<std::string_view> fields = columns_->fieldsIn(line.text);
    const auto holdsFirst = [&](std::string_view field) { return overlap(field, items.front().text); };
    const auto itemColumn = static_cast<std::size_t>(std::ranges::find_if(fields, holdsFirst) - fields.begin());
    std::optional<std::size_t> names = columns_->nameColumn(itemColumn);
    for (std::size_t column = 0; column < fields.size() && !names; ++column) {
        const bool words = column < itemColumn ? hasLetter(fields[column]) : column > itemColumn && fields.size() == 2;
        names = words && !columns_->noteFrom(column, "-").starts_with('-') ? std::optional(column) : std::nullopt;
    }
    Puzzle& puzzle = items.front().puzzle;
    std::size_t next = 0;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        std::string_view rest = fields[column];
        bool whole = true;
        for (; next < items.size() && overlap(rest, items[next].text); whole = false) {
            const std::string_view text = items[next].text;
            addNote(items[next].puzzle.notes, text.data() > rest.data() ? wordsIn(textBefore(rest, text)) : "");
            if (text.data() + text.size() > rest.data() + rest.size()) {
                rest = {};
            } else {
                rest = textAfter(rest, text);
                ++next;
            }
        }
        const std::string words = whole && !isMarkup(rest) ? nameInTitle(rest) : wordsIn(rest);
        if (column == names && whole) {
            puzzle.name = words;
            std::ranges::replace(puzzle.name, '\n', ' ');
        } else {
            addNote(puzzle.notes, whole ? columns_->noteFrom(column, words) : words);
        }
    }
}

void PostReader::giveTitle(Puzzle& puzzle, const TextLine& title) {
    std::string name = collector_.titleFrom(title);
    if (finder_.namesForm(puzzle.name)) {
        collector_.noteLostOnSave("the label " + inQuotes(puzzle.name));
        puzzle.name.clear();
    }
    if (puzzle.name.empty()) {
        puzzle.name = std::move(name);
    } else {
        addNote(name, puzzle.notes);
        puzzle.notes = std::move(name);
    }
}

void PostReader::readAll(Lines lines) {
    while (!lines.done()) {
        collector_.poll(lines.share());
        if (std::optional<Entry> entry = entryAt(lines, false)) {
            lines = read(std::move(*entry));
            continue;
        }
        const TextLine line = lines.take();
        if (isDecoration(line)) {
            collector_.noteLostOnSave("the markup round the puzzles");
        } else if (const auto link = finder_.find(line.text, true); link && link->owner.form == nullptr) {
            collector_.reject(finder_.unknownLink(line, link->word));
        } else {
            collector_.reject(
                line.expected("a puzzle on one line, like the others here, or a title directly above one", line.text));
        }
    }
}

} // namespace pw
