#include "core/cascade/building/polyomino.h"

#include <ranges>

namespace pw::cascade {
namespace {

constexpr std::size_t kMaxPolyominoes = 80;

Polyomino polyominoFrom(std::vector<Segment> segments) {
    const int lowest = std::ranges::min(segments, {}, &Segment::bottom).bottom;
    for (Segment& segment : segments) {
        segment.bottom -= lowest;
    }
    const int height = std::ranges::max(segments, {}, &Segment::end).end();
    return {std::move(segments), height};
}

/// Adds every group that extends `segments` by `blocks` more blocks in `columns` more columns.
void addGroups(std::vector<Segment>& segments, int blocks, int columns, std::vector<Polyomino>& polyominoes) {
    if (columns == 0) {
        polyominoes.push_back(polyominoFrom(segments));
        return;
    }
    for (int count = columns == 1 ? blocks : 1; count <= blocks - (columns - 1); ++count) {
        const int lowest = segments.empty() ? 0 : segments.back().bottom - count + 1;
        const int highest = segments.empty() ? 0 : segments.back().end() - 1;
        for (int bottom = lowest; bottom <= highest; ++bottom) {
            segments.push_back({bottom, count});
            addGroups(segments, blocks - count, columns - 1, polyominoes);
            segments.pop_back();
        }
    }
}

std::vector<Polyomino> polyominoesOfWidth(Rules rules, int width) {
    std::vector<Polyomino> polyominoes;
    if (rules.shape == Shape::Group) {
        std::vector<Segment> segments;
        addGroups(segments, rules.matchSize, width, polyominoes);
    } else if (rules.shape == Shape::Square ? width == 2 : width == 1 || width == rules.matchSize) {
        polyominoes.push_back(polyominoFrom(std::vector<Segment>(width, {0, rules.matchSize / width})));
    }
    return polyominoes;
}

} // namespace

std::vector<Polyomino> polyominoesOf(Rules rules, Size room, Random& random) {
    std::vector<Polyomino> polyominoes;
    for (int width = 1; width <= std::min(rules.matchSize, room.columns) && polyominoes.size() < kMaxPolyominoes;
         ++width) {
        std::vector<Polyomino> wider = polyominoesOfWidth(rules, width);
        random.shuffle(wider);
        for (Polyomino& polyomino : wider) {
            if (polyomino.height <= room.rows && polyominoes.size() < kMaxPolyominoes) {
                polyominoes.push_back(std::move(polyomino));
            }
        }
    }
    return polyominoes;
}

std::vector<Polyomino> oversizePolyominoesOf(Rules rules, Size room, Random& random) {
    constexpr int kEachSize = 6;
    std::vector<Polyomino> polyominoes;
    for (int surplus = 1; surplus < rules.matchSize && rules.shape != Shape::Square; ++surplus) {
        const Rules larger{rules.shape, rules.matchSize + surplus};
        for (const int width : {1, 2}) {
            std::vector<Polyomino> candidates = polyominoesOfWidth(larger, width);
            std::erase_if(candidates, [&](const Polyomino& polyomino) {
                return polyomino.height > room.rows || width > room.columns;
            });
            random.shuffle(candidates);
            for (Polyomino& polyomino : candidates | std::views::take(kEachSize)) {
                polyomino.surplus = surplus;
                polyominoes.push_back(std::move(polyomino));
            }
        }
    }
    return polyominoes;
}

} // namespace pw::cascade
