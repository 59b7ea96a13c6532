#include "ui/files/encodings.h"

#include "core/collection/collection.h"
#include "core/text/encoding.h"
#include "ui/common/words.h"

#include <QObject>

namespace pw::ui {

std::vector<EncodingChoice> encodingChoicesFor(const std::string& bytes, const Control& control) {
    constexpr int kPreviewLength = 40;
    const std::array<QString, kUsualEncodings.size()> titles{QObject::tr("Japanese"), QObject::tr("Korean"),
                                                             QObject::tr("Chinese"), QObject::tr("Western European")};
    std::vector<EncodingChoice> choices;
    for (std::size_t index = 0; index < titles.size(); ++index) {
        throwIfStopped(control);
        try {
            const std::string text = decode(bytes, kUsualEncodings[index]);
            const std::size_t first =
                std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; }) - text.begin();
            const std::size_t start =
                std::max(text.rfind('\n', first) + 1, first - std::min<std::size_t>(first, kPreviewLength / 4));
            const QString line = toQString(text.substr(start, std::size_t{4} * kPreviewLength)).section('\n', 0, 0);
            choices.push_back({kUsualEncodings[index], titles[index], line.left(kPreviewLength)});
        } catch (const EncodingError&) {
            continue;
        }
    }
    return choices;
}

} // namespace pw::ui
