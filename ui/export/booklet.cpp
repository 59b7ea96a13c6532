#include "ui/export/booklet.h"

#include "core/common/error.h"
#include "ui/document/job_runner.h"
#include "ui/game/game_ui.h"
#include "ui/game/words.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace pw::ui {
namespace {

constexpr double kMargin = 44;
constexpr double kGap = 18;
constexpr double kLabelHeight = 17;
constexpr double kCaptionHeight = 24;
constexpr double kMoveLineHeight = 11;
/// Fonts come in whole pixels, so text is set at this many to the point.
constexpr double kTextScale = 10;
/// Paper holds about this much more detail in a point than a screen does in a pixel.
constexpr double kDotsPerPoint = 3;

QRectF inTextUnits(const QRectF& box) {
    return {box.topLeft() * kTextScale, box.size() * kTextScale};
}

} // namespace

Booklet::Booklet(std::shared_ptr<const SolvedCollection> collection, BookletOptions options)
    : collection_(std::move(collection)), options_(std::move(options)), sheet_(options_.paper.rect(QPageSize::Point)) {
    if (options_.rules) {
        layOutRules();
    }
    layOutPuzzles();
    if (options_.answers && !collection_->answers.empty()) {
        layOutAnswers();
    }
}

QFont Booklet::fontOf(Style style) {
    constexpr std::array kPoints{24.0, 14.0, 10.0, 10.5, 8.0, 8.0};
    QFont font;
    font.setPixelSize(qRound(kPoints[static_cast<std::size_t>(style)] * kTextScale));
    font.setBold(style <= Style::Label);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QRectF Booklet::newPage(Style style, const QString& heading) {
    QRectF room = sheet_.adjusted(kMargin, kMargin, -kMargin, -kMargin - 6);
    pages_.emplace_back();
    if (!heading.isEmpty()) {
        const double height = style == Style::Title ? 52 : 30;
        pages_.back().push_back({style, {room.topLeft(), QSizeF(room.width(), height)}, heading});
        room.setTop(room.top() + height);
    }
    return room;
}

void Booklet::layOutRules() {
    QRectF room = newPage(Style::Title, options_.title);
    const auto add = [&](Style style, const QString& text, double spaceAfter) {
        const double height =
            QFontMetricsF(fontOf(style)).boundingRect(inTextUnits(room), Qt::TextWordWrap, text).height() / kTextScale;
        if (height + (style == Style::Heading ? 60 : 0) > room.height()) {
            room = newPage();
        }
        pages_.back().push_back({style, {room.topLeft(), QSizeF(room.width(), height + spaceAfter)}, text});
        room.setTop(room.top() + height + spaceAfter);
    };
    for (const GameUi* game : gameUis()) {
        if (std::ranges::find(collection_->puzzles, game->kind(), &Puzzle::kind) == collection_->puzzles.end()) {
            continue;
        }
        const GameGuide guide = game->guide();
        add(Style::Heading, guide.title, 8);
        for (const QString& paragraph : guide.rules) {
            add(Style::Body, paragraph, &paragraph == &guide.rules.back() ? 22 : 8);
        }
    }
}

QString Booklet::labelOf(int index) const {
    const Puzzle& puzzle = collection_->puzzles[index];
    return puzzle.name.empty() ? titleOf(puzzle, index)
                               : QString("%1. %2").arg(QString::number(index + 1), titleOf(puzzle, index));
}

void Booklet::layOutPuzzles() {
    const int columns = options_.perPage <= 2 ? 1 : options_.perPage <= 6 ? 2 : 3;
    const int rows = options_.perPage / columns;
    QRectF room;
    for (int index = 0; index < std::ssize(collection_->puzzles); ++index) {
        const int slot = index % options_.perPage;
        if (slot == 0) {
            room = pages_.empty() ? newPage(Style::Title, options_.title) : newPage();
        }
        const QSizeF size((room.width() + kGap) / columns - kGap, (room.height() + kGap) / rows - kGap);
        const int row = slot / columns;
        const QRectF box(room.topLeft() + QPointF(slot % columns * (size.width() + kGap), row * (size.height() + kGap)),
                         size);
        const Puzzle& puzzle = collection_->puzzles[index];
        std::vector<Item>& page = pages_.back();
        page.push_back({Style::Label, {box.topLeft(), QSizeF(box.width(), kLabelHeight)}, labelOf(index)});
        page.push_back({Style::Caption,
                        {box.left(), box.top() + kLabelHeight - 3, box.width(), kCaptionHeight},
                        uiOf(puzzle.kind).conditions(puzzle)});
        page.push_back({Style::Puzzle, box.adjusted(0, kLabelHeight + kCaptionHeight - 6, 0, 0), {}, index});
    }
}

QStringList Booklet::answerLines(int index, double width) const {
    const Puzzle& puzzle = collection_->puzzles[index];
    const std::optional<Answer>& answer = collection_->answers[index];
    if (!answer || answer->status != Status::Solved) {
        return {answer ? tr("There is no solution.") : tr("This puzzle is not finished.")};
    }
    const QFontMetricsF metrics(fontOf(Style::Moves));
    QStringList lines{{}};
    double used = 0;
    for (const QString& word : uiOf(puzzle.kind).printedAnswer({puzzle, answer->timeline})) {
        const double advance = metrics.horizontalAdvance(word + ' ') / kTextScale;
        if (used > 0 && used + advance > width) {
            lines << QString();
            used = 0;
        }
        lines.back() += word + ' ';
        used += advance;
    }
    return lines;
}

/// Answers flow down two columns, and a long one runs on into the next.
void Booklet::layOutAnswers() {
    QRectF room = newPage(Style::Heading, tr("Answers"));
    const double width = (room.width() - kGap) / 2;
    QPointF at = room.topLeft();
    const auto reserve = [&](double height) {
        if (at.y() + height <= room.bottom()) {
            return;
        }
        const bool rightColumn = at.x() > room.left();
        room = rightColumn ? newPage() : room;
        at = room.topLeft() + QPointF(rightColumn ? 0 : width + kGap, 0);
    };
    const auto add = [&](Style style, double height, const QString& text, int index) {
        reserve(height);
        pages_.back().push_back({style, {at, QSizeF(width, height)}, text, index});
        at.ry() += height;
    };
    for (int index = 0; index < std::ssize(collection_->puzzles); ++index) {
        const Puzzle& puzzle = collection_->puzzles[index];
        const std::optional<Answer>& answer = collection_->answers[index];
        const QSizeF extent = uiOf(puzzle.kind).shapeOf({puzzle}).extent().size();
        const double cell = std::min({34.0, width / extent.width(), room.height() * 0.45 / extent.height()});
        const double picture = answer && answer->status == Status::Solved ? extent.height() * cell + 4 : 0;
        const QStringList lines = answerLines(index, width);
        reserve(kLabelHeight + picture + kMoveLineHeight * static_cast<double>(std::min<qsizetype>(lines.size(), 6)));
        add(Style::Label, kLabelHeight, labelOf(index), index);
        if (picture > 0) {
            add(Style::Answer, picture, {}, index);
        }
        for (const QString& line : lines) {
            add(Style::Moves, kMoveLineHeight, line, index);
        }
        at.ry() += kGap;
    }
}

void Booklet::paintPage(QPainter& painter, int page) const {
    const auto drawText = [&painter](Style style, const QRectF& box, const QString& text, int alignment) {
        const bool wraps = style == Style::Body || style == Style::Caption;
        const QRectF target = inTextUnits(box);
        const QFont font = fontOf(style);
        painter.save();
        painter.scale(1 / kTextScale, 1 / kTextScale);
        painter.setFont(font);
        painter.setPen(Qt::black);
        painter.drawText(target, alignment | Qt::TextDontClip | (wraps ? Qt::TextWordWrap : 0),
                         style <= Style::Label ? QFontMetricsF(font).elidedText(text, Qt::ElideRight, target.width())
                                               : text);
        painter.restore();
    };
    for (const Item& item : pages_[page]) {
        if (item.style != Style::Puzzle && item.style != Style::Answer) {
            drawText(item.style, item.box, item.text, Qt::AlignLeft);
            continue;
        }
        Scene scene{collection_->puzzles[item.puzzle]};
        if (item.style == Style::Answer) {
            scene.timeline = collection_->answers[item.puzzle]->timeline;
        }
        const Painter& board = uiOf(scene.puzzle.kind);
        const QSizeF extent = board.shapeOf(scene).extent().size();
        const QSizeF fitted = extent.scaled(item.box.size().boundedTo(extent * 110), Qt::KeepAspectRatio);
        board.paintInto(painter, {item.box.topLeft(), fitted}, scene, paperTheme(),
                        item.style == Style::Puzzle ? Purpose::PrintedPuzzle : Purpose::PrintedAnswer, kDotsPerPoint);
    }
    const QRectF footer(kMargin, sheet_.bottom() - kMargin + 4, sheet_.width() - 2 * kMargin, 12);
    drawText(Style::Moves, footer, options_.title.left(50), Qt::AlignLeft);
    drawText(Style::Moves, footer, QString::number(page + 1), Qt::AlignRight);
}

QImage Booklet::preview(int page, int height) const {
    const double scale = height / sheet_.height();
    QImage image((sheet_.size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, page);
    return image;
}

void Booklet::print(QPagedPaintDevice& device, const Control& control) const {
    throwIfStopped(control);
    QPainter painter;
    if (!painter.begin(&device)) {
        throw Error("the printer or its file could not be opened");
    }
    // The printer's paper may not be the one that was laid out for.
    const double scale = std::min(device.width() / sheet_.width(), device.height() / sheet_.height());
    painter.scale(scale, scale);
    for (int page = 0; page < pageCount() && !control.stopped(); ++page) {
        control.report(static_cast<double>(page) / pageCount());
        if (page > 0 && !device.newPage()) {
            throw Error("a page could not be written");
        }
        paintPage(painter, page);
    }
    if (control.stopped()) {
        // Qt's engine for CUPS cannot abort, and sends the pages so far when it is ended, so it is never ended.
        if (auto* printer = dynamic_cast<QPrinter*>(&device); printer != nullptr && !printer->abort()) {
            printer->paintEngine()->setActive(false);
        }
        throw Interrupted();
    }
}

QByteArray Booklet::pdf(const Control& control) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({options_.paper, QPageLayout::Portrait, {}});
    writer.setTitle(options_.title);
    writer.setCreator("Puzzle Workbench");
    print(writer, control);
    return buffer.data();
}

} // namespace pw::ui
