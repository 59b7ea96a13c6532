#include "ui/export/headless.h"

#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "ui/document/file_names.h"
#include "ui/export/answers.h"
#include "ui/export/booklet.h"
#include "ui/export/gif.h"
#include "ui/export/pictures.h"
#include "ui/game/words.h"

#include <QFileInfo>

namespace pw::ui {
namespace {

template <typename Action>
auto namingFile(const QString& file, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error(readableName(file).toStdString() + ": " + error.what());
    }
}

std::vector<Puzzle> chosenPuzzles(const ExportRequest& request, QStringList& remarks) {
    const auto bytes = [&] { return request.input == "-" ? readStandardInput() : readFile(pathOf(request.input)); };
    Reading reading = read(namingFile(request.input, bytes), request.reading);
    if (!reading.problems.empty()) {
        throw Error(describe(reading.problems.front(), readableName(request.input).toStdString()));
    }
    for (const Problem& warning : reading.warnings) {
        remarks << toQString(describe(warning, readableName(request.input).toStdString()));
    }
    requireFit(reading.puzzles, request.reading);
    if (const int wanted = request.puzzle.value_or(1); wanted < 1 || wanted > std::ssize(reading.puzzles)) {
        throw Error("there is no puzzle " + std::to_string(wanted) + ": the file has " +
                    std::to_string(reading.puzzles.size()));
    }
    return request.puzzle ? std::vector{reading.puzzles[*request.puzzle - 1]} : std::move(reading.puzzles);
}

Timeline solutionOf(const Puzzle& puzzle) {
    const Answer answer = solve(puzzle);
    if (answer.status != Status::Solved) {
        throw Error("the puzzle has no solution, so it has no steps to show");
    }
    return answer.timeline;
}

} // namespace

QStringList exportFile(const ExportRequest& request) {
    const QString format = QFileInfo(request.output).suffix().toLower();
    if (!QStringList{"png", "svg", "gif", "pdf"}.contains(format)) {
        throw Error("expected a name that ends in .png, .svg, .gif or .pdf, but found \"" +
                    readableName(request.output).toStdString() + '"');
    }
    if (request.step && (format == "gif" || format == "pdf")) {
        throw Error("--step is for a PNG or SVG picture");
    }
    QStringList remarks;
    const std::vector<Puzzle> puzzles = chosenPuzzles(request, remarks);
    Scene scene{puzzles.front()};
    QByteArray bytes;
    if (format == "pdf") {
        const auto collection = std::make_shared<SolvedCollection>(SolvedCollection{puzzles, answersTo(puzzles, {})});
        const QString title =
            request.input == "-" ? Booklet::tr("Puzzles") : QFileInfo(shortName(request.input)).completeBaseName();
        bytes = Booklet(collection, {.title = title, .perPage = puzzles.size() == 1 ? 1 : 4}).pdf({});
    } else if (format == "gif") {
        scene.timeline = solutionOf(scene.puzzle);
        bytes = gifOf(scene, {});
        remarks << gifRemark(scene.timeline.steps);
    } else {
        if (request.step) {
            const bool solvable =
                *request.step > 0 || (!missing(scene.puzzle) && solve(scene.puzzle).status == Status::Solved);
            scene.timeline = solvable ? solutionOf(scene.puzzle) : Timeline();
            scene.playhead = *request.step;
        }
        if (scene.playhead > scene.timeline.steps) {
            throw Error("there is no step " + std::to_string(*request.step) + ": the solution has " +
                        std::to_string(scene.timeline.steps));
        }
        bytes = format == "png" ? pngOf(scene) : svgOf(scene);
    }
    namingFile(request.output, [&] { writeFile(pathOf(request.output), bytes.toStdString()); });
    return remarks;
}

} // namespace pw::ui
