// The small questions that the window asks.
#pragma once

#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace pw::ui {

class Preferences;

/// The index of the chosen answer, or nothing for Cancel. The first answer is the default.
std::optional<int> ask(QWidget& parent, const QString& question, const QString& explanation,
                       const QStringList& answers);

/// Empty for Cancel.
QString askFileToOpen(QWidget& parent, const Preferences& preferences, const QString& title);

struct FileType {
    QString title;
    QString suffix;
};

struct ChosenFile {
    QString path;
    std::size_t type = 0;
};

std::optional<ChosenFile> askFileToSave(QWidget& parent, Preferences& preferences, const QString& title,
                                        QString baseName, const std::vector<FileType>& types);

} // namespace pw::ui
