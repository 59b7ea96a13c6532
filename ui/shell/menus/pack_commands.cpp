#include "ui/common/widgets/questions.h"
#include "ui/shell/menus/menus.h"

namespace pw::ui {

void Menus::addPackCommands(QMenu* menu) {
    Pack& pack = parts_.pack;
    const auto goOn = [&] {
        pack.goOn();
        focusBoard();
    };
    const auto reset = [&] {
        const bool inPack = playing() && !pack.keys().empty();
        const QStringList answers = inPack ? QStringList{tr("Reset &This Pack"), tr("Reset &Everything")}
                                           : QStringList{tr("Reset &Everything")};
        const std::optional<int> choice =
            ask(parts_.window, tr("Reset your progress?"),
                tr("Moves, ticks and times will be forgotten, in every window. This cannot be undone."), answers,
                DefaultAnswer::Cancel);
        if (choice) {
            pack.resetProgress(inPack && choice == 0 ? Pack::Extent::ThisPack : Pack::Extent::Everything);
        }
    };
    const Condition canMakeMore = [&] { return parts_.player.active() && !pack.generating(); };
    const Condition hasProgress = [this] { return parts_.progress.progress() != Progress(); };
    QMenu* packs = commands_.addMenu(menu, {.text = tr("P&ack")});
    commands_.add(packs, {"go-on", tr("&Go On After a Win"), {}, goOn, [&] { return pack.canGoOn(); }});
    commands_.add(packs, {"more", tr("Play &More Like This"), {}, [&] { pack.playMore(); }, canMakeMore});
    commands_.add(packs, {"reset-progress", tr("&Reset Progress…"), {}, reset, hasProgress});
}

} // namespace pw::ui
