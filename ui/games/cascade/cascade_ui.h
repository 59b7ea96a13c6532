// Cascades as the shell sees them.
#pragma once

#include "ui/board/game/game_adapter.h"
#include "ui/games/cascade/cascade_editor.h"
#include "ui/games/cascade/cascade_play.h"
#include "ui/games/cascade/cascade_web.h"

namespace pw::ui {

struct CascadeUi : GameDefaults {
    using Painter = CascadePainter;
    using Editor = CascadeEditor;
    using Play = CascadePlay;
    using Web = CascadeWeb;
    static constexpr std::string_view kKind = cascade::kKind;

    static GameGuide guide();
    static cascade::Field blankPosition();
    static std::optional<NextStep> nextStep(const cascade::Field& field);
    static AnyValue asSolverInput(const cascade::Field& field);
    static QString conditions(const cascade::Field& field);
    static QString rule(const cascade::Field& field);
    static OptionValues optionsLike(const cascade::Field& field);
    static QString cellText(const CascadeScene& scene, Cell cell);
    static QString stepText(const CascadeScene& scene, int step);
    static QStringList printedAnswer(const CascadeScene& scene);
    static PrintedRule printedRule(const cascade::Field& field, PrintedRule whole);
    static QString progressText(const CascadeScene& scene);

    Q_DECLARE_TR_FUNCTIONS(CascadeUi)
};

} // namespace pw::ui
