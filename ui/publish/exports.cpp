#include "ui/publish/exports.h"

#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/common/messages.h"
#include "ui/common/file_names.h"
#include "ui/common/words.h"
#include "ui/publish/booklet_dialog.h"
#include "ui/publish/gif.h"
#include "ui/publish/web/web_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>

namespace pw::ui {
namespace {

/// The bytes that `puzzle-cli solve` prints. Throws Error for a draft, and Interrupted when stopped.
std::string answersText(std::span<const Puzzle> puzzles, const Control& control) {
    requireFinished(puzzles);
    std::string text;
    const auto append = [&](std::size_t index, const Answer& answer) {
        throwIfStopped(control);
        text += textWithSeparator(puzzles, index, answer);
    };
    solveEach(puzzles, append, {}, control);
    throwIfStopped(control);
    return text;
}

Writing plainestWriting(const Puzzle& puzzle) {
    for (const std::string& form : formatsOf(puzzle.kind)) {
        try {
            const Puzzle bare{puzzle.kind, puzzle.position};
            if (write({&bare, 1}, form).losses.empty() && form != kNativeFormat) {
                return write({&puzzle, 1}, form);
            }
        } catch (const Error&) {
            continue; // The next form may hold it.
        }
    }
    // Notes may hold the answer, or anything else that the user did not mean to hand on.
    const Puzzle named{puzzle.kind, puzzle.position, puzzle.name};
    Writing writing = write({&named, 1}, kNativeFormat);
    if (!puzzle.notes.empty()) {
        writing.losses.push_back(msg("notes"));
    }
    return writing;
}

} // namespace

void Exports::copyWriting(const std::function<Writing(const Control&)>& work, const QString& copied,
                          const QString& copiedWithout) {
    copyJob_ = services_.runner.start(
        Lane::Foreground, tr("Copying"), work, [this, copied, copiedWithout](const Writing& writing) {
            QGuiApplication::clipboard()->setText(toQString(writing.text));
            const QString done =
                writing.losses.empty() ? copied : copiedWithout.arg(joinWithCommas(toQStrings(writing.losses)));
            services_.messenger.showStatus(joinSentences({done, sentences(writing.warnings)}));
        });
}

void Exports::copyPuzzle(const std::optional<std::string>& form) {
    copyWriting([puzzle = *current_.puzzle(),
                 form](const Control&) { return form ? write({&puzzle, 1}, *form) : plainestWriting(puzzle); },
                tr("Copied the puzzle."), tr("Copied the puzzle, without: %1."));
}

void Exports::copyLink(const std::string& form, bool withSolution) {
    const auto work = [bare = Puzzle{current_.puzzle()->kind, current_.puzzle()->position}, form,
                       withSolution](const Control& control) {
        const Answer answer = withSolution ? solve(bare, {}, control) : Answer();
        throwIfStopped(control);
        if (withSolution && answer.status != Status::Solved) {
            throw Error(msg("the puzzle has no solution"));
        }
        const Puzzle linked = uiOf(bare.kind).withLinkedMoves(bare, answer.timeline).value_or(bare);
        return write({&linked, 1}, form);
    };
    copyWriting(work, withSolution ? tr("Copied the link, with the solution.") : tr("Copied the link."),
                tr("Copied the link, without: %1."));
}

std::function<std::string(const Control&)> Exports::solutionsWork(Scope scope) const {
    if (scope == Scope::File) {
        return [puzzles = current_.document().puzzles()](const Control& control) {
            std::vector<Puzzle> inputs;
            inputs.reserve(puzzles.size());
            for (const Puzzle& puzzle : puzzles) {
                inputs.push_back(uiOf(puzzle.kind).asSolverInput(puzzle, static_cast<int>(inputs.size())));
            }
            return answersText(inputs, control);
        };
    }
    const ShownAnswer* answer = session_.answer();
    return [puzzle = current_.solverInput(), shown = answer != nullptr ? answer->text : ""](const Control& control) {
        return shown.empty() ? answersText({&puzzle, 1}, control) : shown;
    };
}

void Exports::copySolutions(Scope scope) {
    copyJob_ = services_.runner.start(
        Lane::Foreground, tr("Solving"), solutionsWork(scope), [this, scope](const std::string& text) {
            QGuiApplication::clipboard()->setText(toQString(text));
            services_.messenger.showStatus(scope == Scope::File ? tr("Copied all solutions.")
                                                                : tr("Copied the solution."));
        });
}

void Exports::saveSolutions(Scope scope) {
    const auto work = solutionsWork(scope);
    if (const auto file = askFile(scope == Scope::File ? tr("Export All Solutions") : tr("Export Solution"), scope,
                                  {{tr("Text"), "out"}})) {
        exportTo(file->path, [work](const Control& control) { return ExportResult{work(control)}; });
    }
}

Scene Exports::pictureScene() const {
    Scene scene = session_.scene();
    scene.editing = false;
    return scene;
}

void Exports::copyPicture() {
    copyJob_ = services_.runner.start(
        Lane::Foreground, tr("Copying"),
        [scene = pictureScene(), width = pictureWidth(), caption = caption()](const Control&) {
            return pictureOf(scene, width, caption);
        },
        [this](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            services_.messenger.showStatus(tr("Copied the picture."));
        });
}

void Exports::savePicture() {
    const Scene scene = pictureScene();
    if (const auto file =
            askFile(tr("Export Picture"), Scope::Puzzle, {{tr("PNG picture"), "png"}, {tr("SVG drawing"), "svg"}})) {
        exportTo(file->path,
                 [scene, png = file->type == 0, width = pictureWidth(), caption = caption()](const Control&) {
                     return ExportResult{(png ? pngOf : svgOf)(scene, width, caption).toStdString()};
                 });
    }
}

void Exports::saveAnimation() {
    const Scene shown = pictureScene();
    if (const auto file = askFile(tr("Export Animation"), Scope::Puzzle, {{tr("Animated GIF"), "gif"}})) {
        exportTo(file->path, [shown, input = current_.solverInput(), width = pictureWidth()](const Control& control) {
            Scene scene{shown.puzzle,
                        shown.timeline.steps > 0 ? shown.timeline : solve(input, {}, control.part(0, 0.2)).timeline};
            throwIfStopped(control);
            if (scene.timeline.steps == 0) {
                throw Error(msg("this puzzle has no steps to animate"));
            }
            return ExportResult{gifOf(scene, control.part(0.2, 1), width).toStdString(), gifRemark(scene.timeline)};
        });
    }
}

void Exports::makeBooklet() {
    BookletDialog(services_, document_, current_.row(), &window_).exec();
}

void Exports::saveWebPage(Scope scope) {
    WebDialog(services_, document_, current_.row(), scope == Scope::Puzzle, &window_).exec();
}

bool Exports::captionsPictures() const {
    return services_.preferences.choices("picture").value("caption").toBool();
}

void Exports::setCaptionsPictures(bool captioned) {
    services_.preferences.setChoices("picture", {{"width", pictureWidth()}, {"caption", captioned}});
}

int Exports::pictureWidth() const {
    const int width = services_.preferences.choices("picture").value("width").toInt();
    return width <= 0 ? 0 : std::clamp(width, kNarrowestPicture, kWidestPicture);
}

void Exports::choosePictureWidth() {
    QInputDialog dialog(&window_);
    dialog.setWindowTitle(tr("Picture Width"));
    dialog.setLabelText(tr("The width of pictures and animations in pixels, or 0 to suit the board:"));
    dialog.setIntRange(0, kWidestPicture);
    dialog.setIntStep(100);
    dialog.setIntValue(pictureWidth());
    if (dialog.exec() == QDialog::Accepted) {
        services_.preferences.setChoices("picture", {{"width", dialog.intValue()}, {"caption", captionsPictures()}});
    }
}

std::optional<ChosenFile> Exports::askFile(const QString& title, Scope scope, const std::vector<FileType>& types) {
    const QString name = scope == Scope::File ? QFileInfo(current_.document().title()).completeBaseName()
                                              : titleOf(*current_.puzzle(), current_.row());
    return askFileToSave(window_, services_.preferences, title, name, types);
}

void Exports::exportTo(const QString& path, const std::function<ExportResult(const Control&)>& make) {
    const QString name = shortName(path);
    std::erase_if(fileJobs_, [](const Job& job) { return !job.running(); });
    fileJobs_.push_back(services_.runner.start(
        Lane::Foreground, tr("Exporting %1").arg(name),
        [path, make](const Control& control) {
            const ExportResult result = make(control);
            throwIfStopped(control);
            writeFile(pathOf(path), result.bytes);
            return result.remark;
        },
        [this, name](const QString& remark) {
            services_.messenger.showStatus(joinSentences({tr("Exported %1.").arg(name), remark}));
        }));
}

} // namespace pw::ui
