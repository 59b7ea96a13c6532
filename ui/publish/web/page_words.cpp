#include "ui/publish/web/page_words.h"

#include "core/common/catalogue.h"

#include <QRegularExpression>

namespace pw::ui {

QJsonObject translationsFor(const QString& script) {
    constexpr int kAnyCount = 2; // Japanese and Korean have one form for every count.
    QJsonObject translations;
    for (const QRegularExpressionMatch& call :
         QRegularExpression(R"x(\bmsg(Plural)?\(\s*"([^"]*)")x").globalMatch(script)) {
        const std::optional<long long> count = call.hasCaptured(1) ? std::optional(kAnyCount) : std::nullopt;
        if (const char* translation = findTranslation(nullptr, call.captured(2).toUtf8().constData(), count)) {
            translations[call.captured(2)] = translation;
        }
    }
    return translations;
}

} // namespace pw::ui
