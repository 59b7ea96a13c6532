#include "ui/document/document.h"

#include "ui/document/file_names.h"
#include "ui/game/words.h"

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

/// Moves a run of puzzles into the document when it holds them, and out when it does not.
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

class Document::Reorder final : public QUndoCommand {
public:
    Reorder(Document& document, int from, int to)
        : QUndoCommand(tr("Reorder Puzzles")), document_(document), from_(from), to_(to) {}

    void redo() override {
        const auto shift = [this](auto& items) {
            auto item = std::move(items[from_]);
            items.erase(items.begin() + from_);
            items.insert(items.begin() + to_, std::move(item));
        };
        document_.beginMoveRows({}, from_, from_, {}, to_ > from_ ? to_ + 1 : to_);
        shift(document_.puzzles_);
        shift(document_.ids_);
        document_.endMoveRows();
        document_.finishChange(to_);
        std::swap(from_, to_);
    }
    void undo() override { redo(); }

private:
    Document& document_;
    int from_;
    int to_;
};

Document::Document() {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document() {
    undoStack_.disconnect(); // It signals as it dies.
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
        throw Error("a file may hold at most 100,000 puzzles");
    }
    if (count > 0) {
        undoStack_.push(new Splice(*this, row, count, std::move(puzzles), undoText));
    }
}

void Document::remove(int row) {
    undoStack_.push(new Splice(*this, row, 1, {}, tr("Remove Puzzle")));
}

void Document::move(int from, int to) {
    if (from != to && to >= 0 && to < rowCount()) {
        undoStack_.push(new Reorder(*this, from, to));
    }
}

void Document::finishChange(int row) {
    ++revision_;
    emit touched(row);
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
