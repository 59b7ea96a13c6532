#include "core/cascade/building/figure.h"

#include <span>

namespace pw::cascade::detail {
namespace {

constexpr std::size_t kMostFigures = 80;

Figure figureFrom(std::vector<Run> runs) {
    const int lowest = std::ranges::min(runs, {}, &Run::bottom).bottom;
    for (Run& run : runs) {
        run.bottom -= lowest;
    }
    const int height = std::ranges::max(runs, {}, &Run::end).end();
    return {std::move(runs), height};
}

/// Adds every group that goes on from `runs` with `blocks` more blocks in `columns` more columns.
void addGroups(std::vector<Run>& runs, int blocks, int columns, std::vector<Figure>& figures) {
    if (columns == 0) {
        figures.push_back(figureFrom(runs));
        return;
    }
    for (int count = columns == 1 ? blocks : 1; count <= blocks - (columns - 1); ++count) {
        const int lowest = runs.empty() ? 0 : runs.back().bottom - count + 1;
        const int highest = runs.empty() ? 0 : runs.back().end() - 1;
        for (int bottom = lowest; bottom <= highest; ++bottom) {
            runs.push_back({bottom, count});
            addGroups(runs, blocks - count, columns - 1, figures);
            runs.pop_back();
        }
    }
}

std::vector<Figure> figuresOfWidth(Rules rules, int width) {
    std::vector<Figure> figures;
    if (rules.shape == Shape::Group) {
        std::vector<Run> runs;
        addGroups(runs, rules.matchSize, width, figures);
    } else if (rules.shape == Shape::Square ? width == 2 : width == 1 || width == rules.matchSize) {
        figures.push_back(figureFrom(std::vector<Run>(width, {0, rules.matchSize / width})));
    }
    return figures;
}

} // namespace

std::vector<Figure> figuresOf(Rules rules, Size room, Random& random) {
    std::vector<Figure> figures;
    for (int width = 1; width <= std::min(rules.matchSize, room.columns) && figures.size() < kMostFigures; ++width) {
        std::vector<Figure> wider = figuresOfWidth(rules, width);
        random.shuffle(wider);
        for (Figure& figure : wider) {
            if (figure.height <= room.rows && figures.size() < kMostFigures) {
                figures.push_back(std::move(figure));
            }
        }
    }
    return figures;
}

std::vector<Figure> oversizeFiguresOf(Rules rules, Size room, Random& random) {
    constexpr int kEachSize = 6;
    std::vector<Figure> figures;
    for (int surplus = 1; surplus < rules.matchSize && rules.shape != Shape::Square; ++surplus) {
        const Rules larger{rules.shape, rules.matchSize + surplus};
        for (const int width : {1, 2}) {
            std::vector<Figure> candidates = figuresOfWidth(larger, width);
            std::erase_if(candidates,
                          [&](const Figure& figure) { return figure.height > room.rows || width > room.columns; });
            random.shuffle(candidates);
            for (Figure& figure : std::span(candidates).first(std::min<std::size_t>(kEachSize, candidates.size()))) {
                figure.surplus = surplus;
                figures.push_back(std::move(figure));
            }
        }
    }
    return figures;
}

} // namespace pw::cascade::detail
