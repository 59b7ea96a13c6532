#include "ui/play/pack_list.h"

#include "ui/board/canvas/drawing.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/words.h"
#include "ui/play/marks.h"
#include "ui/play/pack.h"
#include "ui/play/pack_filter.h"
#include "ui/play/words.h"

#include <QCache>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace pw::ui {
namespace {

constexpr int kPicture = 54;
constexpr int kMargin = 9;
/// A pack with more puzzles than this can be filtered.
constexpr int kSmallPack = 20;

int documentRowOf(const QModelIndex& index) {
    return index.isValid() ? static_cast<const PackFilter*>(index.model())->mapToSource(index).row() : -1;
}

} // namespace

/// A puzzle as play begins, which in some games differs from the stored position.
struct InitialScene {
    PuzzleId id{};
    Scene scene;
    bool playable = true;
    QPixmap picture;
    bool dark = false;
};

namespace {

InitialScene initialSceneOf(PuzzleId id, const Puzzle& puzzle, const Control& control) {
    try {
        return {id, {puzzle, PlayState::begin(puzzle, control).status().timeline}};
    } catch (const Error&) {
        return {id, {puzzle}, false};
    }
}

} // namespace

class PackDelegate final : public QStyledItemDelegate {
public:
    PackDelegate(const Document& document, const ResultCache& results, const Pack& pack, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), results_(results), pack_(pack) {}

    InitialScene* initialSceneAt(int row) const {
        InitialScene* kept = initialScenes_.object(static_cast<quint64>(document_.idAt(row)));
        return kept != nullptr && kept->scene.puzzle.position == document_.at(row).position ? kept : nullptr;
    }

    void keep(const InitialScene& initial) {
        initialScenes_.insert(static_cast<quint64>(initial.id), new InitialScene(initial));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {kPicture, std::max(kPicture, 3 * option.fontMetrics.height()) + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = themeOf(option.palette);
        const int row = documentRowOf(index);
        const PlayRecord* record = pack_.recordAt(row);
        const bool solved = record != nullptr && record->best;
        const QRect picture(option.rect.left() + kMargin + 1, option.rect.center().y() - kPicture / 2 + 1, kPicture,
                            kPicture);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawRoundedBox(*painter, QRectF(option.rect).adjusted(4.5, 1.5, -4.5, -1.5), 7,
                           QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1),
                           blend(theme.surface, theme.accent, 0.14));
        }
        if (InitialScene* initial = initialSceneAt(row)) {
            painter->drawPixmap(picture.topLeft(), pictureOf(*initial, theme, painter->device()->devicePixelRatioF()));
        }
        if (solved) {
            drawSolvedMark(*painter, QRectF(picture.right() - 15, picture.bottom() - 16, 20, 20), theme);
        }
        QStringList lines{titleOf(document_.at(row), row), levelText(row), stateText(row)};
        lines.removeAll(QString());
        const int pitch = option.fontMetrics.height() + 1;
        QRect box(picture.right() + kMargin + 2, picture.center().y() - static_cast<int>(lines.size()) * pitch / 2, 0,
                  pitch);
        box.setRight(option.rect.right() - kMargin);
        for (int line = 0; line < lines.size(); ++line, box.translate(0, pitch)) {
            const QColor detail = solved && line + 1 == lines.size() ? theme.good : theme.mutedInk;
            drawElidedText(*painter, box, lines[line], option.font, line == 0, line == 0 ? theme.ink : detail);
        }
        painter->restore();
    }

private:
    QString levelText(int row) const {
        const Puzzle& puzzle = document_.at(row);
        const Summary* summary = results_.summary(row);
        QStringList parts{!notesOf(puzzle).lesson.isEmpty() ? PackList::tr("Lesson")
                          : summary != nullptr              ? toQString(summary->levelText)
                                                            : QString(),
                          toQString(puzzle.chapter).simplified()};
        parts.removeAll(QString());
        if (parts.size() > 1 && parts.front().startsWith(parts.back() + ' ')) { // A chapter named after the level.
            parts.removeLast();
        }
        return parts.join(" · ");
    }

    QString stateText(int row) const {
        if (const InitialScene* initial = initialSceneAt(row); initial != nullptr && !initial->playable) {
            return PackList::tr("Cannot be played");
        }
        const PlayRecord* record = pack_.recordAt(row);
        if (record != nullptr && record->best) {
            return effortText(*record->best);
        }
        return record != nullptr && record->hasMoves() ? PackList::tr("Started") : QString();
    }

    static const QPixmap& pictureOf(InitialScene& initial, const Theme& theme, double ratio) {
        if (initial.picture.isNull() || initial.dark != theme.dark || initial.picture.devicePixelRatio() != ratio) {
            initial.dark = theme.dark;
            initial.picture = thumbnailOf(initial.scene, kPicture, theme, ratio);
        }
        return initial.picture;
    }

    const Document& document_;
    const ResultCache& results_;
    const Pack& pack_;
    QCache<quint64, InitialScene> initialScenes_{200};
};

PackList::PackList(JobRunner& runner, Document& document, CurrentPuzzle& current, ResultCache& results, Pack& pack)
    : runner_(runner),
      current_(current),
      results_(results),
      filter_(new PackFilter(current, pack, this)),
      filterButton_(new QPushButton(icon("filter"), tr("Filter"))),
      view_(new QListView),
      delegate_(new PackDelegate(document, results, pack, view_)) {
    view_->setObjectName("pack");
    view_->setAccessibleName(tr("Puzzles"));
    view_->setUniformItemSizes(true);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setItemDelegate(delegate_);

    // While rows come and go the view moves its own selection, which is not the player choosing a puzzle.
    for (const auto signal : {&Document::rowsAboutToBeRemoved, &Document::rowsAboutToBeInserted}) {
        connect(&document, signal, this, [this] { following_ = true; });
    }
    connect(&document, &Document::modelAboutToBeReset, filter_, &PackFilter::reset);
    filter_->setSourceModel(&document);
    view_->setModel(filter_);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &current](const QModelIndex& index) {
                if (!following_ && isVisible() && index.isValid() && documentRowOf(index) != current.row()) {
                    current.select(documentRowOf(index));
                }
            });
    connect(&current, &CurrentPuzzle::changed, this, &PackList::followPuzzle);
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PackList::prepareRowsInView);
    connect(&results, &ResultCache::changed, view_->viewport(), qOverload<>(&QWidget::update));

    auto* meter = new SolvedMeter;
    meter->setObjectName("packTally");
    meter->setContentsMargins(12, 11, 12, 10);
    connect(&pack, &Pack::changed, this, [this, meter, &pack] {
        meter->setTally(pack.tally());
        view_->viewport()->update();
    });
    auto* choices = new QMenu(filterButton_);
    connect(choices, &QMenu::aboutToShow, this, [this, choices] { filter_->fillMenu(*choices); });
    connect(filter_, &PackFilter::changed, this, [this] {
        filterButton_->setText(filter_->summary().isEmpty() ? tr("Filter") : filter_->summary());
        filterButton_->setToolTip(filter_->summary());
        view_->setCurrentIndex(filter_->mapFromSource(current_.document().index(current_.row())));
        prepareRowsInView();
    });
    filterButton_->setAccessibleName(tr("Filter the pack"));
    filterButton_->setMenu(choices);
    filterButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    createBox<QVBoxLayout>(
        this, {meter, createBox<QHBoxLayout>(nullptr, {filterButton_}, QMargins(10, 0, 10, 4)), view_}, kNoMargins, 0);
}

void PackList::followPuzzle() {
    const QModelIndex source = current_.document().index(current_.row());
    filterButton_->setVisible(current_.document().rowCount() > kSmallPack || !filter_->summary().isEmpty());
    if (source.isValid() && !filter_->mapFromSource(source).isValid()) {
        filter_->invalidate();
    }
    const QModelIndex index = filter_->mapFromSource(source);
    view_->setCurrentIndex(index);
    following_ = false;
    if (isVisible()) {
        view_->scrollTo(index);
        prepareRowsInView();
    }
}

void PackList::prepareRowsInView() {
    if (!isVisible()) {
        return;
    }
    const Document& document = current_.document();
    const int first = std::max(0, view_->indexAt({kMargin, 0}).row());
    std::deque<int> rows;
    std::vector<std::pair<PuzzleId, Puzzle>> unprepared;
    for (int shown = first; shown < std::min(filter_->rowCount(), first + height() / kPicture + 2); ++shown) {
        const int row = documentRowOf(filter_->index(shown, 0));
        if (row != current_.row()) {
            rows.push_back(row);
        }
        if (delegate_->initialSceneAt(row) == nullptr) {
            unprepared.emplace_back(document.idAt(row), document.at(row));
        }
    }
    setupJob_ = runner_.startInParts<InitialScene>(
        Lane::Live, {},
        [unprepared](const Control& control, const std::function<void(InitialScene)>& publish) {
            for (const auto& [id, puzzle] : unprepared) {
                InitialScene initial = initialSceneOf(id, puzzle, control);
                throwIfStopped(control);
                publish(std::move(initial));
            }
            return true;
        },
        [this](const std::vector<InitialScene>& scenes) {
            for (const InitialScene& initial : scenes) {
                delegate_->keep(initial);
            }
            view_->viewport()->update();
        },
        [](bool) {});
    results_.request(std::move(rows));
}

} // namespace pw::ui
