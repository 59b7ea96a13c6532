// A route that the designer has locked: what threatens it, in words and on the board, and which arrows are safe.
#pragma once

#include "ui/games/maze/maze_painter.h"

#include <QCoreApplication>

namespace pw::ui {

class KeptRoute {
    Q_DECLARE_TR_FUNCTIONS(KeptRoute)

public:
    /// The study's route, which must be the only shortest one.
    explicit KeptRoute(const maze::Study& study) : kept_(study) {}

    /// Empty while it is still the only shortest route.
    QString warning(const maze::Study& study) const;
    void paint(QPainter& painter, const MazeScene& scene, const View& view) const;

private:
    maze::Study kept_;
};

} // namespace pw::ui
