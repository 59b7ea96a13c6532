#include "ui/publish/headless.h"

#include "core/collection/command_line.h"
#include "core/collection/jobs.h"
#include "core/common/backups.h"
#include "core/common/files.h"
#include "core/common/messages.h"
#include "ui/common/file_names.h"
#include "ui/common/language.h"
#include "ui/common/words.h"
#include "ui/publish/book/booklet.h"
#include "ui/publish/gif.h"
#include "ui/publish/pictures.h"
#include "ui/publish/web/web_page.h"
#include "ui/scan/picture_file.h"

#include <QFileInfo>
#include <QObject>

namespace pw::ui {
namespace {

Control everyCore() {
    return Control().withThreads(Control::everyCore());
}

Reading chosenPuzzles(const ExportRequest& request, QStringList& remarks) {
    const std::string name = readableName(request.input).toStdString();
    const auto bytes = [&] {
        std::string file = request.input == "-" ? readStandardInput() : readFile(pathOf(request.input));
        return embeddedPuzzle(file).value_or(std::move(file));
    };
    Reading reading = read(withErrorPrefix(name, bytes), request.reading);
    if (!reading.problems.empty()) {
        throw Error(describeWithFlag(reading.problems.front(), name));
    }
    for (const Problem& warning : reading.warnings) {
        remarks << toQString(describeWithFlag(warning, name));
    }
    requireFit(reading.puzzles, request.reading);
    if (const int wanted = request.puzzle.value_or(1); wanted < 1 || wanted > std::ssize(reading.puzzles)) {
        throw Error(msg("there is no puzzle {}: the file has {}", wanted, reading.puzzles.size()));
    }
    if (request.puzzle) {
        reading.puzzles = {reading.puzzles[*request.puzzle - 1]};
        reading.puzzles.front().chapter.clear();
        reading.credits.introduction.clear();
    }
    if (reading.credits.title.empty()) {
        reading.credits.title =
            (request.input == "-" ? QObject::tr("Puzzles") : QFileInfo(shortName(request.input)).completeBaseName())
                .toStdString();
    }
    return reading;
}

QByteArray bookOf(const Reading& reading, const ExportRequest& request, ExportOutcome& outcome) {
    const Manuscript manuscript = manuscriptOf(reading.puzzles, everyCore(), request.timeLimit);
    outcome.remarks << faultsOf(manuscript);
    outcome.stopped = manuscript.stopped();
    const Booklet booklet(manuscript, {.credits = reading.credits,
                                       .paper = request.paper.value_or(QPageSize(QPageSize::A4)),
                                       .cover = reading.puzzles.size() > 1,
                                       .answersAlone = request.answersAlone,
                                       .bound = request.bound,
                                       .greyscale = request.greyscale});
    outcome.remarks << booklet.faults();
    return booklet.pdf({});
}

/// Nothing if the time limit left no puzzle.
std::optional<QByteArray> webPageOf(Reading reading, const ExportRequest& request, ExportOutcome& outcome) {
    const WebPage page(reading.puzzles, everyCore(), request.timeLimit);
    outcome.remarks << page.faults();
    outcome.stopped = page.stopped();
    if (outcome.stopped && page.puzzleCount() == 0) {
        return std::nullopt;
    }
    if (reading.puzzles.size() == 1 && !reading.puzzles.front().name.empty()) {
        reading.credits.title = reading.puzzles.front().name;
    }
    return page.html(reading.credits, request.notes ? WebNotes::All : WebNotes::LessonsOnly);
}

/// Throws Error for a format that is not known, and for an option that it has no use for.
void validate(const ExportRequest& request, const QString& format) {
    if (!QStringList{"png", "svg", "gif", "pdf", "html"}.contains(format)) {
        throw Error(msg("expected a name that ends in .png, .svg, .gif, .pdf or .html, but found \"{}\"",
                        readableName(request.output).toStdString()));
    }
    const bool still = format == "png" || format == "svg";
    if ((request.step || request.caption) && !still) {
        throw Error(msg("--{} is for a PNG or SVG picture", request.step ? "step" : "caption"));
    }
    if ((request.width && !still && format != "gif") || (request.paper && format != "pdf")) {
        throw Error(msg("--width is for a PNG, SVG or GIF picture, and --paper for a PDF"));
    }
    if (((request.bound || request.greyscale || request.answersAlone) && format != "pdf") ||
        (request.notes && format != "html")) {
        throw Error(msg("--bound, --greyscale and --answers-alone are for a PDF, and --notes for a playable page"));
    }
    if (request.width && (*request.width < kNarrowestPicture || *request.width > kWidestPicture)) {
        throw Error(msg("expected a width from {} to {} pixels, but found {}", kNarrowestPicture, kWidestPicture,
                        *request.width));
    }
}

/// With as much of the solution as is asked for. Nothing if the time limit left no steps to show.
std::optional<Scene> sceneOf(const Puzzle& puzzle, const ExportRequest& request, bool animated,
                             ExportOutcome& outcome) {
    Scene scene{puzzle};
    const bool needsSteps = animated || request.step.value_or(0) > 0;
    if (!needsSteps && (!request.step || missing(puzzle))) {
        return scene;
    }
    const Answer answer = solve(puzzle, {}, everyCore().within(request.timeLimit));
    scene.playhead = request.step.value_or(0);
    outcome.stopped = answer.status == Status::Stopped;
    if (outcome.stopped) { // A stopped build has its best grid.
        scene.timeline = answer.timeline;
        const bool enough = scene.timeline.steps >= std::max(1.0, scene.playhead);
        outcome.remarks << (enough
                                ? QObject::tr("The time limit stopped the search, so this is the best that it found.")
                                : QObject::tr("The time limit stopped the search, so nothing was written."));
        return enough ? std::optional(scene) : std::nullopt;
    }
    if (answer.status == Status::Solved) {
        scene.timeline = answer.timeline;
    } else if (needsSteps) {
        throw Error(msg("the puzzle has no solution, so it has no steps to show"));
    }
    if (scene.playhead > scene.timeline.steps) {
        throw Error(msg("there is no step {}: the solution has {}", *request.step, scene.timeline.steps));
    }
    return scene;
}

/// Backs up the input if it is overwritten, and does not replace an existing file with stopped output.
void save(const std::string& bytes, const ExportRequest& request, ExportOutcome& outcome) {
    const std::filesystem::path output = pathOf(request.output);
    const auto shown = [](const std::filesystem::path& path) { return readableName(nameFromBytes(path.c_str())); };
    std::error_code absent;
    const bool replaces = exists(output, absent) && !isStream(output);
    if (replaces && outcome.stopped) {
        outcome.remarks << QObject::tr("The output is incomplete, so it is in %1 and not in %2.")
                               .arg(shown(writePartial(output, bytes)), shown(output));
        return;
    }
    if (replaces && equivalent(request.input == "-" ? "/dev/stdin" : pathOf(request.input), output, absent)) {
        outcome.remarks << QObject::tr("%1 was the input, so its old contents are kept as %2.")
                               .arg(shown(output), shown(keepBackup(output)));
    }
    writeFile(output, bytes);
}

} // namespace

ExportOutcome exportFile(const ExportRequest& request) {
    const QString format = QFileInfo(request.output).suffix().toLower();
    validate(request, format);
    ExportOutcome outcome;
    if (format != "html" && !hasFontFor(currentLanguage())) { // A page is drawn with its reader's fonts.
        useLanguage(Language::English);
        outcome.remarks << missingFontNotice();
    }
    const Reading reading = chosenPuzzles(request, outcome.remarks);
    const int width = request.width.value_or(0);
    QByteArray bytes;
    if (format == "pdf") {
        bytes = bookOf(reading, request, outcome);
    } else if (format == "html") {
        const std::optional<QByteArray> page = webPageOf(reading, request, outcome);
        if (!page) {
            return outcome;
        }
        bytes = *page;
    } else if (const auto scene = sceneOf(reading.puzzles.front(), request, format == "gif", outcome); !scene) {
        return outcome;
    } else if (format == "gif") {
        bytes = gifOf(*scene, {}, width);
        outcome.remarks << gifRemark(scene->timeline);
    } else {
        bytes =
            (format == "png" ? pngOf : svgOf)(*scene, width, request.caption ? Caption::TitleAndRule : Caption::None);
    }
    withErrorPrefix(readableName(request.output).toStdString(), [&] { save(bytes.toStdString(), request, outcome); });
    return outcome;
}

} // namespace pw::ui
