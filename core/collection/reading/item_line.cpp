#include "core/collection/reading/item_line.h"

#include "core/text/prose.h"

namespace pw {
namespace {

/// Where the label of an item starts, in the words that follow another item.
std::size_t labelIn(std::string_view words) {
    const std::string_view lead = stripped(words, " \t\"'`*<");
    if (const std::size_t brace = words.rfind('{'); brace != kNotFound) {
        return brace;
    }
    if (lead.ends_with("](")) {
        return std::min(words.rfind('['), words.size());
    }
    if (!lead.ends_with(':') && !lead.ends_with('=') && !parseNumber(stripped(lead, ",;.)( "))) {
        return words.size();
    }
    const bool marker = lead.ends_with('.') || lead.ends_with(')') || !isDigit(lead.back());
    return marker ? words.find_last_of(",;|") + 1 : words.size();
}

class ItemLine {
public:
    ItemLine(Lines& lines, std::optional<TextLine>& above, const ItemFinder& finder, Collector& collector)
        : line_(lines.take()), below_(lines), above_(above), finder_(finder), collector_(collector) {}

    bool read(FoundItem first) {
        std::string_view rest = line_.text;
        // Each item's place is counted on from the last, so that a long line stays linear.
        TextLine part = line_;
        bool afterLink = false;
        for (std::optional<FoundItem> found = std::move(first); found;
             found = finder_.find(line_.text, rest, items_.empty())) {
            collector_.poll(below_.progress());
            part = part.narrowedTo(rest);
            const std::string_view after = textAfter(rest, found->word);
            const bool linkText =
                after.starts_with("](") && after.substr(2, found->word.size() + 9).find(found->word) != kNotFound;
            if (linkText) {
                // The link itself follows.
            } else if (found->owner == nullptr && afterLink && !hasLetter(textBefore(rest, found->word))) {
                collector_.reject(finder_.unknownLink(part, found->word));
            } else if (found->owner == nullptr) {
                collector_.warn(msg("{} is a link that we do not know, so it is kept as text", inQuotes(found->word)),
                                part.placeOf(found->word));
            } else {
                readItem(part, *found);
            }
            rest = textAfter(rest, found->word);
            afterLink = found->is(ItemFormat::Shape::Link);
            if (found->is(ItemFormat::Shape::Line) && items_.empty()) {
                break;
            }
        }
        if (!items_.empty() && items_.front().text.size() < line_.text.size()) {
            shareWords();
        }
        for (Placed& item : items_) {
            collector_.add(std::move(item.puzzle), &item == items_.data() ? line_.start() : item.place);
        }
        return statesMover_;
    }

private:
    struct Placed {
        Puzzle puzzle;
        Place place;
        std::string_view text;
    };

    /// Extends the found word over all that was read.
    void readItem(const TextLine& part, FoundItem& found) {
        const Place place = part.placeOf(found.word);
        if (!found.kinds.empty()) {
            collector_.reject(
                Error(msg("the link {} could be {}", inQuotes(found.word), joinWithOr(found.kinds)), place),
                found.kinds);
            return;
        }
        Item item{part, found.word, textBefore(part.text, found.word), below_, above_};
        try {
            AnyValue position = found.owner->reader->read(item, collector_);
            items_.push_back(
                {{std::string(found.owner->kind), std::move(position), "", std::move(item.notes)}, place, item.text});
            collector_.noteFormat(found.owner->name);
        } catch (const Error& error) {
            collector_.reject(error);
        }
        found.word = item.text;
        below_ = item.below;
        above_ = item.above;
        statesMover_ = statesMover_ || item.statesMover;
    }

    void shareWords() {
        std::string_view rest = line_.text;
        bool plain = items_.size() == 1;
        for (Placed& item : items_) {
            const std::string_view words = textBefore(rest, item.text);
            const std::size_t split = &item == items_.data() ? 0 : labelIn(words);
            if (split > 0) {
                addRemark(*std::prev(&item), words.substr(0, split));
            }
            // The item is included so that a bullet has something after it.
            const std::string_view marked =
                spanning(words.substr(std::min(words.find_first_not_of(' ', split), words.size())), item.text);
            const std::string_view label = textBefore(withoutBullet(marked), item.text);
            plain = plain && label.data() == marked.data() && (label.empty() || stripped(label).ends_with(':'));
            addLabel(item, label);
            rest = textAfter(rest, item.text);
        }
        addRemark(items_.back(), rest);
        if (!plain || (trimPunctuation(rest).empty() && !stripped(rest, kSeparators).empty())) {
            collector_.noteLostOnSave(msg("the layout of the text round the puzzles"));
        }
    }

    void addLabel(Placed& item, std::string_view label) {
        bool marked = stripped(label).ends_with(':'); // As a name, however long it is.
        if (label.ends_with("](") && label.find('[') != kNotFound) {
            const std::string_view lead = label.substr(0, label.rfind('['));
            const std::string_view text = label.substr(lead.size() + 1, label.size() - lead.size() - 3);
            const bool repeatsLink = text.size() > 10 && item.text.find(text) != kNotFound;
            const bool labelled = repeatsLink || stripped(lead).ends_with(':');
            addNote(item.puzzle.notes, repeatsLink ? "" : collector_.asTyped(trimPunctuation(labelled ? text : lead)));
            label = labelled ? lead : text;
            marked = !repeatsLink;
        }
        const std::string_view words = nameInTitle(trimPunctuation(label));
        if (const std::optional<std::string_view> given = findNameField(label); given && !given->empty()) {
            item.puzzle.name = collector_.asTyped(trimPunctuation(*given));
            addNote(item.puzzle.notes, finder_.namesFormat(stripped(trimPunctuation(textAfter(label, *given)), " ,'\""))
                                           ? ""
                                           : trimPunctuation(textAfter(label, *given)));
            collector_.noteLostOnSave(msg("the label {}", inQuotes(words)));
        } else if (finder_.namesFormat(words)) {
            collector_.noteLostOnSave(msg("the label {}", inQuotes(words)));
        } else if (isSentence(words) || answerMarkOf(words) != AnswerMark::None || (isProse(words) && !marked)) {
            addNote(item.puzzle.notes, collector_.asTyped(words));
        } else {
            item.puzzle.name = unquoted(collector_.asTyped(words));
        }
    }

    void addRemark(Placed& item, std::string_view text) {
        const std::string_view remark = trimPunctuation(text);
        addNote(item.puzzle.notes, unquoted(collector_.asTyped(remark)));
        if (const std::optional<FoundItem> second = finder_.find(remark, remark, true);
            second && second->is(ItemFormat::Shape::Line) && second->match == FormatMatch::Yes &&
            second->word.data() == remark.data()) {
            collector_.warn(msg("{} is kept as a note; as a puzzle, it needs a line of its own", inQuotes(remark)),
                            item.place);
        }
    }

    TextLine line_;
    Lines& below_;
    std::optional<TextLine>& above_;
    const ItemFinder& finder_;
    Collector& collector_;
    std::vector<Placed> items_;
    bool statesMover_ = false;
};

} // namespace

bool readItemLine(Lines& lines, FoundItem first, std::optional<TextLine>& above, const ItemFinder& finder,
                  Collector& collector) {
    return ItemLine(lines, above, finder, collector).read(std::move(first));
}

} // namespace pw
