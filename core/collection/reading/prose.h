// Finds puzzles wherever they stand in a text. The rest is notes, and a near miss is an error.
#pragma once

#include "core/collection/reading/context.h"

namespace pw {

struct ProseResult {
    Reading reading;
    bool statesMover = false; ///< Some puzzle says whose move it is.
};

/// A record's field is read as prose too, but holds no records of its own.
enum class Records : std::uint8_t { Read, Ignore };

/// The reading has neither a puzzle nor a problem if nothing in the text is like one. Throws Refusal.
ProseResult readProse(std::string_view text, const ReadContext& context, Records records);

} // namespace pw
