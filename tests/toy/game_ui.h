// The toy in the window: a row of counters, of which a digit key takes that many.
#pragma once

#include "tests/toy/game.h"
#include "ui/board/game/game_adapter.h"

#include <QPainter>

namespace pw::toy {

using ToyScene = ui::SceneOf<Heap, Takes, Takes>;

struct ToyPainter {
    static ui::BoardShape shapeOf(const ToyScene& scene) { return {{1, scene.position().counters}}; }
    static std::optional<Cell> placeOfStep(const ToyScene& /*scene*/, int /*step*/) { return {}; }
    static int countersLeft(const ToyScene& scene) {
        int left = scene.position().counters;
        for (int step = 0; step < scene.moment().step; ++step) {
            left -= (*scene.steps())[step].counters;
        }
        return left;
    }
    static void paint(QPainter& painter, const ToyScene& scene, const ui::View& view) {
        painter.fillRect(QRectF(0, 0, countersLeft(scene), 1), view.theme.accent);
    }
};

struct ToyEditor final : ui::EditorOf<ToyScene> {
    using EditorOf::EditorOf;

    void createControls(ui::ToolPalette& /*tools*/, QFormLayout& /*settings*/) override {}
    void refresh() override {}
    void clear() override {
        change("Clear", [](Heap& heap) { heap.counters = 1; });
    }
    void press(const ui::Pointer& /*pointer*/) override {
        change("Add Counter", [](Heap& heap) { ++heap.counters; });
    }
    bool key(const QKeyEvent& /*event*/, Cell /*cursor*/) override { return false; }
};

struct ToyPlay final : ui::PlayInputOf<ToyScene, Take> {
    using PlayInputOf::PlayInputOf;

    QString goalText() const override { return QString("%1 left").arg(ToyPainter::countersLeft(scene())); }
    QString hintText() const override { return QString("Take %1.").arg(hintedMove()->counters); }
    void paintGuide(QPainter& /*painter*/, const ui::View& /*view*/) const override {}
    bool key(const QKeyEvent& event, Cell /*cursor*/) override {
        const Take take{event.key() - Qt::Key_0};
        const bool legal = std::ranges::count(legalMoves(), take) > 0;
        if (legal) {
            makeMove(take);
        }
        return legal;
    }
};

struct ToyUi : ui::GameDefaults {
    using Painter = ToyPainter;
    using Editor = ToyEditor;
    using Play = ToyPlay;
    static constexpr std::string_view kKind = "toy";

    static ui::GameGuide guide() { return {.title = "Heaps", .rules = {"Take every counter."}}; }
    static Heap blankPosition() { return {}; }
    static QString conditions(const Heap& heap) { return QString("At most %1 at a time").arg(heap.reach); }
    static QString cellText(const ToyScene& /*scene*/, Cell cell) { return QString("Counter %1").arg(cell.column); }
    static QString stepText(const ToyScene& scene, int step) {
        return QString("take %1").arg((*scene.steps())[step - 1].counters);
    }
    static QStringList printedAnswer(const ToyScene& scene) { return {QString::number(scene.timeline.steps)}; }
};

} // namespace pw::toy
