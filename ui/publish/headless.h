// `puzzle-workbench FILE --export OUT`: a picture, animation, booklet or playable page, with no window.
#pragma once

#include "core/collection/collection.h"
#include "core/common/control.h"

#include <QPageSize>
#include <QStringList>

namespace pw::ui {

struct ExportRequest {
    QString input; ///< "-" is standard input.
    QString output;
    ReadOptions reading;
    std::optional<int> puzzle; ///< From 1.
    std::optional<int> step;
    std::optional<int> width;
    std::optional<QPageSize> paper;
    std::optional<Control::Seconds> timeLimit; ///< For each puzzle.
    bool caption = false;
    bool notes = false;
    bool bound = false;
    bool greyscale = false;
    bool answersAlone = false;
};

struct ExportOutcome {
    QStringList remarks;  ///< What the user should be told, a line each.
    bool stopped = false; ///< The time limit ended a search.
};

/// Throws Error for bad input, and if it cannot write.
ExportOutcome exportFile(const ExportRequest& request);

} // namespace pw::ui
