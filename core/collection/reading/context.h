// What the stages of one reading share.
#pragma once

#include "core/collection/collection.h"
#include "core/game/format.h"

namespace pw {

/// One game's form of a given type.
template <typename Reader>
struct GameFormat {
    std::string_view kind;
    std::string_view name;
    const Reader* reader = nullptr;
};

struct ReadContext {
    /// Throws Error as `validate` does.
    ReadContext(const ReadOptions& options, Control given);

    Collector collector(const NarrowText* text = nullptr) const;
    /// The same, for a part of the text, whose progress is not the whole's.
    ReadContext quiet() const;

    OptionValues values;
    std::string_view chosenKind; ///< The kind that the user named, or whose rules they did; empty for none.
    Control control;
    // Each in order of rank.
    std::vector<GameFormat<BlockFormat>> blocks;
    std::vector<GameFormat<ItemFormat>> items;
    std::vector<GameFormat<GridFormat>> grids;
};

/// How much some lines look like a puzzle, whether or not they have a mistake.
enum class Confidence : std::uint8_t {
    None,
    Faint,    ///< Counts in a text of nothing but grids, as one short row does.
    Doubtful, ///< Counts unless the text has both prose and surer puzzles, as a small table of numbers does.
    Sure,
};

} // namespace pw
