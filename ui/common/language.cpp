#include "ui/common/language.h"

#include "core/common/catalogue.h"
#include "ui/common/words.h"

#include <QApplication>
#include <QGlyphRun>
#include <QLibraryInfo>
#include <QRawFont>
#include <QRegularExpression>
#include <QTextLayout>
#include <QTranslator>

namespace pw::ui {
namespace {

constexpr const char* kQtTranslator = "qtTranslator";

/// A text is one message in all classes, and only the comment of `tr` tells two apart.
class CatalogueTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* comment, int count) const override {
        if (count < 0) {
            return findTranslation(comment, source);
        }
        const char* translation = findTranslation(comment, source, count);
        return (translation != nullptr ? translation : inEnglish(source, count)).replace("%n", numberText(count));
    }

private:
    static QString inEnglish(QString text, int count) {
        return text.replace("(s)", count == 1 ? "" : "s")
            .replace(QRegularExpression(R"(\(([^()|]*)\|([^()|]*)\))"), count == 1 ? "\\1" : "\\2");
    }
};

/// The last that is installed is asked first, so Qt's own words come from Qt.
void loadQtTranslations() {
    delete QCoreApplication::instance()->findChild<QTranslator*>(kQtTranslator);
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(kQtTranslator);
    if (currentLanguage() != Language::English &&
        translator->load("qtbase_" + toQString(codeOf(currentLanguage())),
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(translator);
    }
}

/// The language's font goes before a desktop's that lacks its letters, since room is measured in the first font's
/// lines.
void chooseFont() {
    const QStringList before = QGuiApplication::font().families();
    QFont font = QGuiApplication::font();
    font.setFamily(before.value(before.size() - 1));
    if (currentLanguage() != Language::English &&
        !QRawFont::fromFont(font).supportsCharacter(ownNameOf(currentLanguage()).front())) {
        font.setFamilies({familyOfLanguage(QFont::SansSerif), font.family()});
    } else if (before.size() <= 1) {
        return; // A font that has been set no longer follows the desktop's.
    }
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr) {
        QApplication::setFont(font);
    } else { // An export has no widgets.
        QGuiApplication::setFont(font);
    }
}

void installTranslators() {
    QCoreApplication::installTranslator(new CatalogueTranslator(QCoreApplication::instance()));
    loadQtTranslations();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installTranslators)

void useLanguage(Language language) {
    setLanguage(language);
    loadQtTranslations();
    chooseFont();
}

QString ownNameOf(Language language) {
    return std::array{"English", "日本語", "한국어"}[static_cast<std::size_t>(language)];
}

// Qt falls back on any installed font, and then on glyph 0, the box.
bool canBeDrawn(const QString& character) {
    QTextLayout layout(character);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

bool hasFontFor(Language language) {
    return language == Language::English || canBeDrawn(ownNameOf(language));
}

QString missingFontNotice() {
    return QObject::tr("This is in English, since no installed font can draw the language that was chosen. "
                       "Install fonts-noto-cjk, or your system's like of it, and start the program again.");
}

QString familyOfLanguage(QFont::StyleHint style) {
    return QString("Noto %1 CJK %2")
        .arg(style == QFont::Serif ? "Serif" : "Sans", currentLanguage() == Language::Japanese ? "JP" : "KR");
}

} // namespace pw::ui
