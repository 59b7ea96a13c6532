#include "ui/scan/scan_file.h"

#include "core/collection/command_line.h"
#include "core/collection/default_form.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/vision/puzzles.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/file_names.h"
#include "ui/common/words.h"
#include "ui/scan/picture_file.h"

namespace pw::ui {
namespace {

ScanOutcome outcomeOf(const Puzzle& puzzle, const vision::Scan& scan, bool json) {
    const std::span puzzles(&puzzle, 1);
    ScanOutcome outcome{json ? vision::toJsonLine(puzzle, scan) : write(puzzles, defaultFormatFor(puzzles), {}).text};
    if (scan.frameDoubt != vision::FrameDoubt::None) {
        outcome.doubts << toQString(describe(scan.frameDoubt));
    }
    for (int index = 0; index < std::ssize(scan.cells); ++index) {
        if (scan.cells[index].doubtful) {
            const Cell cell = vision::cellOf(scan, puzzle.kind, index);
            outcome.doubts << QObject::tr("doubtful: %1").arg(uiOf(puzzle.kind).cellText({puzzle}, cell));
        }
    }
    return outcome;
}

ScanOutcome scanBytes(const std::string& bytes, const ScanRequest& request) {
    if (std::optional<std::string> text = embeddedPuzzle(bytes); text && !request.corners) {
        const Reading reading = read(std::move(*text), request.reading);
        if (reading.puzzles.empty()) {
            throw Error(msg("the puzzle that the picture carries is damaged"));
        }
        requireFit(reading.puzzles, request.reading);
        return outcomeOf(reading.puzzles.front(), {}, request.json);
    }
    if (request.reading.kind && !vision::isReadable(*request.reading.kind)) {
        throw Error(msg("a picture of this game cannot be read, but the window lets you trace over it"));
    }
    vision::Request wanted = vision::requestFor(request.reading);
    wanted.size = request.size;
    wanted.corners = request.corners;
    const std::optional<vision::Scan> scan = vision::scan(pixelsOf(decodePicture(bytes)), wanted);
    if (!scan) {
        throw Error(msg("no board was found; if there is one, give its --frame and --size"));
    }
    return outcomeOf(vision::puzzleOf(*scan, request.reading), *scan, request.json);
}

} // namespace

ScanOutcome scanFile(const ScanRequest& request) {
    return withErrorPrefix(readableName(request.input).toStdString(), [&] {
        return scanBytes(request.input == "-" ? readStandardInput() : readFile(pathOf(request.input)), request);
    });
}

} // namespace pw::ui
