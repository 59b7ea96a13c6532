// The collection's puzzles, each with a thumbnail and a verdict that is worked out once its row is in view.
#pragma once

#include <QWidget>

class QListView;

namespace pw::ui {

class Commands;
class CurrentPuzzle;
class Document;
class ResultCache;

class PuzzleList : public QWidget {
    Q_OBJECT

public:
    PuzzleList(Document& document, CurrentPuzzle& current, ResultCache& results, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void requestVerdictsInView();

    CurrentPuzzle& current_;
    ResultCache& results_;
    QListView* view_;
    bool documentIsChanging_ = false;
};

} // namespace pw::ui
