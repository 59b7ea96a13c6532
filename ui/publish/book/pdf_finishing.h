// What Qt's PDF writer cannot do: bookmarks, and greys that a press prints with black ink alone.
#pragma once

#include "ui/publish/book/page.h"

namespace pw::ui {

/// Each section's page is its place in the file.
QByteArray finishedPdf(const QByteArray& pdf, const std::vector<Section>& sections, bool greyscale);

} // namespace pw::ui
