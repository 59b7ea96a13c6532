// Lays a manuscript out in pages, from the top of each down. All measures are in points.
// Its members are in typesetter.cpp, front_pages.cpp, puzzle_pages.cpp and answer_pages.cpp.
#pragma once

#include "ui/publish/book/book_options.h"
#include "ui/publish/book/manuscript.h"
#include "ui/publish/book/page.h"

#include <QCoreApplication>

namespace pw::ui {

class Typesetter {
    Q_DECLARE_TR_FUNCTIONS(Typesetter)

public:
    Typesetter(const Manuscript& manuscript, const BookletOptions& options, QSizeF sheet, const Control& control);

    /// Call it once. Throws Interrupted when stopped.
    BookLayout layOut();

private:
    static constexpr double kGap = 20;
    static constexpr double kDifficultyDotsWidth = 32;
    static constexpr double kHeadingHeight = 52;

    /// A run of entries, from `first` up to `end`.
    struct Chapter {
        QString title;
        int first = 0;
        int end = 0;
    };
    struct Grid {
        int columns = 1;
        int rows = 1;
        int count = 1;
    };
    struct AnswerBlock;

    void layOutParts();
    void newPage();
    /// Starts a page if there is less room than this.
    void reserve(double height);
    /// Whether a section that needs that much under its heading goes on the last page, and not on a new one.
    bool runsOn(double height) const;
    /// Adds a heading, and lists it in the contents.
    void openSection(const QString& title, double height);
    /// Tries each way, and keeps the first of those with the lowest cost.
    void layOutBest(int ways, const std::function<void(int)>& layOutWay, const std::function<double()>& cost);
    template <typename Content>
    void add(const QRectF& box, Content content) {
        PageItem& item = pages_.back().emplace_back();
        item.box = box;
        item.content.emplace<Content>(std::move(content));
    }
    /// From the top of `box`, and returns where they end.
    double addLines(FontRole face, const QStringList& lines, QRectF box, Qt::Alignment alignment = Qt::AlignLeft);
    /// At full width, continuing on new pages.
    void flow(FontRole face, const QStringList& lines, double spaceAfter, Qt::Alignment alignment = Qt::AlignLeft);
    /// Each line of the text is a paragraph.
    void flowProse(const std::string& text);
    void padForBinding();
    void addFooters();
    const PrintedCells& smallestCellsOf(const Puzzle& puzzle) const { return smallestCells_.at(puzzle.kind); }
    static QSizeF extentOf(const Puzzle& puzzle, Purpose purpose = Purpose::PrintedPuzzle);

    void layOutCover();
    /// Each line is a title and what it spans. Returns the page and the item that will hold each one's page number.
    std::vector<std::pair<std::size_t, std::size_t>>
    layOutContents(const std::vector<std::pair<QString, QString>>& lines);
    void layOutDifficultyKey();
    /// `next` is the room that the section after them needs.
    void layOutRules(double next);
    void layOutRulesWith(double tallestFigure);
    std::vector<PrintedFigure> exampleFigures(const Scene& example) const;
    void layOutFigures(const QString& heading, const std::vector<PrintedFigure>& figures, double tallest);

    std::vector<Chapter> chapters() const;
    /// The height that a puzzle needs at its smallest.
    double heightFor(int index) const;
    /// The best way to arrange that many from `first` on, in what is left of the page. Nothing if they would be too
    /// small.
    std::optional<Grid> gridOf(int first, int count) const;
    Grid gridFor(int first, int end) const;
    void layOutChapter(const Chapter& chapter);
    void layOutPuzzles(int first, Grid grid);
    /// The number, name, marks and conditions. Returns their height.
    double layOutPuzzleHead(int index, const QRectF& box);

    void layOutAnswers();
    void layOutAnswersIn(int mostColumns);
    /// As many from `first` on as stay legible side by side.
    std::vector<AnswerBlock> answerRow(int first, int mostColumns);
    AnswerBlock answerBlock(int index, double width);
    void layOutAnswer(const AnswerBlock& block, double left);

    const Manuscript& manuscript_;
    const BookletOptions& options_;
    const Control& control_;
    QString title_;
    QString author_;
    bool cover_;
    std::map<std::string, PrintedCells> smallestCells_; ///< By kind.
    QRectF sheet_;
    QRectF frame_;          ///< Within the margins of a left-hand page.
    QRectF remaining_;      ///< What is left of the frame on the last page.
    double largestGap_ = 0; ///< The most that was left of a page, since `layOutBest` began a way.
    TextMeasure measure_;
    std::vector<Page> pages_;
    std::vector<Section> sections_;
    std::vector<int> tooLarge_;
};

} // namespace pw::ui
