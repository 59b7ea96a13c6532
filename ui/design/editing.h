// Hosts the current game's editor: gives it the scene, and turns its edits into undo steps.
#pragma once

#include "ui/board/game/editor.h"
#include "ui/session/session.h"

#include <QPointer>

namespace pw::ui {

/// An editor's settings go into the layouts of these widgets.
struct SettingsContainers {
    QWidget& common;
    QWidget& rare;
};

class Editing : public QObject, public EditorHost {
    Q_OBJECT

public:
    Editing(Services& services, Session& session, CurrentPuzzle& current, QWidget& toolsContainer,
            SettingsContainers containers);

    /// Null while there is no puzzle.
    Editor* editor() const { return editor_.get(); }

    const Scene& scene() const override { return session_.scene(); }
    void edit(AnyValue position, const QString& undoText, Stroke stroke) override;
    void editSlowly(const QString& title, std::function<AnyValue(const Control&)> work) override;
    void watch(const Timeline& timeline, const QString& title) override { session_.check({timeline, title}); }
    void showStatus(const QString& message) override { services_.messenger.showStatus(message); }
    void showWarning(const QString& warning) override { emit services_.messenger.warningPosted(warning); }
    void keepAnswer(AnyValue answer) override { session_.keepAnswer(std::move(answer)); }
    void repaint() override { session_.showChange({}); }

private:
    void followScene();

    Services& services_;
    Session& session_;
    CurrentPuzzle& current_;
    QWidget& toolsContainer_;
    SettingsContainers containers_;
    const GameUi* game_ = nullptr;
    std::unique_ptr<Editor> editor_;
    QPointer<QWidget> tools_;
    QPointer<QWidget> settings_;
    QPointer<QWidget> rareSettings_;
    Job slowJob_;
};

} // namespace pw::ui
