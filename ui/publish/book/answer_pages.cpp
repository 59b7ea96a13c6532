// The answers at the back, in rows. A row has as many as their boards and their moves leave room for.
#include "ui/board/game/game_ui.h"
#include "ui/publish/book/typesetter.h"

namespace pw::ui {
namespace {

constexpr double kGutter = 14;
constexpr double kMaxAnswerCellSize = 36;
constexpr int kUsualLines = 16;

} // namespace

struct Typesetter::AnswerBlock {
    int index = 0;
    double width = 0;
    QSizeF board{0, 0};
    double smallestBoard = 0; ///< The height below which it is hard to read.
    QStringList lines;

    bool fits() const { return board.height() >= smallestBoard && lines.size() <= kUsualLines; }
    /// Of the number, and of as many lines as stay with the board.
    double textHeight() const {
        return leadingOf(FontRole::Number) + 5 +
               leadingOf(FontRole::Caption) * static_cast<double>(std::min<qsizetype>(lines.size(), kUsualLines));
    }
};

Typesetter::AnswerBlock Typesetter::answerBlock(int index, double width) {
    const BookEntry& entry = manuscript_.entries[index];
    const std::optional<Answer>& answer = entry.answer;
    // A stopped build has its best grid to show.
    const bool shown = answer && (answer->status == Status::Solved ||
                                  (answer->status == Status::Stopped && answer->timeline.steps > 0));
    QStringList pieces =
        shown ? uiOf(entry.puzzle.kind).printedAnswer({entry.puzzle, answer->timeline}) : QStringList();
    if (!answer || answer->status != Status::Solved) {
        pieces += (!answer                             ? tr("This puzzle is not finished.")
                   : answer->status == Status::Stopped ? tr("The search was stopped.")
                                                       : tr("There is no solution."))
                      .split(' ');
    }
    AnswerBlock block{
        .index = index, .width = width, .lines = measure_.linesOfPieces(FontRole::Caption, pieces, width)};
    if (options_.keyIdeas && !entry.keyIdea.isEmpty()) {
        block.lines += measure_.linesOfPieces(FontRole::Caption, entry.keyIdea.split(' '), width);
    }
    if (shown) {
        const QSizeF extent = extentOf(entry.puzzle, Purpose::PrintedAnswer);
        block.smallestBoard = extent.height() * smallestCellsOf(entry.puzzle).inAnswer;
        const double tallest = std::min(frame_.height() * 0.7, std::max(width * 1.5, block.smallestBoard + 1));
        block.board = extent.scaled(QSizeF(width, tallest).boundedTo(extent * kMaxAnswerCellSize), Qt::KeepAspectRatio);
    }
    return block;
}

std::vector<Typesetter::AnswerBlock> Typesetter::answerRow(int first, int mostColumns) {
    for (int columns = mostColumns;; --columns) {
        std::vector<AnswerBlock> row;
        for (int index = first; index < std::min<qsizetype>(first + columns, std::ssize(manuscript_.entries));
             ++index) {
            row.push_back(answerBlock(index, (frame_.width() + kGutter) / columns - kGutter));
        }
        if (columns == 1 || std::ranges::all_of(row, &AnswerBlock::fits)) {
            return row;
        }
    }
}

void Typesetter::layOutAnswer(const AnswerBlock& block, double left) {
    const BookEntry& entry = manuscript_.entries[block.index];
    QRectF box(left, remaining_.top(), block.width, 0);
    box.moveTop(addLines(FontRole::Number, {QString::number(block.index + 1)}, box));
    if (!block.board.isEmpty()) {
        add({box.topLeft(), block.board}, PageBoard{{entry.puzzle, entry.answer->timeline}, Purpose::PrintedAnswer});
    }
    box.translate(0, block.board.height() + 5);
    if (block.lines.size() <= kUsualLines) {
        addLines(FontRole::Caption, block.lines, box);
    } else { // It has the whole width, and may run on over pages.
        remaining_.setTop(box.top());
        flow(FontRole::Caption, block.lines, kGutter);
    }
}

void Typesetter::layOutAnswersIn(int mostColumns) {
    openSection(tr("Answers"), frame_.height()); // On a page of their own, where nobody sees them by chance.
    for (int first = 0; first < std::ssize(manuscript_.entries);) {
        std::vector<AnswerBlock> row = answerRow(first, mostColumns);
        for (const AnswerBlock& block : row) {
            reserve(block.textHeight() + std::min(block.smallestBoard, block.board.height()));
        }
        const double top = remaining_.top();
        double height = 0;
        double left = remaining_.left();
        for (AnswerBlock& block : row) {
            if (const double room = frame_.bottom() - top - block.textHeight(); block.board.height() > room) {
                block.board *= room / block.board.height(); // Smaller, and not on the next page.
            }
            height = std::max(height, block.textHeight() + block.board.height());
            layOutAnswer(block, left);
            left += block.width + kGutter;
        }
        if (row.front().lines.size() <= kUsualLines) {
            remaining_.setTop(top + height + kGutter);
        }
        first += static_cast<int>(row.size());
    }
}

/// With no page a third empty if that can be, in the fewest pages, and then as large as can be. A long book has too
/// little to gain from trying.
void Typesetter::layOutAnswers() {
    constexpr std::size_t kLongBook = 500;
    constexpr double kNarrowest = 66;
    const int most = std::max(3, static_cast<int>(frame_.width() / kNarrowest));
    if (manuscript_.entries.size() >= kLongBook) {
        layOutAnswersIn(most * 2 / 3);
        return;
    }
    layOutBest(
        most - 1, [this](int way) { layOutAnswersIn(way + 2); },
        [this] {
            constexpr double kPagesForAGap = 1.5;
            return static_cast<double>(pages_.size()) +
                   (std::max(largestGap_, remaining_.height()) > frame_.height() / 3 ? kPagesForAGap : 0);
        });
}

} // namespace pw::ui
