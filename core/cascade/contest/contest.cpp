// Cascades as a contest problem: a count, then sizes to fill.
#include "core/game/contest.h"

#include "core/cascade/adapter/game.h"
#include "core/common/messages.h"

namespace pw::cascade {
namespace {

using contest::Draw;

Puzzle puzzleOf(Field field, Size size) {
    field.size = size;
    return {std::string(kKind), AnyValue::of(std::move(field))};
}

Size anySize(Draw& draw) {
    return {draw.upTo(1, draw.largest.rows), draw.upTo(1, draw.largest.columns)};
}

/// One to four rows or columns, where few matches fit and formulas have their exceptions.
Size narrowSize(Draw& draw) {
    const Size size = anySize(draw);
    const int width = draw.random.between(1, 4);
    return draw.chance(0.5) ? Size{std::min(width, draw.largest.rows), size.columns}
                            : Size{size.rows, std::min(width, draw.largest.columns)};
}

Size oddSize(Draw& draw) {
    const Size size = anySize(draw);
    return {(size.rows - 1) | 1, (size.columns - 1) | 1};
}

Size nearLargest(Draw& draw) {
    if (draw.scale < 0.5) {
        return anySize(draw);
    }
    return {std::max(1, draw.largest.rows - draw.random.below(2)),
            std::max(1, draw.largest.columns - draw.random.below(2))};
}

template <Size (*Choose)(Draw&), int Most>
std::vector<Puzzle> sizes(Draw& draw) {
    std::vector<Puzzle> puzzles(draw.upTo(1, Most));
    for (Puzzle& puzzle : puzzles) {
        puzzle = puzzleOf({}, Choose(draw));
    }
    return puzzles;
}

/// Catches a program that keeps state from one size to the next.
std::vector<Puzzle> relatedSizes(Draw& draw) {
    const Size size = anySize(draw);
    const Size turned{std::min(size.columns, draw.largest.rows), std::min(size.rows, draw.largest.columns)};
    const Size inside{draw.random.between(1, size.rows), draw.random.between(1, size.columns)};
    return {puzzleOf({}, size), puzzleOf({}, draw.random.pick(std::array{size, turned, inside}))};
}

constexpr std::array<contest::Family, 6> kFamilies{{{translatable("one size"), sizes<anySize, 1>},
                                                    {translatable("narrow grids"), sizes<narrowSize, 3>},
                                                    {translatable("odd sizes"), sizes<oddSize, 3>},
                                                    {translatable("the largest sizes"), sizes<nearLargest, 3>},
                                                    {translatable("one size after another like it"), relatedSizes},
                                                    {translatable("many sizes"), sizes<anySize, 10>}}};

class CascadeContest final : public Contest {
public:
    std::string title() const override { return msg("The longest cascade for a size"); }
    Size largest() const override { return {13, 12}; }
    bool adjustable() const override { return true; }
    std::string_view sample() const override { return "2\n1 1\n2 1\n"; }
    bool needsChecker() const override { return true; }

    std::optional<std::string> whyInvalid(const Puzzle& puzzle, Size limit) const override {
        const auto& field = puzzle.position.as<Field>();
        if (field.blocks) {
            return msg("the contest gives a size to fill, and this is a grid");
        }
        if (!limit.contains({field.size.rows, field.size.columns})) {
            return msg("the contest's sizes go up to {}, and this is {}", toText(limit), toText(field.size));
        }
        return std::nullopt;
    }

    std::string textOf(const contest::Input& input) const override {
        std::string text = std::to_string(input.puzzles.size()) + '\n';
        for (const Puzzle& puzzle : input.puzzles) {
            const Size size = puzzle.position.as<Field>().size;
            text.append(std::to_string(size.rows)).append(" ").append(std::to_string(size.columns)).append("\n");
        }
        return text;
    }

    bool isLarge(const Puzzle& puzzle) const override {
        constexpr int kCells = 12; // A search through all grids is slow from about here.
        return puzzle.position.as<Field>().size.cells() >= kCells;
    }

    std::span<const contest::Family> families() const override { return kFamilies; }

    std::vector<Puzzle> smaller(const Puzzle& puzzle) const override {
        const auto& field = puzzle.position.as<Field>();
        const auto [rows, columns] = field.size;
        // Failures often depend on a size's remainders, so this tries every small size, and steps of several lengths.
        constexpr int kSmall = 6;
        std::vector<Size> smallerSizes;
        for (int row = 1; row <= kSmall; ++row) {
            for (int column = 1; column <= kSmall; ++column) {
                smallerSizes.push_back({row, column});
            }
        }
        for (const int step : {std::max(rows, columns) / 2, rows / 2, columns / 2, 4, 3, 2, 1}) {
            smallerSizes.insert(smallerSizes.end(),
                                {{rows - step, columns - step}, {rows - step, columns}, {rows, columns - step}});
        }
        std::ranges::stable_sort(smallerSizes, {}, &Size::cells);
        std::vector<Puzzle> puzzles(smallerSizes.size());
        std::ranges::transform(smallerSizes, puzzles.begin(), [&](Size size) { return puzzleOf(field, size); });
        return puzzles;
    }

    contest::ShrinkSize shrinkSizeOf(const Puzzle& puzzle) const override {
        const Size size = puzzle.position.as<Field>().size;
        return {size.cells(), size.rows};
    }
};

} // namespace

const Contest* CascadeGame::contest() const {
    static const CascadeContest kContest;
    return &kContest;
}

} // namespace pw::cascade
