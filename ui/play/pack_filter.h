// Narrows a large pack to the solved or unsolved puzzles, and to those with some traits, such as three pairs.
#pragma once

#include <QSortFilterProxyModel>

class QMenu;

namespace pw::ui {

class CurrentPuzzle;
class Pack;

/// The current puzzle is always in it.
class PackFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    PackFilter(CurrentPuzzle& current, Pack& pack, QObject* parent);

    void fillMenu(QMenu& menu);
    /// The choices in a few words, or nothing if there are none.
    QString summary() const;
    void reset();

signals:
    void changed();

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    bool matches(int row) const;
    void apply();

    CurrentPuzzle& current_;
    const Pack& pack_;
    std::optional<bool> solved_;
    std::map<qsizetype, QString> traits_; ///< By their place among a puzzle's.
};

} // namespace pw::ui
