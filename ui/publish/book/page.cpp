#include "ui/publish/book/page.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/language.h"

#include <QPainter>
#include <QTextLayout>

namespace pw::ui {
namespace {

/// Fonts come in whole pixels, so text is set at this many to the point.
constexpr double kTextScale = 10;

struct Type {
    double points = 0;
    bool serif = false;
    bool bold = false;
};

Type typeOf(FontRole face) {
    constexpr std::array<Type, 8> kTypes{{{34, true, true},
                                          {15, true, false},
                                          {24, true, true},
                                          {13, true, true},
                                          {11, true, true},
                                          {9, false, true},
                                          {10, true, false},
                                          {7.5, false, false}}};
    return kTypes[static_cast<std::size_t>(face)];
}

QFont fontOf(FontRole face) {
    const Type type = typeOf(face);
    QFont font;
    if (type.serif) {
        font.setFamily("serif");
        font.setStyleHint(QFont::Serif);
    }
    if (currentLanguage() != Language::English) {
        // In a CJK font, the digits of a move such as Nb1xc3 are glyphs that a PDF cannot give back as text.
        font.setFamilies({type.serif ? "DejaVu Serif" : "DejaVu Sans", familyOfLanguage(font.styleHint())});
    }
    font.setPixelSize(qRound(type.points * kTextScale));
    font.setBold(type.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paint(QPainter& painter, const QRectF& box, const PageText& line) {
    painter.scale(1 / kTextScale, 1 / kTextScale);
    painter.setFont(fontOf(line.face));
    painter.setPen(Qt::black);
    painter.drawText(QRectF(box.topLeft() * kTextScale, box.size() * kTextScale),
                     static_cast<int>(line.alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                     line.text);
}

void paint(QPainter& painter, const QRectF& box, const PageBoard& board) {
    uiOf(board.scene.puzzle.kind).paintInto(painter, box, board.scene, paperTheme(), board.purpose, kDotsPerPoint);
}

void paint(QPainter& painter, const QRectF& box, const PageRule& rule) {
    painter.setPen(QPen(Qt::black, rule.width, rule.style, Qt::FlatCap, Qt::MiterJoin));
    box.height() > 0 ? painter.drawRect(box) : painter.drawLine(box.topLeft(), box.topRight());
}

void paint(QPainter& painter, const QRectF& box, const PageDifficultyDots& marks) {
    constexpr int kLevels = kDifficultyNames.size();
    const double pitch = box.width() / kLevels;
    painter.setPen(QPen(Qt::black, 0.6));
    for (int level = 0; level < kLevels; ++level) {
        painter.setBrush(level <= static_cast<int>(marks.level) ? Qt::black : Qt::white);
        painter.drawEllipse(QPointF(box.left() + (level + 0.5) * pitch, box.center().y()), pitch * 0.33, pitch * 0.33);
    }
}

} // namespace

void paintPage(QPainter& painter, const Page& page) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PageItem& item : page) {
        painter.save();
        std::visit([&](const auto& content) { paint(painter, item.box, content); }, item.content);
        painter.restore();
    }
}

double leadingOf(FontRole face) {
    return typeOf(face).points * (face == FontRole::Body ? 1.45 : 1.3);
}

double TextMeasure::widthOf(FontRole face, const QString& text) {
    double& width = widths_[{static_cast<int>(face), text}];
    if (width == 0) {
        width = QFontMetricsF(fontOf(face)).horizontalAdvance(text) / kTextScale;
    }
    return width;
}

QStringList TextMeasure::linesOf(FontRole face, const QString& text, double width, int most) {
    constexpr int kMaxLength = 4000; // More than any box holds.
    const QString shown = most == kAllLines ? text : text.left(kMaxLength);
    if (shown.size() < kMaxLength && widthOf(face, shown) <= width) {
        return shown.isEmpty() ? QStringList() : QStringList{shown};
    }
    QTextLayout layout(shown, fontOf(face));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapping.setUseDesignMetrics(true);
    layout.setTextOption(wrapping);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most; line = layout.createLine()) {
        line.setLineWidth(width * kTextScale);
        lines << (lines.size() + 1 < most ? shown.mid(line.textStart(), line.textLength()).trimmed()
                                          : QFontMetricsF(layout.font())
                                                .elidedText(shown.mid(line.textStart()), Qt::ElideRight, line.width()));
    }
    layout.endLayout();
    return lines;
}

QStringList TextMeasure::linesOfPieces(FontRole face, const QStringList& pieces, double width) {
    QStringList lines;
    double used = 0;
    const double space = widthOf(face, " ");
    for (const QString& piece : pieces) {
        const double advance = widthOf(face, piece);
        if (lines.isEmpty() || used + advance > width) {
            lines << QString();
            used = 0;
        }
        lines.back().append(piece).append(' ');
        used += advance + space;
    }
    return lines;
}

} // namespace pw::ui
