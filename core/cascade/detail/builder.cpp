#include "core/cascade/detail/builder.h"

#include "core/cascade/detail/search.h"

namespace pw::cascade::detail {
namespace {

Size areaOf(const Field& field) {
    Size area = field.size;
    if (field.rules.shape == Shape::Square) {
        area.rows -= area.rows % 2;
    } else if (field.rules.shape == Shape::Line && area.columns < field.rules.matchSize) {
        area.columns = 1;
    }
    return area;
}

Blocks toppedUp(Stacks stacks, std::string_view colors, Random& random) {
    for (int column = 0; column < stacks.size().columns; ++column) {
        while (stacks.height(column) < stacks.size().rows) {
            stacks.push(column, random.pick(colors));
        }
    }
    return stacks.blocks();
}

} // namespace

Chain replayOf(Field field, Blocks blocks, const Control& control) {
    field.blocks = std::move(blocks);
    return replay(field, control);
}

Chain buildUpTo(const Field& field, int goal, std::uint64_t seed, const Control& control) {
    Random random(seed);
    const std::string_view palette = field.palette();
    const int paletteSize = static_cast<int>(palette.size());
    if (goal == 0 || paletteSize == 1) {
        return replayOf(field, toppedUp(Stacks(field), palette.substr(0, 4), random));
    }
    const int matchSize = field.rules.matchSize;
    const Size area = areaOf(field);
    std::optional<Chain> best;
    Work budget = 10'000'000 + Work{1500} * field.size.cells();
    for (int round = 0; budget > 0; ++round) {
        const int toBeat = best ? best->length() : 0;
        int colors = std::min(paletteSize, round < 2 ? 5 : 25);
        if (colors == paletteSize && colors > 2 && round % 2 == 1) {
            --colors;
        }
        const int slack = std::min(area.cells() - (toBeat + 1) * matchSize, 3 * matchSize);
        const int exact = area.cells() - goal * matchSize;
        const Attempt attempt{.area = area,
                              .colors = palette.substr(0, colors),
                              .bandRows = field.rules.shape == Shape::Square ? 1000
                                          : field.rules.shape == Shape::Line ? 4 * matchSize
                                                                             : 2 * matchSize,
                              .leftovers = round == 0 ? (field.rules.shape == Shape::Group ? std::min(exact, slack) : 0)
                                                      : random.between(0, std::max(0, slack)),
                              .goal = goal,
                              .toBeat = toBeat,
                              .patience = 16,
                              .budget = budget,
                              .noise = 4};
        const Found found = search(field, attempt, random, control);
        budget -= found.work + 2000 + field.size.cells();
        if (!best || found.length > toBeat) {
            Chain chain = replayOf(
                field, toppedUp(found.stacks, colors < paletteSize ? palette.substr(colors, 1) : palette, random));
            if (!best || chain.length() > toBeat) {
                best = std::move(chain);
            }
        }
        if (best->length() >= goal) {
            break;
        }
        if (control.stopped()) {
            best->status = Status::Stopped;
            break;
        }
    }
    return *best;
}

} // namespace pw::cascade::detail
