// The title, the author and the author's texts, as the dialogs for a book and a playable page ask for them.
#pragma once

#include "core/game/reading.h"

#include <QObject>

class QFormLayout;
class QLineEdit;

namespace pw::ui {

class Document;

class CreditsFields : public QObject {
    Q_OBJECT

public:
    /// With a row, they are for that puzzle alone: it has no texts, and nothing goes into the document.
    CreditsFields(QFormLayout& form, Document& document, std::optional<int> onlyRow = {});

    /// Once the form is in its dialog.
    void focusTitle();
    Credits credits() const;
    /// Puts what the user changed into the document, as one undo step.
    void store(int shownRow);

signals:
    void changed();

private:
    void editTexts();

    Document& document_;
    bool forOnePuzzle_;
    Credits texts_;
    QString firstTitle_;
    QLineEdit* title_;
    QLineEdit* author_;
};

} // namespace pw::ui
