#include "ui/common/language.h"
#include "ui/common/widgets/style.h"
#include "ui/shell/menus/help.h"
#include "ui/shell/menus/menus.h"

#include <QActionGroup>

namespace pw::ui {

void Menus::addViewMenu() {
    QMenu* menu = commands_.addMenu(nullptr, {"view", tr("&View")});
    Preferences& preferences = parts_.services.preferences;
    const Keys zoomIn(Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal);
    commands_.add(menu, {"zoom-in", tr("Zoom &In"), zoomIn, {}, hasPuzzle_, "zoom-in"});
    commands_.add(menu, {"zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut, {}, hasPuzzle_, "zoom-out"});
    commands_.add(menu, {"zoom-fit", tr("Zoom to &Fit"), Qt::CTRL | Qt::Key_0, {}, hasPuzzle_, "zoom-fit"});
    commands_.add(menu, {"focus-board", tr("Go to the &Board"), Qt::Key_F6, {}, hasPuzzle_});
    commands_.add(menu, {.text = tr("&Remove the Traced Picture"),
                         .handler = [this] { parts_.session.setBackdrop(nullptr); },
                         .enabled = [this] { return parts_.session.backdrop() != nullptr; }});
    menu->addSeparator();
    auto* appearances = new QActionGroup(menu);
    for (const auto& [appearance, text] :
         {std::pair(Appearance::System, tr("As the &Desktop")), std::pair(Appearance::Light, tr("&Light")),
          std::pair(Appearance::Dark, tr("Dar&k"))}) {
        const auto choose = [&preferences, chosen = appearance] {
            preferences.setAppearance(chosen);
            applyAppearance(chosen);
        };
        QAction* action = commands_.add(menu, {.text = text, .handler = choose});
        appearances->addAction(action)->setCheckable(true);
        action->setChecked(preferences.appearance() == appearance);
    }
    menu->addSeparator();
    QAction* animate = commands_.add(menu, {.text = tr("&Animate")});
    animate->setCheckable(true);
    animate->setChecked(preferences.animated());
    QObject::connect(animate, &QAction::toggled, &preferences, &Preferences::setAnimated);
    addLanguageMenu(menu);
}

void Menus::addLanguageMenu(QMenu* parent) {
    // TRANSLATORS: Keep the English word too, for someone who has chosen a language that they cannot read.
    QMenu* menu = commands_.addMenu(parent, {"language", tr("Lan&guage")});
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, std::optional<Language> language) {
        const auto choose = [this, language] { parts_.services.preferences.setLanguage(language); };
        QAction* action = group->addAction(commands_.add(menu, {.text = text, .handler = choose}));
        action->setCheckable(true);
        return action;
    };
    const bool followsLocale = !Preferences::storedLanguage() && currentLanguage() == languageOfLocale();
    add(tr("As the &Desktop"), std::nullopt)->setChecked(followsLocale);
    for (const auto& [language, englishName] :
         {std::pair(Language::English, "English"), {Language::Japanese, "Japanese"}, {Language::Korean, "Korean"}}) {
        QAction* action = add(ownNameOf(language), language);
        action->setChecked(!followsLocale && language == currentLanguage());
        // Looking for a font is slow, so it waits until the menu is used.
        QObject::connect(menu, &QMenu::aboutToShow, action, [action, wanted = language, name = englishName] {
            if (!hasFontFor(wanted)) {
                action->setText(tr("%1 (needs the package fonts-noto-cjk)").arg(name));
                action->setEnabled(false);
            }
        });
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = commands_.addMenu(nullptr, {"help", tr("&Help")});
    QMainWindow& window = parts_.window;
    const auto rules = [&] { showRules(window, parts_.current.game()); };
    commands_.add(menu, {{}, tr("&Rules of the Games"), {Qt::Key_F1, QKeySequence::HelpContents}, rules});
    commands_.add(menu, {{}, tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_Slash, [&] { showShortcuts(window); }});
    commands_.add(menu, {{}, tr("&About"), {}, [&] { showAbout(window); }});
}

} // namespace pw::ui
