#include "core/collection/jobs.h"
#include "ui/board/game/game_adapter.h"
#include "ui/common/words.h"

namespace pw::ui {

QString GameDefaults::progressText(const Scene& scene) {
    return tr("Move %1 of %2").arg(numberText(scene.moment().begun()), numberText(scene.timeline.steps));
}

QString GameDefaults::answerText(const Scene& scene) {
    QString text;
    for (int step = 1; step <= scene.timeline.steps; ++step) {
        text += uiOf(scene.puzzle.kind).stepText(scene, step) + '\n';
    }
    return text;
}

const GameUi& uiOf(std::string_view kind) {
    return **std::ranges::find(gameUis(), kind, &GameUi::kind);
}

QString programSummary() {
    QStringList titles;
    for (const GameUi* game : gameUis()) {
        titles << toQString(titleOfKind(game->kind()));
    }
    return GameDefaults::tr("Solve, design and play puzzles: %1.").arg(titles.join(", "));
}

} // namespace pw::ui
