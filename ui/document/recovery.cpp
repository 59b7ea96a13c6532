#include "ui/document/recovery.h"

#include "core/collection/collection.h"
#include "core/common/files.h"
#include "ui/common/file_names.h"
#include "ui/common/own_folders.h"
#include "ui/common/words.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace pw::ui {
namespace {

QDir folder() {
    return {dataFolder() + "/recovery"};
}

} // namespace

RecoverySlot::RecoverySlot() : RecoverySlot(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))) {}

RecoverySlot::RecoverySlot(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0); // Only the death of its owner makes it stale, never its age.
}

// tryLock trusts the lock file's contents, which may be empty, from another host, or name a reused process id.
// removeStaleLockFile relies on the system's lock instead, which is released when its owner dies.
bool RecoverySlot::claim() {
    return lock_.isLocked() || lock_.tryLock() || (lock_.removeStaleLockFile() && lock_.tryLock());
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::orphans() {
    std::vector<std::shared_ptr<RecoverySlot>> found;
    QStringList stems;
    for (const QFileInfo& file : folder().entryInfoList({"*.puzzle", "*.lock"}, QDir::Files, QDir::Time)) {
        stems << file.dir().filePath(file.completeBaseName());
    }
    stems.removeDuplicates();
    for (const QString& stem : stems) {
        // Taking and dropping the lock of a window that had nothing unsaved tidies it away.
        std::shared_ptr<RecoverySlot> slot(new RecoverySlot(stem));
        if (slot->claim() && QFile::exists(stem + ".puzzle")) {
            found.push_back(std::move(slot));
        }
    }
    return found;
}

RecoverySlot::Contents RecoverySlot::load() const {
    Reading reading = read(readFile(pathOf(stem_ + ".puzzle")));
    if (!reading.problems.empty()) {
        // Renamed, so that it is neither lost nor reported at every start.
        QFile::rename(stem_ + ".puzzle", stem_ + ".damaged");
        throw Error(describe(reading.problems.front(), (stem_ + ".damaged").toStdString()));
    }
    QFile file(stem_ + ".origin");
    const QJsonObject origin = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    ReadOptions options;
    if (origin.contains("kind")) {
        options.kind = origin["kind"].toString().toStdString();
    }
    for (const QJsonObject values = origin["options"].toObject(); const QString& name : values.keys()) {
        options.values.set(name.toStdString(), values[name].toString().toStdString());
    }
    const QString path = nameFromStored(origin["path"].toString());
    return {std::move(reading.puzzles),
            {path, origin["form"].toString().toStdString(), origin["digest"].toString().toLatin1(),
             origin["title"].toString(), path, options},
            reading.credits};
}

void RecoverySlot::store(const Contents& contents) {
    const std::string text = write(contents.puzzles, kNativeFormat, contents.credits).text;
    const Origin& origin = contents.origin;
    QJsonObject values;
    for (const auto& [name, value] : origin.options.values.all()) {
        values[toQString(name)] = toQString(value);
    }
    QJsonObject object{{"path", storedName(origin.path)},
                       {"form", toQString(origin.form)},
                       {"digest", QString(origin.digest)},
                       {"title", origin.title},
                       {"options", values}};
    if (origin.options.kind) {
        object["kind"] = toQString(*origin.options.kind);
    }
    makePrivateFolder(folder().path());
    claim();
    writeFile(pathOf(stem_ + ".origin"), QJsonDocument(object).toJson().toStdString());
    writeFile(pathOf(stem_ + ".puzzle"), text);
}

void RecoverySlot::discard() {
    QFile::remove(stem_ + ".puzzle");
    QFile::remove(stem_ + ".origin");
}

Recovery::Recovery(Services& services, Document& document) : services_(services), document_(document) {
    timer_.setSingleShot(true);
    timer_.setInterval(700);
    connect(&timer_, &QTimer::timeout, this, &Recovery::save);
    // Queued, since the undo stack settles whether the document is modified only after the change itself.
    connect(&document, &Document::stateChanged, this, &Recovery::sync, Qt::QueuedConnection);
}

void Recovery::restore(const std::shared_ptr<RecoverySlot>& orphan) {
    restoreJob_ = services_.runner.start(
        Lane::Foreground, tr("Recovering unsaved work"), [orphan](const Control&) { return orphan->load(); },
        [this, orphan](RecoverySlot::Contents contents) {
            if (document_.modified()) {
                return; // The user has started other work, so the copy is kept for the next start.
            }
            slot_ = orphan;
            document_.reset(std::move(contents.puzzles), contents.origin, contents.credits, true);
            savedRevision_ = document_.revision();
            services_.messenger.showNotice(
                {Tone::Plain,
                 tr("This work was recovered from a run that ended without saving it. Save it to keep it.")});
        });
}

void Recovery::sync() {
    if (!document_.modified()) {
        discard();
    } else if (savedRevision_ != document_.revision() && !timer_.isActive() && !saveJob_.running()) {
        timer_.start();
    }
}

void Recovery::save() {
    savedRevision_ = document_.revision();
    saveJob_ = services_.runner.start(
        Lane::Storage, {},
        [slot = slot_, contents = RecoverySlot::Contents{document_.puzzles(), document_.origin(), document_.credits()}](
            const Control&) {
            slot->store(contents);
            return true;
        },
        [this](bool) { sync(); },
        [this](const QString& reason) {
            if (!std::exchange(errorReported_, true)) {
                services_.messenger.showNotice(
                    {Tone::Caution, tr("Unsaved work is not being backed up in a recovery copy: %1.").arg(reason)});
            }
        });
}

void Recovery::discard() {
    timer_.stop();
    saveJob_ = {};
    if (std::exchange(savedRevision_, std::nullopt)) {
        services_.runner.post([slot = slot_] { slot->discard(); }); // After any store that has begun.
    }
}

} // namespace pw::ui
