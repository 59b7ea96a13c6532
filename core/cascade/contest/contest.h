// Cascades as a contest problem: a count, then sizes to fill.
#pragma once

#include "core/game/contest.h"

namespace pw::cascade {

class CascadeContest final : public Contest {
public:
    std::string_view title() const override { return "The longest cascade for a size"; }
    Size largest() const override { return {13, 12}; }
    bool adjustable() const override { return true; }

    std::optional<std::string> whyInvalid(const Puzzle& puzzle, Size limit) const override;
    std::string textOf(const contest::Input& input) const override;
    std::string_view sample() const override { return "2\n1 1\n2 1\n"; }
    bool isLarge(const Puzzle& puzzle) const override;
    bool needsChecker() const override { return true; }

    std::span<const contest::Family> families() const override;
    std::vector<Puzzle> smaller(const Puzzle& puzzle) const override;
    contest::Weight weightOf(const Puzzle& puzzle) const override;
};

inline const CascadeContest kContest;

} // namespace pw::cascade
