// The time for one frame of the largest boards while scrubbing, at several zooms.
#include "core/cascade/field.h"
#include "core/collection/jobs.h"
#include "core/common/random.h"
#include "tests/bench/timing.h"
#include "ui/board/game/game_ui.h"

#include <QGuiApplication>
#include <QPainter>

#include <benchmark/benchmark.h>

namespace {

using namespace pw;
using namespace pw::ui;

constexpr Size kLargest{1000, 1000};
constexpr QSize kCanvas(1280, 800);

Scene solvedScene(const Puzzle& puzzle) {
    const Analysis analysis = analyze(puzzle);
    return {.puzzle = puzzle, .timeline = analysis.lines.at(0), .analysis = analysis.details};
}

const Scene& cascadeScene() {
    static const Scene kScene = solvedScene({"cascade", AnyValue::of(cascade::Field{kLargest})});
    return kScene;
}

const Scene& mazeScene() {
    static const Scene kScene =
        solvedScene(generate({.kind = "maze", .values = {{"size", "1000x1000"}, {"difficulty", "expert"}}}).at(0));
    return kScene;
}

/// The arguments are pixels for each cell, where 0 fits the board, and whether every overlay is on.
/// The baseline is the least that a painter without detail levels would do: fill one rectangle a cell.
void frame(benchmark::State& state, const Scene& (*make)()) {
    Scene scene = make();
    scene.overlays = state.range(1) != 0 ? ~0U : 0;
    const double scale = state.range(0) != 0 ? static_cast<double>(state.range(0)) : 0.78;
    QRectF visible({}, QSizeF(kCanvas) / scale);
    visible.moveCenter({500, state.range(0) != 0 ? 1000 - visible.height() / 2 : 500});
    QImage image(kCanvas, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-visible.topLeft());
    const double baseline = bench::secondsFor([&] {
        for (int cell = 0; cell < kLargest.cells(); ++cell) {
            const int row = cell / kLargest.columns;
            painter.fillRect(QRectF(cell % kLargest.columns, row, 1, 1), QColor(static_cast<QRgb>(cell)));
        }
    });
    painter.setRenderHint(QPainter::Antialiasing);
    Random random(1);
    double total = 0;
    for ([[maybe_unused]] auto iteration : state) {
        // A cascade is fullest, and so slowest, near its start; a maze's trail is longest near its end.
        const double share = random.fraction() * 0.05;
        const double mazeShare = scene.overlays != 0 ? 0 : 1 - share; // Its overlays show only before it starts.
        scene.playhead = (scene.puzzle.kind == "maze" ? mazeShare : share) * scene.timeline.steps;
        total += bench::secondsFor([&] {
            painter.fillRect(visible, Qt::white);
            uiOf(scene.puzzle.kind).paint(painter, scene, {visible, scale, lightTheme()});
        });
    }
    state.counters["times_baseline"] = baseline * static_cast<double>(state.iterations()) / total;
}

BENCHMARK_CAPTURE(frame, cascade, cascadeScene)
    ->ArgsProduct({{0, 3, 8, 12, 24, 60}, {0, 1}})
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, maze, mazeScene)
    ->ArgsProduct({{0, 3, 12, 26, 40, 90}, {0, 1}})
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
