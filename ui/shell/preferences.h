// The choices that last from one run to the next.
#pragma once

#include <QSettings>

namespace pw::ui {

class GameUi;

enum class Appearance : std::uint8_t { System, Light, Dark };

class Preferences : public QObject {
    Q_OBJECT

public:
    Appearance appearance() const;
    void setAppearance(Appearance appearance);

    bool animated() const { return settings_.value("animated", true).toBool(); }
    void setAnimated(bool animated) { store("animated", animated); }

    bool warnsOfLostWin() const { return settings_.value("warnsOfLostWin", true).toBool(); }
    void setWarnsOfLostWin(bool warns) { store("warnsOfLostWin", warns); }

    unsigned overlays(const GameUi& game) const;
    void setOverlays(const GameUi& game, unsigned bits);

    /// The latest first.
    QStringList recentFiles() const { return settings_.value("recentFiles").toStringList(); }
    void noteRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);
    /// Where a file dialog starts.
    QString folder() const;
    void noteFolderOf(const QString& path);

    QByteArray layout(const QString& part) const { return settings_.value("layout/" + part).toByteArray(); }
    void setLayout(const QString& part, const QByteArray& state) { settings_.setValue("layout/" + part, state); }

signals:
    void changed();

private:
    void store(const QString& key, const QVariant& value);

    QSettings settings_;
};

} // namespace pw::ui
