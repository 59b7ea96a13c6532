// The collection's puzzles, each with a thumbnail and a verdict that is worked out once its row is in view, and the
// commands that arrange them. Those that fill the Sort, Chapters and Filter menus are in puzzle_list_menus.cpp.
#pragma once

#include "ui/design/list/arranger.h"
#include "ui/design/list/list_model.h"

#include <QWidget>

class QLabel;

namespace pw::ui {

class Commands;
class ListView;

class PuzzleList : public QWidget {
    Q_OBJECT

public:
    PuzzleList(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results,
               Commands& commands);
    ~PuzzleList() override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using RowTest = std::function<bool(int row)>;

    void connectView();
    void layOut(const Commands& commands);
    /// The document's rows, in order; the current one if none is selected.
    std::vector<int> selectedRows() const;
    void select(const std::unordered_set<PuzzleId>& ids);
    void followCurrent();
    void showCount();
    void requestVerdictsInView();
    void moveBy(int step);
    void removeSelected();

    void addSortCommands(Commands& commands);
    void addChapterCommands(Commands& commands);
    void addFilterCommands(Commands& commands);
    /// Runs `then` once the rows are rated, unless the document has changed by then.
    void afterRating(const std::vector<int>& rows, const std::function<void()>& then);
    void sortBy(SortKey key);
    void report(const QString& outcome, const std::vector<int>& rated = {});
    std::optional<std::string> askChapter(const QString& title, const QString& label);
    bool showOnly(Filter filter, const RowTest& wanted);
    void showDuplicates(const std::vector<std::size_t>& originals);
    void findDuplicates();
    void setFilter(Filter filter);

    Services& services_;
    const Document& document_;
    CurrentPuzzle& current_;
    ResultCache& results_;
    Arranger arranger_;
    ListModel model_;
    ListView* view_;
    QLabel* heading_;
    QWidget* filterBar_;
    QLabel* filterLabel_;
    /// The selection, from when the listing is reset until the current puzzle is known again.
    std::optional<std::unordered_set<PuzzleId>> savedSelection_;
    bool removing_ = false;
    Job job_;
};

} // namespace pw::ui
