// The chapters, and the puzzles in them. Nothing here may give an answer away.
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/publish/book/typesetter.h"

namespace pw::ui {

namespace {

constexpr double kTypicalHeadHeight = 36;

} // namespace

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

double Typesetter::heightFor(int index) const {
    const Puzzle& puzzle = manuscript_.entries[index].puzzle;
    return kTypicalHeadHeight + extentOf(puzzle).height() * smallestCellsOf(puzzle).inPuzzle;
}

std::optional<Typesetter::Grid> Typesetter::gridOf(int first, int count) const {
    constexpr double kComfortableCell = 19;
    std::optional<Grid> best;
    double bestScale = 1; // Of the board that comes nearest to being too small.
    for (int columns = 1; columns <= std::min(count, 3); ++columns) {
        const Grid grid{columns, (count + columns - 1) / columns, count};
        const double width = (remaining_.width() + kGap) / columns - kGap;
        const double height = (remaining_.height() + kGap) / grid.rows - kGap - kTypicalHeadHeight;
        double scale = std::numeric_limits<double>::max();
        double tallest = 0;
        for (const BookEntry& entry : std::span(manuscript_.entries).subspan(first, count)) {
            const QSizeF extent = extentOf(entry.puzzle);
            const double cell = std::min(width / extent.width(), height / extent.height());
            scale = std::min(scale, cell / std::max(smallestCellsOf(entry.puzzle).inPuzzle,
                                                    options_.perPage > 0 ? 0 : kComfortableCell));
            tallest = std::max(tallest, cell * extent.height());
        }
        const bool full = grid.rows * columns - count <= 1 && height - tallest < frame_.height() / 3;
        if (scale >= bestScale && (options_.perPage > 0 || full)) {
            bestScale = scale;
            best = grid;
        }
    }
    return best;
}

/// As many as fit or were asked for. Left to itself, it shares them evenly, so that a chapter's last page is full too.
Typesetter::Grid Typesetter::gridFor(int first, int end) const {
    constexpr int kUsualMost = 6;
    const int left = end - first;
    for (int count = std::min(left, options_.perPage > 0 ? options_.perPage : kUsualMost); count > 1; --count) {
        if (const std::optional<Grid> grid = gridOf(first, count)) {
            const int pages = (left + count - 1) / count;
            return options_.perPage > 0 ? *grid : gridOf(first, (left + pages - 1) / pages).value_or(*grid);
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
    openSection(chapter.title, heightFor(chapter.first));
    flowProse(options_.credits.textOf(manuscript_.entries[chapter.first].puzzle.chapter));
    if (remaining_.height() < std::min(heightFor(chapter.first), frame_.height() * 2 / 3)) {
        newPage();
    }
    for (int first = chapter.first; first < chapter.end;) {
        if (first > chapter.first) {
            newPage();
        }
        const Grid grid = gridFor(first, chapter.end);
        layOutPuzzles(first, grid);
        first += grid.count;
    }
}

/// They take the rest of the page.
void Typesetter::layOutPuzzles(int first, Grid grid) {
    constexpr double kMaxCellSize = 110;
    const QSizeF pitch((remaining_.width() + kGap) / grid.columns, (remaining_.height() + kGap) / grid.rows);
    for (int row = 0; row < grid.rows; ++row) {
        const int start = first + row * grid.columns;
        const int end = std::min(first + grid.count, start + grid.columns);
        const auto boxOf = [&](int index) {
            return QRectF(remaining_.topLeft() + QPointF((index - start) * pitch.width(), row * pitch.height()),
                          pitch - QSizeF(kGap, kGap));
        };
        double head = 0;
        for (int index = start; index < end; ++index) {
            head = std::max(head, layOutPuzzleHead(index, boxOf(index)));
        }
        for (int index = start; index < end; ++index) {
            const Puzzle& puzzle = manuscript_.entries[index].puzzle;
            const QRectF free = boxOf(index).adjusted(0, head, 0, 0);
            const QSizeF extent = extentOf(puzzle);
            const QSizeF board = extent.scaled(free.size().boundedTo(extent * kMaxCellSize), Qt::KeepAspectRatio);
            const double above = grid.count == 1 ? (free.height() - board.height()) * 0.4 : 0;
            add({free.left(), free.top() + above, free.width(), board.height()}, PageBoard{{puzzle}});
            if (grid.count == 1 && board.width() < 0.9 * extent.width() * smallestCellsOf(puzzle).inPuzzle) {
                tooLarge_.push_back(index + 1);
            }
        }
    }
    remaining_.setHeight(0);
}

} // namespace pw::ui
