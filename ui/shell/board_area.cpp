#include "ui/shell/board_area.h"

#include "ui/canvas/canvas.h"
#include "ui/game/words.h"
#include "ui/playback/transport.h"
#include "ui/shell/commands.h"
#include "ui/shell/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace pw::ui {
namespace {

QWidget* createPane(const QList<QWidget*>& widgets, QBoxLayout::Direction direction = QBoxLayout::TopToBottom) {
    auto* pane = new QWidget;
    auto* layout = new QBoxLayout(direction, pane);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return pane;
}

QLabel* createCaption(const QString& text) {
    QLabel* caption = createLabel(TextStyle::Strong, text, false);
    caption->setAlignment(Qt::AlignCenter);
    return caption;
}

} // namespace

BoardArea::BoardArea(Session& session, const Commands& commands, QWidget& settingsHome)
    : session_(session),
      tools_(createPane({})),
      editing_(session, *tools_, settingsHome),
      title_(new ElidedLabel),
      overlays_(createPane({}, QBoxLayout::LeftToRight)),
      canvas_(new Canvas),
      rivalCanvas_(new Canvas),
      caption_(createCaption(tr("The checked answer"))),
      rivalPane_(createPane({createCaption(tr("Ours")), rivalCanvas_})),
      help_(createLabel(TextStyle::Muted)),
      transport_(new Transport(session.playback)) {
    setObjectName("backdrop");
    setAttribute(Qt::WA_StyledBackground);

    canvas_->setObjectName("board");
    rivalCanvas_->setObjectName("rivalBoard");
    rivalCanvas_->setAccessibleName(tr("Board with our answer"));
    help_->setAlignment(Qt::AlignCenter);
    help_->setMargin(8);

    // Help and playback share one place of one height, so the board does not jump between them.
    QWidget* footer = createPane({help_, transport_});
    footer->setMinimumHeight(transport_->sizeHint().height() + 6);
    auto* middle = new QHBoxLayout;
    middle->addWidget(tools_);
    middle->addWidget(createPane({caption_, canvas_}), 1);
    middle->addWidget(rivalPane_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(createHeader(commands));
    column->addLayout(middle, 1);
    column->addWidget(footer);

    for (Canvas* canvas : {canvas_, rivalCanvas_}) {
        canvas->setCellDescriber(
            [](const Scene& scene, Cell cell) { return uiOf(scene.puzzle.kind).cellText(scene, cell); });
        connect(canvas, &Canvas::cellPointedAt, this, &BoardArea::cellPointedAt);
        connect(&session.playback, &Playback::steered, canvas, &Canvas::resumeFollowing);
        connect(&session.desk, &Desk::puzzleChanged, canvas, [this, canvas](bool another) {
            if (another && editing_.editor() != nullptr) {
                canvas->resetView(editing_.editor()->takeUpPuzzle());
            }
        });
    }
    connect(canvas_, &Canvas::tooSmallToAim, this,
            [this] { emit session_.said(tr("Zoom in to work on a board this large.")); });
    connect(canvas_, &Canvas::clickedWithoutInput, this, [this] {
        if (session_.desk.showing() != nullptr) {
            session_.desk.dismiss();
            emit session_.said(tr("Back at the starting position, ready to edit."));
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

    auto* header = new QHBoxLayout;
    header->setContentsMargins(14, 7, 8, 3);
    header->setSpacing(2);
    header->addWidget(title_, 1);
    header->addSpacing(8);
    header->addWidget(overlays_);
    header->addSpacing(8);
    for (QAction* action : {commands.view.zoomOut, commands.view.zoomToFit, commands.view.zoomIn}) {
        header->addWidget(createIconButton(action));
    }
    return header;
}

void BoardArea::connectCommands(const Commands& commands) {
    constexpr double kZoomStep = 1.5;
    for (Canvas* canvas : {canvas_, rivalCanvas_}) {
        connect(commands.view.zoomIn, &QAction::triggered, canvas, [canvas] { canvas->zoom(kZoomStep); });
        connect(commands.view.zoomOut, &QAction::triggered, canvas, [canvas] { canvas->zoom(1 / kZoomStep); });
        connect(commands.view.zoomToFit, &QAction::triggered, canvas, &Canvas::fit);
    }
    connect(commands.view.focusBoard, &QAction::triggered, this, [this] { canvas_->setFocus(Qt::OtherFocusReason); });
    connect(commands.view.clear, &QAction::triggered, this, [this] { editing_.editor()->clear(); });
}

void BoardArea::showScene() {
    const GameUi* game = session_.game();
    const bool playing = session_.player.wanted();
    const Showing* showing = playing ? nullptr : session_.desk.showing();
    const bool comparing = showing != nullptr && showing->rival;
    const bool hasSteps = session_.scene().timeline.steps > 0 || comparing;
    tools_->setVisible(!playing && !comparing);
    overlays_->setVisible(!playing && !comparing);
    caption_->setVisible(comparing);
    rivalPane_->setVisible(comparing);
    help_->setVisible(!hasSteps);
    transport_->setVisible(hasSteps);
    canvas_->setLeavesPlaybackKeys(hasSteps && !playing);
    if (game != nullptr) {
        title_->setText(titleOf(session_.scene().puzzle, session_.desk.row()));
        help_->setText(playing ? game->guide().playingHelp : game->guide().editingHelp);
        showOverlayChoices();
    }
    showMoment();
}

void BoardArea::showMoment() {
    const GameUi* game = session_.game();
    const Scene& scene = session_.scene();
    const Showing* showing = session_.player.wanted() ? nullptr : session_.desk.showing();
    const auto present = [&](Canvas& canvas, const Scene& shown) {
        const Painter& painter = game->painter();
        canvas.setScene(&painter, shown);
        const auto step = shown.moment().begun();
        if (const auto place = painter.placeOfStep(shown, step); place && session_.playback.moving()) {
            canvas.follow(*place);
        }
        canvas.setMarker(showing != nullptr && showing->parting ? painter.placeOfStep(shown, *showing->parting)
                                                                : std::nullopt,
                         tr("they part here"));
    };
    if (game == nullptr) {
        canvas_->setInput(nullptr);
        canvas_->setScene(nullptr, {});
        return;
    }
    present(*canvas_, scene);
    if (showing != nullptr && showing->rival) {
        Scene ours = scene;
        ours.timeline = *showing->rival;
        present(*rivalCanvas_, ours);
    }
    // Edits are to the starting position, so they wait until that is what the board shows.
    const bool editable = !session_.player.wanted() && scene.position == 0 && !session_.playback.playing();
    canvas_->setInput(session_.player.active() ? static_cast<CanvasInput*>(&session_.player)
                      : editable               ? editing_.editor()
                                               : nullptr);
    transport_->setProgressText(scene.timeline.moves ? game->progressText(scene) : QString());
}

void BoardArea::showOverlayChoices() {
    const GameUi* game = session_.game();
    if (game == std::exchange(overlaysOf_, game)) {
        return;
    }
    qDeleteAll(overlays_->findChildren<QToolButton*>());
    for (const Overlay& overlay : game->guide().overlays) {
        auto* chip = new QToolButton;
        chip->setProperty("chip", true);
        chip->setText(overlay.label);
        chip->setAccessibleName(overlay.label);
        chip->setToolTip(overlay.explanation);
        chip->setFocusPolicy(Qt::TabFocus);
        chip->setCheckable(true);
        chip->setChecked((session_.preferences.overlays(*game) & overlay.bit) != 0);
        connect(chip, &QToolButton::toggled, this, [this, game, overlay](bool shown) {
            const unsigned others = session_.preferences.overlays(*game) & ~overlay.bit;
            session_.preferences.setOverlays(*game, others | (shown ? overlay.bit : 0));
            emit session_.said(shown ? overlay.explanation + '.' : QString());
        });
        overlays_->layout()->addWidget(chip);
    }
}

} // namespace pw::ui
