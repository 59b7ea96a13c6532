#include "ui/design/notes_panel.h"

#include "ui/common/words.h"
#include "ui/document/current_puzzle.h"

namespace pw::ui {

NotesPanel::NotesPanel(CurrentPuzzle& current) {
    setWindowTitle(tr("Notes"));
    setAccessibleName(tr("Notes"));
    setPlaceholderText(tr("Notes on this puzzle. They are saved in .puzzle files, and never printed."));
    setTabChangesFocus(true);
    connect(&current, &CurrentPuzzle::changed, this, [this, &current] {
        const QString notes = current.puzzle() != nullptr ? toQString(current.puzzle()->notes) : QString();
        setWindowTitle(notes.isEmpty() ? tr("Notes") : tr("Notes •"));
        if (notes != toPlainText()) {
            const QSignalBlocker blocker(this);
            setPlainText(notes);
        }
    });
    connect(this, &QPlainTextEdit::textChanged, &current, [this, &current] {
        if (current.puzzle() != nullptr && toQString(current.puzzle()->notes) != toPlainText()) {
            Puzzle noted = *current.puzzle();
            noted.notes = toPlainText().toStdString();
            current.change(std::move(noted), tr("Edit Notes"), true);
        }
    });
}

} // namespace pw::ui
