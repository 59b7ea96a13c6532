// A collection on paper: the rules, the puzzles, and numbered answers at the back. Any thread may use it.
#pragma once

#include "core/common/control.h"
#include "core/common/puzzle.h"

#include <QCoreApplication>
#include <QImage>
#include <QPageSize>

class QPagedPaintDevice;

namespace pw::ui {

struct BookletOptions {
    QString title;
    QPageSize paper{QPageSize::A4};
    int perPage = 4; ///< 1, 2, 4, 6 or 9.
    bool rules = true;
    bool answers = true;
};

struct SolvedCollection {
    std::vector<Puzzle> puzzles;
    std::vector<std::optional<Answer>> answers; ///< One for each puzzle, or none if no answers are wanted.
};

/// Lays the pages out when it is made. All measures are in points.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    Booklet(std::shared_ptr<const SolvedCollection> collection, BookletOptions options);

    int pageCount() const { return static_cast<int>(pages_.size()); }
    QImage preview(int page, int height) const;
    /// These two throw Interrupted when stopped, and Error when the device fails. A stopped printer prints nothing.
    void print(QPagedPaintDevice& device, const Control& control) const;
    QByteArray pdf(const Control& control) const;

private:
    enum class Style : std::uint8_t { Title, Heading, Label, Body, Caption, Moves, Puzzle, Answer };

    struct Item {
        Style style;
        QRectF box;
        QString text;
        int puzzle = 0;
    };

    static QFont fontOf(Style style);
    /// Starts a page, and returns the room below its heading.
    QRectF newPage(Style style = Style::Heading, const QString& heading = {});
    void layOutRules();
    void layOutPuzzles();
    void layOutAnswers();
    QStringList answerLines(int index, double width) const;
    QString labelOf(int index) const;
    void paintPage(QPainter& painter, int page) const;

    std::shared_ptr<const SolvedCollection> collection_;
    BookletOptions options_;
    QRectF sheet_;
    std::vector<std::vector<Item>> pages_;
};

} // namespace pw::ui
