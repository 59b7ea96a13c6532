// What an author chooses about a book.
#pragma once

#include <QPageSize>

#include <array>

namespace pw::ui {

inline constexpr std::array kPapers{QPageSize::A5, QPageSize::A4, QPageSize::A3,     QPageSize::A2,
                                    QPageSize::A1, QPageSize::A0, QPageSize::Letter, QPageSize::Legal};

struct BookletOptions {
    QString title;
    QString author;
    QPageSize paper{QPageSize::A4};
    int perPage = 0;   ///< 0 for as many as stay easy to read, in each chapter.
    bool cover = true; ///< With the contents. Without one, the title heads the first page.
    bool rules = true;
    bool answers = true;
    bool keyIdeas = false; ///< With each answer, one reason for it.
};

} // namespace pw::ui
