// The normalising stage for posts: lines of items, with their bullets, labels, titles, remarks and columns.
#pragma once

#include "core/game/reading/items.h"
#include "core/text/columns.h"

namespace pw {

class PostReader {
public:
    /// A line of items, and what leads up to it.
    struct Entry {
        Place start;
        std::optional<TextLine> title;
        std::optional<TextLine> number;
        Lines lines; ///< At the line of items.
        ItemFinder::Found first;
        std::optional<TextLine> caption; ///< The title above a header line.
    };

    PostReader(const std::vector<GameFormat>& forms, std::string_view chosen, Collector& collector);

    const ItemFinder& finder() const { return finder_; }
    /// Where the text may still be grids, an item that could be a row of one does not count.
    std::optional<Entry> entryAt(const Lines& lines, bool amongGrids) const;
    /// Returns the lines after it.
    Lines read(Entry entry);
    /// Reads entries to the end, and rejects each line that is part of none.
    void readAll(Lines lines);
    /// Whether a line is a puzzle or the row of one, however mistyped.
    bool isPuzzle(const TextLine& line) const;

private:
    struct Placed {
        Puzzle puzzle;
        Place place;
        std::string_view text;
    };

    bool mayBeTitle(const TextLine& line, const ItemFinder::Found& below) const;
    std::optional<ItemFinder::Found> findInRecord(const Lines& lines, const std::optional<TextLine>& title) const;
    void takeHeader(Entry& entry);
    std::optional<std::string_view> nameBeforeItem(const TextLine& line) const;
    std::vector<Placed> readItems(Entry& entry, const TextLine& line);
    std::optional<Placed> readItem(Entry& entry, const TextLine& line, ItemFinder::Found& found, std::string_view rest);
    void shareWords(std::vector<Placed>& items, const TextLine& line);
    void shareFields(std::vector<Placed>& items, const TextLine& line) const;
    void giveTitle(Puzzle& puzzle, const TextLine& title);

    ItemFinder finder_;
    std::vector<const Alphabet*> closedAlphabets_;
    Collector& collector_;
    std::optional<Columns> columns_;
};

} // namespace pw
