#include "ui/games/cascade/cascade_web.h"

#include "core/cascade/garbage.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"

namespace pw::ui {

using namespace cascade;

namespace {

/// The letters of each column, from the floor up.
QStringList stacksOf(const Blocks& blocks, Rules rules) {
    QStringList stacks;
    for (int column = 1; column <= blocks.size().columns; ++column) {
        QString stack;
        for (const Block block : blocks.column(column)) {
            stack.prepend(QChar(withPlainGarbage(block, rules)));
        }
        stacks << stack.remove(kEmpty);
    }
    return stacks;
}

} // namespace

std::optional<int> CascadeWeb::hintedPositions(const Field& field) {
    constexpr Size kLargest{30, 20};
    // The ways to drop a hand grow with the fifth power of the width.
    return kLargest.contains({field.size.rows, field.size.columns}) ? std::optional(field.size.columns <= 8 ? 80 : 0)
                                                                    : std::nullopt;
}

WebBoard CascadeWeb::board(const CascadeScene& scene, Artwork& artwork) {
    const Setup& setup = *setupOf(scene);
    const Field& field = setup.field;
    const QStringList stacks = stacksOf(*field.blocks, field.rules);
    addBlockSprites(artwork, stacks.join("").toStdString() + setup.hand);
    artwork.addSprite("landing", [](QPainter& painter, const View& view) { drawLanding(painter, {}, view); });
    WebBoard web{CascadePainter::shapeOf(scene.with(field))};
    web.shape.margins = withRoomForHand(web.shape.margins, field.size);
    web.below.append(artwork.addScenery(
        web.shape.extent(), [&](QPainter& painter, const View& view) { drawWell(painter, field.size, view); }));
    web.above.append(artwork.addScenery(web.shape.extent(), [&](QPainter& painter, const View& view) {
        drawHiddenRows(painter, field.size, field.hidden(), view);
    }));
    web.data = {{"shape", QStringList{"group", "line", "square"}[static_cast<int>(field.rules.shape)]},
                {"matchSize", field.rules.matchSize},
                {"hiddenRows", field.hidden()},
                {"stacks", QJsonArray::fromStringList(stacks)},
                {"hand", toQString(setup.hand)},
                {"target", setup.target}};
    return web;
}

/// What was dropped in each column, the length of the chain, and each column's height.
QString CascadeWeb::key(const CascadeScene& scene) {
    const Run& run = *scene.steps();
    const Setup& setup = *setupOf(scene);
    const int steps = run.chain ? run.chain->length() : 0;
    Blocks blocks = *setup.field.blocks;
    QStringList dropped(setup.field.size.columns);
    for (std::size_t index = 0; index < run.drops.size(); ++index) {
        dropped[run.drops[index].column - 1] += setup.hand[index];
        blocks.set(run.drops[index], setup.hand[index]);
    }
    QStringList heights;
    for (const QString& stack : stacksOf(run.chain ? run.chain->after(steps) : blocks, setup.field.rules)) {
        heights << QString::number(stack.size());
    }
    return QStringList{dropped.join(','), QString::number(steps), heights.join(',')}.join(' ');
}

} // namespace pw::ui
