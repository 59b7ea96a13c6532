#include "ui/scan/reading_view.h"

#include "core/vision/puzzles.h"
#include "ui/board/canvas/drawing.h"
#include "ui/board/game/game_ui.h"

#include <QKeyEvent>
#include <QMenu>

namespace pw::ui {
namespace {

QIcon iconOfCell(const GameUi& game, const Scene& scene, Cell cell, const Theme& theme) {
    constexpr int kSide = 64;
    QPixmap pixmap(kSide, kSide);
    pixmap.fill(theme.backdrop);
    QPainter painter(&pixmap);
    const QRectF box = game.shapeOf(scene).rectOf(cell);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kSide, kSide);
    painter.translate(-box.topLeft());
    game.paint(painter, scene, {box, kSide, theme, Purpose::Thumbnail});
    painter.end();
    return pixmap;
}

} // namespace

ReadingView::ReadingView() {
    setAccessibleName(tr("What was read"));
    setInput(this);
    setCellDescriber([](const Scene& scene, Cell cell) { return uiOf(scene.puzzle.kind).cellText(scene, cell); });
}

void ReadingView::showScan(const vision::Scan& scan, const ReadOptions& options) {
    const Puzzle puzzle = vision::puzzleOf(scan, options);
    scan_ = scan;
    options_ = options;
    setScene(&uiOf(puzzle.kind), {puzzle});
    fit();
}

void ReadingView::clear() {
    scan_ = {};
    setScene(nullptr, {});
}

Cell ReadingView::cellOf(int index) const {
    return vision::cellOf(scan_, *options_.kind, index);
}

std::optional<int> ReadingView::indexOf(Cell cell) const {
    for (int index = 0; index < std::ssize(scan_.cells) && vision::isReadable(*options_.kind); ++index) {
        if (cellOf(index) == cell) {
            return index;
        }
    }
    return std::nullopt;
}

void ReadingView::offerContents(int index, QPoint globalPosition) {
    if (index >= std::ssize(scan_.cells) || !vision::isReadable(*options_.kind)) {
        return;
    }
    const GameUi& game = uiOf(*options_.kind);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QStringList offered;
    // The reading comes first, so that Enter confirms it.
    for (const char content : scan_.cells[index].content + vision::contentsFor(options_)) {
        vision::Scan changed = scan_;
        changed.cells[index].content = content;
        try {
            const Scene scene{vision::puzzleOf(changed, options_)};
            if (const QString text = game.cellText(scene, cellOf(index)); !offered.contains(text)) {
                offered << text;
                menu->addAction(iconOfCell(game, scene, cellOf(index), themeOf(palette())), text, this,
                                [this, index, content] { emit corrected(index, content); });
            }
        } catch (const Error&) { // The board has all the pieces that it may have.
            continue;
        }
    }
    menu->insertSeparator(menu->actions().value(1));
    menu->popup(globalPosition);
    menu->setActiveAction(menu->actions().front());
}

void ReadingView::release(const Pointer& pointer) {
    if (const std::optional<int> index = pointer.cell ? indexOf(*pointer.cell) : std::nullopt) {
        offerContents(*index, mapToGlobal(pixelOf(board().rectOf(*pointer.cell).topRight())));
    }
}

bool ReadingView::key(const QKeyEvent& event, Cell cursor) {
    const std::optional<int> index = indexOf(cursor);
    if (!index || !isActionKey(event.key())) {
        return false;
    }
    offerContents(*index, mapToGlobal(pixelOf(board().rectOf(cursor).topRight())));
    return true;
}

QString ReadingView::accessibleText() const {
    const std::optional<int> index = indexOf(cursorCell());
    return index && scan_.cells[*index].doubtful ? tr("%1, doubtful").arg(describe(cursorCell())) : QString();
}

void ReadingView::paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& /*hover*/,
                            std::optional<Cell> /*cursor*/) const {
    for (int index = 0; index < std::ssize(scan_.cells); ++index) {
        if (scan_.cells[index].doubtful) {
            const QRectF box = board().rectOf(cellOf(index));
            drawRoundedBox(painter, box, 0.05, QPen(darkTheme().caution, 3 / view.scale), Qt::NoBrush);
            drawBadge(painter, box.topLeft() + QPointF(0.16, 0.16), std::max(0.18, 7 / view.scale), "?",
                      lightTheme().caution);
        }
    }
}

} // namespace pw::ui
