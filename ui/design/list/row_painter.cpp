#include "ui/design/list/row_painter.h"

#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "ui/board/canvas/drawing.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/design/list/list_model.h"
#include "ui/document/result_cache.h"
#include "ui/session/shown_answer.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pw::ui {
namespace {

constexpr int kPadding = 8;

class RowPainter final : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(RowPainter)

public:
    RowPainter(const ListModel& model, const ResultCache& results, QObject* parent)
        : QStyledItemDelegate(parent), model_(model), results_(results) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {kThumbnail, std::max(kThumbnail, 3 * option.fontMetrics.height()) + 2 * kPadding - 2 +
                                headingHeight(option, index)};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& whole,
                              const QModelIndex& index) const override {
        editor->setGeometry(lineRect(belowHeading(whole, index), 0).adjusted(-3, -3, 0, 3));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& whole, const QModelIndex& index) const override {
        const QStyleOptionViewItem option = belowHeading(whole, index);
        const Theme theme = themeOf(option.palette);
        const int row = model_.rowOf(index);
        painter->save();
        if (model_.headsChapter(index)) {
            paintHeading(*painter, whole, option.rect.top(), document_.at(row).chapter);
        }
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawRoundedBox(*painter, QRectF(option.rect).adjusted(4.5, 1.5, -4.5, -1.5), 7,
                           option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : Qt::NoPen,
                           blend(theme.surface, theme.accent, 0.17));
        }
        painter->drawPixmap(option.rect.left() + kPadding + 2, option.rect.center().y() - kThumbnail / 2 + 1,
                            thumbnail(row, theme, painter->device()->devicePixelRatioF()));
        const auto [status, tone] = verdictOf(row);
        const QString name = index.data().toString();
        const QString number = QString::number(row + 1);
        // Its place is its number in a book, and in what is said of its faults.
        const bool numbered =
            document_.at(row).name.empty() || name.endsWith(' ' + number) || name.startsWith(number + ". ");
        const QStringList lines = QStringList{numbered ? name : number + ". " + name} + status.split('\n');
        for (int line = 0; line < lines.size(); ++line) {
            drawElidedText(*painter, lineRect(option, line), lines[line], option.font, line == 0,
                           line == 0 ? theme.ink : colourOf(tone, theme));
        }
        painter->restore();
    }

private:
    struct Thumbnail {
        AnyValue position;
        bool dark = false;
        QPixmap picture;
    };

    int headingHeight(const QStyleOptionViewItem& option, const QModelIndex& index) const {
        return model_.headsChapter(index) ? option.fontMetrics.height() + 12 : 0;
    }

    QStyleOptionViewItem belowHeading(QStyleOptionViewItem option, const QModelIndex& index) const {
        option.rect.setTop(option.rect.top() + headingHeight(option, index));
        return option;
    }

    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, int bottom,
                             std::string_view chapter) {
        const Theme theme = themeOf(option.palette);
        QRect band = option.rect.adjusted(0, 2, 0, 0);
        band.setBottom(bottom - 3);
        painter.fillRect(band, blend(theme.surface, theme.ink, 0.07));
        band.adjust(kPadding + 4, 0, -kPadding, 0);
        const QString name = chapter.empty() ? tr("In no chapter") : toQString(chapter.substr(0, 400)).simplified();
        drawElidedText(painter, band, name, option.font, true, theme.mutedInk);
    }

    static QRect lineRect(const QStyleOptionViewItem& option, int line) {
        const int height = option.fontMetrics.height() + 1;
        const int left = option.rect.left() + kThumbnail + 2 * kPadding + 2;
        return {left, option.rect.center().y() - 3 * height / 2 + line * height, option.rect.right() - kPadding - left,
                height};
    }

    std::pair<QString, Tone> verdictOf(int row) const {
        const Puzzle& puzzle = document_.at(row);
        if (const auto& remarks = model_.filter().remarks; remarks.contains(document_.idAt(row))) {
            return {remarks.at(document_.idAt(row)), Tone::Caution};
        }
        if (const CheckResult* result = results_.checkResult(row)) {
            return {tr("Checked answer:\n%1").arg(toQString(capitalized(pw::titleOf(result->grade)))),
                    toneOf(result->grade)};
        }
        const Summary* summary = results_.summary(row);
        const bool empty = summary != nullptr && summary->length == 0 && uiOf(puzzle.kind).nextStep(puzzle);
        if (empty || missing(puzzle)) {
            return {tr("Draft"), Tone::Plain};
        }
        if (summary != nullptr) {
            return {summary->brief.empty() ? tr("Undecided") : toQString(summary->brief),
                    summary->status == Status::Unsolvable ? Tone::Bad : Tone::Plain};
        }
        return {"…", Tone::Plain};
    }

    QPixmap thumbnail(int row, const Theme& theme, double ratio) const {
        const Puzzle& puzzle = document_.at(row);
        const auto key = static_cast<quint64>(document_.idAt(row));
        if (const Thumbnail* kept = thumbnails_.object(key); kept != nullptr && kept->position == puzzle.position &&
                                                             kept->dark == theme.dark &&
                                                             kept->picture.devicePixelRatio() == ratio) {
            return kept->picture;
        }
        QPixmap picture = thumbnailOf({puzzle}, kThumbnail, theme, ratio);
        thumbnails_.insert(key, new Thumbnail{puzzle.position, theme.dark, picture});
        return picture;
    }

    const ListModel& model_;
    const Document& document_ = model_.document();
    const ResultCache& results_;
    mutable QCache<quint64, Thumbnail> thumbnails_{300};
};

} // namespace

QAbstractItemDelegate* createRowPainter(const ListModel& model, const ResultCache& results, QObject* parent) {
    return new RowPainter(model, results, parent);
}

} // namespace pw::ui
