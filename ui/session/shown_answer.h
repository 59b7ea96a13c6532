// An answer as the window presents it: ours, or someone's that has been checked.
#pragma once

#include "core/game/explanation.h"
#include "ui/common/messenger.h"

namespace pw::ui {

struct ShownAnswer {
    Timeline timeline;
    QString title;
    Tone tone = Tone::Plain;
    std::string text;                   ///< What Copy and Export give; empty for someone else's answer.
    std::optional<int> line;            ///< Which of the analysis's lines this is, where it is one of them.
    bool needsNearestLine = false;      ///< It has no steps, so the analysis's nearest miss is shown once there is one.
    std::optional<Timeline> reference;  ///< Our answer, beside someone's worse one.
    std::optional<int> firstDifference; ///< The first step at which the two differ.
    bool waitsForReader = false;        ///< It does not play by itself.
};

enum class Narration : std::uint8_t { Reasons, Search };

/// `noun` is what the game calls an answer.
ShownAnswer toShownAnswer(const Answer& answer, const QString& noun);
ShownAnswer toShownAnswer(const CheckResult& result);
ShownAnswer toShownAnswer(Explanation explanation, Narration narration);

Tone toneOf(Grade grade);

} // namespace pw::ui
