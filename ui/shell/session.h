// The state of one window, with no widgets in it. The widgets show it and act on it, and not on each other.
#pragma once

#include "ui/document/desk.h"
#include "ui/playback/playback.h"
#include "ui/playback/player.h"
#include "ui/shell/preferences.h"

namespace pw::ui {

struct NoticeAction {
    QString label;
    std::function<void()> act;
};

/// Something for the banner.
struct Notice {
    Tone tone = Tone::Plain;
    QString message;
    QString excerpt; ///< A line of the user's text, with `excerptColumn` pointed at.
    int excerptColumn = 0;
    QStringList details;
    std::vector<NoticeAction> actions;
    bool passing = false; ///< It is about the puzzle as it is now, and goes when that changes.
};

class Session : public QObject {
    Q_OBJECT

public:
    Session();

    // The runner comes first so that it goes last, after everything that holds a job has cancelled it.
    JobRunner runner;
    Preferences preferences;
    Document document;
    Findings findings{document, runner};
    Desk desk{document, findings, runner};
    Player player{runner};
    Playback playback;

    /// Null for an empty document.
    const GameUi* game() const;
    /// What is on the board just now.
    const Scene& scene() const { return scene_; }
    void setPlaying(bool playing);
    /// After the current puzzle.
    void addPuzzles(std::vector<Puzzle> puzzles, const QString& undoText);

signals:
    /// The scene has changed in more than its position.
    void sceneChanged();
    void sceneMoved();
    void timelineChanged();
    void said(const QString& message);
    void noticed(const pw::ui::Notice& notice);

private:
    void followPuzzle();
    void loadTimeline(int fromStep);
    void rebuildScene();
    void moveScene();

    Scene scene_;
    Guide guide_;
};

} // namespace pw::ui
