#include "ui/shell/preferences.h"

#include "ui/game/game_ui.h"
#include "ui/game/words.h"

#include <QDir>

namespace pw::ui {

Appearance Preferences::appearance() const {
    return static_cast<Appearance>(
        std::clamp(settings_.value("appearance").toInt(), 0, static_cast<int>(Appearance::Dark)));
}

void Preferences::setAppearance(Appearance appearance) {
    store("appearance", static_cast<int>(appearance));
}

unsigned Preferences::overlays(const GameUi& game) const {
    unsigned atFirst = 0;
    for (const Overlay& overlay : game.guide().overlays) {
        atFirst |= overlay.shownAtFirst ? overlay.bit : 0;
    }
    return settings_.value("overlays/" + toQString(game.kind()), atFirst).toUInt();
}

void Preferences::setOverlays(const GameUi& game, unsigned bits) {
    store("overlays/" + toQString(game.kind()), bits);
}

void Preferences::noteRecentFile(const QString& path) {
    constexpr int kKept = 8;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    noteFolderOf(path);
    store("recentFiles", files.mid(0, kKept));
}

void Preferences::forgetRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    store("recentFiles", files);
}

QString Preferences::folder() const {
    return settings_.value("folder", QDir::currentPath()).toString();
}

void Preferences::noteFolderOf(const QString& path) {
    settings_.setValue("folder", QFileInfo(path).absolutePath());
}

void Preferences::store(const QString& key, const QVariant& value) {
    settings_.setValue(key, value);
    emit changed();
}

} // namespace pw::ui
