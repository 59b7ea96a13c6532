// The cover, the contents, and the rules with their worked examples.
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/publish/book/typesetter.h"

namespace pw::ui {
namespace {

constexpr double kFigureGap = 12;

} // namespace

void Typesetter::layOutCover() {
    newPage();
    const QRectF border = sheet_.marginsRemoved(QMarginsF(1, 1, 1, 1) * frame_.left() * 0.75);
    add(border, PageRule{2.5});
    add(border.adjusted(5, 5, -5, -5), PageRule{});
    const QRectF inside = border.adjusted(30, border.height() * 0.1, -30, -border.height() * 0.07);
    const auto centred = [&](FontRole face, const QString& text, int most, double top) {
        return addLines(face, measure_.linesOf(face, text, inside.width(), most),
                        {inside.left(), top, inside.width(), 0}, Qt::AlignHCenter);
    };
    const FontRole face =
        measure_.linesOf(FontRole::Title, title_, inside.width(), 4).size() > 3 ? FontRole::Chapter : FontRole::Title;
    double top = centred(face, title_, 6, inside.top()) + 14;
    add({inside.center().x() - 40, top, 80, 0}, PageRule{1.5});
    QStringList about{tr("%n puzzle(s)", nullptr, static_cast<int>(manuscript_.entries.size()))};
    for (const GameUi* game : gameUis()) {
        const auto isOfGame = [game](const BookEntry& entry) { return entry.puzzle.kind == game->kind(); };
        if (std::ranges::any_of(manuscript_.entries, isOfGame) && game->guide().title != title_) {
            about << game->guide().title;
        }
    }
    top = centred(FontRole::Subtitle, about.join(" · "), 3, top + 14) + 30;
    const double foot = inside.bottom() - 2 * leadingOf(FontRole::Subtitle);
    add({inside.left() + inside.width() * 0.1, top, inside.width() * 0.8, foot - 30 - top},
        PageBoard{{manuscript_.entries.back().puzzle}});
    centred(FontRole::Subtitle, author_, 2, foot);
    remaining_.setHeight(0);
}

std::vector<std::pair<std::size_t, std::size_t>>
Typesetter::layOutContents(const std::vector<std::pair<QString, QString>>& lines) {
    constexpr double kNumberWidth = 34;
    openSection(tr("Contents"), 0);
    const double leading = leadingOf(FontRole::Subtitle);
    std::vector<std::pair<std::size_t, std::size_t>> numbers;
    for (const auto& [name, span] : lines) {
        const QStringList title = measure_.linesOf(FontRole::Subtitle, name, remaining_.width() - 70, 3);
        reserve(leading * static_cast<double>(title.size() + 1));
        flow(FontRole::Subtitle, title, 0);
        const double from = remaining_.left() + measure_.widthOf(FontRole::Subtitle, title.value(title.size() - 1)) + 8;
        add({from, remaining_.top() - 5, remaining_.right() - kNumberWidth - from, 0}, PageRule{0.8, Qt::DotLine});
        numbers.emplace_back(pages_.size() - 1, pages_.back().size());
        addLines(FontRole::Subtitle, {QString()}, remaining_.translated(0, -leading), Qt::AlignRight);
        flow(FontRole::Caption, span.isEmpty() ? QStringList() : QStringList{span}, 8);
    }
    if (std::ranges::any_of(manuscript_.entries,
                            [](const BookEntry& entry) { return entry.summary && entry.summary->level; })) {
        layOutDifficultyKey();
    }
    remaining_.setTop(remaining_.top() + kGap);
    return numbers;
}

void Typesetter::layOutDifficultyKey() {
    reserve(44);
    remaining_.setTop(remaining_.top() + 6);
    flow(FontRole::Body, {tr("The dots beside a puzzle say how hard it is.")}, 6);
    QRectF box(remaining_.topLeft(), QSizeF(kDifficultyDotsWidth, leadingOf(FontRole::Body)));
    for (std::size_t level = 0; level < kDifficultyNames.size(); ++level) {
        const QString name = toQString(wordFor(static_cast<Difficulty>(level)));
        add(box, PageDifficultyDots{static_cast<Difficulty>(level)});
        addLines(FontRole::Body, {name}, box.translated(kDifficultyDotsWidth + 4, 0));
        box.translate(kDifficultyDotsWidth + measure_.widthOf(FontRole::Body, name) + 16, 0);
    }
    remaining_.setTop(box.bottom());
}

/// With the largest figures that leave no page a third empty.
void Typesetter::layOutRules(double next) {
    constexpr std::array kHeights{200.0, 170.0, 145.0, 125.0, 105.0, 85.0};
    layOutBest(
        kHeights.size(), [&](int way) { layOutRulesWith(kHeights[way]); },
        [&] { return std::max({frame_.height() / 4, largestGap_, runsOn(next) ? 0 : remaining_.height()}); });
}

void Typesetter::layOutRulesWith(double tallestFigure) {
    constexpr double kOpening = 70; // A heading stays with its first lines.
    openSection(tr("How to play"), kOpening);
    for (const BookRule& rule : manuscript_.rules) {
        reserve(kOpening);
        flow(FontRole::Heading, measure_.linesOf(FontRole::Heading, rule.title, remaining_.width()), 6);
        for (const QString& paragraph : rule.paragraphs) {
            flow(FontRole::Body, measure_.linesOf(FontRole::Body, paragraph, remaining_.width()), 6);
        }
        layOutFigures(tr("How each piece captures"), rule.figures, tallestFigure / 2);
        if (rule.example) {
            layOutFigures(tr("An example"), exampleFigures(*rule.example), tallestFigure);
        }
        remaining_.setTop(remaining_.top() + kGap / 2);
    }
}

/// A short solution is shown a step at a time, if that fits in a row. Otherwise it is shown as the answers at the back
/// are.
std::vector<PrintedFigure> Typesetter::exampleFigures(const Scene& example) const {
    constexpr int kMaxExampleSteps = 4;
    const Puzzle& puzzle = example.puzzle;
    const GameUi& game = uiOf(puzzle.kind);
    const int steps = example.timeline.steps;
    std::vector<PrintedFigure> figures{{{puzzle}, game.conditions(puzzle)}};
    const double narrowest = extentOf(puzzle).width() * smallestCellsOf(puzzle).inPuzzle + kFigureGap;
    if (steps > kMaxExampleSteps || (steps + 1) * narrowest > frame_.width() + kFigureGap) {
        figures.push_back(
            {example, tr("Answer: %1").arg(game.printedAnswer(example).join(' ')), Purpose::PrintedAnswer});
        return figures;
    }
    for (int step = 1; step <= steps; ++step) {
        figures.push_back({{puzzle, example.timeline, static_cast<double>(step)},
                           QString("%1. %2").arg(QString::number(step), game.stepText(example, step))});
    }
    return figures;
}

/// At one scale, in as few rows as keep them legible.
void Typesetter::layOutFigures(const QString& heading, const std::vector<PrintedFigure>& figures, double tallest) {
    if (figures.empty()) {
        return;
    }
    const auto count = static_cast<int>(figures.size());
    const PrintedCells& cells = smallestCellsOf(figures.front().scene.puzzle);
    const double smallest = std::min(cells.inPuzzle, cells.inAnswer + 4); // Nobody pencils in a figure.
    const auto extentAt = [&](int index) { return extentOf(figures[index].scene.puzzle, figures[index].purpose); };
    int rows = 0;
    int columns = 0;
    double cell = 0;
    double width = 0; // Of the first row, in cells.
    while (cell < smallest && columns != 1) {
        columns = (count + rows) / (rows + 1);
        ++rows;
        width = 0;
        for (int index = 0; index < columns; ++index) {
            width += extentAt(index).width();
        }
        cell = (frame_.width() - kFigureGap * (columns - 1)) / width;
    }
    cell = std::min(cell, std::max(smallest, tallest / extentAt(0).height()));
    const double spare = (frame_.width() + kFigureGap - width * cell) / columns;
    for (int first = 0; first < count; first += columns) {
        std::vector<QStringList> captions;
        double height = 0;
        for (int index = first; index < std::min(count, first + columns); ++index) {
            captions.push_back(measure_.linesOf(FontRole::Caption, figures[index].caption,
                                                extentAt(index).width() * cell + spare - kFigureGap));
            height = std::max(height, extentAt(0).height() * cell + 5 +
                                          leadingOf(FontRole::Caption) * static_cast<double>(captions.back().size()));
        }
        reserve(height + (first == 0 ? leadingOf(FontRole::Name) + 5 : 0));
        if (first == 0) {
            flow(FontRole::Name, {heading}, 5);
        }
        QPointF foot = remaining_.topLeft() + QPointF(0, extentAt(0).height() * cell);
        for (int index = first; const QStringList& caption : captions) {
            const QSizeF size = extentAt(index) * cell;
            add({foot - QPointF(0, size.height()), size}, PageBoard{figures[index].scene, figures[index].purpose});
            addLines(FontRole::Caption, caption, {foot + QPointF(0, 5), size});
            foot.rx() += size.width() + spare;
            ++index;
        }
        remaining_.setTop(remaining_.top() + height + 8);
    }
}

} // namespace pw::ui
