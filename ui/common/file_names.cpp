#include "ui/common/file_names.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

#include <bit>

namespace pw::ui {
namespace {

constexpr char16_t kByteBase = 0xDC00;
constexpr QLatin1String kEncodedPrefix("file:");

} // namespace

QString nameFromBytes(QByteArrayView bytes) {
    QString name;
    while (!bytes.isEmpty()) {
        const auto lead = static_cast<unsigned char>(bytes.front());
        const QByteArrayView character = bytes.first(std::clamp<qsizetype>(std::countl_one(lead), 1, bytes.size()));
        // Qt drops a byte order mark, and replaces what it cannot decode.
        const QString decoded = QString::fromUtf8(character);
        const bool good = QByteArrayView(decoded.toUtf8()) == character;
        name += good ? decoded : QString(QChar(kByteBase + lead));
        bytes = bytes.sliced(good ? character.size() : 1);
    }
    return name;
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << nameFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()));
        }
    }
    return paths;
}

std::filesystem::path pathOf(const QString& name) {
    std::string bytes;
    for (qsizetype index = 0; index < name.size(); ++index) {
        if (name[index].isLowSurrogate()) {
            bytes += static_cast<char>(name[index].unicode() - kByteBase);
        } else {
            const qsizetype length = name[index].isHighSurrogate() ? 2 : 1;
            bytes += name.mid(index, length).toStdString();
            index += length - 1;
        }
    }
    return bytes;
}

QString absoluteName(const QString& name) {
    std::error_code error;
    const std::filesystem::path path = std::filesystem::absolute(pathOf(name), error);
    return error ? name : QDir::cleanPath(nameFromBytes(path.native()));
}

QString unusedName(const QString& stem, const QString& suffix) {
    QString name = stem + suffix;
    std::error_code error;
    for (int number = 2; exists(symlink_status(pathOf(name), error)); ++number) {
        name = QString("%1-%2%3").arg(stem, QString::number(number), suffix);
    }
    return name;
}

QString shortName(const QString& name) {
    return readableName(name.section('/', -1));
}

QString readableName(const QString& name) {
    return QString::fromStdString(pathOf(name).native());
}

QString storedName(const QString& name) {
    return name.isValidUtf16()
               ? name
               : kEncodedPrefix + QString(QByteArray::fromStdString(pathOf(name).native()).toPercentEncoding("/"));
}

QString nameFromStored(const QString& stored) {
    return stored.startsWith(kEncodedPrefix)
               ? nameFromBytes(QByteArray::fromPercentEncoding(stored.mid(kEncodedPrefix.size()).toLatin1()))
               : stored;
}

} // namespace pw::ui
