#include "ui/play/more.h"

#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/file_names.h"
#include "ui/common/job_runner.h"
#include "ui/common/own_folders.h"
#include "ui/common/words.h"
#include "ui/play/words.h"

#include <QRandomGenerator>

namespace pw::ui {
namespace {

constexpr int kCount = 5;

/// Whatever `wanted` leaves open is as the Generate dialog would have it.
std::vector<Puzzle> generateWith(const std::string& kind, const OptionValues& wanted, const Control& control) {
    Recipe recipe{.kind = kind, .count = kCount, .seed = QRandomGenerator::system()->generate()};
    for (const Option& option : optionsOf(kind)) {
        const std::string value = wanted.text(option.name).value_or(option.defaultValue);
        if (option.serves(Task::Generate) && !value.empty()) {
            recipe.values.set(option.name, value);
        }
    }
    std::vector<Puzzle> puzzles;
    generateInto(puzzles, recipe, control);
    return puzzles;
}

} // namespace

QString makePackLike(const Puzzle& model, const QString& folder, const Control& control) {
    const GameUi& game = uiOf(model.kind);
    const std::optional<Difficulty> level = analyze(model, {}, control.quiet()).summary.level;
    OptionValues alike = game.optionsLike(model);
    if (level) {
        alike.set("difficulty", std::string(kDifficultyNames[static_cast<std::size_t>(*level)]));
    }
    std::vector<Puzzle> puzzles;
    try {
        puzzles = generateWith(model.kind, alike, control);
    } catch (const Error&) {
        // A puzzle made by hand may be smaller, or harder for its size, than any that can be generated.
        OptionValues looser;
        for (const auto& [name, value] : alike.all()) {
            if (name != "size" && name != "pieces") {
                looser.set(name, value);
            }
        }
        puzzles = generateWith(model.kind, looser, control);
    }
    if (puzzles.empty()) {
        throw Interrupted();
    }
    const QString kind = toQString(titleOfKind(model.kind));
    const QString title =
        level ? QCoreApplication::translate("Packs", "More %1 (%2)").arg(kind, levelName(*level).toLower())
              : QCoreApplication::translate("Packs", "More %1").arg(kind);
    makePrivateFolder(folder);
    QString path = unusedName(folder + '/' + title, ".puzzle");
    writeFile(pathOf(path), write(puzzles, kNativeFormat).text);
    return path;
}

} // namespace pw::ui
