#include "ui/design/suggestion_view.h"

#include "core/common/messages.h"
#include "ui/board/canvas/drawing.h"
#include "ui/common/widgets/theme.h"
#include "ui/common/words.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pw::ui {
namespace {

constexpr QMargins kSuggestionMargins(8, 4, 6, 4);

/// The edit, and below it, fainter, what it would give.
class SuggestionPainter final : public QStyledItemDelegate {
public:
    explicit SuggestionPainter(QAbstractItemView* view) : QStyledItemDelegate(view), view_(*view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room = QRect(0, 0, view_.viewport()->width(), 1000) - kSuggestionMargins;
        const int height = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return QSize(0, height).grownBy(kSuggestionMargins);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = themeOf(option.palette);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            drawRoundedBox(*painter, QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5,
                           selected ? QPen(theme.accent) : Qt::NoPen, faded(theme.accent, 0.14));
        }
        const QRect area = option.rect - kSuggestionMargins;
        const QStringList lines = index.data().toString().split('\n');
        for (const int line : {0, 1}) {
            painter->setPen(line == 0 ? theme.ink : theme.mutedInk);
            painter->drawText(area, Qt::TextWordWrap | static_cast<int>(line == 0 ? Qt::AlignTop : Qt::AlignBottom),
                              lines.value(line));
        }
        painter->restore();
    }

private:
    const QAbstractItemView& view_;
};

} // namespace

SuggestionView::SuggestionView() {
    setAccessibleName(tr("Suggested edits"));
    setItemDelegate(new SuggestionPainter(this));
    setMouseTracking(true);
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Lines would wrap anew as it came and went.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] { highlight(selectedIndexes().value(0).row()); });
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void SuggestionView::setSuggestions(std::vector<Suggestion> suggestions) {
    const std::string selected = selectedItems().isEmpty() ? "" : suggestions_[selectedIndexes().front().row()].edit;
    clear();
    highlight(-1);
    suggestions_ = std::move(suggestions);
    for (const Suggestion& suggestion : suggestions_) {
        const QString text = toQString(capitalized(suggestion.edit)) + '\n' + toQString(suggestion.outcome);
        auto* entry = new QListWidgetItem(text, this);
        if (suggestion.edit == selected) {
            setCurrentItem(entry);
        }
    }
}

void SuggestionView::highlight(int index) {
    if (index != std::exchange(highlighted_, index)) {
        emit highlighted(index >= 0 ? &suggestions_[index] : nullptr);
    }
}

void SuggestionView::choose(int index) {
    const Suggestion suggestion = suggestions_[index]; // Choosing it empties the list.
    emit chosen(suggestion);
}

void SuggestionView::mouseMoveEvent(QMouseEvent* event) {
    QListWidget::mouseMoveEvent(event);
    pointer_ = event->position().toPoint();
    highlight(indexAt(*pointer_).row());
}

void SuggestionView::scrollContentsBy(int dx, int dy) {
    QListWidget::scrollContentsBy(dx, dy);
    if (pointer_) {
        highlight(indexAt(*pointer_).row());
    }
}

void SuggestionView::leaveEvent(QEvent* event) {
    QListWidget::leaveEvent(event);
    pointer_.reset();
    highlight(selectedIndexes().value(0).row());
}

void SuggestionView::keyPressEvent(QKeyEvent* event) {
    pointer_.reset();
    const bool none = selectedItems().isEmpty();
    if (none && event->key() == Qt::Key_Down && count() > 0) {
        setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
    } else if (!none && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        choose(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void SuggestionView::focusOutEvent(QFocusEvent* event) {
    QListWidget::focusOutEvent(event);
    clearSelection();
    highlight(-1);
}

} // namespace pw::ui
