#include "core/nazo/rules.h"

#include "core/blocks/score.h"
#include "core/common/messages.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace pw::nazo {
namespace {

constexpr Size kVisible{kVisibleRows, kColumns};

/// The groups that match, which are also taken out of `field`.
std::vector<Group> takeGroups(Field& field) {
    std::vector<Group> groups;
    Field unseen = field;
    std::vector<Cell> cells;
    for (const Cell start : kCells) {
        const Block color = unseen.at(start);
        if (!isColor(color) || !kVisible.contains(start)) {
            continue;
        }
        cells.assign(1, start);
        unseen.set(start, kEmpty);
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Cell side : sidesOf(cells[next])) {
                if (kVisible.contains(side) && unseen.at(side) == color) {
                    unseen.set(side, kEmpty);
                    cells.push_back(side);
                }
            }
        }
        if (cells.size() >= kMatchSize) {
            std::ranges::for_each(cells, [&](Cell cell) { field.set(cell, kEmpty); });
            groups.push_back({color, cells});
        }
    }
    return groups;
}

/// `field` has lost the link's groups.
void hitGarbage(Field& field, Link& link) {
    const auto vanished = [&](Cell cell) {
        return kVisible.contains(cell) && isColor(link.before.at(cell)) && field.at(cell) == kEmpty;
    };
    for (const Cell cell : kCells) {
        const Block block = field.at(cell);
        if (!includes(BlockClass::Garbage, block) || !kVisible.contains(cell)) {
            continue;
        }
        const auto hits = std::ranges::count_if(sidesOf(cell), vanished);
        if (hits >= (block == kHard ? 2 : 1)) {
            field.set(cell, kEmpty);
            link.clearedGarbage.push_back(cell);
        } else if (hits == 1) {
            field.set(cell, kGarbage);
            link.cracked.push_back(cell);
        }
    }
}

std::vector<Landing> landingsOf(const Field& field, const GarbageDrop& drop) {
    std::vector<Landing> landings;
    for (int column = 1; column <= kColumns; ++column) {
        for (int block = 1; block <= drop.counts[column - 1]; ++block) {
            landings.push_back({kGarbage, {field.height(column) + block, column}});
        }
    }
    return landings;
}

/// A bit for each of kColors that vanishes.
std::uint8_t colorsOf(const Link& link) {
    unsigned colors = 0;
    for (const Group& group : link.groups) {
        colors |= 1U << kColors.find(group.color);
    }
    return static_cast<std::uint8_t>(colors);
}

GameStatus statusOf(const Nazo& nazo, const Outcome& outcome) {
    const State& state = outcome.after;
    const Goal& goal = nazo.goal;
    const auto accepted = [&](int measure) { return goal.accepts(measure); };
    const bool reached = goal.kind ? std::ranges::any_of(measuresOf(goal, outcome), accepted) : !goal.empty();
    if (reached && blocksLeft(goal, state.field) == 0) {
        return GameStatus::Won;
    }
    if (state.field.height(kEntryColumn) >= kVisibleRows) {
        return GameStatus::ToppedOut;
    }
    return state.step == std::ssize(nazo.steps) ? GameStatus::OutOfSteps : GameStatus::Playing;
}

} // namespace

Reach reachOf(const Heights& heights) {
    Reach reach;
    const auto spreadThrough = [&](int height) {
        while (reach.first > 1 && heights[reach.first - 2] <= height) {
            --reach.first;
        }
        while (reach.last < kColumns && heights[reach.last] <= height) {
            ++reach.last;
        }
    };
    constexpr int kStepUp = kVisibleRows - 1;
    spreadThrough(kStepUp);
    // A pair climbs a row by turning against a column of 11, or when wedged between two taller ones.
    const bool hasStep = std::count(heights.begin() + reach.first - 1, heights.begin() + reach.last, kStepUp) > 0;
    if (hasStep || std::min(heights[kEntryColumn - 2], heights[kEntryColumn]) >= kVisibleRows) {
        spreadThrough(kVisibleRows);
    }
    return reach;
}

bool allows(const Heights& heights, Placement placement) {
    const Reach reach = reachOf(heights);
    return reach.contains(placement.column) && reach.contains(placement.childColumn()) &&
           heights[placement.column - 1] + (placement.turn == Turn::Down ? 2 : 1) <= kRows;
}

std::vector<Placement> placementsOf(const Field& field, Pair pair) {
    const Heights heights = field.heights();
    std::vector<Placement> found;
    for (int column = 1; column <= kColumns; ++column) {
        for (const Turn turn : {Turn::Up, Turn::Right, Turn::Down, Turn::Left}) {
            if (const Placement each{column, turn}; each == canonical(each, pair) && allows(heights, each)) {
                found.push_back(each);
            }
        }
    }
    return found;
}

std::optional<std::string> whyIllegal(const Field& field, Pair pair, Placement placement) {
    if (!placement.fits()) {
        return msg("the pair would be outside the field");
    }
    const Heights heights = field.heights();
    if (allows(heights, canonical(placement, pair))) {
        return std::nullopt;
    }
    for (const int column : {placement.column, placement.childColumn()}) {
        if (!reachOf(heights).contains(column)) {
            return msg("column {} is out of reach", column);
        }
    }
    return msg("the pair's axis would land above row 13");
}

std::array<Landing, 2> landingsOf(const Field& field, Pair pair, Placement placement) {
    const auto onTop = [&](int column, bool upper) { return Cell{field.height(column) + (upper ? 2 : 1), column}; };
    return {{{pair.axis, onTop(placement.column, placement.turn == Turn::Down)},
             {pair.child, onTop(placement.childColumn(), placement.turn == Turn::Up)}}};
}

int Link::count(BlockClass blockClass) const {
    std::size_t total = includes(blockClass, kGarbage) ? clearedGarbage.size() : 0;
    for (const Group& group : groups) {
        total += includes(blockClass, group.color) ? group.cells.size() : 0;
    }
    return static_cast<int>(total);
}

std::vector<Fall> settle(Field& field) {
    std::vector<Fall> falls;
    Heights piled{};
    for (const Cell cell : kCells) {
        const Block block = field.at(cell);
        if (block == kEmpty) {
            continue;
        }
        if (const int row = ++piled[cell.column - 1]; row < cell.row) {
            field.set(cell, kEmpty);
            field.set({row, cell.column}, block);
            falls.push_back({cell, row});
        }
    }
    return falls;
}

std::vector<Link> runChain(Field& field) {
    std::vector<Link> links;
    while (true) {
        Link link{.before = field};
        link.groups = takeGroups(field);
        if (link.groups.empty()) {
            return links;
        }
        hitGarbage(field, link);
        link.falls = settle(field);
        blocks::Score score;
        for (const Group& group : link.groups) {
            score.addGroup(group.color, static_cast<int>(group.cells.size()));
        }
        link.score = score.total(static_cast<int>(links.size()) + 1, link.count(BlockClass::Colors));
        links.push_back(std::move(link));
    }
}

bool atRest(Field field) {
    return settle(field).empty() && takeGroups(field).empty();
}

State startOf(const Nazo& nazo) {
    return {.field = nazo.field, .status = nazo.steps.empty() ? GameStatus::OutOfSteps : GameStatus::Playing};
}

int Outcome::score() const {
    int total = 0;
    for (const Link& link : links) {
        total += link.score;
    }
    return total;
}

std::vector<int> measuresOf(const Goal& goal, const Outcome& outcome) {
    if (goal.kind == GoalKind::Chain) {
        return {static_cast<int>(outcome.links.size())};
    }
    if (goal.kind == GoalKind::TotalColors) {
        return {std::popcount(outcome.after.clearedColors)};
    }
    if (goal.kind == GoalKind::TotalCount) {
        return {outcome.after.totalCount};
    }
    const auto counts = [&](const Group& group) { return includes(goal.color, group.color); };
    std::vector<int> measures;
    for (const Link& link : outcome.links) {
        if (goal.kind == GoalKind::Colors) {
            measures.push_back(std::popcount(colorsOf(link)));
        } else if (goal.kind == GoalKind::Count) {
            measures.push_back(link.count(goal.color));
        } else if (goal.kind == GoalKind::Places) {
            measures.push_back(static_cast<int>(std::ranges::count_if(link.groups, counts)));
        } else {
            for (const Group& group : link.groups) {
                if (counts(group)) {
                    measures.push_back(static_cast<int>(group.cells.size()));
                }
            }
        }
    }
    return measures;
}

int blocksLeft(const Goal& goal, const Field& field) {
    const auto isLeft = [&](Cell cell) { return includes(*goal.clear, field.at(cell)); };
    return goal.clear ? static_cast<int>(std::ranges::count_if(kCells, isLeft)) : 0;
}

Outcome play(const Nazo& nazo, const State& state, Placement placement) {
    assert(state.status == GameStatus::Playing);
    Outcome outcome{.before = state.field, .after = state};
    State& after = outcome.after;
    const Step& step = nazo.steps[after.step++];
    if (const auto* pair = std::get_if<Pair>(&step)) {
        const auto halves = landingsOf(state.field, *pair, placement);
        outcome.placement = placement;
        outcome.landings.assign(halves.begin(), halves.end());
    } else {
        outcome.landings = landingsOf(state.field, std::get<GarbageDrop>(step));
    }
    for (const Landing& landing : outcome.landings) {
        if (!landing.lost()) {
            after.field.set(landing.cell, landing.block);
        }
    }
    outcome.settling = settle(after.field);
    outcome.links = runChain(after.field);
    for (const Link& link : outcome.links) {
        after.totalCount += link.count(nazo.goal.color);
        after.clearedColors |= colorsOf(link);
    }
    after.status = statusOf(nazo, outcome);
    return outcome;
}

Run run(const Nazo& nazo, const Line& line) {
    Run played{.end = startOf(nazo)};
    while (played.end.status == GameStatus::Playing) {
        Placement placement;
        if (const auto* pair = std::get_if<Pair>(&nazo.steps[played.end.step])) {
            if (played.line.size() == line.size()) {
                break;
            }
            placement = line[played.line.size()];
            if (auto fault = whyIllegal(played.end.field, *pair, placement)) {
                played.refused = placement;
                played.fault = std::move(*fault);
                break;
            }
            played.line.push_back(placement);
        }
        played.steps.push_back(play(nazo, played.end, placement));
        played.end = played.steps.back().after;
    }
    return played;
}

} // namespace pw::nazo
