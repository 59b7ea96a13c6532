#include "core/common/files.h"
#include "ui/game/words.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/files.h"

#include <QFileInfo>

namespace pw::ui {

struct Files::Prepared {
    Writing writing;
    QString refusal;
    bool changedOnDisk = false;
};

QString formTitle(std::string_view form) {
    const QHash<QString, QString> titles{
        {"puzzle", Files::tr("Puzzle Workbench")},
        {"contest", Files::tr("Contest text")},
        {"fen", Files::tr("FEN")},
        {"diagram", Files::tr("Diagram")},
        {"list", Files::tr("Piece list")},
        {"grid", Files::tr("Grid")},
        {"puyonexus", Files::tr("Puyo Nexus link")},
        {"puyop", Files::tr("puyop link")},
    };
    return titles.value(toQString(form), toQString(form));
}

QString lossesText(const Writing& writing) {
    QStringList losses;
    std::ranges::transform(writing.losses, std::back_inserter(losses), toQString);
    return losses.join(", ");
}

void Files::settleUnsaved(const Then& then) {
    if (!session_.document.modified()) {
        then();
        return;
    }
    const std::optional<int> choice = ask(window_, tr("Save the changes to %1?").arg(session_.document.title()),
                                          tr("If you do not, they will be lost."), {tr("&Save"), tr("&Discard")});
    if (choice == 0) {
        save([this, then] { settleUnsaved(then); }); // More may have been changed while the file was being written.
    } else if (choice == 1) {
        then();
    }
}

void Files::save(const Then& then) {
    const Origin& origin = session_.document.origin();
    origin.path.isEmpty() ? saveAs(then) : saveTo(origin, then);
}

void Files::saveAs(const Then& then) {
    const Document& document = session_.document;
    const std::vector<Puzzle>& puzzles = document.puzzles();
    std::vector<std::string> forms{std::string(kNativeForm)};
    if (!puzzles.empty() &&
        std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == puzzles.front().kind; })) {
        forms = formsOf(puzzles.front().kind);
        // A name that ends in .txt gets the first text form, which should be the one that the file came in.
        const std::string usual = document.origin().form.empty() ? "contest" : document.origin().form;
        std::ranges::stable_sort(forms, {}, [&](const std::string& form) {
            return form == kNativeForm ? 0 : form == usual ? 1 : 2;
        });
    }
    std::vector<FileType> types;
    types.reserve(forms.size());
    for (const std::string& form : forms) {
        types.push_back({formTitle(form), form == kNativeForm ? "puzzle" : "txt"});
    }
    const auto chosen = askFileToSave(window_, session_.preferences, tr("Save As"),
                                      QFileInfo(document.title()).completeBaseName(), types);
    if (chosen) {
        saveTo({chosen->path, forms[chosen->type]}, then);
    }
}

void Files::saveTo(const Origin& target, const Then& then) {
    if (saveJob_.running()) {
        emit session_.said(tr("The last save is still being written."));
        return;
    }
    saveJob_ = session_.runner.start(
        Priority::Asked, tr("Saving"),
        [puzzles = session_.document.puzzles(), target](const Control& control) {
            Prepared prepared;
            try {
                prepared.writing = write(puzzles, target.form);
            } catch (const Error& error) {
                prepared.refusal = sentence(error.what());
            }
            if (!target.digest.isEmpty() && QFileInfo(target.path).isFile()) {
                prepared.changedOnDisk = digestOf(readFile(pathOf(target.path), control)) != target.digest;
            }
            throwIfStopped(control);
            return prepared;
        },
        [this, target, then, revision = session_.document.revision()](Prepared prepared) {
            confirmAndWrite(target, std::move(prepared), revision, then);
        });
}

void Files::confirmAndWrite(const Origin& target, Prepared prepared, quint64 revision, const Then& then) {
    const QString name = QFileInfo(target.path).fileName();
    // Asks with Save As first among the answers, and returns whether to go on regardless.
    const auto goesOn = [&](const QString& question, const QString& explanation, const QStringList& otherAnswers) {
        const std::optional<int> choice =
            ask(window_, question, explanation, QStringList{tr("Save &As…")} + otherAnswers);
        if (choice == 0) {
            saveAs(then);
        }
        return choice == 1;
    };
    const QString advice = tr("A .puzzle file keeps everything.");
    if (!prepared.refusal.isEmpty()) {
        goesOn(tr("%1 cannot be saved in this form.").arg(name), prepared.refusal + ' ' + advice, {});
        return;
    }
    if (!prepared.writing.losses.empty() &&
        !goesOn(tr("This form does not keep everything."),
                tr("%1 would be saved without: %2. %3").arg(name, lossesText(prepared.writing), advice),
                {tr("Save A&nyway")})) {
        return;
    }
    if (prepared.changedOnDisk && !goesOn(tr("%1 has been changed by another program.").arg(name),
                                          tr("Saving over it would lose those changes."), {tr("&Overwrite")})) {
        return;
    }
    saveJob_ = session_.runner.start(
        Priority::Asked, tr("Saving"),
        [path = target.path, text = std::move(prepared.writing.text)](const Control&) {
            writeFile(pathOf(path), text);
            return digestOf(text);
        },
        [this, target, name, revision, then](const QByteArray& digest) {
            session_.document.markSaved({target.path, target.form, digest}, revision);
            session_.preferences.noteRecentFile(target.path);
            emit session_.said(tr("Saved %1 in the form: %2.").arg(name, formTitle(target.form)));
            if (then) {
                then();
            }
        },
        [this, name](const QString& reason) {
            emit session_.noticed({Tone::Bad, tr("Not saved: %1 %2.").arg(name, reason)});
        });
}

} // namespace pw::ui
