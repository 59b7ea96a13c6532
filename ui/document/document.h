// The open collection of puzzles, as a list model. Every change goes through its undo stack.
#pragma once

#include "core/collection/collection.h"

#include <QAbstractListModel>
#include <QUndoStack>

namespace pw::ui {

/// Stays with a puzzle through edits and reordering.
enum class PuzzleId : quint64 {};

/// The file that Save writes to.
struct Origin {
    QString path; ///< Empty until there is one.
    std::string form;
    QByteArray digest;   ///< Of its bytes as we last knew them, to notice another program's change.
    QString title;       ///< Shown while there is no path.
    QString source;      ///< The file that the puzzles came from, even if Save may not replace it.
    ReadOptions options; ///< Those that it was read with, and must be read with again.
};

/// What the puzzle in a row is called, and the chapter that it is in.
struct Label {
    int row = 0;
    std::string name;
    std::string chapter;
};

/// New labels, and then a new order.
struct Arrangement {
    std::vector<Label> labels;
    std::vector<int> order; ///< The current row indexes in their new order; empty to keep the order.
};

class Document : public QAbstractListModel {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    const std::vector<Puzzle>& puzzles() const { return puzzles_; }
    const Puzzle& at(int row) const { return puzzles_[row]; }
    PuzzleId idAt(int row) const { return ids_[row]; }
    const std::vector<PuzzleId>& ids() const { return ids_; }
    bool startsChapter(int row) const {
        return at(row).chapter != (row > 0 ? at(row - 1).chapter : std::string_view());
    }
    const Origin& origin() const { return origin_; }
    const Credits& credits() const { return credits_; }
    QString title() const;
    bool modified() const { return !undoStack_.isClean(); }
    /// Differs after any change, undoing included.
    quint64 revision() const { return revision_; }
    QUndoStack& undoStack() { return undoStack_; }

    void reset(std::vector<Puzzle> puzzles, Origin origin, Credits credits = {}, bool modified = false);
    /// Tells a new window of all that is here, and which row to show. Nothing changes.
    void announce(int row);
    /// The file now holds the document as it was at `revision`.
    void markSaved(Origin origin, quint64 revision);

    /// With `merge`, it joins the previous undo step if that changed the same puzzle in the same way.
    void change(int row, Puzzle puzzle, const QString& undoText, bool merge = false);
    /// In the middle of a chapter, they join it. Throws Error beyond the limit on a file's puzzles.
    void insert(int row, std::vector<Puzzle> puzzles, const QString& undoText);
    void remove(int row, int count = 1);
    /// These two keep the puzzle in row `shown` selected. They add no undo step if nothing would change.
    bool rearrange(Arrangement arrangement, int shown, const QString& undoText);
    void setCredits(Credits credits, int shown);

signals:
    /// After any change; `row` is the puzzle to show for it, or -1 when none is left.
    void contentsChanged(int row);
    void stateChanged();

private:
    class Change;
    class Splice;
    class Rearrange;
    class Credit;

    void finishChange(int row);
    std::vector<PuzzleId> newIds(std::size_t count);

    std::vector<Puzzle> puzzles_;
    std::vector<PuzzleId> ids_;
    quint64 lastId_ = 0;
    quint64 revision_ = 0;
    quint64 firstRevision_ = 0;
    Origin origin_;
    Credits credits_;
    QUndoStack undoStack_;
};

QByteArray digestOf(std::string_view bytes);

} // namespace pw::ui
