// Cascades as the shell sees them.
#pragma once

#include "ui/cascade/cascade_painter.h"
#include "ui/game/game_ui.h"

namespace pw::ui {

class CascadeUi final : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(CascadeUi)

public:
    std::string_view kind() const override { return cascade::kKind; }
    GameGuide guide() const override;
    Opaque blankPosition() const override;
    const Painter& painter() const override { return painter_; }
    std::unique_ptr<Editor> createEditor(EditorHost& host) const override;
    std::function<void(Recipe&)> createRecipeFields(QFormLayout& form) const override;

    QStringList facts(const Puzzle& puzzle, const Analysis& analysis) const override;
    QString conditions(const Puzzle& puzzle) const override;
    QString cellText(const Scene& scene, Cell cell) const override;
    QString stepText(const Puzzle& puzzle, const Timeline& timeline, int step) const override;
    QStringList printedAnswer(const Puzzle& puzzle, const Answer& answer) const override;

    Choice choose(const Scene& scene, Cell cell) const override;
    Hint hint(const Scene& scene, Move move) const override;
    QString playGoal(const Scene& scene) const override;

    QString headline(const Summary& summary) const override;
    QString brief(const Summary& summary) const override;
    QString progressText(const Scene& scene) const override;

    /// In the order of cascade::allRules.
    static QStringList ruleTitles();

private:
    CascadePainter painter_;
};

} // namespace pw::ui
