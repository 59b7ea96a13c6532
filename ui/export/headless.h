// `puzzle-workbench FILE --export OUT`: a picture, animation or booklet, with no window.
#pragma once

#include "core/collection/collection.h"

#include <QStringList>

namespace pw::ui {

struct ExportRequest {
    QString input; ///< "-" is standard input.
    QString output;
    ReadOptions reading;
    std::optional<int> puzzle; ///< From 1.
    std::optional<int> step;
};

/// Returns what the user should be told, a line each. Throws Error for bad input, and if it cannot write.
QStringList exportFile(const ExportRequest& request);

} // namespace pw::ui
