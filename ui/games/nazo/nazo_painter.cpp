#include "ui/games/nazo/nazo_painter.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"
#include "ui/games/nazo/parting.h"
#include "ui/games/nazo/pieces.h"
#include "ui/games/nazo/queue.h"

#include <QObject>

#include <map>

namespace pw::ui {

using namespace nazo;

namespace {

/// For each cell that holds a half of a pair, that pair's number.
using PairNumbers = std::map<Cell, int>;

void letFall(PairNumbers& numbers, const std::vector<Fall>& falls) {
    for (const Fall& fall : falls) { // The lowest come first, so none lands on one that has yet to move.
        if (auto node = numbers.extract(fall.from)) {
            numbers[{fall.toRow, fall.from.column}] = node.mapped();
        }
    }
}

void followChain(PairNumbers& numbers, const Outcome& outcome) {
    for (const Link& link : outcome.links) {
        for (const Group& group : link.groups) {
            std::ranges::for_each(group.cells, [&](Cell cell) { numbers.erase(cell); });
        }
        letFall(numbers, link.falls);
    }
}

class FieldPicture {
public:
    FieldPicture(QPainter& painter, const NazoScene& scene, const View& view)
        : painter_(painter), scene_(scene), view_(view), frame_(frameOf(scene)) {}

    void draw() {
        drawWell(painter_, kFieldSize, view_);
        if (view_.purpose == Purpose::Thumbnail) {
            drawField(painter_, frame_.still, view_);
            drawFirstPairs();
            return;
        }
        drawMarkings();
        const Run* played = scene_.steps();
        if (view_.purpose == Purpose::PrintedAnswer && played != nullptr && !played->steps.empty()) {
            drawAnswer(*played);
        } else {
            drawField(painter_, frame_.still, view_);
        }
        drawHiddenRows(painter_, kFieldSize, kRows - kVisibleRows, view_, false);
        if (view_.purpose != Purpose::PrintedAnswer) { // An answer's text names the pairs.
            drawQueue(painter_, scene_, frame_, view_);
        }
        if (view_.printed()) {
            return; // The page gives the goal.
        }
        std::ranges::for_each(frame_.sprites, [this](const Sprite& sprite) { drawSprite(sprite); });
        drawGoal();
        if (played != nullptr) {
            drawScore();
        } else if (scene_.details() != nullptr) {
            drawStudy(*scene_.details());
        }
    }

private:
    /// The columns' numbers, by which placements are named, and the cell that must stay empty.
    void drawMarkings() {
        for (int column = 1; column <= kColumns; ++column) {
            drawLabel(painter_, fieldPoint(column, 0.08), view_.legible(0.36), QString::number(column),
                      view_.theme.mutedInk);
        }
        const QPointF centre = fieldPoint(kEntryColumn, kVisibleRows);
        painter_.setPen(roundPen(view_.printed() ? Qt::gray : blend(wellColour(view_), view_.theme.bad, 0.5), 0.09));
        for (const QPointF arm : {QPointF(0.22, 0.22), QPointF(0.22, -0.22)}) {
            painter_.drawLine(centre - arm, centre + arm);
        }
    }

    /// A thumbnail has no room for the queue, so the first pairs hang over a field that is low enough.
    void drawFirstPairs() {
        const std::vector<Pair> pairs = scene_.position().pairs();
        const int room = std::ranges::max(frame_.still.heights()) < kRows - 2 ? 3 : 0;
        const int shown = std::min(static_cast<int>(pairs.size()), room);
        for (int index = 0; index < shown; ++index) {
            const QPointF top(kColumns / 2.0 + (index - (shown - 1) / 2.0) * 1.6, 0.8);
            drawNazoBlock(painter_, pairs[index].child, top, view_);
            drawNazoBlock(painter_, pairs[index].axis, top + QPointF(0, 1), view_);
        }
    }

    /// The field once the last step has landed, before its chain, with each half that is still there numbered.
    void drawAnswer(const Run& played) {
        PairNumbers numbers;
        int pair = 0;
        for (const Outcome& outcome : played.steps) {
            pair += outcome.placement ? 1 : 0;
            for (const Landing& landing : outcome.landings) {
                if (outcome.placement && !landing.lost()) {
                    numbers[landing.cell] = pair;
                }
            }
            letFall(numbers, outcome.settling);
            if (&outcome != &played.steps.back()) {
                followChain(numbers, outcome);
            }
        }
        const Outcome& last = played.steps.back();
        const Field& field = last.links.empty() ? last.after.field : last.links.front().before;
        drawField(painter_, field, view_);
        for (const auto& [cell, number] : numbers) {
            drawRoundedBox(painter_, QRectF(-0.48, -0.48, 0.96, 0.96).translated(fieldPoint(cell)), 0.17, Qt::NoPen,
                           Qt::black);
            drawLabel(painter_, fieldPoint(cell), view_.legible(0.5), field.at(cell) + QString::number(number),
                      Qt::white, number < 10);
        }
    }

    void drawSprite(const Sprite& sprite) {
        painter_.save();
        painter_.translate(fieldPoint(sprite.column, sprite.row - sprite.squash / 2));
        painter_.scale(1 + sprite.squash / 2, 1 - sprite.squash);
        painter_.setOpacity(sprite.opacity);
        if (sprite.effect == Sprite::Effect::Cracking) {
            drawCrackingGarbage(painter_, frame_.flash, frame_.shrink, view_);
        } else if (sprite.effect == Sprite::Effect::Vanishing) {
            drawVanishingBlock(painter_, displayBlockOf(sprite.block), frame_.flash, frame_.shrink, view_);
        } else {
            drawNazoBlock(painter_, sprite.block, {}, view_);
        }
        if (frame_.refused) {
            drawCross(painter_, {0.32, -0.3}, 0.22, lightTheme().bad);
        }
        painter_.restore();
    }

    void drawGoal() {
        const Goal& goal = scene_.position().goal;
        const QRectF card(kSideColumn.topLeft(), QSizeF(kSideColumn.width(), 1.95));
        drawCard(painter_, card, view_);
        drawParagraph(painter_, card.adjusted(0.25, 0.15, -0.25, -0.15), 0.5, toQString(sentenceOf(goal)),
                      goal.empty() ? view_.theme.mutedInk : view_.theme.ink);
        const QPointF corner = card.topRight() + QPointF(-0.12, 0.12);
        if (frame_.status == GameStatus::Won) {
            drawTick(painter_, corner, 0.3, lightTheme().good);
        } else if (frame_.status != GameStatus::Playing) {
            drawCross(painter_, corner, 0.3, lightTheme().bad);
        }
    }

    void drawScore() {
        const QSizeF size(kSideColumn.width(), kTallySize.height());
        drawTally(painter_, {kSideColumn.bottomLeft() - QPointF(0, size.height()), size}, frame_.tally, view_);
        if (frame_.tally.allClear) {
            drawAllClear(painter_, kFieldSize, view_);
        }
        if (frame_.link == nullptr) {
            return;
        }
        // The link's number rises over its first group, clear of the blocks that are about to fall.
        const int column = std::clamp(frame_.link->groups.front().cells.front().column, 2, kColumns - 1);
        const Field& field = frame_.link->before;
        const int top = std::max({field.height(column - 1), field.height(column), field.height(column + 1)});
        const QPointF centre = fieldPoint(column, top + 0.95 + 0.4 * eased(frame_.progress));
        painter_.setOpacity(phase(frame_.progress, 0.05, 0.2) - phase(frame_.progress, 0.85, 1));
        drawRoundedBox(painter_, QRectF(centre - QPointF(1.1, 0.34), QSizeF(2.2, 0.68)), 0.34, Qt::NoPen,
                       view_.theme.ink);
        drawLabel(painter_, centre, 0.42, QObject::tr("%1-chain").arg(frame_.tally.links), view_.theme.surface, true,
                  1.9);
        painter_.setOpacity(1);
    }

    void drawStudy(const SolutionSet& found) {
        if ((scene_.overlays & NazoPainter::kSolution) != 0 && !found.lines.empty()) {
            drawSolution(found.lines.front());
        }
        if (const Parting* parting = partingShown(scene_)) {
            drawParting(painter_, scene_, *parting, view_);
        }
    }

    /// Only until blocks move: after that, the later pairs would not fit the field that is shown.
    void drawSolution(const Line& line) {
        int pair = 0;
        for (const Outcome& outcome : run(scene_.position(), line).steps) {
            pair += outcome.placement ? 1 : 0;
            for (const Landing& landing : outcome.landings) {
                if (!landing.lost()) {
                    drawGhost(painter_, landing, view_);
                }
                if (!landing.lost() && outcome.placement) {
                    drawPairNumber(painter_, landing.cell, pair);
                }
            }
            if (!outcome.links.empty() || !outcome.settling.empty()) {
                return;
            }
        }
    }

    QPainter& painter_;
    const NazoScene& scene_;
    const View& view_;
    NazoFrame frame_;
};

} // namespace

BoardShape NazoPainter::shapeOf(const NazoScene& /*scene*/) {
    return {
        kFieldSize, {0.3, 1.35, kSideColumn.right() + 0.3 - kColumns, 0.75}, true, QMarginsF(0.15, 0.15, 0.15, 0.75)};
}

void NazoPainter::paint(QPainter& painter, const NazoScene& scene, const View& view) {
    FieldPicture(painter, scene, view).draw();
}

void NazoPainter::paintChange(QPainter& painter, const NazoScene& scene, const View& view) {
    frameCells(painter, scene.change->cells, shapeOf(scene), view);
    const std::vector<Step>& before = scene.positionBeforeChange().steps;
    const std::vector<Step>& after = scene.position().steps;
    const QueueLayout layout(scene);
    painter.setPen(QPen(view.theme.accent, 0.09));
    painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < std::ssize(after); ++index) {
        if (index >= std::ssize(before) || before[index] != after[index]) {
            painter.drawRoundedRect(layout.slot(index), 0.18, 0.18);
        }
    }
}

std::optional<Cell> NazoPainter::placeOfStep(const NazoScene& scene, int step) {
    const Run& played = *scene.steps();
    const RunPosition position = runPositionOf(played, step);
    if (position.outcome == std::ssize(played.steps)) {
        return Cell{kRows, played.refused->column};
    }
    const Outcome& outcome = played.steps[position.outcome];
    if (position.link > 0) {
        return outcome.links[position.link - 1].groups.front().cells.front();
    }
    const auto landed = std::ranges::find(outcome.landings, false, &Landing::lost);
    return landed != outcome.landings.end() ? std::optional(landed->cell) : std::nullopt;
}

} // namespace pw::ui
