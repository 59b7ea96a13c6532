// An author's changes to the order, names and chapters of a collection. Each is one undo step, or none if it would
// change nothing. A chapter is a run of puzzles that name it. `rows` are in rising order.
#pragma once

#include "ui/document/current_puzzle.h"

#include <QCoreApplication>

namespace pw::ui {

enum class SortKey : std::uint8_t { Difficulty, Size, Name };

class Arranger {
    Q_DECLARE_TR_FUNCTIONS(Arranger)

public:
    Arranger(Document& document, const CurrentPuzzle& current, const ResultCache& results)
        : document_(document), current_(current), results_(results) {}

    /// To just above `target`, or just below it. They join its chapter, unless whole chapters land between two others.
    void move(const std::vector<int>& rows, int target, bool below);
    void remove(const std::vector<int>& rows);
    /// Permutes these rows among themselves, within their chapters. Those with no known difficulty go last.
    bool sort(const std::vector<int>& rows, SortKey key);
    /// Sorts everything by difficulty, with a chapter for each level.
    bool grade();
    /// Serial numbers in names become places in the list.
    bool renumber();
    /// From `row` to the end of its chapter. With no name, they join the chapter above.
    void startChapter(int row, const std::string& name);
    /// To the end of the chapter with that name, which is made if there is none.
    void moveToChapter(const std::vector<int>& rows, const std::string& name);
    void removeChapters();

    std::vector<int> allRows() const;

private:
    std::vector<int> sorted(std::vector<int> rows, SortKey key, const std::vector<int>& groups) const;
    /// The order that moves `rows` together, in front of the current row `place`.
    std::vector<int> gathered(const std::vector<int>& rows, int place) const;
    std::vector<Label> inChapter(const std::vector<int>& rows, const std::string& name) const;
    int endOfChapter(int row) const;
    bool apply(std::vector<Label> labels, std::vector<int> order, const QString& undoText);

    Document& document_;
    const CurrentPuzzle& current_;
    const ResultCache& results_;
};

} // namespace pw::ui
