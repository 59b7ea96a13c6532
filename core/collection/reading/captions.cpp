#include "core/collection/reading/captions.h"

#include "core/collection/games.h"

namespace pw {
namespace {

using Asides = std::span<const Aside>;

void prependNote(std::string& notes, std::string first) {
    addNote(first, notes);
    notes = std::move(first);
}

/// Adds each comment line to the notes of the puzzle that it stands in, above or directly under.
void addComments(std::string_view text, Collector& collector) {
    Reading& reading = collector.reading();
    if (text.find('#') == kNotFound && text.find("//") == kNotFound) {
        return;
    }
    std::vector<std::string> comments(reading.puzzles.size());
    std::size_t started = 0;
    for (Lines lines(text); !lines.done();) {
        if (!isComment(lines.peek().text)) {
            lines.take();
            continue;
        }
        const TextLine first = lines.peek();
        std::string notes;
        do {
            const TextLine line = lines.take();
            while (started < reading.places.size() && reading.places[started].line <= line.number) {
                ++started;
            }
            // A form may have taken the line as a name.
            if (started == 0 || reading.places[started - 1].line != line.number) {
                const std::string_view words = line.text.substr(2);
                notes.append(collector.asTyped(words.substr(words.starts_with(' ') ? 1 : 0))).push_back('\n');
            }
        } while (isComment(lines.peek().text) && lines.peek().gap == 0);

        const bool more = started < reading.places.size();
        const bool under = first.gap == 0 && lines.peek().gap > 0;
        const bool above = more && !under && (first.gap > 0 || reading.places[started].line == lines.peek().number);
        const bool inside = above && !isComment(lines.peek().text) && lines.peek().gap > 0 &&
                            reading.places[started].line > lines.peek().number;
        comments[started == 0 || (above && !inside) ? started : started - 1] += notes;
    }
    for (std::size_t index = 0; index < comments.size(); ++index) {
        prependNote(reading.puzzles[index].notes, std::string(stripped(comments[index], "\n")));
    }
}

class Captioner {
public:
    Captioner(std::span<const Entry> entries, Asides asides, const ItemFinder& finder, Collector& collector)
        : entries_(entries), asides_(asides), finder_(finder), collector_(collector), reading_(collector.reading()) {
        const Asides last = asides.subspan(entries.back().asidesAbove);
        const bool firstHasTitle = entries.front().asidesAbove > 0 && entries.front().gap == 0;
        captionsBelow_ = !firstHasTitle && !last.empty() && last[0].line.gap == 0 && !last[0].answer;
    }

    void shareAsides() {
        std::size_t start = 0;
        for (const Entry& entry : entries_) {
            const Asides between = asides_.subspan(start, entry.asidesAbove - start);
            const std::size_t head = headOf(between, entry);
            if (&entry == entries_.data()) {
                introduction_ = textOf(between.first(head));
            } else {
                addBelow(*std::prev(&entry), between.first(head));
            }
            addAbove(entry, between.subspan(head));
            start = entry.asidesAbove;
        }
        addBelow(entries_.back(), asides_.subspan(start));
    }

    /// Sets the side to move of the entries of one sort, as their names and notes so far say.
    void heedMovers(Entry::Turn turn) {
        const bool stated = turn == Entry::Turn::Stated;
        for (const Entry& entry : entries_) {
            for (std::size_t index = entry.firstPuzzle; index < entry.endPuzzle && entry.turn == turn; ++index) {
                Puzzle& puzzle = reading_.puzzles[index];
                const std::string words =
                    (index == 0 && !stated ? introduction_ : "") + puzzle.name + '\n' + puzzle.notes;
                const std::optional<Mover> mover = words.size() > 1 ? findMover(words) : std::nullopt;
                std::optional<AnyValue> changed =
                    mover ? gameOf(puzzle.kind).withMover(puzzle.position, *mover) : std::nullopt;
                if (changed && stated) {
                    collector_.reject(moverConflict(reading_.places[index]));
                    withdrawn_.push_back(index);
                } else if (changed) {
                    puzzle.position = std::move(*changed);
                }
            }
        }
    }

    void finish() {
        prependNote(reading_.puzzles.front().notes, std::move(introduction_));
        for (const std::size_t index : withdrawn_) {
            reading_.puzzles[index] = {};
            reading_.places[index] = {};
        }
        std::erase_if(reading_.puzzles, [](const Puzzle& puzzle) { return puzzle.kind.empty(); });
        std::erase(reading_.places, Place());
    }

private:
    static bool isDecoration(const Aside& aside) { return isMarkup(aside.line.text); }

    /// Where the lines that lead up to an entry start. Those before belong to the entry above.
    std::size_t headOf(Asides between, const Entry& entry) const {
        const bool first = &entry == entries_.data();
        std::size_t earliest = between.size();
        while (earliest > 0 && (first || !between[earliest - 1].answer)) {
            --earliest;
        }
        // Lines that touch the puzzle above are its own, unless they touch this one too.
        std::size_t touching = earliest;
        while (!first && touching < between.size() && between[touching].line.gap == 0) {
            ++touching;
        }
        if (!first && touching == between.size() && entry.gap == 0) {
            return captionsBelow_ ? touching : earliest;
        }
        // The last paragraph, or else one of the few before it, if that starts with a heading.
        constexpr int kMaxParagraphs = 3;
        std::size_t head = between.size();
        int paragraphs = 0;
        for (std::size_t at = between.size(); at-- > touching && paragraphs < kMaxParagraphs;) {
            if (at == touching || between[at].line.gap > 0) {
                head = paragraphs++ == 0 ? at : head;
                if (!isProse(between[at].line.text) && !isDecoration(between[at]) && !isRemark(between[at])) {
                    return at;
                }
            }
        }
        return head;
    }

    /// "Black to move" or "Level: hard"
    static bool isRemark(const Aside& aside) {
        const std::string_view words = nameInTitle(aside.line.text);
        return findMover(words) || (words.find(": ") != kNotFound && !findNameField(words));
    }

    /// The nearest line that could be a name. A remark is one only if no other is.
    const Aside* titleAmong(Asides head, bool touches) {
        const Aside* remark = nullptr;
        for (std::size_t at = head.size(); at-- > 0;) {
            const Aside& aside = head[at];
            const std::string_view text = aside.line.text;
            if (aside.answer || isDecoration(aside) ||
                (head.size() == 1 && touches ? isSentence(text) : isProse(text))) {
                continue;
            }
            if (!isRemark(aside) && !finder_.namesFormat(nameInTitle(text))) {
                return &aside;
            }
            remark = isRemark(aside) ? &aside : remark;
        }
        return remark;
    }

    void addAbove(const Entry& entry, Asides head) {
        if (entry.firstPuzzle == entry.endPuzzle || head.empty()) {
            return;
        }
        Puzzle& puzzle = reading_.puzzles[entry.firstPuzzle];
        const bool named = entry.titles == Entry::Titles::None || !puzzle.name.empty();
        const Aside* title = named ? nullptr : titleAmong(head, entry.gap == 0);
        setName(puzzle, title);
        prependNote(puzzle.notes, textOf(head, title));
        reading_.places[entry.firstPuzzle] =
            (title != nullptr ? title->line.start() : reading_.places[entry.firstPuzzle]);
    }

    void addBelow(const Entry& entry, Asides tail) {
        if (entry.firstPuzzle == entry.endPuzzle || tail.empty()) {
            return;
        }
        Puzzle& puzzle = reading_.puzzles[entry.endPuzzle - 1];
        const bool titled = entry.titles == Entry::Titles::AboveOrBelow && puzzle.name.empty() && tail[0].line.gap == 0;
        const Aside* title = titled ? titleAmong(tail.first(1), true) : nullptr;
        setName(puzzle, title);
        addNote(puzzle.notes, textOf(tail, title));
    }

    void setName(Puzzle& puzzle, const Aside* title) {
        if (title == nullptr) {
            return;
        }
        const std::string_view text = title->line.text;
        puzzle.name = unquoted(collector_.asTyped(findNameField(text).value_or(nameInTitle(text))));
        if (puzzle.name != collector_.asTyped(text)) {
            collector_.noteLostOnSave(msg("the markup of the title {}", inQuotes(text)));
        }
    }

    std::string textOf(Asides asides, const Aside* leftOut = nullptr) {
        std::string text;
        for (const Aside& aside : asides) {
            if (&aside == leftOut) {
                continue;
            }
            collector_.noteLostOnSave(msg("the layout of the text round the puzzles"));
            const std::string_view line = stripped(aside.line.text, " \t,;");
            if (finder_.namesFormat(nameInTitle(line))) {
                collector_.noteLostOnSave(msg("the label {}", inQuotes(line)));
            } else if (aside.answer || !isDecoration(aside)) {
                addNote(text, collector_.asTyped(isCode(aside.line.text) ? aside.line.text : line));
            }
        }
        return text;
    }

    std::span<const Entry> entries_;
    Asides asides_;
    const ItemFinder& finder_;
    Collector& collector_;
    Reading& reading_;
    std::string introduction_;
    std::vector<std::size_t> withdrawn_; ///< Puzzles that turned out to be mistakes.
    bool captionsBelow_ = false;         ///< So a line that touches two puzzles belongs to the one above.
};

} // namespace

Error moverConflict(Place place) {
    return Error(msg("the puzzle gives one side to move, and the words beside it give the other: make them agree"),
                 place);
}

void addCaptions(std::string_view text, std::span<const Entry> entries, std::span<const Aside> asides,
                 const ItemFinder& finder, Collector& collector) {
    if (collector.reading().puzzles.empty()) {
        return;
    }
    Captioner captioner(entries, asides, finder, collector);
    captioner.shareAsides();
    // Saved notes are comments, and a note must not keep its own puzzle from opening.
    captioner.heedMovers(Entry::Turn::Stated);
    addComments(text, collector);
    captioner.heedMovers(Entry::Turn::FromWords);
    captioner.finish();
}

} // namespace pw
