// Finds the characters of a book that no installed font can draw.
#pragma once

#include "ui/publish/book/page.h"

namespace pw::ui {

/// Names such characters, and the packages that have them. Empty if there are none.
QString missingFontsWarning(const std::vector<Page>& pages);

} // namespace pw::ui
