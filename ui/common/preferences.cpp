#include "ui/common/preferences.h"

#include "ui/common/file_names.h"
#include "ui/common/job_runner.h"
#include "ui/common/own_folders.h"
#include "ui/common/words.h"

#include <QDir>
#include <QSettings>

namespace pw::ui {

Preferences::Preferences(JobRunner& runner) : runner_(runner) {
    const QSettings settings;
    for (const QString& key : settings.allKeys()) {
        values_[key] = settings.value(key);
    }
    runner_.post(makeOwnFoldersPrivate);
}

Appearance Preferences::appearance() const {
    return static_cast<Appearance>(
        std::clamp(values_.value("appearance").toInt(), 0, static_cast<int>(Appearance::Dark)));
}

void Preferences::setAppearance(Appearance appearance) {
    store("appearance", static_cast<int>(appearance));
}

std::optional<Language> Preferences::storedLanguage() {
    return languageWithCode(QSettings().value("language").toString().toStdString());
}

void Preferences::setLanguage(std::optional<Language> language) {
    store("language", language ? toQString(codeOf(*language)) : QString());
    emit languageChosen(language.value_or(languageOfLocale()));
}

std::optional<unsigned> Preferences::overlays(std::string_view kind) const {
    const QVariant stored = values_.value("overlays/" + toQString(kind));
    return stored.isValid() ? std::optional(stored.toUInt()) : std::nullopt;
}

void Preferences::setOverlays(std::string_view kind, unsigned bits) {
    store("overlays/" + toQString(kind), bits);
}

QStringList Preferences::recentFiles() const {
    QStringList files = values_.value("recentFiles").toStringList();
    std::ranges::transform(files, files.begin(), nameFromStored);
    return files;
}

void Preferences::noteRecentFile(const QString& path) {
    constexpr int kKept = 8;
    noteFolderOf(path);
    alter("recentFiles", [stored = storedName(path)](const QVariant& old) {
        QStringList files = old.toStringList();
        files.removeAll(stored);
        files.prepend(stored);
        return files.mid(0, kKept);
    });
}

void Preferences::forgetRecentFile(const QString& path) {
    alter("recentFiles", [stored = storedName(path)](const QVariant& old) {
        QStringList files = old.toStringList();
        files.removeAll(stored);
        return files;
    });
}

QString Preferences::folder() const {
    const QString last = values_.value("folder").toString();
    return last.isEmpty() || isInDataFolder(last) ? QDir::currentPath() : last;
}

void Preferences::noteFolderOf(const QString& path) {
    // No dialog could show a name that is not Unicode.
    if (const QString parent = QFileInfo(path).absolutePath(); parent.isValidUtf16() && !isInDataFolder(parent)) {
        store("folder", parent);
    }
}

void Preferences::store(const QString& key, const QVariant& value) {
    alter(key, [value](const QVariant&) { return value; });
}

void Preferences::alter(const QString& key, const std::function<QVariant(const QVariant&)>& altered) {
    values_[key] = altered(values_.value(key));
    runner_.post([key, altered] {
        QSettings settings;
        settings.setValue(key, altered(settings.value(key)));
    });
    emit changed();
}

} // namespace pw::ui
