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
    std::vector<Page> layOut();

private:
    static constexpr double kGap = 20;
    static constexpr double kDifficultyDotsWidth = 32;

    /// A run of entries, from `first` up to `end`.
    struct Chapter {
        QString title;
        int first = 0;
        int end = 0;
    };
    struct ContentsLine {
        QString title;
        QString span;
        int page = 0; ///< From 0, among the pages after the contents.
    };
    struct Grid {
        int columns = 1;
        int rows = 1;
    };
    struct AnswerBlock;

    void newPage();
    /// Starts a page if there is less room than this.
    void reserve(double height);
    /// Starts a page with a heading, and lists it in the contents.
    void openSection(const QString& title, const QString& span = {});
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
    void addFooters();
    static QSizeF extentOf(const Puzzle& puzzle);

    void layOutCover();
    void layOutContents(const std::vector<ContentsLine>& lines, int pagesBefore);
    void layOutDifficultyKey();
    void layOutRules();
    void layOutExample(const Scene& example);

    std::vector<Chapter> chapters() const;
    Grid gridFor(const Chapter& chapter, QSizeF room) const;
    void layOutChapter(const Chapter& chapter);
    /// The number, name, marks and conditions. Returns their height.
    double layOutPuzzleHead(int index, const QRectF& box);

    void layOutAnswers();
    void layOutAnswersIn(int columns);
    AnswerBlock answerBlock(int index, int columns);
    void layOutAnswer(const AnswerBlock& block, double left);

    const Manuscript& manuscript_;
    const BookletOptions& options_;
    const Control& control_;
    QRectF sheet_;
    QRectF frame_;     ///< Within the margins.
    QRectF remaining_; ///< What is left of the frame on the last page.
    TextMeasure measure_;
    std::vector<Page> pages_;
    std::vector<ContentsLine> contents_;
};

} // namespace pw::ui
