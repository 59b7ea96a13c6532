// How any part of the window tells the user something, without knowing which widget shows it.
#pragma once

#include <QObject>
#include <QStringList>

namespace pw::ui {

enum class Tone : std::uint8_t { Plain, Good, Caution, Bad };

struct NoticeAction {
    QString label;
    std::function<void()> handler;
};

/// Something for the banner. With no message, it hides the banner.
struct Notice {
    Tone tone = Tone::Plain;
    QString message;
    QString excerpt; ///< A line of the user's text, with `excerptColumn` pointed at.
    int excerptColumn = 0;
    QStringList details;
    std::vector<NoticeAction> actions;
    bool transient = false; ///< It is about the puzzle as it is now, and goes when that changes.
    bool untilEdit = false; ///< Its actions would undo any later edit, so it goes with the first.
};

class Messenger : public QObject {
    Q_OBJECT

public:
    /// For a few seconds, in the status bar.
    void showStatus(const QString& message) { emit statusPosted(message); }
    void showNotice(const Notice& notice) { emit noticePosted(notice); }

signals:
    void statusPosted(const QString& message);
    void warningPosted(const QString& warning);
    void noticePosted(const pw::ui::Notice& notice);
};

} // namespace pw::ui
