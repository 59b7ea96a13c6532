// The cover, the contents, and the rules with their worked examples.
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/publish/book/typesetter.h"

namespace pw::ui {
namespace {

/// The one example of a book can be large, but several should share a page.
double tallestExample(const Manuscript& manuscript) {
    return manuscript.rules.size() == 1 ? 210 : 115;
}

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
    const FontRole face = measure_.linesOf(FontRole::Title, options_.title, inside.width()).size() > 3
                              ? FontRole::Chapter
                              : FontRole::Title;
    double top = centred(face, options_.title, 6, inside.top()) + 14;
    add({inside.center().x() - 40, top, 80, 0}, PageRule{1.5});
    QStringList about{tr("%n puzzle(s)", nullptr, static_cast<int>(manuscript_.entries.size()))};
    for (const GameUi* game : gameUis()) {
        const auto isOfGame = [game](const BookEntry& entry) { return entry.puzzle.kind == game->kind(); };
        if (std::ranges::any_of(manuscript_.entries, isOfGame) && game->guide().title != options_.title) {
            about << game->guide().title;
        }
    }
    top = centred(FontRole::Subtitle, about.join(" · "), 3, top + 14) + 30;
    const double foot = inside.bottom() - 2 * leadingOf(FontRole::Subtitle);
    add({inside.left() + inside.width() * 0.1, top, inside.width() * 0.8, foot - 30 - top},
        PageBoard{{manuscript_.entries.back().puzzle}});
    centred(FontRole::Subtitle, options_.author, 2, foot);
}

void Typesetter::layOutContents(const std::vector<ContentsLine>& lines, int pagesBefore) {
    openSection(tr("Contents"));
    remaining_.setTop(remaining_.top() + 8);
    const double leading = leadingOf(FontRole::Subtitle);
    for (const ContentsLine& line : lines) {
        const QString page = QString::number(pagesBefore + line.page + 1);
        const QStringList title = measure_.linesOf(FontRole::Subtitle, line.title, remaining_.width() - 70, 3);
        reserve(leading * static_cast<double>(title.size() + 1));
        flow(FontRole::Subtitle, title, 0);
        const double from = remaining_.left() + measure_.widthOf(FontRole::Subtitle, title.value(title.size() - 1)) + 8;
        const double to = remaining_.right() - measure_.widthOf(FontRole::Subtitle, page) - 8;
        add({from, remaining_.top() - 5, to - from, 0}, PageRule{0.8, Qt::DotLine});
        addLines(FontRole::Subtitle, {page}, remaining_.translated(0, -leading), Qt::AlignRight);
        flow(FontRole::Caption, line.span.isEmpty() ? QStringList() : QStringList{line.span}, 14);
    }
    if (std::ranges::any_of(manuscript_.entries,
                            [](const BookEntry& entry) { return entry.summary && entry.summary->level; })) {
        layOutDifficultyKey();
    }
}

void Typesetter::layOutDifficultyKey() {
    reserve(60);
    remaining_.setTop(remaining_.top() + 16);
    flow(FontRole::Body, {tr("The dots beside a puzzle say how hard it is.")}, 6);
    QRectF box(remaining_.topLeft(), QSizeF(kDifficultyDotsWidth, leadingOf(FontRole::Body)));
    for (std::size_t level = 0; level < kDifficultyNames.size(); ++level) {
        const QString name = toQString(kDifficultyNames[level]);
        add(box, PageDifficultyDots{static_cast<Difficulty>(level)});
        addLines(FontRole::Body, {name}, box.translated(kDifficultyDotsWidth + 4, 0));
        box.translate(kDifficultyDotsWidth + measure_.widthOf(FontRole::Body, name) + 22, 0);
    }
}

void Typesetter::layOutRules() {
    const double exampleHeight = tallestExample(manuscript_) + 42; // With its heading and captions.
    openSection(tr("How to play"));
    for (const BookRule& rule : manuscript_.rules) {
        std::vector<QStringList> paragraphs;
        double height = 30 + exampleHeight;
        for (const QString& paragraph : rule.paragraphs) {
            paragraphs.push_back(measure_.linesOf(FontRole::Body, paragraph, remaining_.width()));
            height += leadingOf(FontRole::Body) * static_cast<double>(paragraphs.back().size()) + 6;
        }
        if (&rule != &manuscript_.rules.front()) {
            reserve(height);
        }
        flow(FontRole::Heading, measure_.linesOf(FontRole::Heading, rule.title, remaining_.width()), 6);
        for (const QStringList& lines : paragraphs) {
            flow(FontRole::Body, lines, 6);
        }
        if (rule.example) {
            reserve(exampleHeight);
            layOutExample(*rule.example);
        }
        remaining_.setTop(remaining_.top() + kGap);
    }
}

/// A short solution is shown a step at a time, and a longer one as the answers at the back are.
void Typesetter::layOutExample(const Scene& example) {
    constexpr int kMaxExampleSteps = 4;
    const GameUi& game = uiOf(example.puzzle.kind);
    const int steps = example.timeline.steps;
    const bool stepwise = steps <= kMaxExampleSteps;
    const int panels = stepwise ? steps + 1 : 2;
    const double pitch = (remaining_.width() + 12) / std::max(panels, stepwise ? 3 : 2);
    const QSizeF size = extentOf(example.puzzle).scaled(pitch - 12, tallestExample(manuscript_), Qt::KeepAspectRatio);
    flow(FontRole::Name, {tr("An example")}, 5);
    double bottom = remaining_.top();
    for (int panel = 0; panel < panels; ++panel) {
        const QPointF corner = remaining_.topLeft() + QPointF(panel * pitch, 0);
        PageBoard board{panel == 0 ? Scene{example.puzzle} : example};
        QStringList caption;
        if (panel == 0) {
            caption = measure_.linesOf(FontRole::Caption, game.conditions(example.puzzle), pitch - 12);
        } else if (stepwise) {
            board.scene.playhead = panel;
            const QString step = QString("%1. %2").arg(QString::number(panel), game.stepText(example, panel));
            caption = measure_.linesOf(FontRole::Caption, step, pitch - 12);
        } else {
            board.purpose = Purpose::PrintedAnswer;
            caption = measure_.linesOfPieces(FontRole::Caption,
                                             QStringList{tr("Answer:")} + game.printedAnswer(example), pitch - 12);
        }
        add({corner, size}, std::move(board));
        bottom = std::max(bottom, addLines(FontRole::Caption, caption, {corner + QPointF(0, size.height() + 4), size}));
    }
    remaining_.setTop(bottom);
}

} // namespace pw::ui
