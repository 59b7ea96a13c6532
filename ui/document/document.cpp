#include "ui/document/document.h"

#include "core/common/messages.h"
#include "ui/common/file_names.h"
#include "ui/common/words.h"

#include <QCryptographicHash>

namespace pw::ui {
namespace {

template <typename Item>
void moveRange(std::vector<Item>& from, int fromAt, std::vector<Item>& to, int toAt, int count) {
    const auto first = from.begin() + fromAt;
    to.insert(to.begin() + toAt, std::make_move_iterator(first), std::make_move_iterator(first + count));
    from.erase(first, first + count);
}

} // namespace

class Document::Change final : public QUndoCommand {
public:
    Change(Document& document, int row, Puzzle puzzle, const QString& text, bool merge)
        : QUndoCommand(text), document_(document), row_(row), other_(std::move(puzzle)), merge_(merge) {}

    void redo() override {
        std::swap(document_.puzzles_[row_], other_);
        emit document_.dataChanged(document_.index(row_), document_.index(row_));
        document_.finishChange(row_);
    }
    void undo() override { redo(); }
    int id() const override { return 1; }

    /// This command already holds the puzzle from before both.
    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Change*>(command);
        return next->merge_ && next->row_ == row_ && next->text() == text();
    }

private:
    Document& document_;
    int row_;
    Puzzle other_;
    bool merge_;
};

/// Inserts the puzzles in `held_` or, if that is empty, removes a range into it.
class Document::Splice final : public QUndoCommand {
public:
    Splice(Document& document, int row, int count, std::vector<Puzzle> held, const QString& text)
        : QUndoCommand(text),
          document_(document),
          row_(row),
          count_(count),
          held_(std::move(held)),
          heldIds_(document.newIds(held_.size())) {}

    void redo() override {
        if (held_.empty()) {
            document_.beginRemoveRows({}, row_, row_ + count_ - 1);
            moveRange(document_.puzzles_, row_, held_, 0, count_);
            moveRange(document_.ids_, row_, heldIds_, 0, count_);
            document_.endRemoveRows();
        } else {
            document_.beginInsertRows({}, row_, row_ + count_ - 1);
            moveRange(held_, 0, document_.puzzles_, row_, count_);
            moveRange(heldIds_, 0, document_.ids_, row_, count_);
            document_.endInsertRows();
        }
        document_.finishChange(std::min(row_, document_.rowCount() - 1));
    }
    void undo() override { redo(); }

private:
    Document& document_;
    int row_;
    int count_;
    std::vector<Puzzle> held_;
    std::vector<PuzzleId> heldIds_;
};

/// Holds the labels and the order of the other state, so undo and redo are the same swap.
class Document::Rearrange final : public QUndoCommand {
public:
    Rearrange(Document& document, Arrangement arrangement, int shown, const QString& text)
        : QUndoCommand(text), document_(document), other_(std::move(arrangement)), shown_(shown) {}

    void redo() override {
        emit document_.layoutAboutToBeChanged();
        for (Label& label : other_.labels) {
            std::swap(label.name, document_.puzzles_[label.row].name);
            std::swap(label.chapter, document_.puzzles_[label.row].chapter);
        }
        if (!other_.order.empty()) {
            reorder();
        }
        emit document_.layoutChanged();
        document_.finishChange(shown_);
    }
    void undo() override { redo(); }

private:
    void reorder() {
        std::vector<int> newRows(other_.order.size());
        std::vector<Puzzle> puzzles(newRows.size());
        std::vector<PuzzleId> ids(newRows.size());
        for (int row = 0; const int old : other_.order) {
            puzzles[row] = std::move(document_.puzzles_[old]);
            ids[row] = document_.ids_[old];
            newRows[old] = row++;
        }
        document_.puzzles_ = std::move(puzzles);
        document_.ids_ = std::move(ids);
        const QModelIndexList held = document_.persistentIndexList();
        QModelIndexList moved;
        for (const QModelIndex& index : held) {
            moved << document_.index(newRows[index.row()]);
        }
        document_.changePersistentIndexList(held, moved);
        for (Label& label : other_.labels) {
            label.row = newRows[label.row];
        }
        shown_ = newRows[shown_];
        other_.order = std::move(newRows);
    }

    Document& document_;
    Arrangement other_;
    int shown_;
};

class Document::Credit final : public QUndoCommand {
public:
    Credit(Document& document, Credits credits, int shown)
        : QUndoCommand(tr("Title, Author and Texts")), document_(document), other_(std::move(credits)), shown_(shown) {}

    void redo() override {
        std::swap(document_.credits_, other_);
        document_.finishChange(shown_);
    }
    void undo() override { redo(); }

private:
    Document& document_;
    Credits other_;
    int shown_;
};

Document::Document() {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document() {
    undoStack_.disconnect(); // Its destructor emits signals.
}

int Document::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(puzzles_.size());
}

QVariant Document::data(const QModelIndex& index, int role) const {
    const Puzzle& puzzle = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(puzzle, index.row());
    case Qt::EditRole:
        return toQString(puzzle.name);
    case Qt::ToolTipRole:
        return plainToolTip(titleOf(puzzle, index.row()));
    default:
        return {};
    }
}

bool Document::setData(const QModelIndex& index, const QVariant& value, int role) {
    Puzzle renamed = at(index.row());
    renamed.name = value.toString().trimmed().toStdString();
    if (role != Qt::EditRole || renamed.name == at(index.row()).name) {
        return false;
    }
    change(index.row(), std::move(renamed), tr("Rename"));
    return true;
}

Qt::ItemFlags Document::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QString Document::title() const {
    return !origin_.path.isEmpty() ? shortName(origin_.path) : origin_.title.isEmpty() ? tr("Untitled") : origin_.title;
}

void Document::reset(std::vector<Puzzle> puzzles, Origin origin, Credits credits, bool modified) {
    beginResetModel();
    puzzles_ = std::move(puzzles);
    ids_ = newIds(puzzles_.size());
    origin_ = std::move(origin);
    credits_ = std::move(credits);
    firstRevision_ = revision_ + 1;
    endResetModel();
    finishChange(puzzles_.empty() ? -1 : 0);
    undoStack_.clear();
    if (modified) {
        undoStack_.resetClean();
    }
}

void Document::announce(int row) {
    beginResetModel();
    endResetModel();
    emit contentsChanged(row);
    emit stateChanged();
}

void Document::markSaved(Origin origin, quint64 revision) {
    if (revision < firstRevision_) {
        return; // Another collection has been opened since.
    }
    origin_ = std::move(origin);
    if (revision == revision_) {
        undoStack_.setClean();
    } else {
        undoStack_.resetClean();
    }
    emit stateChanged();
}

void Document::change(int row, Puzzle puzzle, const QString& undoText, bool merge) {
    undoStack_.push(new Change(*this, row, std::move(puzzle), undoText, merge));
}

void Document::insert(int row, std::vector<Puzzle> puzzles, const QString& undoText) {
    const auto count = static_cast<int>(puzzles.size());
    if (rowCount() + count > kMaxPuzzles) {
        throw Error(msg("a file may hold at most 100,000 puzzles"));
    }
    if (row > 0 && row < rowCount() && !at(row - 1).chapter.empty()) {
        for (Puzzle& puzzle : puzzles) {
            if (puzzle.chapter.empty() || !startsChapter(row)) {
                puzzle.chapter = at(row - 1).chapter;
            }
        }
    }
    if (count > 0) {
        undoStack_.push(new Splice(*this, row, count, std::move(puzzles), undoText));
    }
}

void Document::remove(int row, int count) {
    undoStack_.push(new Splice(*this, row, count, {}, tr("Remove Puzzle")));
}

bool Document::rearrange(Arrangement arrangement, int shown, const QString& undoText) {
    std::erase_if(arrangement.labels, [this](const Label& label) {
        return label.name == at(label.row).name && label.chapter == at(label.row).chapter;
    });
    if (std::ranges::is_sorted(arrangement.order)) {
        arrangement.order = std::vector<int>();
    }
    if (arrangement.labels.empty() && arrangement.order.empty()) {
        return false;
    }
    undoStack_.push(new Rearrange(*this, std::move(arrangement), shown, undoText));
    return true;
}

void Document::setCredits(Credits credits, int shown) {
    if (credits != credits_) {
        undoStack_.push(new Credit(*this, std::move(credits), shown));
    }
}

void Document::finishChange(int row) {
    ++revision_;
    emit contentsChanged(row);
    emit stateChanged();
}

std::vector<PuzzleId> Document::newIds(std::size_t count) {
    std::vector<PuzzleId> ids(count);
    std::ranges::generate(ids, [this] { return PuzzleId{++lastId_}; });
    return ids;
}

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5).toHex();
}

} // namespace pw::ui
