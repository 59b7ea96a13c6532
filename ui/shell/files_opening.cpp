#include "core/common/files.h"
#include "ui/canvas/icons.h"
#include "ui/game/words.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/files.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace pw::ui {

struct Files::Loaded {
    std::vector<Puzzle> puzzles;
    Origin origin;
    QStringList paths;
    QStringList problems;
    QStringList warnings;
    std::optional<Problem> firstProblem;
    QString ambiguity;
    std::vector<Source> sources; ///< To read again, once an ambiguity is settled.
};

void Files::startNew(const GameUi& game) {
    settleUnsaved([this, &game] {
        loadJob_ = {};
        session_.setPlaying(false);
        session_.document.reset({game.blankPuzzle()}, {});
        emit session_.noticed({});
    });
}

void Files::close() {
    settleUnsaved([this] {
        loadJob_ = {};
        session_.document.reset({}, {});
        emit session_.noticed({});
    });
}

void Files::chooseAndOpen() {
    const QString path = askFileToOpen(window_, session_.preferences, tr("Open"));
    if (!path.isEmpty()) {
        open({path});
    }
}

void Files::open(const QStringList& paths, const ReadOptions& options) {
    std::vector<Source> sources;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        sources.push_back(path == "-" ? Source{tr("Standard input")}
                                      : Source{file.fileName(), file.absoluteFilePath()});
    }
    startLoading(sources, options, Destination::Replace);
}

void Files::openExample(const QString& name, const QString& title) {
    startLoading({{title, {}, resourceBytes("examples/" + name + ".puzzle").toStdString()}}, {}, Destination::Replace);
}

void Files::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
        take(*data);
    }
}

void Files::take(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (paths.isEmpty()) {
        startLoading({{tr("Pasted text"), {}, data.text().toStdString()}}, {}, Destination::Add);
    } else {
        open(paths);
    }
}

Files::Loaded Files::load(const std::vector<Source>& sources, const ReadOptions& options, const Control& control) {
    Loaded loaded{.sources = sources};
    for (Source& source : loaded.sources) {
        Reading reading;
        try {
            if (!source.bytes && source.path.isEmpty()) {
                source.bytes = readStandardInput();
            }
            std::string bytes = source.bytes ? *source.bytes : readFile(pathOf(source.path), control);
            loaded.origin = {.path = source.path, .digest = digestOf(bytes), .title = source.name};
            reading = read(std::move(bytes), options, control);
            if (reading.problems.empty() && !reading.stopped) {
                requireFit(reading.puzzles, options);
            }
        } catch (const Error& error) {
            reading = {.problems = {{.message = error.what()}}};
        }
        throwIfStopped(control);
        const auto text = [&](const Problem& problem) {
            const Place place = problem.place;
            return place.line > 0 ? tr("%1, line %2, column %3: %4")
                                        .arg(source.name, QString::number(place.line), QString::number(place.column),
                                             toQString(problem.message))
                                  : source.name + ": " + toQString(problem.message);
        };
        for (const Problem& problem : reading.problems) {
            loaded.problems << text(problem);
            loaded.firstProblem = loaded.firstProblem.value_or(problem);
            if (problem.ambiguous && loaded.ambiguity.isEmpty()) {
                loaded.ambiguity = tr("%1, line %2").arg(source.name, QString::number(problem.place.line));
            }
        }
        std::ranges::transform(reading.warnings, std::back_inserter(loaded.warnings), text);
        std::ranges::move(reading.puzzles, std::back_inserter(loaded.puzzles));
        loaded.origin.form = reading.form;
        if (!source.path.isEmpty() && !reading.puzzles.empty()) {
            loaded.paths << source.path;
        }
    }
    if (std::ssize(loaded.puzzles) > kMaxPuzzles) {
        throw Error("together, these files hold more than 100,000 puzzles");
    }
    // Save must not replace a file with less than it holds.
    if (sources.size() > 1 || !loaded.problems.isEmpty() || !loaded.warnings.isEmpty()) {
        loaded.origin = {.title = sources.size() > 1 ? QString() : loaded.origin.title};
    }
    return loaded;
}

void Files::startLoading(const std::vector<Source>& sources, const ReadOptions& options, Destination destination) {
    loadJob_ = session_.runner.start(
        Priority::Asked, tr("Reading"),
        [sources, options](const Control& control) {
            return std::make_shared<Loaded>(load(sources, options, control));
        },
        [this, options, destination](const std::shared_ptr<Loaded>& loaded) {
            for (const Source& source : loaded->sources) {
                if (!source.path.isEmpty() && !QFileInfo::exists(source.path)) {
                    session_.preferences.forgetRecentFile(source.path);
                }
            }
            if (loaded->ambiguity.isEmpty() || options.kind) {
                receive(loaded, destination);
            } else if (const std::optional<std::string> kind = askKind(loaded->ambiguity)) {
                startLoading(loaded->sources, {kind, options.settings}, destination);
            }
        });
}

std::optional<std::string> Files::askKind(const QString& where) {
    std::vector<const GameUi*> games;
    QStringList titles;
    for (const GameUi* game : gameUis()) {
        if (hasBareGrids(game->kind())) {
            games.push_back(game);
            titles << game->guide().title;
        }
    }
    const std::optional<int> choice =
        ask(window_, tr("Which game is this?"), tr("%1: the letters of this grid fit more than one game.").arg(where),
            titles);
    return choice ? std::optional<std::string>(games[*choice]->kind()) : std::nullopt;
}

void Files::receive(const std::shared_ptr<Loaded>& loaded, Destination destination) {
    const auto count = std::ssize(loaded->puzzles);
    Notice notice;
    if (loaded->firstProblem) {
        notice = {Tone::Bad, loaded->problems.front(), toQString(loaded->firstProblem->excerpt),
                  loaded->firstProblem->excerptColumn};
        notice.details = loaded->problems.mid(1) + loaded->warnings;
    } else if (!loaded->warnings.isEmpty()) {
        notice = {.tone = Tone::Caution, .message = loaded->warnings.front(), .details = loaded->warnings.mid(1)};
    } else if (count == 0) {
        notice = {Tone::Caution, tr("This collection has no puzzles in it.")};
    }
    const auto proceed = [this, loaded, destination, count, notice] {
        Notice shown = notice;
        if (loaded->firstProblem) {
            shown.message =
                plural(count, tr("1 puzzle is good and was kept."), tr("%1 puzzles are good and were kept.")) + ' ' +
                plural(loaded->problems.size(), tr("1 was left out:"), tr("%1 were left out:")) + '\n' + notice.message;
        }
        const auto finish = [this, loaded, destination, shown] {
            emit session_.noticed(shown);
            install(*loaded, destination);
        };
        destination == Destination::Add ? finish() : settleUnsaved(finish);
    };
    // A file with a mistake does not replace open work until the user says so.
    const bool waits = loaded->firstProblem && destination == Destination::Replace && session_.document.rowCount() > 0;
    if (count > 0 && !waits) {
        proceed();
        return;
    }
    if (count > 0) {
        notice.actions = {{plural(count, tr("Open the good puzzle"), tr("Open the %1 good puzzles")), proceed}};
    }
    emit session_.noticed(notice);
}

void Files::install(Loaded& loaded, Destination destination) {
    if (destination == Destination::Add) {
        session_.addPuzzles(std::move(loaded.puzzles), tr("Paste"));
        return;
    }
    session_.setPlaying(false);
    session_.document.reset(std::move(loaded.puzzles), loaded.origin);
    for (const QString& path : loaded.paths) {
        session_.preferences.noteRecentFile(path);
    }
}

} // namespace pw::ui
