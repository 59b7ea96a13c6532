#include "ui/design/list/list_model.h"

namespace pw::ui {

ListModel::ListModel(Document& document) : document_(document) {
    const auto follow = [this](auto before, auto after) {
        connect(&document_, before, this, [this] { beginResetModel(); });
        connect(&document_, after, this, &ListModel::finishReset);
    };
    connect(&document, &Document::modelReset, this, [this] { filter_ = {}; });
    follow(&Document::modelAboutToBeReset, &Document::modelReset);
    follow(&Document::rowsAboutToBeInserted, &Document::rowsInserted);
    follow(&Document::rowsAboutToBeRemoved, &Document::rowsRemoved);
    follow(&Document::layoutAboutToBeChanged, &Document::layoutChanged);
    connect(&document, &Document::dataChanged, this, [this](const QModelIndex& changed) {
        if (const QModelIndex listed = indexOf(changed.row()); listed.isValid()) {
            emit dataChanged(listed, listed);
        }
    });
    setFilter({});
}

int ListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant ListModel::data(const QModelIndex& listed, int role) const {
    return document_.data(document_.index(rowOf(listed)), role);
}

bool ListModel::setData(const QModelIndex& listed, const QVariant& value, int role) {
    return document_.setData(document_.index(rowOf(listed)), value, role);
}

Qt::ItemFlags ListModel::flags(const QModelIndex& listed) const {
    return document_.flags(listed.isValid() ? document_.index(rowOf(listed)) : QModelIndex());
}

QModelIndex ListModel::indexOf(int row) const {
    const auto found = std::ranges::lower_bound(rows_, row);
    return found != rows_.end() && *found == row ? index(static_cast<int>(found - rows_.begin())) : QModelIndex();
}

bool ListModel::headsChapter(const QModelIndex& listed) const {
    const std::string& chapter = document_.at(rowOf(listed)).chapter;
    return listed.row() == 0 ? !chapter.empty() : chapter != document_.at(rows_[listed.row() - 1]).chapter;
}

void ListModel::setFilter(Filter filter) {
    beginResetModel();
    filter_ = std::move(filter);
    finishReset();
}

void ListModel::finishReset() {
    rows_.clear();
    hasChapters_ = false;
    for (int row = 0; row < document_.rowCount(); ++row) {
        if (!filter_.hidden.contains(document_.idAt(row))) {
            rows_.push_back(row);
            hasChapters_ |= !document_.at(row).chapter.empty();
        }
    }
    endResetModel();
}

} // namespace pw::ui
