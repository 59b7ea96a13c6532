// What a game gives the playable page: its artwork as SVG, and the data that its rules in web/ start from.
#pragma once

#include "ui/board/canvas/painter.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace pw::ui {

/// Drawings in board units, in both themes. The puzzles of a page share them.
class Artwork {
public:
    using Drawing = std::function<void(QPainter&, const View&)>;

    /// Draws it around the origin, unless there is one of that name. The name starts with a letter.
    void addSprite(const QString& name, const Drawing& drawing);
    /// Returns an item of a board's scenery.
    QJsonArray addScenery(const QRectF& extent, const Drawing& drawing);
    const QJsonObject& json() const { return drawings_; }

private:
    QJsonObject drawings_;
};

struct WebBoard {
    BoardShape shape;
    /// The scenery below and above a hint's marks. Each item is a drawing's name, and its x and y.
    QJsonArray below;
    QJsonArray above;
    QJsonObject data; ///< As web/types.d.ts gives it for the game.
};

} // namespace pw::ui
