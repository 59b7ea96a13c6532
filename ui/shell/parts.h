// The parts of one window that are not widgets, joined up. Only the shell sees them all: a panel or dialog is handed
// the few that it uses. Each comes after what it refers to.
#pragma once

#include "ui/common/widgets/commands.h"
#include "ui/document/recovery.h"
#include "ui/files/files.h"
#include "ui/play/pack.h"
#include "ui/publish/exports.h"

#include <QMainWindow>

namespace pw::ui {

struct Parts {
    QMainWindow& window;
    std::shared_ptr<Document> sharedDocument; ///< It outlives a window that is replaced.
    Services services{};
    Document& document = *sharedDocument;
    ResultCache results{document, services.runner};
    CurrentPuzzle current{services, document, results};
    Playback playback{};
    ProgressStore progress{services.runner};
    Player player{services, playback, progress};
    Session session{services, current, player, playback};
    Files files{window, services, document, current, session};
    Pack pack{services, document, current, session, player, progress, files};
    Exports exports{window, services, document, session};
    Recovery recovery{services, document};
    Commands commands{window};
};

} // namespace pw::ui
