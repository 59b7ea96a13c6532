// What the playable page needs of chess solitaire. Its other half is web/rules/chess.js and web/boards/chess.js.
#pragma once

#include "ui/board/game/web_board.h"
#include "ui/games/chess/chess_painter.h"

namespace pw::ui {

struct ChessWeb {
    static std::optional<int> hintedPositions(const chess::Board& board);
    static WebBoard board(const ChessScene& scene, Artwork& artwork);
    static QString key(const ChessScene& scene);
};

} // namespace pw::ui
