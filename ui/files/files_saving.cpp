#include "core/common/files.h"
#include "ui/common/file_names.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/words.h"
#include "ui/files/files.h"

#include <QFileInfo>

namespace pw::ui {

struct Files::Prepared {
    Writing writing;
    QString refusal;
    bool changedOnDisk = false;
    std::vector<std::string> lostOnSave; ///< What the file on disk holds that its puzzles do not.
};

void Files::maybeSave(const Then& then) {
    commitPendingEdits(window_);
    if (!document_.modified()) {
        then();
        return;
    }
    const std::optional<int> choice = ask(window_, tr("Save the changes to %1?").arg(document_.title()),
                                          tr("If you do not, they will be lost."), {tr("&Save"), tr("&Discard")});
    if (choice == 0) {
        save([this, then] { maybeSave(then); }); // More may have been changed while the file was being written.
    } else if (choice == 1) {
        then();
    }
}

void Files::save(const Then& then) {
    const Origin& origin = document_.origin();
    origin.path.isEmpty() ? saveAs(then) : saveTo(origin, then);
}

void Files::saveAs(const Then& then) {
    const std::vector<Puzzle>& puzzles = document_.puzzles();
    std::vector<std::string> forms{std::string(kNativeFormat)};
    if (!puzzles.empty() &&
        std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == puzzles.front().kind; })) {
        forms = formatsOf(puzzles.front().kind);
        // A name that ends in .txt gets the first text form, which should be the one that the file came in.
        std::ranges::stable_sort(forms, {}, [this](const std::string& form) {
            return form == kNativeFormat ? 0 : form == document_.origin().form ? 1 : 2;
        });
    }
    std::vector<FileType> types;
    types.reserve(forms.size());
    for (const std::string& form : forms) {
        types.push_back({toQString(titleOfFormat(form)), form == kNativeFormat ? "puzzle" : "txt"});
    }
    const auto chosen = askFileToSave(window_, services_.preferences, tr("Save As"),
                                      QFileInfo(document_.title()).completeBaseName(), types);
    if (chosen) {
        const bool opened = chosen->path == document_.origin().path;
        Origin target = opened ? document_.origin() : Origin{.path = chosen->path, .source = chosen->path};
        target.form = forms[chosen->type];
        saveTo(target, then);
    }
}

Files::Prepared Files::prepare(const std::vector<Puzzle>& puzzles, const Credits& credits, const Origin& target,
                               const Control& control) {
    Prepared prepared;
    try {
        prepared.writing = write(puzzles, target.form, credits);
    } catch (const Error& error) {
        prepared.refusal = sentence(error.what());
    }
    if (std::error_code error; !target.digest.isEmpty() && is_regular_file(pathOf(target.path), error)) {
        std::string bytes = readFile(pathOf(target.path), control);
        prepared.changedOnDisk = digestOf(bytes) != target.digest;
        // Asked of the file itself, so that it holds for recovered work too.
        const auto kind = puzzles.empty() ? std::nullopt : std::optional(puzzles.front().kind);
        prepared.lostOnSave = read(std::move(bytes), {kind}, control).lostOnSave;
    }
    throwIfStopped(control);
    return prepared;
}

void Files::saveTo(const Origin& target, const Then& then) {
    if (saveJob_.running()) {
        services_.messenger.showStatus(tr("The last save is still being written."));
        return;
    }
    saveJob_ = services_.runner.start(
        Lane::Foreground, tr("Saving"),
        [puzzles = document_.puzzles(), credits = document_.credits(), target](const Control& control) {
            return prepare(puzzles, credits, target, control);
        },
        [this, target, then, revision = document_.revision()](Prepared prepared) {
            confirmAndWrite(target, std::move(prepared), revision, then);
        });
}

void Files::confirmAndWrite(const Origin& target, Prepared prepared, quint64 revision, const Then& then) {
    const QString name = shortName(target.path);
    // Asks with Save As first among the answers. The second is to go on regardless.
    const auto choose = [&](const QString& question, const QString& explanation, const QStringList& otherAnswers) {
        const std::optional<int> choice =
            ask(window_, question, explanation, QStringList{tr("Save &As…")} + otherAnswers);
        if (choice == 0) {
            saveAs(then);
        }
        return choice;
    };
    const QString advice = target.form == kNativeFormat ? QString() : tr("A .puzzle file keeps all of a puzzle.");
    if (!prepared.refusal.isEmpty()) {
        choose(tr("%1 cannot be saved in this form.").arg(name), joinSentences({prepared.refusal, advice}), {});
        return;
    }
    if (prepared.changedOnDisk) {
        const std::optional<int> choice = choose(
            tr("%1 has been changed by another program.").arg(name),
            tr("Overwriting it loses those changes, and reloading it loses yours."), {tr("&Overwrite"), tr("&Reload")});
        if (choice == 2) {
            startLoading(
                {.sources = {{name, target.path}}, .options = target.options, .givenUp = document_.revision()});
        }
        if (choice != 1) {
            return;
        }
        prepared.lostOnSave.clear();
    }
    QStringList risks;
    if (!prepared.lostOnSave.empty()) {
        risks << tr("Saving over %1 would erase %2.").arg(name, joinWithCommas(toQStrings(prepared.lostOnSave)));
    }
    if (!prepared.writing.losses.empty()) {
        risks << tr("%1 would be saved without: %2.").arg(name, joinWithCommas(toQStrings(prepared.writing.losses)))
              << advice;
    }
    if (!prepared.writing.warnings.empty()) {
        risks << sentences(prepared.writing.warnings);
    }
    if (!risks.isEmpty() &&
        choose(tr("Not everything would be kept."), joinSentences(risks), {tr("Save A&nyway")}) != 1) {
        return;
    }
    saveJob_ = services_.runner.start(
        Lane::Foreground, tr("Saving"),
        [path = target.path, text = std::move(prepared.writing.text)](const Control&) {
            writeFile(pathOf(path), text);
            return digestOf(text);
        },
        [this, target, name, revision, then](const QByteArray& digest) {
            document_.markSaved({target.path, target.form, digest, {}, target.path, target.options}, revision);
            services_.preferences.noteRecentFile(target.path);
            services_.messenger.showStatus(
                tr("Saved %1 in the form: %2.").arg(name, toQString(titleOfFormat(target.form))));
            if (then) {
                then();
            }
        },
        [this, name](const QString& reason) {
            services_.messenger.showNotice({Tone::Bad, tr("Not saved: %1: %2.").arg(name, reason)});
        });
}

} // namespace pw::ui
