// What Qt's PDF writer cannot do: bookmarks, Japanese that can be searched, and greys that print in black ink alone.
#pragma once

#include <QString>

#include <vector>

namespace pw::ui {

/// A part of a book that its contents and its bookmarks name.
struct Section {
    QString title;
    int page = 0; ///< From 0.
};

/// Each section's page is its place in the file.
QByteArray finishedPdf(const QByteArray& pdf, const std::vector<Section>& sections, bool greyscale);

} // namespace pw::ui
