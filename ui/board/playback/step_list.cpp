#include "ui/board/playback/step_list.h"

#include "ui/board/game/game_ui.h"
#include "ui/board/playback/playback.h"
#include "ui/common/words.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <cmath>

namespace pw::ui {

class StepList::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void load(const Scene& scene, std::optional<int> firstDifference) {
        beginResetModel();
        scene_ = scene;
        firstDifference_ = firstDifference;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : scene_.timeline.steps; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const int step = index.row() + 1;
        const bool number = index.column() == 0;
        const bool illegal = step == scene_.timeline.steps && !scene_.timeline.fault.empty();
        if (role == Qt::DisplayRole && number) {
            return numberText(step) + '.';
        }
        if (role == Qt::DisplayRole) {
            const QString text = uiOf(scene_.puzzle.kind).stepText(scene_, step);
            return illegal                    ? StepList::tr("%1  (illegal)").arg(text)
                   : step == firstDifference_ ? StepList::tr("%1  (differs)").arg(text)
                                              : text;
        }
        if (role == Qt::ForegroundRole) {
            const Theme theme = themeOf(QGuiApplication::palette());
            return illegal ? theme.bad : step == firstDifference_ ? theme.caution : number ? theme.mutedInk : theme.ink;
        }
        return role == Qt::TextAlignmentRole && number ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    }

private:
    Scene scene_;
    std::optional<int> firstDifference_;
};

StepList::StepList(Playback& playback) : playback_(playback), model_(new Model(this)) {
    setAccessibleName(tr("Steps"));
    QTableView::setModel(model_);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { playback_.showStep(index.row() + 1); });
    connect(&playback_, &Playback::moved, this, &StepList::followPlayback);
}

void StepList::setScene(const Scene& scene, std::optional<int> firstDifference) {
    model_->load(scene, firstDifference);
    setColumnWidth(0, fontMetrics().horizontalAdvance(numberText(scene.timeline.steps)) + 22);
    followPlayback();
}

void StepList::followPlayback() {
    const int row = std::min(static_cast<int>(std::ceil(playback_.playhead())), model_->rowCount({})) - 1;
    if (row < 0) {
        selectionModel()->clear();
        scrollToTop();
    } else if (row != currentIndex().row()) {
        setCurrentIndex(model_->index(row, 1));
    }
}

void StepList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_PageUp && event->key() != Qt::Key_PageDown) {
        event->ignore(); // The rest are playback's.
        return;
    }
    QTableView::keyPressEvent(event);
    playback_.seek(currentIndex().row() + 1);
}

} // namespace pw::ui
