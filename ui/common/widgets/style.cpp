#include "ui/common/widgets/style.h"

#include "ui/common/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QFile>
#include <QLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QStyleHints>
#include <QToolButton>

namespace pw::ui {
namespace {

constexpr const char* kStyleSheet = R"(
QToolBar { border: none; border-bottom: 1px solid @rule; padding: 4px 6px; spacing: 2px; background: @surface; }
QToolBar::separator { background: @rule; width: 1px; margin: 6px; }
QStatusBar { border-top: 1px solid @rule; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QStatusBar::item { border: none; }
QSplitter::handle { background: @rule; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolBar QToolButton { padding: 4px 6px; }
QToolBar QToolBarExtension { padding: 0; }
QToolButton:hover { background: @hover; }
QToolButton:checked, QToolButton:pressed { background: @wash; border-color: @accent; }
QToolButton:disabled { background: transparent; border-color: transparent; }
QToolButton:focus { border: 2px solid @ink; padding: 2px; }
QToolButton::menu-indicator { image: none; }
QToolButton[chip="true"] { border-color: @rule; border-radius: 10px; padding: 2px 8px; background: @surface; }
QToolButton[chip="true"]:focus { border: 2px solid @ink; padding: 1px 7px; }
QToolButton[primary="true"], QPushButton[primary="true"] {
    background: @accent; color: @onAccent; border: 1px solid @accent; border-radius: 6px; }
QPushButton[primary="true"] { padding: 5px 14px; }
QToolButton[primary="true"] { padding: 4px 12px; }
QToolButton[primary="true"]:hover, QPushButton[primary="true"]:hover { background: @pressed; }
QToolButton[primary="true"]:focus, QPushButton[primary="true"]:focus { border: 1px solid @ink; }
QToolButton[primary="true"]:disabled, QPushButton[primary="true"]:disabled {
    background: @hover; border-color: @rule; color: @disabled; }
QPushButton[link="true"] { border: 1px solid transparent; color: @accent; text-align: left; padding: 3px; }
QPushButton[link="true"]:hover { text-decoration: underline; }
QPushButton[link="true"]:focus { border: 1px dashed @ink; }
QCommandLinkButton { border: 1px solid @rule; border-radius: 8px; background: @backdrop; }
QCommandLinkButton:hover, QCommandLinkButton:focus { border-color: @accent; background: @wash; }
QLabel[muted="true"] { color: @muted; }
QLabel[tone="1"] { color: @good; }
QLabel[tone="2"] { color: @caution; }
QLabel[tone="3"] { color: @bad; }
#backdrop { background: @backdrop; }
#card { background: @surface; border: 1px solid @rule; border-radius: 12px; }
#banner { background: @wash; border-bottom: 1px solid @rule; }
#banner[tone="2"] { background: @tintCaution; }
#banner[tone="3"] { background: @tintBad; }
#lesson { background: @wash; border-radius: 8px; padding: 8px 6px; }
QProgressBar[meter="true"] { border: none; border-radius: 3px; background: @rule; }
QProgressBar[meter="true"]::chunk { border-radius: 3px; background: @good; }
#puzzles, #pack, #moves { background: @surface; border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: @disabled; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 30px; }
QScrollBar::handle:horizontal { min-width: 30px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 5px 8px; border: none; border-bottom: 2px solid transparent; color: @muted; }
QTabBar::tab:selected { border-bottom-color: @accent; color: @ink; }
QTabBar::tab:focus { background: @hover; }
)";

/// As wide as its content, with room for its scroll bar, and as low as it needs to be.
class VerticalScrollArea final : public QScrollArea {
public:
    QSize sizeHint() const override { return widget()->sizeHint() + QSize(barWidth(), 0); }
    QSize minimumSizeHint() const override { return {widget()->minimumSizeHint().width() + barWidth(), 0}; }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }

private:
    int barWidth() const { return verticalScrollBar()->sizeHint().width(); }
};

QPalette paletteOf(const Theme& theme) {
    const QColor base = theme.pick(0xffffff, 0x1b1e25);
    QPalette palette(theme.pick(0xf1f3f6, 0x343a46), theme.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, blend(theme.ink, theme.surface, 0.6));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, theme.surface);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, theme.mutedInk);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.pick(0xffffff, 0x10141b));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme, const QPalette& palette) {
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@rule", theme.rule},
        {"@surface", theme.surface},
        {"@backdrop", theme.backdrop},
        {"@ink", theme.ink},
        {"@muted", theme.mutedInk},
        {"@disabled", palette.color(QPalette::Disabled, QPalette::Text)},
        {"@accent", theme.accent},
        {"@onAccent", palette.color(QPalette::HighlightedText)},
        {"@pressed", blend(theme.accent, theme.ink, 0.18)},
        {"@hover", blend(theme.surface, theme.ink, 0.09)},
        {"@wash", blend(theme.surface, theme.accent, 0.17)},
        {"@good", theme.good},
        {"@caution", theme.caution},
        {"@bad", theme.bad},
        {"@tintCaution", blend(theme.surface, darkTheme().caution, 0.22)},
        {"@tintBad", blend(theme.surface, theme.bad, 0.15)},
    };
    QString sheet = kStyleSheet;
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

QFont strongFont(TextStyle style) {
    QFont font;
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * (style == TextStyle::Display ? 2.3 : style == TextStyle::Heading ? 1.2 : 1));
    return font;
}

/// Leaves the application with the desktop's palette, which ours would hide.
bool desktopIsDark() {
    QApplication::setPalette(QPalette());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return themeOf(QApplication::palette()).dark;
}

/// The one that Qt's option -stylesheet names, if any.
QString usersStyleSheet() {
    const QString prefix = "file:///";
    QFile file(qApp->styleSheet().mid(prefix.size()));
    return qApp->styleSheet().startsWith(prefix) && file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

} // namespace

void applyAppearance(Appearance appearance) {
    static const QString kUsersSheet = usersStyleSheet();
    const bool dark = appearance == Appearance::System ? desktopIsDark() : appearance == Appearance::Dark;
    const Theme theme = dark ? darkTheme() : lightTheme();
    const QPalette palette = paletteOf(theme);
    QApplication::setPalette(palette);
    QPalette boxes = palette; // Fusion outlines a check box in a darker shade, which does not show on a dark panel.
    boxes.setColor(QPalette::Base, theme.pick(0xffffff, 0x4a5160));
    QApplication::setPalette(boxes, "QCheckBox");
    if (const QString sheet = styleSheetOf(theme, palette) + kUsersSheet; sheet != qApp->styleSheet()) {
        qApp->setStyleSheet(sheet);
    }
}

QColor colourOf(Tone tone, const Theme& theme) {
    return std::array{theme.mutedInk, theme.good, theme.caution, theme.bad}[static_cast<std::size_t>(tone)];
}

QLabel* createLabel(TextStyle style, const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    label->setProperty("muted", style == TextStyle::Muted);
    if (style >= TextStyle::Strong) {
        label->setFont(strongFont(style));
    }
    return label;
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setFont(strongFont(TextStyle::Heading));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

QWidget* createScrollArea(QWidget* content) {
    auto* area = new VerticalScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void orderTabs(const QList<QWidget*>& parts) {
    QWidget* previous = nullptr;
    for (const QWidget* part : parts) {
        for (QWidget* widget : part->findChildren<QWidget*>()) {
            if (widget->focusPolicy() != Qt::NoFocus && widget->focusProxy() == nullptr &&
                widget->window() == part->window()) {
                if (previous != nullptr) {
                    QWidget::setTabOrder(previous, widget);
                }
                previous = widget;
            }
        }
    }
}

void setTone(QWidget& widget, Tone tone) {
    if (widget.property("tone") != static_cast<int>(tone)) {
        widget.setProperty("tone", static_cast<int>(tone));
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

QToolButton* createIconButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QPushButton* createButton(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text);
    button->setEnabled(action->isEnabled());
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* createLink(const QString& text) {
    auto* link = new QPushButton(text);
    link->setProperty("link", true);
    link->setCursor(Qt::PointingHandCursor);
    return link;
}

QPushButton* createPrimaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("primary", true);
    return button;
}

} // namespace pw::ui
