// A laid-out page, the type that it is set in, and how it is drawn. All measures are in points.
#pragma once

#include "ui/board/canvas/painter.h"
#include "ui/publish/book/pdf_finishing.h"

#include <QHash>
#include <QStringList>

#include <variant>

namespace pw::ui {

enum class FontRole : std::uint8_t { Title, Subtitle, Chapter, Heading, Number, Name, Body, Caption };

/// One line.
struct PageText {
    FontRole face = FontRole::Body;
    QString text;
    Qt::Alignment alignment = Qt::AlignLeft;
};

struct PageBoard {
    Scene scene;
    Purpose purpose = Purpose::PrintedPuzzle;
};

/// The outline of its box, which is a line if that has no height.
struct PageRule {
    double width = 0.5;
    Qt::PenStyle style = Qt::SolidLine;
};

/// A dot for each level, filled up to this one.
struct PageDifficultyDots {
    Difficulty level = Difficulty::Easy;
};

struct PageItem {
    QRectF box;
    std::variant<PageText, PageBoard, PageRule, PageDifficultyDots> content;
};

using Page = std::vector<PageItem>;

struct BookLayout {
    std::vector<Page> pages;
    std::vector<Section> sections;
    std::vector<int> tooLarge; ///< The numbers of the puzzles whose cells are too small even on a page of their own.
};

void paintPage(QPainter& painter, const Page& page);

/// From one line to the next.
double leadingOf(FontRole face);

inline constexpr int kAllLines = std::numeric_limits<int>::max();

/// Measures text, and remembers what it has measured, since a long book says the same things many times.
class TextMeasure {
public:
    double widthOf(FontRole face, const QString& text);
    /// Breaks between words, and within one that is too long. Beyond `most` lines, it ends in "…".
    QStringList linesOf(FontRole face, const QString& text, double width, int most = kAllLines);
    /// Breaks only between the pieces.
    QStringList linesOfPieces(FontRole face, const QStringList& pieces, double width);

private:
    QHash<std::pair<int, QString>, double> widths_;
};

} // namespace pw::ui
