// The rows of the document that the list shows: all of them, or those that a filter has left.
#pragma once

#include "ui/document/document.h"

#include <unordered_map>
#include <unordered_set>

namespace pw::ui {

/// Filters by puzzle id, so a puzzle stays visible while it is edited, and new puzzles are shown.
struct Filter {
    QString title; ///< Empty for no filter.
    std::unordered_set<PuzzleId> hidden;
    std::unordered_map<PuzzleId, QString> remarks; ///< Why a puzzle is shown, where its verdict does not say.
};

/// Any change of order or membership resets it, which takes linear time however scattered the change is.
class ListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ListModel(Document& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& listed, int role) const override;
    bool setData(const QModelIndex& listed, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& listed) const override;

    const Document& document() const { return document_; }
    /// The document's rows that are listed.
    const std::vector<int>& rows() const { return rows_; }
    int rowOf(const QModelIndex& listed) const { return rows_[listed.row()]; }
    /// Invalid for a row that is not listed.
    QModelIndex indexOf(int row) const;
    bool hasChapters() const { return hasChapters_; }
    bool headsChapter(const QModelIndex& listed) const;

    const Filter& filter() const { return filter_; }
    void setFilter(Filter filter);

private:
    void finishReset();

    Document& document_;
    Filter filter_;
    std::vector<int> rows_;
    bool hasChapters_ = false;
};

} // namespace pw::ui
