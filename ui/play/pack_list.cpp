#include "ui/play/pack_list.h"

#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/play/marks.h"
#include "ui/play/pack.h"
#include "ui/play/words.h"

#include <QCache>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace pw::ui {
namespace {

constexpr int kPicture = 54;
constexpr int kMargin = 9;

} // namespace

/// A puzzle as it is dealt, which for some games is not as it is stored.
struct Opening {
    PuzzleId id{};
    Scene scene;
    bool playable = true;
    QPixmap picture;
    bool dark = false;
};

namespace {

Opening openingOf(PuzzleId id, const Puzzle& puzzle, const Control& control) {
    try {
        return {id, {puzzle, PlayState::begin(puzzle, control).standing().timeline}};
    } catch (const Error&) {
        return {id, {puzzle}, false};
    }
}

} // namespace

class PackDelegate final : public QStyledItemDelegate {
public:
    PackDelegate(const Document& document, const ResultCache& results, const Pack& pack, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), results_(results), pack_(pack) {}

    Opening* openingAt(int row) const {
        Opening* kept = openings_.object(static_cast<quint64>(document_.idAt(row)));
        return kept != nullptr && kept->scene.puzzle.position == document_.at(row).position ? kept : nullptr;
    }

    void keep(const Opening& opening) { openings_.insert(static_cast<quint64>(opening.id), new Opening(opening)); }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {kPicture, std::max(kPicture, 3 * option.fontMetrics.height()) + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = themeOf(option.palette);
        const int row = index.row();
        const PlayRecord* record = pack_.recordAt(row);
        const bool solved = record != nullptr && record->best;
        const QRect picture(option.rect.left() + kMargin + 1, option.rect.center().y() - kPicture / 2 + 1, kPicture,
                            kPicture);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
            painter->setBrush(blend(theme.surface, theme.accent, 0.14));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 1.5, -4.5, -1.5), 7, 7);
        }
        if (Opening* opening = openingAt(row)) {
            painter->drawPixmap(picture.topLeft(), pictureOf(*opening, theme, painter->device()->devicePixelRatioF()));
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
            QFont font = option.font;
            font.setBold(line == 0);
            painter->setFont(font);
            painter->setPen(line == 0 ? theme.ink : solved && line + 1 == lines.size() ? theme.good : theme.mutedInk);
            painter->drawText(box, Qt::AlignVCenter,
                              QFontMetrics(font).elidedText(lines[line], Qt::ElideRight, box.width()));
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
        if (const Opening* opening = openingAt(row); opening != nullptr && !opening->playable) {
            return PackList::tr("Cannot be played");
        }
        const PlayRecord* record = pack_.recordAt(row);
        if (record != nullptr && record->best) {
            return effortText(*record->best);
        }
        return record != nullptr && record->hasMoves() ? PackList::tr("Started") : QString();
    }

    static const QPixmap& pictureOf(Opening& opening, const Theme& theme, double ratio) {
        if (opening.picture.isNull() || opening.dark != theme.dark || opening.picture.devicePixelRatio() != ratio) {
            opening.dark = theme.dark;
            opening.picture = thumbnailOf(opening.scene, kPicture, theme, ratio);
        }
        return opening.picture;
    }

    const Document& document_;
    const ResultCache& results_;
    const Pack& pack_;
    QCache<quint64, Opening> openings_{200};
};

PackList::PackList(JobRunner& runner, Document& document, CurrentPuzzle& current, ResultCache& results,
                   const Pack& pack)
    : runner_(runner),
      current_(current),
      results_(results),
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
    view_->setModel(&document);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &current](const QModelIndex& index) {
                if (!following_ && isVisible() && index.isValid() && index.row() != current.row()) {
                    current.select(index.row());
                }
            });
    connect(&current, &CurrentPuzzle::changed, this, &PackList::followPuzzle);
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PackList::prepareRowsInView);
    connect(&results, &ResultCache::changed, view_->viewport(), qOverload<>(&QWidget::update));

    auto* meter = new TallyMeter;
    meter->setObjectName("packTally");
    meter->setContentsMargins(12, 11, 12, 10);
    connect(&pack, &Pack::changed, this, [this, meter, &pack] {
        meter->setTally(pack.tally());
        view_->viewport()->update();
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(meter);
    column->addWidget(view_);
}

void PackList::followPuzzle() {
    const QModelIndex index = current_.document().index(current_.row());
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
    std::vector<std::pair<PuzzleId, Puzzle>> undealt;
    for (int row = first; row < std::min(document.rowCount(), first + height() / kPicture + 2); ++row) {
        if (row != current_.row()) {
            rows.push_back(row);
        }
        if (delegate_->openingAt(row) == nullptr) {
            undealt.emplace_back(document.idAt(row), document.at(row));
        }
    }
    dealJob_ = runner_.startInParts<Opening>(
        Lane::Live, {},
        [undealt](const Control& control, const std::function<void(Opening)>& give) {
            for (const auto& [id, puzzle] : undealt) {
                Opening opening = openingOf(id, puzzle, control);
                throwIfStopped(control);
                give(std::move(opening));
            }
            return true;
        },
        [this](const std::vector<Opening>& openings) {
            for (const Opening& opening : openings) {
                delegate_->keep(opening);
            }
            view_->viewport()->update();
        },
        [](bool) {});
    results_.request(std::move(rows));
}

} // namespace pw::ui
