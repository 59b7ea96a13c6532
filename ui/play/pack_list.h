// The puzzles as a player sees them: each as its game begins, with its level and its tick, and nothing of its answer.
#pragma once

#include "ui/common/job_runner.h"
#include "ui/document/document.h"

#include <QWidget>

class QListView;
class QPushButton;

namespace pw::ui {

class CurrentPuzzle;
class Pack;
class PackDelegate;
class PackFilter;
class ResultCache;

class PackList : public QWidget {
    Q_OBJECT

public:
    PackList(JobRunner& runner, Document& document, CurrentPuzzle& current, ResultCache& results, Pack& pack);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { prepareRowsInView(); }
    void showEvent(QShowEvent* /*event*/) override { followPuzzle(); }

private:
    void followPuzzle();
    void prepareRowsInView();

    JobRunner& runner_;
    const CurrentPuzzle& current_;
    ResultCache& results_;
    PackFilter* filter_;
    QPushButton* filterButton_;
    QListView* view_;
    PackDelegate* delegate_;
    bool following_ = false; ///< The document is changing.
    Job setupJob_;
};

} // namespace pw::ui
