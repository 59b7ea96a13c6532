#include "ui/game/game_ui.h"

#include "ui/game/words.h"

namespace pw::ui {
namespace {

QString uniqueness(const Summary& summary) {
    const auto count = static_cast<qint64>(summary.solutions.value_or(0));
    if (summary.exact) {
        return plural(count, GameUi::tr("unique"), GameUi::tr("%1 solutions"));
    }
    return count > 1 ? GameUi::tr("not unique") : GameUi::tr("may not be unique");
}

} // namespace

QString GameUi::headline(const Summary& summary) const {
    if (summary.status != Status::Solved) {
        return brief(summary);
    }
    return plural(summary.length, tr("Solvable in 1 move"), tr("Solvable in %1 moves")) + " · " + uniqueness(summary);
}

QString GameUi::brief(const Summary& summary) const {
    if (summary.status != Status::Solved) {
        return summary.status == Status::Unsolvable ? tr("No solution") : tr("Undecided");
    }
    return plural(summary.length, tr("1 move"), tr("%1 moves")) +
           (summary.level ? " · " + levelName(*summary.level) : "") + '\n' + uniqueness(summary);
}

QString GameUi::progressText(const Scene& scene) const {
    return tr("Move %1 of %2").arg(numberText(scene.moment().begun()), numberText(scene.timeline.steps));
}

const GameUi& uiOf(std::string_view kind) {
    return **std::ranges::find(gameUis(), kind, &GameUi::kind);
}

} // namespace pw::ui
