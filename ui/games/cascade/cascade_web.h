// What the playable page needs of a cascade. Its other half is web/rules/cascade.js and web/boards/cascade.js.
#pragma once

#include "ui/board/game/web_board.h"
#include "ui/games/cascade/cascade_painter.h"

namespace pw::ui {

struct CascadeWeb {
    static std::optional<int> hintedPositions(const cascade::Field& field);
    static WebBoard board(const CascadeScene& scene, Artwork& artwork);
    static QString key(const CascadeScene& scene);
};

} // namespace pw::ui
