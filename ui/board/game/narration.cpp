#include "ui/board/game/narration.h"

#include "ui/board/canvas/drawing.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"

namespace pw::ui {
namespace {

using MoveKind = MarkedMove::Kind;

bool hasList(const Scene& scene) {
    const Explanation* explanation = explanationIn(scene.timeline);
    return explanation != nullptr && !explanation->reasons.front().list.heading.empty();
}

QSizeF listSizeBeside(QSizeF board) {
    const double height = std::max(board.height(), 0.7 * board.width());
    return {0.66 * height, height};
}

/// Tints the cells, and draws the border round each region of them.
void drawRegions(QPainter& painter, const std::vector<Cell>& cells, const BoardShape& shape, const View& view) {
    const QColor colour = view.theme.pick(0x7a2fc2, 0xc08bff);
    const int up = shape.rowOneAtBottom ? 1 : -1;
    QList<QLineF> border;
    for (const Cell cell : cells) {
        const QRectF box = shape.rectOf(cell);
        if (!box.intersects(view.visible)) {
            continue;
        }
        painter.fillRect(box, faded(colour, 0.13));
        const auto addSide = [&](int rows, int columns, QPointF from, QPointF to) {
            if (!std::ranges::binary_search(cells, Cell{cell.row + rows, cell.column + columns})) {
                border << QLineF(from, to);
            }
        };
        addSide(up, 0, box.topLeft(), box.topRight());
        addSide(-up, 0, box.bottomLeft(), box.bottomRight());
        addSide(0, -1, box.topLeft(), box.bottomLeft());
        addSide(0, 1, box.topRight(), box.bottomRight());
    }
    const double width = std::clamp(0.05, 2.5 / view.scale, 4 / view.scale);
    for (const QPen& pen : {roundPen(view.theme.surface, 1.8 * width), roundPen(colour, width)}) {
        painter.setPen(pen);
        painter.drawLines(border);
    }
}

void drawDots(QPainter& painter, const std::vector<Cell>& cells, const BoardShape& shape, const View& view) {
    for (const Cell cell : cells) {
        drawCircle(painter, shape.centreOf(cell), 0.17, Qt::NoPen, view.theme.ink);
    }
}

/// Beside the board or, when that is out of view, over its right side.
void drawList(QPainter& painter, const SearchList& list, const BoardShape& shape, const View& view) {
    using RowKind = SearchList::RowKind;
    const QRectF room = shape.extent() & view.visible;
    const double height = std::min(shape.extent().height(), view.visible.height());
    const QSizeF size = listSizeBeside({0, height}) * 0.95;
    const QRectF card(room.topRight() + QPointF(-size.width() - 0.015 * height, 0.025 * height), size);
    const double line = card.height() / (SearchList::kMaxRows + 1.8);
    drawRoundedBox(painter, card, line / 3, QPen(view.theme.rule, 1 / view.scale), view.theme.surface);
    const auto drawRow = [&](double row, double indent, const std::string& text, const QColor& colour, bool bold) {
        drawLabel(painter, card.topLeft() + QPointF(indent, row) * line, 0.72 * line, toQString(text), colour, bold,
                  card.width() - (indent + 0.4) * line, Qt::AlignLeft);
    };
    drawRow(0.8, 0.5, list.heading, view.theme.ink, true);
    for (double row = 2; const SearchList::Row& item : list.rows) {
        const bool current = item.kind == RowKind::Current;
        const bool folded = item.kind == RowKind::Folded;
        const double indent = 0.5 + 0.3 * (item.depth - list.rows.front().depth);
        if (current) {
            painter.fillRect(QRectF(card.left(), card.top() + (row - 0.5) * line, card.width(), line),
                             faded(view.theme.accent, 0.2));
        } else if (folded) {
            drawCross(painter, card.topLeft() + QPointF(indent + 0.3, row) * line, 0.3 * line, lightTheme().bad);
        }
        drawRow(row++, indent + (folded ? 0.8 : 0), item.text, folded ? view.theme.mutedInk : view.theme.ink, current);
    }
}

} // namespace

Timeline narrationOf(Explanation explanation) {
    const auto steps = static_cast<int>(explanation.reasons.size());
    return {steps, AnyValue::of(std::move(explanation))};
}

const Explanation* explanationIn(const Timeline& timeline) {
    return timeline.moves.find<Explanation>();
}

double stepsPerSecondOf(const Explanation& explanation) {
    constexpr double kCharactersPerSecond = 30;
    std::size_t characters = 0;
    for (const Reason& reason : explanation.reasons) {
        characters += reason.text.size();
    }
    return kCharactersPerSecond * static_cast<double>(explanation.reasons.size()) / static_cast<double>(characters);
}

const Reason& reasonAt(const Scene& scene) {
    return explanationIn(scene.timeline)->reasons[std::max(scene.moment().begun(), 1) - 1];
}

QString narrationProgressText(const Scene& scene) {
    return QObject::tr("Step %1 of %2").arg(numberText(scene.moment().begun()), numberText(scene.timeline.steps));
}

Scene boardSceneOf(const Scene& scene) {
    if (explanationIn(scene.timeline) == nullptr) {
        return scene;
    }
    const Reason& reason = reasonAt(scene);
    const Moment moment = scene.moment();
    const double progress = moment.progress > 0 || moment.step == 0 ? phase(moment.progress, 0, 0.7) : 1;
    return {scene.puzzle, reason.timeline, reason.firstStep + (reason.lastStep - reason.firstStep) * progress};
}

BoardShape withRoomForList(BoardShape shape, const Scene& scene) {
    if (hasList(scene)) {
        const QSizeF board = shape.extent().size();
        const QSizeF list = listSizeBeside(board);
        shape.margins += QMarginsF(0, 0, list.width(), list.height() - board.height());
    }
    return shape;
}

void paintMarks(QPainter& painter, const GameUi& game, const Scene& scene, const View& view) {
    const Explanation* explanation = explanationIn(scene.timeline);
    if (explanation == nullptr && (!scene.marks || scene.playhead < scene.timeline.steps)) {
        return;
    }
    const Scene board = boardSceneOf(scene);
    const BoardShape shape = game.shapeOf(scene);
    const auto drawMove = [&](const MarkedMove& move, bool current) {
        if ((shape.rectOf(move.from) | shape.rectOf(move.to)).intersects(view.visible)) {
            game.paintMove(painter, board, move, current, view);
        }
    };
    const Reason* reason = explanation != nullptr ? &reasonAt(scene) : nullptr;
    // Marks wait until the board has come to the position that they speak of.
    if (reason == nullptr || (scene.playhead > 0 && board.playhead == reason->lastStep)) {
        const BoardMarks& marks = reason != nullptr ? reason->marks : *scene.marks;
        (view.printed() ? drawDots : drawRegions)(painter, marks.cells, shape, view);
        if (reason != nullptr && reason->lastStep == 0) {
            for (const Reason& earlier : std::span(explanation->reasons.data(), reason)) {
                for (const MarkedMove& move : earlier.marks.moves) {
                    if (move.kind != MoveKind::Tried && move.kind != MoveKind::Never) {
                        drawMove(move, false);
                    }
                }
            }
        }
        std::ranges::for_each(marks.moves, [&](const MarkedMove& move) { drawMove(move, true); });
    }
    if (hasList(scene)) {
        drawList(painter, reasonAt(scene).list, shape, view);
    }
}

QPen penFor(const MarkedMove& move, bool current, const View& view) {
    // Mid-tones, which show on the boards of both themes.
    const QColor colour = move.kind == MoveKind::Never     ? QRgb{0xd63a2f}
                          : move.kind == MoveKind::Tried   ? QRgb{0xd9730d}
                          : move.kind == MoveKind::Reached ? QRgb{0x2f6fd0}
                                                           : QRgb{0x1c8a4c};
    QPen pen = roundPen(colour, std::max(current ? 0.08 : 0.05, (current ? 3 : 2) / view.scale));
    if (move.kind == MoveKind::Tried) {
        pen.setDashPattern({1.2, 1.6});
    }
    return pen;
}

void drawMarkedArrow(QPainter& painter, const QLineF& line, const MarkedMove& move, bool current, const View& view) {
    const QPen pen = penFor(move, current, view);
    const auto beforeEnd = [&](double distance) { return line.pointAt(1 - distance / line.length()); };
    const double head = 2.6 * pen.widthF();
    painter.setPen(pen);
    painter.drawLine(line.pointAt(0.2 / line.length()), beforeEnd(0.24 + head));
    drawArrow(painter, beforeEnd(0.24 + head), beforeEnd(0.24), pen.widthF(), pen.color());
    if (move.kind == MoveKind::Never) {
        drawCross(painter, beforeEnd(0.24 + head + 0.1), 0.11, pen.color());
    }
}

} // namespace pw::ui
