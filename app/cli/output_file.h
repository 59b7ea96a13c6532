// What -o does with a file, so that neither an input nor an earlier result is lost. Both functions throw Error.
#pragma once

#include "app/cli/console.h"

#include <span>

namespace pw::cli {

/// If the file is one of `inputs`, keeps a backup of it, unless the output is those very puzzles.
void saveOutput(const std::string& file, const std::string& output, std::span<const std::filesystem::path> inputs,
                Console& console);

/// Leaves the file alone, and puts the output, if there is any, in FILE.partial.
void saveIncompleteOutput(const std::string& file, const std::string& output, Console& console);

} // namespace pw::cli
