// The folders where the program keeps its own files. They hold copies and names of private files, so only the user
// may enter them.
#pragma once

#include <QString>

namespace pw::ui {

/// For progress, generated packs and recovery copies.
QString dataFolder();
bool isInDataFolder(const QString& path);

/// Creates one of our folders and its parents, and removes other users' access even if they already exist. A failure
/// shows when a file is written there.
void makePrivateFolder(const QString& path);
/// The same for the folder of settings, and for the data folder if there is one.
void makeOwnFoldersPrivate();

} // namespace pw::ui
