// `puzzle-workbench --scan PICTURE`: the puzzle in a picture, as text, with no window.
#pragma once

#include "core/collection/collection.h"
#include "core/vision/scan.h"

#include <QStringList>

namespace pw::ui {

struct ScanRequest {
    QString input; ///< "-" is standard input.
    ReadOptions reading;
    std::optional<Size> size;
    std::optional<vision::Corners> corners;
    bool json = false;
};

struct ScanOutcome {
    std::string text;
    QStringList doubts; ///< A line each.
};

/// Throws Error for bad input, and if the picture has no board.
ScanOutcome scanFile(const ScanRequest& request);

} // namespace pw::ui
