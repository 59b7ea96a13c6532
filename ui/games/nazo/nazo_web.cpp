#include "ui/games/nazo/nazo_web.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/nazo/pieces.h"
#include "ui/games/nazo/queue.h"

namespace pw::ui {

using namespace nazo;

namespace {

/// The letters of each column, from the floor up to its top block.
QStringList stacksOf(const Field& field) {
    QStringList stacks(kColumns);
    for (const Cell cell : kCells) {
        if (cell.row <= field.height(cell.column)) {
            stacks[cell.column - 1] += displayBlockOf(field.at(cell));
        }
    }
    return stacks;
}

QString lettersOf(std::optional<BlockClass> blockClass) {
    QString letters;
    for (const Block block : kBlocks) {
        if (blockClass && includes(*blockClass, block)) {
            letters += displayBlockOf(block);
        }
    }
    return letters;
}

QJsonObject goalJson(const Goal& goal) {
    QJsonObject object{{"number", goal.number},
                       {"orMore", goal.orMore},
                       {"counted", lettersOf(goal.color)},
                       {"cleared", lettersOf(goal.clear)}};
    if (goal.kind) {
        object["kind"] = toQString(kGoalKindNames[static_cast<std::size_t>(*goal.kind)]);
    }
    return object;
}

void addNazoSprites(Artwork& artwork, QSizeF slot) {
    addBlockSprites(artwork, lettersOf(BlockClass::All).toStdString());
    for (const Block color : kColors) {
        const Landing landing{color, {1, 1}};
        for (const auto& [name, draw] : {std::pair("ghost-", &drawGhost), {"hinted-", &drawHintedGhost}}) {
            artwork.addSprite(QString(name) + color, [&landing, draw](QPainter& painter, const View& view) {
                painter.translate(-fieldPoint(landing.cell));
                draw(painter, landing, view);
            });
        }
        for (const auto& [name, direction] : {std::pair("join-right-", Qt::Horizontal), {"join-up-", Qt::Vertical}}) {
            artwork.addSprite(QString(name) + color, [color, direction](QPainter& painter, const View& view) {
                drawJoin(painter, color, {}, direction, view);
            });
        }
    }
    const QRectF box({}, slot / slot.width());
    artwork.addSprite("slot-used", [&](QPainter& painter, const View& view) {
        painter.fillRect(box, faded(view.theme.backdrop, 0.7));
    });
    artwork.addSprite("slot-current", [&](QPainter& painter, const View& view) {
        drawRoundedBox(painter, box, 0.14, QPen(view.theme.accent, 0.04), Qt::NoBrush);
    });
}

} // namespace

std::optional<int> NazoWeb::hintedPositions(const Nazo& puzzle) {
    constexpr std::size_t kQuickToDecide = 6;
    return puzzle.pairs().size() <= kQuickToDecide ? 150 : 0;
}

WebBoard NazoWeb::board(const NazoScene& scene, Artwork& artwork) {
    const Nazo& puzzle = scene.position();
    const NazoScene empty = scene.with({.steps = puzzle.steps, .goal = puzzle.goal});
    const QueueLayout layout(empty);
    addNazoSprites(artwork, layout.slot(0).size());
    QJsonArray steps;
    QJsonArray places;
    for (const Step& step : puzzle.steps) {
        const QRectF slot = layout.slot(static_cast<int>(steps.size()));
        places.append(QJsonArray{slot.x(), slot.y(), slot.width()});
        if (const auto* pair = std::get_if<Pair>(&step)) {
            steps.append(toQString(toText(*pair)));
        } else {
            const auto& counts = std::get<GarbageDrop>(step).counts;
            steps.append(QJsonArray::fromVariantList(QVariantList(counts.begin(), counts.end())));
        }
    }
    WebBoard web{NazoPainter::shapeOf(empty)};
    web.below.append(artwork.addScenery(
        web.shape.extent(), [&](QPainter& painter, const View& view) { NazoPainter::paint(painter, empty, view); }));
    web.data = {{"stacks", QJsonArray::fromStringList(stacksOf(puzzle.field))},
                {"steps", steps},
                {"goal", goalJson(puzzle.goal)},
                {"goalText", toQString(sentenceOf(puzzle.goal))},
                {"slots", places}};
    return web;
}

QString NazoWeb::key(const NazoScene& scene) {
    const State& state = scene.steps()->end;
    QString cleared;
    for (std::size_t index = 0; index < kColors.size(); ++index) {
        if ((state.clearedColors >> index & 1) != 0) {
            cleared += kColors[index];
        }
    }
    return QStringList{stacksOf(state.field).join(','), QString::number(state.step), QString::number(state.totalCount),
                       cleared, state.status == GameStatus::Won ? "1" : "0"}
        .join(' ');
}

} // namespace pw::ui
