#include "ui/design/list/puzzle_list.h"

#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/design/list/list_view.h"
#include "ui/design/list/row_painter.h"

#include <QResizeEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

namespace pw::ui {

PuzzleList::PuzzleList(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results,
                       Commands& commands)
    : services_(services),
      document_(document),
      current_(current),
      results_(results),
      arranger_(document, current, results),
      model_(document),
      view_(new ListView),
      heading_(createLabel(TextStyle::Strong, {}, false)),
      filterBar_(new QWidget),
      filterLabel_(createLabel(TextStyle::Body)) {
    view_->setObjectName("puzzles");
    view_->setAccessibleName(tr("Puzzles"));
    view_->setItemDelegate(createRowPainter(model_, results, view_));
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    // Not QKeySequence::Delete, which on X11 takes in Duplicate's Ctrl+D.
    new QShortcut(Qt::Key_Delete, view_, commands["remove"], &QAction::trigger, Qt::WidgetShortcut);
    connectView();
    connect(&document, &Document::modelReset, this, [this] { job_ = {}; });
    connect(commands["rename"], &QAction::triggered, this, [this] { view_->edit(view_->currentIndex()); });
    connect(commands["move-up"], &QAction::triggered, this, [this] { moveBy(-1); });
    connect(commands["move-down"], &QAction::triggered, this, [this] { moveBy(1); });
    connect(commands["remove"], &QAction::triggered, this, &PuzzleList::removeSelected);
    addSortCommands(commands);
    addChapterCommands(commands);
    addFilterCommands(commands);
    layOut(commands);
}

PuzzleList::~PuzzleList() {
    delete view_; // It refers to the listing.
}

void PuzzleList::connectView() {
    connect(&model_, &ListModel::modelAboutToBeReset, this, [this] {
        savedSelection_.emplace();
        for (const int row : selectedRows()) {
            savedSelection_->insert(document_.idAt(row));
        }
    });
    connect(&model_, &ListModel::modelReset, this, [this] { view_->setUniformItemSizes(!model_.hasChapters()); });
    view_->setModel(&model_);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!savedSelection_ && index.isValid() && model_.rowOf(index) != current_.row()) {
            current_.select(model_.rowOf(index));
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PuzzleList::showCount);
    connect(view_, &ListView::dropped, this, [this](const QModelIndex& target, bool below) {
        arranger_.move(selectedRows(), model_.rowOf(target), below);
    });
    connect(&current_, &CurrentPuzzle::changed, this, &PuzzleList::followCurrent);
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PuzzleList::requestVerdictsInView);
    connect(&results_, &ResultCache::changed, view_->viewport(), qOverload<>(&QWidget::update));
}

void PuzzleList::layOut(const Commands& commands) {
    const auto rowOf = [&](QWidget* label, const QStringList& ids, const QMargins& margins) {
        auto* row = createBox<QHBoxLayout>(nullptr, {}, margins);
        if (label != nullptr) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            row->setSpacing(0);
            row->addWidget(label, 1);
        }
        for (const QString& id : ids) {
            row->addWidget(createIconButton(commands[id]));
        }
        return row;
    };
    const QStringList onRows{"rename", "duplicate", "move-up", "move-down", "remove"};
    for (const QString& id : onRows + QStringList{"start-chapter", "move-to-chapter"}) {
        view_->addAction(commands[id]);
    }
    heading_->setObjectName("listCount");
    filterLabel_->setObjectName("listFilter");
    setTone(*filterLabel_, Tone::Caution);
    filterBar_->setLayout(rowOf(filterLabel_, {"show-all"}, {12, 0, 6, 4}));
    filterBar_->hide();
    auto* header = rowOf(heading_, {"sort", "chapters", "filter"}, {12, 6, 6, 4});
    auto* footer = rowOf(nullptr, QStringList{"add"} + onRows, {8, 4, 8, 6});
    createBox<QVBoxLayout>(this, {header, filterBar_, view_, footer}, kNoMargins, 0);
}

std::vector<int> PuzzleList::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        rows.insert(rows.end(), model_.rows().begin() + range.top(), model_.rows().begin() + range.bottom() + 1);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows.empty() && current_.row() >= 0 ? std::vector{current_.row()} : rows;
}

void PuzzleList::select(const std::unordered_set<PuzzleId>& ids) {
    QItemSelection selection;
    const auto wanted = [&](int listed) { return ids.contains(document_.idAt(model_.rows()[listed])); };
    for (int first = 0, end = 0; first < model_.rowCount(); first = ++end) {
        while (end < model_.rowCount() && wanted(end)) {
            ++end;
        }
        if (end > first) {
            selection.append({model_.index(first), model_.index(end - 1)});
        }
    }
    view_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void PuzzleList::followCurrent() {
    if (removing_) {
        return;
    }
    if (!model_.filter().title.isEmpty() && !model_.indexOf(current_.row()).isValid()) {
        model_.setFilter({}); // The puzzle on the board is always in the list.
        savedSelection_.emplace();
    }
    const QModelIndex index = model_.indexOf(current_.row());
    if (savedSelection_ && index.isValid() && savedSelection_->contains(document_.idAt(current_.row()))) {
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        select(*savedSelection_);
    } else if (index != view_->currentIndex()) {
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    savedSelection_.reset();
    view_->scrollTo(index);
    showCount();
    requestVerdictsInView();
}

void PuzzleList::showCount() {
    int selected = 0;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        selected += range.height();
    }
    heading_->setText(selected > 1 ? tr("%n selected", nullptr, selected)
                                   : tr("%n puzzle(s)", nullptr, document_.rowCount()));
    filterLabel_->setText(tr("%1: %2").arg(model_.filter().title, numberText(model_.rowCount())));
    filterBar_->setVisible(!model_.filter().title.isEmpty());
}

void PuzzleList::moveBy(int step) {
    const std::vector<int> rows = selectedRows();
    const int neighbour = model_.indexOf(step < 0 ? rows.front() : rows.back()).row() + step;
    if (neighbour >= 0 && neighbour < model_.rowCount()) {
        arranger_.move(rows, model_.rows()[neighbour], step > 0);
    }
}

void PuzzleList::removeSelected() {
    const std::vector<int> rows = selectedRows();
    const int place = model_.indexOf(rows.front()).row();
    removing_ = true;
    arranger_.remove(rows);
    removing_ = false;
    const int listed = model_.rowCount();
    current_.select(listed > 0 ? model_.rows()[std::clamp(place, 0, listed - 1)] : current_.row());
}

void PuzzleList::resizeEvent(QResizeEvent* event) {
    if (event->size().height() < event->oldSize().height()) { // As when the banner opens.
        view_->scrollTo(view_->currentIndex());
    }
    requestVerdictsInView();
}

/// A command must not act on a selection that nobody can see.
void PuzzleList::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        view_->selectionModel()->select(view_->currentIndex(), QItemSelectionModel::ClearAndSelect);
    }
}

void PuzzleList::requestVerdictsInView() {
    if (savedSelection_) {
        return;
    }
    const int first = std::max(0, view_->indexAt({8, 0}).row());
    const int end = std::min(model_.rowCount(), first + height() / kThumbnail + 2);
    std::deque<int> rows(model_.rows().begin() + first, model_.rows().begin() + end);
    std::erase(rows, current_.row()); // That one has its live analysis.
    results_.request(std::move(rows));
}

} // namespace pw::ui
