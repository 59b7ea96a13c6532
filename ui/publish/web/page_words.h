// The translations that the playable page carries.
#pragma once

#include <QJsonObject>

namespace pw::ui {

/// Each message of a script, by its English, in the current language. Empty in English.
QJsonObject translationsFor(const QString& script);

} // namespace pw::ui
