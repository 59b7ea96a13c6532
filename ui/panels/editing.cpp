#include "ui/panels/editing.h"

#include "ui/game/controls.h"

#include <QFormLayout>

namespace pw::ui {

Editing::Editing(Services& services, Session& session, CurrentPuzzle& current, QWidget& toolsHome,
                 QWidget& settingsHome)
    : services_(services), session_(session), current_(current), toolsHome_(toolsHome), settingsHome_(settingsHome) {
    connect(&session, &Session::sceneChanged, this, &Editing::followScene);
}

void Editing::followScene() {
    if (scene().puzzle.position != slowlyEdited_) {
        slowJob_ = {};
    }
    if (const GameUi* game = current_.game(); game != game_) {
        game_ = game;
        // The editor goes before its controls, which may signal as they lose the focus.
        editor_.reset();
        showConcern({});
        delete tools_;
        delete settings_;
        if (game != nullptr) {
            auto* tools = new ToolPalette;
            tools_ = tools;
            settings_ = new QWidget;
            toolsHome_.layout()->addWidget(tools_);
            settingsHome_.layout()->addWidget(settings_);
            auto* form = new QFormLayout(settings_);
            form->setContentsMargins({});
            editor_ = game->createEditor(*this);
            editor_->createControls(*tools, *form);
        }
    }
    if (editor_) {
        editor_->refresh();
    }
}

void Editing::edit(Opaque position, const QString& undoText, Stroke stroke) {
    if (session_.mode() == Mode::Play) {
        return; // Playing never alters the puzzle.
    }
    Puzzle edited = *current_.puzzle();
    edited.position = std::move(position);
    current_.change(std::move(edited), undoText, stroke == Stroke::Continue);
}

void Editing::editSlowly(const QString& title, std::function<SlowEdit(const Control&)> work) {
    slowlyEdited_ = scene().puzzle.position;
    slowJob_ = services_.runner.start(Lane::Asked, title, std::move(work), [this, title](const SlowEdit& result) {
        edit(result.position, title, Stroke::Begin);
        services_.messenger.showNotice({.tone = Tone::Caution, .message = result.remark, .passing = true});
        if (session_.mode() != Mode::Play) {
            session_.solve();
        }
    });
}

} // namespace pw::ui
