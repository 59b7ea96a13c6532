// The collection's puzzles, each with a thumbnail and a verdict that is worked out once its row is in view.
#pragma once

#include <QWidget>

class QListView;

namespace pw::ui {

class Commands;
class Session;

class PuzzleList : public QWidget {
    Q_OBJECT

public:
    PuzzleList(Session& session, const Commands& commands);

private:
    Session& session_;
    QListView* view_;
    bool documentIsChanging_ = false;
};

} // namespace pw::ui
