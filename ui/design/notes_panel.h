// The current puzzle's notes.
#pragma once

#include <QPlainTextEdit>

namespace pw::ui {

class CurrentPuzzle;

class NotesPanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NotesPanel(CurrentPuzzle& current);
};

} // namespace pw::ui
