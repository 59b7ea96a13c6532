// The choices that last from one run to the next. They are read once, and written off the window's thread.
#pragma once

#include "core/common/language.h"

#include <QObject>
#include <QVariant>

#include <optional>

namespace pw::ui {

class JobRunner;

enum class Appearance : std::uint8_t { System, Light, Dark };

class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(JobRunner& runner);

    Appearance appearance() const;
    void setAppearance(Appearance appearance);

    /// Nothing while it follows the locale.
    static std::optional<Language> storedLanguage();
    void setLanguage(std::optional<Language> language);

    bool animated() const { return values_.value("animated", true).toBool(); }
    void setAnimated(bool animated) { store("animated", animated); }

    bool warnsOfLostWin() const { return values_.value("warnsOfLostWin", true).toBool(); }
    void setWarnsOfLostWin(bool warns) { store("warnsOfLostWin", warns); }

    /// A game's own bits; nothing until the user has chosen.
    std::optional<unsigned> overlays(std::string_view kind) const;
    void setOverlays(std::string_view kind, unsigned bits);

    /// The latest first.
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);
    /// Where a file dialog starts.
    QString folder() const;
    void noteFolderOf(const QString& path);

    QByteArray layout(const QString& part) const { return values_.value("layout/" + part).toByteArray(); }
    void setLayout(const QString& part, const QByteArray& state) { store("layout/" + part, state); }

    /// What a dialog was last set to.
    QVariantMap choices(const QString& dialog) const { return values_.value("choices/" + dialog).toMap(); }
    void setChoices(const QString& dialog, const QVariantMap& chosen) { store("choices/" + dialog, chosen); }

signals:
    void changed();
    void languageChosen(pw::Language language);

private:
    void store(const QString& key, const QVariant& value);
    /// Also applied to the stored value, which another window may have changed.
    void alter(const QString& key, const std::function<QVariant(const QVariant&)>& altered);

    JobRunner& runner_;
    QVariantMap values_;
};

} // namespace pw::ui
