#include "ui/publish/book/fonts.h"

#include "ui/common/language.h"

#include <QObject>

#include <set>

namespace pw::ui {

namespace {

QString packageFor(char32_t character) {
    const bool fullWidth = (character >= 0x3000 && character <= 0x33ff) || (character >= 0xff00 && character <= 0xffef);
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Bopomofo:
        return "fonts-noto-cjk";
    default:
        return fullWidth ? "fonts-noto-cjk" : QChar::isSymbol(character) ? "fonts-symbola" : "fonts-noto-core";
    }
}

} // namespace

QString missingFontsWarning(const std::vector<Page>& pages) {
    std::set<char32_t> used;
    for (const Page& page : pages) {
        for (const PageItem& item : page) {
            if (const auto* line = std::get_if<PageText>(&item.content)) {
                const std::u32string characters = line->text.toStdU32String();
                used.insert(characters.begin(), characters.end());
            }
        }
    }
    QStringList missing;
    QStringList packages;
    for (const char32_t character : used) {
        if (const QString text = QString::fromUcs4(&character, 1); QChar::isPrint(character) && !canBeDrawn(text)) {
            missing << QString("%1 (U+%2)").arg(text, QString::number(character, 16).toUpper().rightJustified(4, '0'));
            packages << packageFor(character);
        }
    }
    packages.removeDuplicates();
    if (missing.isEmpty()) {
        return {};
    }
    return QObject::tr("%n character(s), such as %1, (is|are) in no installed font, and would print as "
                       "(a box|boxes). Install %2, or your system's like of it, and start the program again.",
                       nullptr, static_cast<int>(missing.size()))
        .arg(missing.front(), packages.join(", "));
}

} // namespace pw::ui
