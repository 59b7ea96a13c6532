// The small questions that the window asks.
#pragma once

#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace pw::ui {

class Preferences;

enum class DefaultAnswer : std::uint8_t { First, Cancel };

/// The index of the chosen answer, or nothing for Cancel.
std::optional<int> ask(QWidget& parent, const QString& question, const QString& explanation, const QStringList& answers,
                       DefaultAnswer byDefault = DefaultAnswer::First);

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
