// Reading a 1920×1080 screenshot, from its PNG bytes, against the time that decoding them takes.
#include "tests/bench/timing.h"
#include "tests/support/screenshot.h"
#include "ui/scan/picture_file.h"

#include <QBuffer>
#include <QGuiApplication>

#include <benchmark/benchmark.h>

#include <sys/resource.h>

namespace {

using namespace pw;

void screenshot(benchmark::State& state, const char* text, const char* rules, QRectF place) {
    QBuffer file;
    test::screenshotOf(test::puzzleFrom(text, rules), {1920, 1080}, place).save(&file, "png");
    const std::string bytes = file.data().toStdString();
    double decoding = 0;
    double reading = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QImage picture;
        decoding += bench::secondsFor([&] { picture = ui::decodePicture(bytes); });
        reading += bench::secondsFor([&] {
            if (!vision::scan(ui::pixelsOf(picture), {})) {
                state.SkipWithError("no board was found");
            }
        });
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["times_decoding"] = reading / decoding;
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK_CAPTURE(screenshot, chess, "r3k2r/pp3ppp/2n2q2/2b5/4P3/2N2N2/PP3PPP/R2QKB1R", "melee",
                  QRectF(560, 140, 800, 800))
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(screenshot, field, "..R...\n.GR..P\nYGB#.P\nYYBRGB\nBPPRGY\n", "puyo", QRectF(300, 500, 384, 320))
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
