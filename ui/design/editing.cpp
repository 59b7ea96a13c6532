#include "ui/design/editing.h"

#include "ui/board/game/controls.h"

#include <QFormLayout>

namespace pw::ui {

Editing::Editing(Services& services, Session& session, CurrentPuzzle& current, QWidget& toolsContainer,
                 SettingsContainers containers)
    : services_(services),
      session_(session),
      current_(current),
      toolsContainer_(toolsContainer),
      containers_(containers) {
    connect(&current, &CurrentPuzzle::changed, this, [this](PuzzleChange how) {
        if (how >= PuzzleChange::Position) {
            slowJob_ = {};
        }
    });
    connect(&session, &Session::sceneChanged, this, &Editing::followScene);
}

void Editing::followScene() {
    if (const GameUi* game = current_.game(); game != game_) {
        game_ = game;
        // The editor goes before its controls, which may signal as they lose the focus.
        editor_.reset();
        showWarning({});
        delete tools_;
        delete settings_;
        delete rareSettings_;
        if (game != nullptr) {
            auto* tools = new ToolPalette;
            tools_ = tools;
            toolsContainer_.layout()->addWidget(tools_);
            const auto createForm = [](QPointer<QWidget>& holder, const QWidget& container) {
                holder = new QWidget;
                container.layout()->addWidget(holder);
                auto* form = new QFormLayout(holder);
                form->setContentsMargins({});
                return form;
            };
            editor_ = game->createEditor(*this);
            editor_->createControls(*tools, *createForm(settings_, containers_.common));
            editor_->createRareControls(*createForm(rareSettings_, containers_.rare));
        }
    }
    if (editor_) {
        editor_->refresh();
    }
}

void Editing::edit(AnyValue position, const QString& undoText, Stroke stroke) {
    if (session_.mode() == Mode::Play) {
        return; // Playing never alters the puzzle.
    }
    Puzzle edited = *current_.puzzle();
    edited.position = std::move(position);
    current_.change(std::move(edited), undoText, stroke == Stroke::Continue);
}

void Editing::editSlowly(const QString& title, std::function<AnyValue(const Control&)> work) {
    slowJob_ =
        services_.runner.start(Lane::Foreground, title, std::move(work), [this, title](const AnyValue& position) {
            edit(position, title, Stroke::Begin);
            if (session_.mode() != Mode::Play) {
                session_.solve();
            }
        });
}

} // namespace pw::ui
