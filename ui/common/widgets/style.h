// The look of the window, and the few kinds of label and button that it is made of.
#pragma once

#include "ui/common/messenger.h"
#include "ui/common/preferences.h"

#include <QLabel>

class QAction;
class QPushButton;
class QToolButton;

namespace pw::ui {

struct Theme;

/// For the whole application. Call it again when the desktop's theme has changed.
void applyAppearance(Appearance appearance);
QColor colourOf(Tone tone, const Theme& theme);

enum class TextStyle : std::uint8_t { Body, Muted, Strong, Heading, Display };

/// Always plain text, whatever it is given.
QLabel* createLabel(TextStyle style, const QString& text = {}, bool wraps = true);

/// A heading on one line, which ends in "…" when it does not fit.
class ElidedLabel final : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Holds `content` with no frame, and scrolls only when the window is too short for it.
QWidget* createScrollArea(QWidget* content);

/// Removes the layout's widgets. They are deleted later, since one may be handling a click.
void clearLayout(QLayout& layout);
/// Sets the tab order to the order of the child widgets of `parts`.
void orderTabs(const QList<QWidget*>& parts);
void setTone(QWidget& widget, Tone tone);
QToolButton* createIconButton(QAction* action);
/// A push button that stands for an action, and is enabled when it is.
QPushButton* createButton(QAction* action, const QString& text);
QPushButton* createPrimaryButton(const QString& text);
QPushButton* createLink(const QString& text);

} // namespace pw::ui
