#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/common/messages.h"
#include "ui/common/file_names.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/words.h"
#include "ui/files/encodings.h"
#include "ui/files/examples.h"
#include "ui/files/files.h"
#include "ui/files/new_puzzle.h"
#include "ui/scan/picture_file.h"
#include "ui/scan/scan_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace pw::ui {

struct Files::Loaded {
    std::vector<Puzzle> puzzles;
    Origin origin;
    Credits credits;
    QStringList paths;
    QStringList problems;
    QStringList warnings;
    std::optional<Problem> firstProblem;
    QString ambiguity;                     ///< The first question that the text raises, with its place.
    std::vector<std::string> kinds;        ///< Its answers.
    std::vector<EncodingChoice> encodings; ///< For the first source that is not Unicode,
    std::size_t undecoded = 0;             ///< which is this one.
    std::string rulesInDoubt;              ///< The game of a puzzle whose text does not say which rules it is for.
    Request request;                       ///< To read again, once those are settled.
    std::optional<ScanPicture> picture;    ///< In place of puzzles.
};

void Files::replaceWith(std::vector<Puzzle> puzzles, const Origin& origin, const Credits& credits) {
    loadJob_ = {};
    session_.edit();
    document_.reset(std::move(puzzles), origin, credits);
}

void Files::startNew(const GameUi& game) {
    maybeSave([this, &game] {
        if (const std::optional<Puzzle> puzzle = askNewPuzzle(window_, game, 0)) {
            replaceWith({*puzzle});
            services_.messenger.showNotice({});
        }
    });
}

void Files::close() {
    maybeSave([this] {
        replaceWith({});
        services_.messenger.showNotice({});
    });
}

void Files::chooseAndOpen() {
    const QString path = askFileToOpen(window_, services_.preferences, tr("Open"));
    if (!path.isEmpty()) {
        open({path});
    }
}

void Files::open(const QStringList& paths, const ReadOptions& options, const Then& then) {
    std::vector<Source> sources;
    for (const QString& path : paths) {
        sources.push_back(path == "-" ? Source{tr("Standard input")} : Source{shortName(path), absoluteName(path)});
    }
    startLoading({.sources = sources, .options = options, .then = then});
}

void Files::openExample(const QString& resource, const QString& title, const Then& then) {
    startLoading({.sources = {{title, {}, exampleText(resource)}}, .then = then});
}

void Files::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
        take(*data);
    }
}

void Files::take(const QMimeData& data) {
    const QStringList paths = localFilesIn(data);
    if (!paths.isEmpty()) {
        open(paths);
        return;
    }
    Request request{{{tr("Pasted text"), {}, data.text().toStdString()}}, {}, Destination::Add};
    // The file is better than Qt's image of it, since it is decoded off this thread and within our limit.
    const QStringList types = data.formats().filter(QRegularExpression("^image/(png|jpeg)$"));
    if (!types.isEmpty()) {
        request.pastedFile = data.data(types.contains("image/png") ? "image/png" : types.front()).toStdString();
    } else if (data.hasImage()) {
        request.pastedImage = qvariant_cast<QImage>(data.imageData());
    }
    startLoading(request);
}

Files::Loaded Files::loadTextOrPicture(Request request, const Control& control) {
    std::string file = std::exchange(request.pastedFile, {});
    const QImage image = std::exchange(request.pastedImage, {});
    Loaded loaded = load(request, control);
    if (!loaded.puzzles.empty() || !loaded.kinds.empty() || (file.empty() && image.isNull())) {
        return loaded;
    }
    const std::optional<std::string> carried = embeddedPuzzle(image);
    if (!carried && !image.isNull()) {
        return {.request = request, .picture = ScanPicture(flattened(image))};
    }
    request.sources = {{tr("Pasted picture"), {}, carried.value_or(std::move(file))}};
    return load(request, control);
}

Files::Loaded Files::load(const Request& request, const Control& control) {
    bool fromPicture = false;
    const bool several = request.sources.size() > 1;
    Loaded loaded{.request = request};
    for (Source& source : loaded.request.sources) {
        ReadOptions options = request.options;
        options.encoding = source.encoding.empty() ? options.encoding : source.encoding;
        Reading reading;
        try {
            if (!source.bytes && source.path.isEmpty()) {
                source.bytes = readStandardInput(control);
            }
            const auto readBytes = [&] {
                return source.bytes ? *source.bytes : readFile(pathOf(source.path), control);
            };
            std::string bytes = readBytes();
            throwIfStopped(control);
            if (std::optional<std::string> carried = embeddedPuzzle(bytes)) {
                bytes = std::move(*carried);
                fromPicture = true;
            } else if (isPicture(bytes)) {
                if (several) {
                    throw Error(msg("a picture must be opened by itself, so that you can confirm what is read"));
                }
                return {.request = request, .picture = ScanPicture(decodePicture(bytes))};
            }
            loaded.origin = {source.path, {}, digestOf(bytes), source.name, source.path, options};
            reading = read(std::move(bytes), options, control);
            if (reading.problems.empty()) {
                requireFit(reading.puzzles, options);
            } else if (reading.problems.front().needsEncoding && loaded.encodings.empty()) {
                loaded.encodings = encodingChoicesFor(readBytes(), control);
                loaded.undecoded = &source - loaded.request.sources.data();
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
            if (loaded.kinds.empty()) {
                loaded.ambiguity = loaded.problems.back();
                loaded.kinds = problem.kinds;
            }
        }
        std::ranges::transform(reading.warnings, std::back_inserter(loaded.warnings), text);
        const auto unruled = std::ranges::find_if(
            reading.puzzles, [](const Puzzle& puzzle) { return uiOf(puzzle.kind).rulesInDoubt(puzzle); });
        if (unruled != reading.puzzles.end() && reading.form != kNativeFormat && !options.values.has("rules")) {
            loaded.rulesInDoubt = unruled->kind;
        }
        std::ranges::move(reading.puzzles, std::back_inserter(loaded.puzzles));
        loaded.origin.form = reading.form;
        loaded.credits = several ? Credits() : reading.credits;
        if (!source.path.isEmpty() && !reading.puzzles.empty()) {
            loaded.paths << source.path;
        }
    }
    if (std::ssize(loaded.puzzles) > kMaxPuzzles) {
        throw Error(msg("together, these files hold more than 100,000 puzzles"));
    }
    // Save must not replace a file with less than it holds, or in another encoding than other programs expect.
    if (several || fromPicture || !loaded.origin.options.encoding.empty() || loaded.origin.form.empty() ||
        !loaded.problems.isEmpty() || !loaded.warnings.isEmpty()) {
        loaded.origin = several ? Origin() : Origin{.title = loaded.origin.title, .source = loaded.origin.source};
    }
    return loaded;
}

void Files::startLoading(const Request& request) {
    loadJob_ = services_.runner.start(
        Lane::Foreground, tr("Reading"),
        [request](const Control& control) { return std::make_shared<Loaded>(loadTextOrPicture(request, control)); },
        [this](const std::shared_ptr<Loaded>& loaded) {
            for (const Source& source : loaded->request.sources) {
                if (std::error_code error; !source.path.isEmpty() && !exists(pathOf(source.path), error)) {
                    services_.preferences.forgetRecentFile(source.path);
                }
            }
            if (loaded->picture) {
                confirmPicture(*loaded->picture, loaded->request);
            } else if (!loaded->encodings.empty()) {
                askEncodingAndLoad(*loaded);
            } else if (!loaded->kinds.empty() && !loaded->request.options.kind) {
                askKindAndLoad(*loaded);
            } else {
                receive(loaded);
            }
        });
}

void Files::askEncodingAndLoad(const Loaded& loaded) {
    Request settled = loaded.request;
    Source& source = settled.sources[loaded.undecoded];
    QStringList titles;
    QString explanation =
        tr("%1 is not in Unicode. Choose the language in which it reads rightly.").arg(source.name) + '\n';
    for (const EncodingChoice& encoding : loaded.encodings) {
        titles << encoding.title;
        explanation += '\n' + tr("%1 (%2): %3").arg(encoding.title, toQString(encoding.name), encoding.preview);
    }
    if (const std::optional<int> choice = ask(window_, tr("Which language is this text in?"), explanation, titles)) {
        source.encoding = loaded.encodings[*choice].name;
        startLoading(settled);
    }
}

void Files::askKindAndLoad(const Loaded& loaded) {
    QStringList titles;
    for (const std::string& kind : loaded.kinds) {
        titles << uiOf(kind).guide().title;
    }
    if (const std::optional<int> choice =
            ask(window_, tr("Which game is this?"), withFullStop(loaded.ambiguity), titles)) {
        Request settled = loaded.request;
        settled.options.kind = loaded.kinds[*choice];
        startLoading(settled);
    }
}

void Files::confirmPicture(const ScanPicture& picture, const Request& request) {
    auto* dialog = new ScanDialog(services_.runner, picture, request.options, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, replaces = request.destination == Destination::Replace] {
        const auto add = [this, replaces, read = dialog->result()] {
            if (replaces) {
                replaceWith({});
            }
            services_.messenger.showNotice({});
            const quint64 before = document_.revision();
            current_.addAfter({read.puzzle}, tr("Read Picture"));
            if (document_.revision() != before) {
                session_.setBackdrop(read.backdrop);
                read.play ? session_.play() : session_.edit();
            }
        };
        replaces ? maybeSave(add) : add();
    });
    dialog->open();
}

void Files::receive(const std::shared_ptr<Loaded>& loaded) {
    const bool replaces = loaded->request.destination == Destination::Replace;
    const auto count = static_cast<int>(loaded->puzzles.size());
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
    const auto proceed = [this, loaded, replaces, count, notice] {
        Notice shown = notice;
        if (loaded->firstProblem) {
            shown.message =
                joinSentences({tr("%n puzzle(s) (is|are) good and (was|were) kept.", nullptr, count),
                               tr("%n (was|were) left out:", nullptr, static_cast<int>(loaded->problems.size()))}) +
                '\n' + notice.message;
        }
        const auto finish = [this, loaded, shown] {
            services_.messenger.showNotice(shown);
            if (install(*loaded) && !loaded->rulesInDoubt.empty()) {
                Notice asking = shown;
                offerRules(*loaded, asking);
                services_.messenger.showNotice(asking);
            }
        };
        replaces && loaded->request.givenUp != document_.revision() ? maybeSave(finish) : finish();
    };
    // A file with a mistake does not replace open work until the user says so.
    const bool waits = loaded->firstProblem && replaces && document_.rowCount() > 0;
    if (count > 0 && !waits) {
        proceed();
        return;
    }
    if (count > 0) {
        notice.actions = {{tr("Open the (good puzzle|%n good puzzles)", nullptr, count), proceed}};
    }
    services_.messenger.showNotice(notice);
}

void Files::offerRules(const Loaded& loaded, Notice& notice) {
    const std::vector<Option> options = optionsOf(loaded.rulesInDoubt);
    const Option& rules = *std::ranges::find(options, "rules", &Option::name);
    for (const Option::Choice& choice : rules.choices) {
        Request again = loaded.request;
        again.options.values.set(rules.name, choice.name);
        again.givenUp = document_.revision();
        const auto choose = [this, again, changes = choice.name != rules.defaultValue] {
            if (changes) {
                startLoading(again);
            }
        };
        notice.actions.push_back({toQString(choice.title), choose});
    }
    const QString question =
        tr("Which rules is this for? Its text does not say, so it is %1 until you choose.")
            .arg(toQString(std::ranges::find(rules.choices, rules.defaultValue, &Option::Choice::name)->title));
    notice.message = (notice.message + '\n' + question).trimmed();
    notice.tone = std::max(notice.tone, Tone::Caution);
    notice.untilEdit = true;
}

bool Files::install(Loaded& loaded) {
    if (loaded.request.destination == Destination::Add) {
        if (loaded.request.givenUp == document_.revision()) { // The same text, pasted under other rules.
            document_.undoStack().undo();
            current_.select(loaded.request.afterRow);
        }
        loaded.request.afterRow = current_.row();
        const quint64 before = document_.revision();
        current_.addAfter(std::move(loaded.puzzles), tr("Paste"));
        return document_.revision() != before;
    }
    replaceWith(std::move(loaded.puzzles), loaded.origin, loaded.credits);
    for (const QString& path : loaded.paths) {
        services_.preferences.noteRecentFile(path);
    }
    if (loaded.request.then) {
        loaded.request.then();
    }
    return true;
}

} // namespace pw::ui
