// The list of suggested edits. Pointing at one, or selecting it by keyboard, highlights it; a click or Enter chooses
// it.
#pragma once

#include "core/game/suggestions.h"

#include <QListWidget>

namespace pw::ui {

class SuggestionView : public QListWidget {
    Q_OBJECT

public:
    SuggestionView();

    /// Keeps the selection on its edit, if that is still there.
    void setSuggestions(std::vector<Suggestion> suggestions);
    /// It takes whatever height is left.
    QSize sizeHint() const override { return {QListWidget::sizeHint().width(), minimumHeight()}; }

signals:
    /// Null when nothing is highlighted.
    void highlighted(const pw::Suggestion* suggestion);
    void chosen(const pw::Suggestion& suggestion);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void highlight(int index);
    void choose(int index);

    std::vector<Suggestion> suggestions_;
    int highlighted_ = -1;
    std::optional<QPoint> pointer_; ///< Set while the highlight follows the mouse.
};

} // namespace pw::ui
