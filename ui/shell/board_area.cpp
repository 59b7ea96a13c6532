#include "ui/shell/board_area.h"

#include "ui/board/canvas/canvas.h"
#include "ui/board/game/narration.h"
#include "ui/board/playback/playback_bar.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace pw::ui {
namespace {

QWidget* createPane(std::initializer_list<BoxItem> items) {
    auto* pane = new QWidget;
    createBox<QVBoxLayout>(pane, items, kNoMargins, 4);
    return pane;
}

QLabel* createCaption(const QString& text) {
    QLabel* caption = createLabel(TextStyle::Strong, text, false);
    caption->setAlignment(Qt::AlignCenter);
    return caption;
}

} // namespace

BoardArea::BoardArea(Services& services, Session& session, CurrentPuzzle& current, Playback& playback,
                     const Player& player, const Commands& commands, SettingsContainers containers)
    : services_(services),
      session_(session),
      playback_(playback),
      player_(player),
      tools_(createPane({})),
      toolsArea_(createScrollArea(tools_)),
      editing_(services, session, current, *tools_, containers),
      title_(new ElidedLabel),
      overlays_(new QToolButton),
      canvas_(new Canvas),
      referenceCanvas_(new Canvas),
      caption_(createCaption(tr("The checked answer"))),
      referencePane_(createPane({createCaption(tr("Ours")), referenceCanvas_})),
      help_(createLabel(TextStyle::Muted)),
      narration_(createLabel(TextStyle::Body)),
      narrationArea_(createScrollArea(narration_)),
      playbackBar_(new PlaybackBar(playback)) {
    setObjectName("backdrop");
    setAttribute(Qt::WA_StyledBackground);

    canvas_->setObjectName("board");
    referenceCanvas_->setObjectName("rivalBoard");
    referenceCanvas_->setAccessibleName(tr("Board with our answer"));
    overlays_->setProperty("chip", true);
    overlays_->setText(tr("Show ▾"));
    overlays_->setAccessibleName(tr("Show on the board"));
    overlays_->setToolTip(tr("Marks for a designer, some of which give the answer away"));
    overlays_->setFocusPolicy(Qt::TabFocus);
    overlays_->setPopupMode(QToolButton::InstantPopup);
    overlays_->setMenu(new QMenu(overlays_));
    overlays_->menu()->setToolTipsVisible(true);
    help_->setAlignment(Qt::AlignCenter);
    help_->setMargin(8);
    narration_->setObjectName("narration");
    narration_->setAlignment(Qt::AlignCenter);
    narration_->setContentsMargins(14, 0, 14, 0);
    // Of one height, so that neither the board nor the controls move from one sentence to the next.
    narrationArea_->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);

    // Help and playback share one place of one height, so the board does not jump between them.
    QWidget* footer = createPane({help_, playbackBar_});
    footer->setMinimumHeight(playbackBar_->sizeHint().height() + 6);
    toolsArea_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    auto* middle =
        createBox<QHBoxLayout>(nullptr, {toolsArea_, {createPane({caption_, canvas_}), 1}, {referencePane_, 1}});
    createBox<QVBoxLayout>(this, {createHeader(commands), {middle, 1}, narrationArea_, footer}, kNoMargins, 0);

    for (Canvas* canvas : {canvas_, referenceCanvas_}) {
        canvas->setCellDescriber(
            [](const Scene& scene, Cell cell) { return uiOf(scene.puzzle.kind).cellText(scene, cell); });
        connect(canvas, &Canvas::cellPointedAt, this, &BoardArea::cellPointedAt);
        connect(&playback, &Playback::stateChanged, canvas, &Canvas::resumeFollowing);
        connect(&current, &CurrentPuzzle::changed, canvas, [this, canvas](PuzzleChange how) {
            if (how == PuzzleChange::Another && editing_.editor() != nullptr) {
                canvas->resetView(editing_.editor()->resetForNewPuzzle());
            }
        });
    }
    connect(canvas_, &Canvas::tooSmallToClick, this,
            [this] { services_.messenger.showStatus(tr("Zoom in to work on a board this large.")); });
    connect(canvas_, &Canvas::clickedWithoutInput, this, [this] {
        if (session_.answer() != nullptr) {
            session_.edit();
            services_.messenger.showStatus(tr("Back at the starting position, ready to edit."));
        }
    });
    connect(&session, &Session::sceneChanged, this, &BoardArea::showScene);
    connect(&session, &Session::sceneMoved, this, &BoardArea::showMoment);
    connectCommands(commands);
}

BoardArea::~BoardArea() {
    canvas_->setInput(nullptr);
}

QLayout* BoardArea::createHeader(const Commands& commands) {
    auto* header =
        createBox<QHBoxLayout>(nullptr, {{title_, 1}, Spacing{8}, overlays_, Spacing{8}}, QMargins(14, 7, 8, 3), 2);
    for (QAction* action : {commands["zoom-out"], commands["zoom-fit"], commands["zoom-in"]}) {
        header->addWidget(createIconButton(action));
    }
    return header;
}

void BoardArea::connectCommands(const Commands& commands) {
    constexpr double kZoomStep = 1.5;
    for (Canvas* canvas : {canvas_, referenceCanvas_}) {
        connect(commands["zoom-in"], &QAction::triggered, canvas, [canvas] { canvas->zoom(kZoomStep); });
        connect(commands["zoom-out"], &QAction::triggered, canvas, [canvas] { canvas->zoom(1 / kZoomStep); });
        connect(commands["zoom-fit"], &QAction::triggered, canvas, &Canvas::fit);
    }
    connect(commands["focus-board"], &QAction::triggered, this, [this] { canvas_->setFocus(Qt::OtherFocusReason); });
    connect(commands["clear"], &QAction::triggered, this, [this] { editing_.editor()->clear(); });
}

void BoardArea::showScene() {
    const GameUi* game = session_.current().game();
    const bool playing = session_.mode() == Mode::Play;
    const bool comparing = session_.comparing();
    const bool hasSteps = session_.scene().timeline.steps > 0 || comparing;
    const bool narrating = explanationIn(session_.scene().timeline) != nullptr;
    const bool designing = !playing && !comparing && !narrating;
    narrationArea_->setVisible(narrating);
    toolsArea_->setVisible(designing);
    overlays_->setVisible(designing && game != nullptr && !game->guide().overlays.empty());
    caption_->setVisible(comparing);
    referencePane_->setVisible(comparing);
    help_->setVisible(!hasSteps);
    playbackBar_->setVisible(hasSteps);
    canvas_->setIgnoresPlaybackKeys(hasSteps && !playing);
    if (game != nullptr) {
        title_->setText(titleOf(session_.scene().puzzle, session_.current().row()));
        help_->setText(playing ? game->guide().playingHelp : game->guide().editingHelp);
        showOverlayChoices();
    }
    showMoment();
}

void BoardArea::showMoment() {
    const GameUi* game = session_.current().game();
    const Scene scene = session_.sceneWithPreview();
    const ShownAnswer* answer = session_.answer();
    const auto present = [&](Canvas& canvas, const Scene& shown) {
        canvas.setScene(game, shown);
        const auto step = shown.moment().begun();
        if (const auto place = game->placeOfStep(shown, step); place && playback_.moving()) {
            canvas.follow(*place);
        }
        canvas.setMarker(answer != nullptr && answer->firstDifference
                             ? game->placeOfStep(shown, *answer->firstDifference)
                             : std::nullopt,
                         tr("they part here"));
    };
    if (game == nullptr) {
        canvas_->setInput(nullptr);
        canvas_->setScene(nullptr, {});
        return;
    }
    present(*canvas_, scene);
    if (scene.change && scene.change->cells.size() == 1) {
        canvas_->resumeFollowing();
        canvas_->follow(scene.change->cells.front());
    }
    if (session_.comparing()) {
        Scene ours = scene;
        ours.timeline = *answer->reference;
        present(*referenceCanvas_, ours);
    }
    const bool narrating = explanationIn(scene.timeline) != nullptr;
    narration_->setText(narrating && scene.playhead > 0 ? toQString(reasonAt(scene).text) : QString());
    // Edits are to the starting position, so they wait until that is what the board shows.
    const bool editable = session_.mode() != Mode::Play && scene.playhead == 0 && !playback_.playing() && !narrating &&
                          scene.puzzle.position == session_.scene().puzzle.position;
    canvas_->setInput(editable ? static_cast<CanvasInput*>(editing_.editor()) : player_.input());
    playbackBar_->setProgressText(scene.timeline.moves ? game->progressText(scene) : QString());
}

void BoardArea::showOverlayChoices() {
    const GameUi* game = session_.current().game();
    if (game == std::exchange(overlaysOf_, game)) {
        return;
    }
    overlays_->menu()->clear();
    for (const Overlay& overlay : game->guide().overlays) {
        QAction* choice = overlays_->menu()->addAction(overlay.label);
        choice->setToolTip(overlay.explanation);
        choice->setCheckable(true);
        choice->setChecked((session_.overlays() & overlay.bit) != 0);
        connect(choice, &QAction::toggled, this, [this, game, overlay](bool shown) {
            const unsigned others = session_.overlays() & ~overlay.bit;
            services_.preferences.setOverlays(game->kind(), others | (shown ? overlay.bit : 0));
            services_.messenger.showStatus(shown ? withFullStop(overlay.explanation) : QString());
        });
    }
}

} // namespace pw::ui
