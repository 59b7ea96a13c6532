#include "ui/panels/puzzle_list.h"

#include "core/collection/jobs.h"
#include "ui/game/game_ui.h"
#include "ui/game/words.h"
#include "ui/session/current_puzzle.h"
#include "ui/session/shown_answer.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/style.h"

#include <QCache>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QVBoxLayout>

namespace pw::ui {
namespace {

constexpr int kThumbnail = 54;
constexpr int kPadding = 8;

class PuzzleDelegate final : public QStyledItemDelegate {
public:
    PuzzleDelegate(const Document& document, const ResultCache& results, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), results_(results) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {kThumbnail, std::max(kThumbnail, 3 * option.fontMetrics.height()) + 2 * kPadding - 2};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(lineRect(option, 0).adjusted(-3, -3, 0, 3));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = themeOf(option.palette);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : Qt::NoPen);
            painter->setBrush(blend(theme.surface, theme.accent, 0.17));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 1.5, -4.5, -1.5), 7, 7);
        }
        painter->drawPixmap(option.rect.left() + kPadding + 2, option.rect.center().y() - kThumbnail / 2 + 1,
                            thumbnail(index.row(), theme, painter->device()->devicePixelRatioF()));
        const auto [verdict, tone] = verdictOf(index.row());
        const QStringList lines = QStringList{index.data().toString()} + verdict.split('\n');
        for (int line = 0; line < lines.size(); ++line) {
            QFont font = option.font;
            font.setBold(line == 0);
            const QRect box = lineRect(option, line);
            painter->setFont(font);
            painter->setPen(line == 0 ? theme.ink : colourOf(tone, theme));
            painter->drawText(box, Qt::AlignVCenter,
                              QFontMetrics(font).elidedText(lines[line], Qt::ElideRight, box.width()));
        }
        painter->restore();
    }

private:
    struct Thumbnail {
        Opaque position;
        bool dark = false;
        QPixmap picture;
    };

    static QRect lineRect(const QStyleOptionViewItem& option, int line) {
        const int height = option.fontMetrics.height() + 1;
        const int left = option.rect.left() + kThumbnail + 2 * kPadding + 2;
        return {left, option.rect.center().y() - 3 * height / 2 + line * height, option.rect.right() - kPadding - left,
                height};
    }

    std::pair<QString, Tone> verdictOf(int row) const {
        const Puzzle& puzzle = document_.at(row);
        if (const Verdict* verdict = results_.verdict(row)) {
            return {PuzzleList::tr("Checked answer:") + '\n' + gradeName(verdict->grade), toneOf(verdict->grade)};
        }
        if (missing(puzzle)) {
            return {PuzzleList::tr("Draft"), Tone::Plain};
        }
        if (const Summary* summary = results_.summary(row)) {
            return {summary->brief.empty() ? PuzzleList::tr("Undecided") : toQString(summary->brief),
                    summary->status == Status::Unsolvable ? Tone::Bad : Tone::Plain};
        }
        return {"…", Tone::Plain};
    }

    QPixmap thumbnail(int row, const Theme& theme, double ratio) const {
        const Puzzle& puzzle = document_.at(row);
        const auto key = static_cast<quint64>(document_.idAt(row));
        if (const Thumbnail* kept = thumbnails_.object(key); kept != nullptr && kept->position == puzzle.position &&
                                                             kept->dark == theme.dark &&
                                                             kept->picture.devicePixelRatio() == ratio) {
            return kept->picture;
        }
        QPixmap picture(QSize(kThumbnail, kThumbnail) * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        uiOf(puzzle.kind).paintInto(painter, {0, 0, kThumbnail, kThumbnail}, {puzzle}, theme, Purpose::Thumbnail);
        painter.end();
        thumbnails_.insert(key, new Thumbnail{puzzle.position, theme.dark, picture});
        return picture;
    }

    const Document& document_;
    const ResultCache& results_;
    mutable QCache<quint64, Thumbnail> thumbnails_{300};
};

} // namespace

PuzzleList::PuzzleList(Document& document, CurrentPuzzle& current, ResultCache& results, const Commands& commands)
    : current_(current), results_(results), view_(new QListView) {
    view_->setObjectName("puzzles");
    view_->setAccessibleName(tr("Puzzles"));
    view_->setUniformItemSizes(true);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked);
    view_->setItemDelegate(new PuzzleDelegate(document, results, view_));
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    const QList<QAction*> onRow{commands["rename"], commands["duplicate"], commands["move-up"], commands["move-down"],
                                commands["remove"]};
    view_->addActions(onRow);
    // Not QKeySequence::Delete, which on X11 takes in Duplicate's Ctrl+D.
    new QShortcut(Qt::Key_Delete, view_, commands["remove"], &QAction::trigger, Qt::WidgetShortcut);

    // While rows come and go the view moves its own selection, which is not the user choosing a puzzle.
    connect(&document, &Document::rowsAboutToBeRemoved, this, [this] { documentIsChanging_ = true; });
    connect(&document, &Document::modelAboutToBeReset, this, [this] { documentIsChanging_ = true; });
    view_->setModel(&document);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!documentIsChanging_ && index.isValid() && index.row() != current_.row()) {
            current_.select(index.row());
        }
    });
    QLabel* heading = createLabel(TextStyle::Strong, {}, false);
    connect(&current, &CurrentPuzzle::changed, this, [this, heading] {
        documentIsChanging_ = false;
        const QModelIndex index = current_.document().index(current_.row());
        view_->setCurrentIndex(index);
        view_->scrollTo(index);
        heading->setText(tr("%n puzzle(s)", nullptr, current_.document().rowCount()));
        requestVerdictsInView();
    });
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PuzzleList::requestVerdictsInView);
    connect(&results, &ResultCache::changed, view_->viewport(), qOverload<>(&QWidget::update));
    connect(commands["rename"], &QAction::triggered, this, [this] { view_->edit(view_->currentIndex()); });

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 4, 8, 6);
    for (QAction* action : QList{commands["add"]} + onRow) {
        buttons->addWidget(createIconButton(action));
    }
    heading->setContentsMargins(12, 11, 8, 8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(view_);
    column->addLayout(buttons);
}

void PuzzleList::resizeEvent(QResizeEvent* event) {
    if (event->size().height() < event->oldSize().height()) { // As when the banner opens.
        view_->scrollTo(view_->currentIndex());
    }
    requestVerdictsInView();
}

void PuzzleList::requestVerdictsInView() {
    const int first = std::max(0, view_->indexAt({kPadding, 0}).row());
    const int end = std::min(current_.document().rowCount(), first + height() / kThumbnail + 2);
    std::deque<int> rows;
    for (int row = first; row < end; ++row) {
        if (row != current_.row()) { // That one has its live analysis.
            rows.push_back(row);
        }
    }
    results_.request(std::move(rows));
}

} // namespace pw::ui
