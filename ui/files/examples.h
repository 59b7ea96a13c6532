// The puzzles that come with the program.
#pragma once

#include "core/game/puzzle.h"

#include <QString>

namespace pw::ui {

/// The text of one of resources/examples, with its names, chapters and lessons in the current language.
std::string exampleText(const QString& resource);

} // namespace pw::ui
