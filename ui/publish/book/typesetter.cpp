#include "ui/publish/book/typesetter.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"

namespace pw::ui {

namespace {

/// What a binding takes from the inner margin: a quarter of an inch.
constexpr double kBindingGutter = 18;

} // namespace

Typesetter::Typesetter(const Manuscript& manuscript, const BookletOptions& options, QSizeF sheet,
                       const Control& control)
    : manuscript_(manuscript),
      options_(options),
      control_(control),
      title_(toQString(options.credits.title).simplified()),
      author_(toQString(options.credits.author).simplified()),
      cover_(options.cover && !options.answersAlone),
      sheet_({}, sheet) {
    const double margin = sheet.width() * 0.08;
    frame_ = sheet_.adjusted(margin, margin, -margin - (options.bound ? kBindingGutter : 0), -margin - 12);
    for (const GameUi* game : gameUis()) {
        smallestCells_[std::string(game->kind())] = game->guide().printedCells;
    }
}

BookLayout Typesetter::layOut() {
    options_.answersAlone ? layOutAnswers() : layOutParts();
    if (options_.bound) {
        padForBinding();
    }
    addFooters();
    for (std::size_t page = cover_ ? 2 : 0; options_.bound && page < pages_.size(); page += 2) {
        for (PageItem& item : pages_[page]) {
            item.box.translate(kBindingGutter, 0);
        }
    }
    return {std::move(pages_), std::move(sections_), std::move(tooLarge_)};
}

void Typesetter::layOutParts() {
    // A lone puzzle is a poster or a handout: it takes the first page, under the title.
    const bool alone = manuscript_.entries.size() == 1 && !cover_;
    const bool introduced = !options_.credits.introduction.empty();
    const bool answered = options_.answers && manuscript_.solved;
    const std::vector<Chapter> all = chapters();
    std::vector<std::pair<QString, QString>> lines;
    for (const auto& [present, title] :
         {std::pair(introduced, tr("Introduction")), {options_.rules, tr("How to play")}}) {
        if (present) {
            lines.emplace_back(title, QString());
        }
    }
    for (const auto& [title, first, end] : all) {
        lines.emplace_back(title.isEmpty() ? tr("Puzzles") : title,
                           end - first == 1 ? tr("Puzzle %1").arg(end)
                                            : tr("Puzzles %1 to %2").arg(first + 1).arg(end));
    }
    if (answered) {
        lines.emplace_back(tr("Answers"), QString());
    }
    std::vector<std::pair<std::size_t, std::size_t>> numbers;
    if (cover_) {
        layOutCover();
        numbers = layOutContents(lines);
    }
    if (introduced) {
        openSection(tr("Introduction"), 0);
        flowProse(options_.credits.introduction);
    }
    if (options_.rules && !alone) {
        layOutRules(heightFor(0));
    }
    for (const Chapter& chapter : all) {
        layOutChapter(chapter);
    }
    if (options_.rules && alone) {
        layOutRules(0);
    }
    if (answered) {
        layOutAnswers();
    }
    for (std::size_t section = 1; const auto& [page, item] : numbers) { // The first section is the contents.
        std::get<PageText>(pages_[page][item].content).text = QString::number(sections_[section++].page + 1);
    }
}

void Typesetter::newPage() {
    throwIfStopped(control_);
    largestGap_ = std::max(largestGap_, remaining_.height());
    pages_.emplace_back();
    remaining_ = frame_;
}

void Typesetter::reserve(double height) {
    if (height > remaining_.height() && remaining_ != frame_) {
        newPage();
    }
}

bool Typesetter::runsOn(double height) const {
    return remaining_.height() > std::max(frame_.height() / 4, height + kHeadingHeight);
}

void Typesetter::openSection(const QString& title, double height) {
    const bool headsTheBook = pages_.empty();
    if (!runsOn(height)) {
        newPage();
    }
    sections_.push_back({title.isEmpty() ? tr("Puzzles") : title, static_cast<int>(pages_.size()) - 1});
    if (headsTheBook) {
        flow(FontRole::Title, measure_.linesOf(FontRole::Title, title_, remaining_.width(), 3), 0, Qt::AlignHCenter);
        flow(FontRole::Subtitle, measure_.linesOf(FontRole::Subtitle, author_, remaining_.width(), 2), 18,
             Qt::AlignHCenter);
    }
    if (!title.isEmpty()) {
        flow(FontRole::Chapter, measure_.linesOf(FontRole::Chapter, title, remaining_.width(), 3), 4);
        add({remaining_.topLeft(), QSizeF(remaining_.width(), 0)}, PageRule{1.5});
        remaining_.setTop(remaining_.top() + 16);
    }
}

void Typesetter::layOutBest(int ways, const std::function<void(int)>& layOutWay, const std::function<double()>& cost) {
    const std::size_t pages = pages_.size();
    const std::size_t items = pages > 0 ? pages_.back().size() : 0;
    const std::size_t sections = sections_.size();
    const QRectF before = remaining_;
    std::pair best(std::numeric_limits<double>::max(), 0);
    for (int way = 0; way < ways && ways > 1; ++way) {
        largestGap_ = 0;
        layOutWay(way);
        best = std::min(best, {cost(), way});
        pages_.resize(pages);
        if (pages > 0) {
            pages_.back().resize(items);
        }
        sections_.resize(sections);
        remaining_ = before;
    }
    layOutWay(best.second);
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
        const bool nextIsLast = &line + 1 == &lines.back();
        reserve(leadingOf(face) * (nextIsLast ? 2 : 1)); // A last line does not stand alone on a page.
        remaining_.setTop(addLines(face, {line}, remaining_, alignment));
    }
    remaining_.setTop(remaining_.top() + spaceAfter);
}

void Typesetter::flowProse(const std::string& text) {
    for (const QString& paragraph : toQString(text).split('\n', Qt::SkipEmptyParts)) {
        flow(FontRole::Body, measure_.linesOf(FontRole::Body, paragraph.simplified(), remaining_.width()), 6);
    }
    remaining_.setTop(remaining_.top() + (text.empty() ? 0 : 10));
}

/// A folded sheet makes four pages. The spare ones are ruled for the reader's notes.
void Typesetter::padForBinding() {
    constexpr double kRuling = 24;
    while (pages_.size() % 4 != 0) {
        newPage();
        flow(FontRole::Heading, {tr("Notes")}, kRuling);
        for (; remaining_.height() >= 0; remaining_.setTop(remaining_.top() + kRuling)) {
            add({remaining_.topLeft(), QSizeF(remaining_.width(), 0)}, PageRule{0.5, Qt::DotLine});
        }
    }
}

/// The page number is on the outer edge.
void Typesetter::addFooters() {
    const QRectF footer(frame_.left(), frame_.bottom() + 16, frame_.width(), 12);
    const QString title = measure_.linesOf(FontRole::Caption, title_, footer.width() - 60, 1).value(0);
    for (std::size_t page = cover_ ? 1 : 0; page < pages_.size() && pages_.size() > 1; ++page) {
        const Qt::Alignment outer = page % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft;
        pages_[page].push_back({footer, PageText{FontRole::Caption, title, Qt::AlignHCenter}});
        pages_[page].push_back({footer, PageText{FontRole::Body, QString::number(page + 1), outer}});
    }
}

QSizeF Typesetter::extentOf(const Puzzle& puzzle, Purpose purpose) {
    return uiOf(puzzle.kind).shapeOf({puzzle}).extentFor(purpose).size();
}

} // namespace pw::ui
