#include "ui/publish/book/typesetter.h"

#include "ui/board/game/game_ui.h"

namespace pw::ui {

Typesetter::Typesetter(const Manuscript& manuscript, const BookletOptions& options, QSizeF sheet,
                       const Control& control)
    : manuscript_(manuscript), options_(options), control_(control), sheet_({}, sheet) {
    const double margin = sheet.width() * 0.08;
    frame_ = sheet_.adjusted(margin, margin, -margin, -margin - 12);
}

std::vector<Page> Typesetter::layOut() {
    // A lone puzzle is a poster or a handout: it takes the first page, under the title.
    const bool alone = manuscript_.entries.size() == 1 && !options_.cover;
    if (options_.rules && !alone) {
        layOutRules();
    }
    for (const Chapter& chapter : chapters()) {
        layOutChapter(chapter);
    }
    if (options_.rules && alone) {
        layOutRules();
    }
    if (options_.answers && manuscript_.solved) {
        layOutAnswers();
    }
    if (options_.cover) {
        std::vector<Page> body = std::exchange(pages_, {});
        const std::vector<ContentsLine> lines = contents_;
        layOutCover();
        layOutContents(lines, 0); // To learn how many pages the contents take.
        const auto before = static_cast<int>(pages_.size());
        pages_.resize(1);
        layOutContents(lines, before);
        std::ranges::move(body, std::back_inserter(pages_));
    }
    addFooters();
    return std::move(pages_);
}

void Typesetter::newPage() {
    throwIfStopped(control_);
    pages_.emplace_back();
    remaining_ = frame_;
}

void Typesetter::reserve(double height) {
    if (height > remaining_.height() && remaining_ != frame_) {
        newPage();
    }
}

void Typesetter::openSection(const QString& title, const QString& span) {
    newPage();
    contents_.push_back({title.isEmpty() ? tr("Puzzles") : title, span, static_cast<int>(pages_.size()) - 1});
    const bool headsTheBook = pages_.size() == 1 && !options_.cover;
    if (headsTheBook) {
        flow(FontRole::Title, measure_.linesOf(FontRole::Title, options_.title, remaining_.width(), 3), 0,
             Qt::AlignHCenter);
        flow(FontRole::Subtitle, measure_.linesOf(FontRole::Subtitle, options_.author, remaining_.width(), 2), 18,
             Qt::AlignHCenter);
    }
    if (!title.isEmpty()) {
        flow(FontRole::Chapter, measure_.linesOf(FontRole::Chapter, title, remaining_.width(), 3), 4);
        add({remaining_.topLeft(), QSizeF(remaining_.width(), 0)}, PageRule{1.5});
        remaining_.setTop(remaining_.top() + 16);
    }
}

double Typesetter::addLines(FontRole face, const QStringList& lines, QRectF box, Qt::Alignment alignment) {
    box.setHeight(leadingOf(face));
    for (const QString& line : lines) {
        add(box, PageText{face, line, alignment});
        box.translate(0, box.height());
    }
    return box.top();
}

void Typesetter::flow(FontRole face, const QStringList& lines, double spaceAfter, Qt::Alignment alignment) {
    for (const QString& line : lines) {
        reserve(leadingOf(face));
        remaining_.setTop(addLines(face, {line}, remaining_, alignment));
    }
    remaining_.setTop(remaining_.top() + spaceAfter);
}

/// The page number is on the outer edge.
void Typesetter::addFooters() {
    const QRectF footer(frame_.left(), frame_.bottom() + 16, frame_.width(), 12);
    const QString title = measure_.linesOf(FontRole::Caption, options_.title, footer.width() - 60, 1).value(0);
    for (std::size_t page = options_.cover ? 1 : 0; page < pages_.size() && pages_.size() > 1; ++page) {
        const Qt::Alignment outer = page % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft;
        pages_[page].push_back({footer, PageText{FontRole::Caption, title, Qt::AlignHCenter}});
        pages_[page].push_back({footer, PageText{FontRole::Body, QString::number(page + 1), outer}});
    }
}

QSizeF Typesetter::extentOf(const Puzzle& puzzle) {
    return uiOf(puzzle.kind).shapeOf({puzzle}).extent().size();
}

} // namespace pw::ui
