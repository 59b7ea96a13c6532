// What an author chooses about a book.
#pragma once

#include "core/game/reading.h"

#include <QList>
#include <QPageSize>
#include <QSizeF>

namespace pw::ui {

inline QList<QPageSize> papers() {
    return {
        QPageSize::A5,     QPageSize::A4,    QPageSize::A3,
        QPageSize::A2,     QPageSize::A1,    QPageSize::A0,
        QPageSize::Letter, QPageSize::Legal, QPageSize(QSizeF(6, 9), QPageSize::Inch, "6x9", QPageSize::ExactMatch)};
}

/// As `--paper` takes it.
inline QString nameOf(const QPageSize& paper) {
    return paper.id() == QPageSize::Custom ? paper.name() : paper.key();
}

struct BookletOptions {
    Credits credits;
    QPageSize paper{QPageSize::A4};
    int perPage = 0;   ///< 0 for as many as stay easy to read.
    bool cover = true; ///< With the contents. Without one, the title heads the first page.
    bool rules = true;
    bool answers = true;
    bool keyIdeas = false;     ///< With each answer, one reason for it.
    bool answersAlone = false; ///< Under the title, and with no other part.
    bool bound = false;        ///< A wider inner margin, and a page count that four divides.
    bool greyscale = false;
    bool reversed = false; ///< The last page is printed first.
};

} // namespace pw::ui
