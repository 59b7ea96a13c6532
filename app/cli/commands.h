// The five commands of puzzle-cli.
#pragma once

#include "app/cli/arguments.h"

namespace pw::cli {

/// Throws Error for bad usage, and for output that cannot be written.
ExitStatus run(const Arguments& arguments);

} // namespace pw::cli
