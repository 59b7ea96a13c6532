#include "core/collection/jobs.h"
#include "ui/board/game/game_adapter.h"
#include "ui/common/words.h"

#include <QPainter>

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

QPixmap thumbnailOf(const Scene& scene, int side, const Theme& theme, double pixelRatio) {
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    uiOf(scene.puzzle.kind).paintInto(painter, QRect(0, 0, side, side), scene, theme, Purpose::Thumbnail);
    painter.end();
    return picture;
}

std::vector<Puzzle> generateWithDefaults(pw::Recipe recipe, const Control& control) {
    const OptionValues given = std::exchange(recipe.values, {});
    for (const Option& option : optionsOf(recipe.kind)) {
        const std::string value = given.text(option.name).value_or(option.defaultValue);
        if (option.serves(Task::Generate) && !value.empty()) {
            recipe.values.set(option.name, value);
        }
    }
    std::vector<Puzzle> puzzles;
    generateInto(puzzles, recipe, control);
    return puzzles;
}

QString programSummary() {
    QStringList titles;
    for (const GameUi* game : gameUis()) {
        titles << toQString(titleOfKind(game->kind()));
    }
    return GameDefaults::tr("Solve, design and play puzzles: %1.").arg(joinWithCommas(titles));
}

} // namespace pw::ui
