// What the playable page needs of Nazo Puyo. Its other half is web/rules/nazo.js and web/boards/nazo.js.
#pragma once

#include "ui/board/game/web_board.h"
#include "ui/games/nazo/nazo_painter.h"

namespace pw::ui {

struct NazoWeb {
    static std::optional<int> hintedPositions(const nazo::Nazo& puzzle);
    static WebBoard board(const NazoScene& scene, Artwork& artwork);
    static QString key(const NazoScene& scene);
};

} // namespace pw::ui
