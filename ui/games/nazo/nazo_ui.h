// Nazo Puyo as the shell sees it.
#pragma once

#include "ui/board/game/game_adapter.h"
#include "ui/games/nazo/nazo_editor.h"
#include "ui/games/nazo/nazo_painter.h"
#include "ui/games/nazo/nazo_play.h"
#include "ui/games/nazo/nazo_web.h"

namespace pw::ui {

struct NazoUi : GameDefaults {
    using Painter = NazoPainter;
    using Editor = NazoEditor;
    using Play = NazoPlay;
    using Web = NazoWeb;
    static constexpr std::string_view kKind = nazo::kKind;

    static GameGuide guide();
    static nazo::Nazo blankPosition();
    static std::optional<NextStep> nextStep(const nazo::Nazo& puzzle);
    static QString answerText(const NazoScene& scene);
    static QString conditions(const nazo::Nazo& puzzle);
    static QString rule(const nazo::Nazo& puzzle);
    static QStringList traits(const nazo::Nazo& puzzle);
    static OptionValues optionsLike(const nazo::Nazo& puzzle);
    static QString cellText(const NazoScene& scene, Cell cell);
    static QString stepText(const NazoScene& scene, int step);
    static QStringList printedAnswer(const NazoScene& scene);
    static PrintedRule printedRule(const nazo::Nazo& puzzle, PrintedRule whole);
    static AnyValue withLinkedMoves(nazo::Nazo puzzle, const Timeline& timeline);
    static QString progressText(const NazoScene& scene);
    static std::optional<OptionField> addOptionField(QFormLayout& form, const Option& option, const QString& label);

    Q_DECLARE_TR_FUNCTIONS(NazoUi)
};

} // namespace pw::ui
