// File names as QStrings that lose nothing: a byte that is not UTF-8 is held as a lone surrogate, U+DC80 to U+DCFF.
// Qt's own file functions would drop such a byte, so the disk is reached through `pathOf`.
#pragma once

#include <QStringList>

#include <filesystem>

class QMimeData;

namespace pw::ui {

QString nameFromBytes(QByteArrayView bytes);
QStringList localFilesIn(const QMimeData& data);
std::filesystem::path pathOf(const QString& name);
QString absoluteName(const QString& name);
/// `stem` and `suffix`, with a number between them if there is such a file already.
QString unusedName(const QString& stem, const QString& suffix);
/// For people: without its folder, and with U+FFFD for each byte that is not UTF-8.
QString shortName(const QString& name);
QString readableName(const QString& name);

/// For settings and JSON, which hold only Unicode. An ordinary absolute name is stored as it is.
QString storedName(const QString& name);
QString nameFromStored(const QString& stored);

} // namespace pw::ui
