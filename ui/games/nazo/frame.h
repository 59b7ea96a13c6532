// What a Nazo Puyo scene shows at one moment. Its timeline has a step for each landing and one for each link.
#pragma once

#include "core/nazo/solver.h"
#include "ui/games/blocks/tally.h"

namespace pw::ui {

using NazoScene = SceneOf<nazo::Nazo, nazo::Run, nazo::SolutionSet>;

/// Where a step of a timeline lies in its run.
struct RunPosition {
    int outcome = 0; ///< Also the index in the puzzle's steps. One past the run's last for a refused placement.
    int link = 0;    ///< From 1; 0 for the landing.
};

/// Steps count from 1.
RunPosition runPositionOf(const nazo::Run& played, int step);

/// A block that is moving, vanishing or cracking.
struct Sprite {
    enum class Effect : std::uint8_t { None, Vanishing, Cracking };

    nazo::Block block = nazo::kEmpty;
    int column = 0;
    double row = 0;
    Effect effect = Effect::None;
    double opacity = 1;
    double squash = 0; ///< The share of its height that it has lost on landing.
};

struct NazoFrame {
    nazo::Field still;
    std::vector<Sprite> sprites;
    double flash = 0; ///< How far vanishing and cracking blocks have flashed, and then gone, from 0 to 1.
    double shrink = 0;
    double progress = 0;
    const nazo::Link* link = nullptr; ///< The one under way.
    int current = 0;                  ///< The index of the puzzle's step that is under way, or else next.
    int begun = 0;                    ///< How many of the puzzle's steps have begun.
    ChainTally tally;
    bool refused = false;                                ///< The sprites are a pair that cannot go where it is.
    nazo::GameStatus status = nazo::GameStatus::Playing; ///< Until the timeline's end.
};

NazoFrame frameOf(const NazoScene& scene);

/// The axis and then the child of a pair that has not been let go, at the top of the field.
std::array<Sprite, 2> heldPair(nazo::Pair pair, nazo::Placement placement);

} // namespace pw::ui
