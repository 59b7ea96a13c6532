// Help for a maze's designer: the single arrows that leave one shortest route, and decoys around a finished route.
#pragma once

#include "core/game/game.h"
#include "core/maze/maze.h"

namespace pw::maze {

bool suggestArrows(const Maze& maze, SuggestionList& list, const Control& control);
Completion completeWithDecoys(const Maze& maze, const Request& order, const Control& control);

} // namespace pw::maze
