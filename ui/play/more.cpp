#include "ui/play/more.h"

#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/file_names.h"
#include "ui/common/own_folders.h"
#include "ui/common/words.h"
#include "ui/play/words.h"

#include <QRandomGenerator>

namespace pw::ui {

QString makePackLike(const Puzzle& model, const QString& folder, const Control& control) {
    const GameUi& game = uiOf(model.kind);
    const std::optional<Difficulty> level = analyze(model, {}, control.quiet()).summary.level;
    OptionValues alike = game.optionsLike(model);
    if (level) {
        alike.set("difficulty", std::string(kDifficultyNames[static_cast<std::size_t>(*level)]));
    }
    const auto generateWith = [&](const OptionValues& values) {
        return generateWithDefaults(
            {.kind = model.kind, .values = values, .count = 5, .seed = QRandomGenerator::system()->generate()},
            control);
    };
    std::vector<Puzzle> puzzles;
    try {
        puzzles = generateWith(alike);
    } catch (const Error&) {
        // A puzzle made by hand may be smaller, or harder for its size, than any that can be generated.
        OptionValues looser;
        for (const auto& [name, value] : alike.all()) {
            if (name != "size" && name != "pieces") {
                looser.set(name, value);
            }
        }
        puzzles = generateWith(looser);
    }
    if (puzzles.empty()) {
        throw Interrupted();
    }
    const QString kind = toQString(titleOfKind(model.kind));
    const QString title =
        level ? QObject::tr("More %1 (%2)").arg(kind, toQString(wordFor(*level))) : QObject::tr("More %1").arg(kind);
    makePrivateFolder(folder);
    QString path = unusedName(folder + '/' + title, ".puzzle");
    writeFile(pathOf(path), write(puzzles, kNativeFormat).text);
    return path;
}

} // namespace pw::ui
