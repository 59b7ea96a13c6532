#include "ui/common/own_folders.h"

#include "ui/common/file_names.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace pw::ui {

namespace fs = std::filesystem;

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

bool isInDataFolder(const QString& path) {
    return (path + '/').startsWith(dataFolder() + '/');
}

void makePrivateFolder(const QString& path) {
    // The data folder lies in one that is named after the organisation, and so is ours too.
    const fs::path top = isInDataFolder(path) ? pathOf(dataFolder()).parent_path() : pathOf(path);
    std::error_code error;
    create_directories(pathOf(path), error);
    for (fs::path folder = pathOf(path); folder != top.parent_path(); folder = folder.parent_path()) {
        permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, error);
    }
}

void makeOwnFoldersPrivate() {
    makePrivateFolder(QFileInfo(QSettings().fileName()).path());
    if (QFileInfo::exists(dataFolder())) {
        makePrivateFolder(dataFolder());
    }
}

} // namespace pw::ui
