// Pictures of puzzles as another program might show them. The networks were not trained on our own pieces.
#pragma once

#include "core/collection/collection.h"
#include "ui/board/game/game_ui.h"

#include <QPainter>

namespace pw::test {

inline Puzzle puzzleFrom(const std::string& text, const char* rules) {
    return read(text, {.values = {{"rules", rules}}}).puzzles.at(0);
}

/// A page of words, with the puzzle's cells in `place`. It carries no puzzle, as our exports do.
inline QImage screenshotOf(const Puzzle& puzzle, QSize size, const QPolygonF& place) {
    QImage page(size, QImage::Format_RGB888);
    page.fill(QColor(0xf3f1ec));
    QPainter painter(&page);
    painter.drawText(page.rect(), Qt::TextWordWrap, QString("Level 12 of 40. Capture with every move. ").repeated(60));
    const ui::GameUi& game = ui::uiOf(puzzle.kind);
    const ui::BoardShape shape = game.shapeOf({puzzle});
    QTransform transform;
    QTransform::quadToQuad(QPolygonF(shape.grid()).mid(0, 4), place.mid(0, 4), transform);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(transform);
    painter.fillRect(shape.extent(), Qt::white);
    game.paint(painter, {puzzle},
               {shape.extent(), place.boundingRect().width() / shape.size.columns, ui::lightTheme()});
    painter.end();
    return page;
}

} // namespace pw::test
