// The answers at the back, in rows. Each is as many columns wide as its board and its moves need.
#include "ui/board/game/game_ui.h"
#include "ui/publish/book/typesetter.h"

namespace pw::ui {
namespace {

constexpr double kGutter = 14;
constexpr double kSmallestCell = 12.5;
constexpr double kMaxAnswerCellSize = 30;
constexpr int kUsualLines = 8;

} // namespace

struct Typesetter::AnswerBlock {
    int index = 0;
    int span = 1;
    double width = 0;
    QSizeF board{0, 0};
    QStringList lines;

    double height(qsizetype lineCount) const {
        return leadingOf(FontRole::Number) + board.height() + 4 +
               leadingOf(FontRole::Caption) * static_cast<double>(lineCount);
    }
};

Typesetter::AnswerBlock Typesetter::answerBlock(int index, int columns) {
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
    const QSizeF extent = extentOf(entry.puzzle);
    const auto widthOf = [&](int span) { return (frame_.width() + kGutter) / columns * span - kGutter; };
    AnswerBlock block{index};
    while (shown && block.span < columns && widthOf(block.span) < extent.width() * kSmallestCell) {
        ++block.span;
    }
    for (;; ++block.span) {
        block.width = widthOf(block.span);
        block.lines = measure_.linesOfPieces(FontRole::Caption, pieces, block.width);
        if (options_.keyIdeas && !entry.keyIdea.isEmpty()) {
            block.lines += measure_.linesOfPieces(FontRole::Caption, entry.keyIdea.split(' '), block.width);
        }
        if (block.span == columns || block.lines.size() <= kUsualLines) {
            break;
        }
    }
    if (shown) {
        const double tallest =
            std::min(frame_.height() * 0.6, std::max(block.width * 1.5, extent.height() * kSmallestCell));
        block.board =
            extent.scaled(QSizeF(block.width, tallest).boundedTo(extent * kMaxAnswerCellSize), Qt::KeepAspectRatio);
    }
    return block;
}

void Typesetter::layOutAnswer(const AnswerBlock& block, double left) {
    const BookEntry& entry = manuscript_.entries[block.index];
    QRectF box(left, remaining_.top(), block.width, 0);
    box.moveTop(addLines(FontRole::Number, {QString::number(block.index + 1)}, box));
    if (!block.board.isEmpty()) {
        add({box.topLeft(), block.board}, PageBoard{{entry.puzzle, entry.answer->timeline}, Purpose::PrintedAnswer});
    }
    box.translate(0, block.board.height() + 4);
    if (block.lines.size() <= kUsualLines) {
        addLines(FontRole::Caption, block.lines, box);
    } else { // It has the whole width, and may run on over pages.
        remaining_.setTop(box.top());
        flow(FontRole::Caption, block.lines, kGutter);
    }
}

void Typesetter::layOutAnswersIn(int columns) {
    openSection(tr("Answers"));
    std::vector<AnswerBlock> row;
    int used = 0;
    const auto layOutRow = [&] {
        double height = 0;
        for (const AnswerBlock& block : row) {
            height = std::max(height, block.height(std::min<qsizetype>(block.lines.size(), kUsualLines)));
        }
        reserve(height);
        double left = remaining_.left();
        for (const AnswerBlock& block : row) {
            layOutAnswer(block, left);
            left += block.width + kGutter;
        }
        remaining_.setTop(remaining_.top() + (row.front().lines.size() <= kUsualLines ? height + kGutter : 0));
        row.clear();
        used = 0;
    };
    for (int index = 0; index < std::ssize(manuscript_.entries); ++index) {
        AnswerBlock block = answerBlock(index, columns);
        if (used + block.span > columns) {
            layOutRow();
        }
        used += block.span;
        row.push_back(std::move(block));
    }
    layOutRow();
}

/// In the fewest pages, and then as large as can be. A long book has too little to gain from trying.
void Typesetter::layOutAnswers() {
    constexpr std::size_t kLongBook = 500;
    constexpr double kNarrowest = 84;
    const std::size_t pagesBefore = pages_.size();
    const int most = std::max(2, static_cast<int>(frame_.width() / kNarrowest));
    std::pair best(std::numeric_limits<std::size_t>::max(), most - 1);
    for (int columns = 2; columns <= most && manuscript_.entries.size() < kLongBook; ++columns) {
        layOutAnswersIn(columns);
        best = std::min(best, {pages_.size(), columns});
        pages_.resize(pagesBefore);
        contents_.pop_back();
    }
    layOutAnswersIn(best.second);
}

} // namespace pw::ui
