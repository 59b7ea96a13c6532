// The chapters, and the puzzles in them. Nothing here may give an answer away.
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/publish/book/typesetter.h"

namespace pw::ui {

std::vector<Typesetter::Chapter> Typesetter::chapters() const {
    const std::vector<BookEntry>& entries = manuscript_.entries;
    std::vector<Chapter> found;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const std::string& name = entries[index].puzzle.chapter;
        if (index == 0 || name != entries[index - 1].puzzle.chapter) {
            found.push_back({name.empty() && index > 0 ? tr("More puzzles") : toQString(name).simplified(), index});
        }
        found.back().end = index + 1;
    }
    return found;
}

/// Of the ways to arrange a page, the one that draws the chapter's typical board largest.
Typesetter::Grid Typesetter::gridFor(const Chapter& chapter, QSizeF room) const {
    constexpr double kMinReadableCellSize = 19;
    constexpr double kTypicalHeaderHeight = 34;
    std::vector<QSizeF> extents;
    extents.reserve(chapter.end - chapter.first);
    for (int index = chapter.first; index < chapter.end; ++index) {
        extents.push_back(extentOf(manuscript_.entries[index].puzzle));
    }
    const auto typical = extents.begin() + std::ssize(extents) * 3 / 4;
    std::ranges::nth_element(extents, typical, {}, [](QSizeF size) { return size.width() * size.height(); });
    const auto cellIn = [&](Grid grid) {
        return std::min(((room.width() + kGap) / grid.columns - kGap) / typical->width(),
                        ((room.height() + kGap) / grid.rows - kGap - kTypicalHeaderHeight) / typical->height());
    };
    const auto bestOf = [&](int count) {
        Grid best{1, count};
        for (int columns = 2; columns <= 3; ++columns) {
            if (const Grid grid{columns, count / columns}; count % columns == 0 && cellIn(grid) > cellIn(best)) {
                best = grid;
            }
        }
        return best;
    };
    if (options_.perPage > 0) {
        return bestOf(options_.perPage);
    }
    const int size = chapter.end - chapter.first;
    for (const auto& [count, nextSmaller] : {std::pair(6, 4), {4, 2}, {2, 1}}) {
        if (size > nextSmaller && cellIn(bestOf(count)) >= kMinReadableCellSize) {
            return bestOf(count);
        }
    }
    return {};
}

double Typesetter::layOutPuzzleHead(int index, const QRectF& box) {
    const BookEntry& entry = manuscript_.entries[index];
    const QString number = QString::number(index + 1);
    const double indent = measure_.widthOf(FontRole::Heading, QString(number.size(), '0')) + 7;
    const QRectF beside = box.adjusted(indent, 3.5, -kDifficultyDotsWidth - 4, 0);
    const int most = std::clamp(static_cast<int>(box.height() / 45), 2, 8); // The board must keep most of the room.
    const QStringList name = measure_.linesOf(FontRole::Name, entry.name, beside.width(), most);
    const QStringList conditions =
        measure_.linesOf(FontRole::Caption, uiOf(entry.puzzle.kind).conditions(entry.puzzle), box.width());
    const double dividerY =
        2 + std::max(leadingOf(FontRole::Heading), 4 + leadingOf(FontRole::Name) * static_cast<double>(name.size()));
    addLines(FontRole::Heading, {number}, box);
    addLines(FontRole::Name, name, beside);
    if (entry.summary && entry.summary->level) {
        add({box.right() - kDifficultyDotsWidth, box.top(), kDifficultyDotsWidth, leadingOf(FontRole::Heading)},
            PageDifficultyDots{*entry.summary->level});
    }
    add({box.left(), box.top() + dividerY, box.width(), 0}, PageRule{});
    addLines(FontRole::Caption, conditions, box.translated(0, dividerY + 3));
    return dividerY + 6 + leadingOf(FontRole::Caption) * static_cast<double>(conditions.size());
}

void Typesetter::layOutChapter(const Chapter& chapter) {
    constexpr double kMaxCellSize = 110;
    openSection(chapter.title, chapter.end - chapter.first == 1
                                   ? tr("Puzzle %1").arg(chapter.end)
                                   : tr("Puzzles %1 to %2").arg(chapter.first + 1).arg(chapter.end));
    const Grid grid = gridFor(chapter, remaining_.size());
    // Sized for the first page, which has the least room, so that all pages match.
    const QSizeF size((remaining_.width() + kGap) / grid.columns - kGap,
                      (remaining_.height() + kGap) / grid.rows - kGap);
    for (int first = chapter.first, row = 0; first < chapter.end; first += grid.columns, ++row) {
        if (row == grid.rows) {
            newPage();
            row = 0;
        }
        const int end = std::min(chapter.end, first + grid.columns);
        const auto boxOf = [&](int index) {
            return QRectF(remaining_.topLeft() + QPointF((index - first) * (size.width() + kGap),
                                                         row * (remaining_.height() + kGap) / grid.rows),
                          size);
        };
        double head = 0;
        for (int index = first; index < end; ++index) {
            head = std::max(head, layOutPuzzleHead(index, boxOf(index)));
        }
        for (int index = first; index < end; ++index) {
            const Puzzle& puzzle = manuscript_.entries[index].puzzle;
            const QRectF free = boxOf(index).adjusted(0, head, 0, 0);
            const QSizeF extent = extentOf(puzzle);
            const QSizeF board = extent.scaled(free.size().boundedTo(extent * kMaxCellSize), Qt::KeepAspectRatio);
            add({free.topLeft(), QSizeF(free.width(), board.height())}, PageBoard{{puzzle}});
        }
    }
}

} // namespace pw::ui
