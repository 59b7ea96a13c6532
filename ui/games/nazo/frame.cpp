#include "ui/games/nazo/frame.h"

#include "core/blocks/score.h"
#include "ui/board/canvas/drawing.h"

#include <cmath>
#include <numbers>

namespace pw::ui {

using namespace nazo;

namespace {

/// Blocks that fall together share one acceleration, so a flat pair splits when its first half lands.
class Gravity {
public:
    /// By a `progress` of 1, a block has fallen the `longest` way and has stopped wobbling.
    Gravity(double progress, double longest) : progress_(progress), longest_(std::max(longest, 1.0)) {}

    Sprite fallen(Sprite sprite, double toRow) const {
        constexpr double kFalling = 0.8;
        const double landing = kFalling * std::sqrt(std::max(sprite.row - toRow, 0.0) / longest_);
        sprite.row = std::max(toRow, sprite.row - longest_ * std::pow(progress_ / kFalling, 2));
        sprite.squash = 0.16 * std::sin(std::numbers::pi * phase(progress_, landing, landing + 1 - kFalling));
        return sprite;
    }

private:
    double progress_;
    double longest_;
};

void showFalls(NazoFrame& frame, const std::vector<Fall>& falls, double progress) {
    int longest = 0;
    for (const Fall& fall : falls) {
        longest = std::max(longest, fall.from.row - fall.toRow);
    }
    const Gravity gravity(progress, longest);
    for (const Fall& fall : falls) {
        const Sprite start{frame.still.at(fall.from), fall.from.column, static_cast<double>(fall.from.row)};
        frame.sprites.push_back(gravity.fallen(start, fall.toRow));
        frame.still.set(fall.from, kEmpty);
    }
}

/// Where each of a step's landings starts from: a pair as it was held, and garbage stacked above the field.
std::vector<Sprite> startsOf(const Outcome& outcome) {
    const std::vector<Landing>& landings = outcome.landings;
    if (outcome.placement) {
        const auto halves = heldPair({landings[0].block, landings[1].block}, *outcome.placement);
        return {halves.begin(), halves.end()};
    }
    std::vector<Sprite> starts;
    starts.reserve(landings.size());
    for (const auto& [block, cell] : landings) {
        starts.push_back({block, cell.column, kRows + 1.0 + cell.row - outcome.before.height(cell.column)});
    }
    return starts;
}

void showLanding(NazoFrame& frame, const Outcome& outcome, double progress) {
    const double landed = outcome.settling.empty() ? 1 : 0.6;
    frame.still = outcome.before;
    if (progress >= landed) {
        for (const Landing& landing : outcome.landings) {
            if (!landing.lost()) {
                frame.still.set(landing.cell, landing.block);
            }
        }
        showFalls(frame, outcome.settling, phase(progress, landed, 1));
        return;
    }
    const std::vector<Sprite> starts = startsOf(outcome);
    double longest = 0;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        longest = std::max(longest, starts[index].row - outcome.landings[index].cell.row);
    }
    const double falling = phase(progress, 0.08, landed);
    const Gravity gravity(falling, longest);
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const Landing& landing = outcome.landings[index];
        Sprite sprite = gravity.fallen(starts[index], landing.cell.row);
        const double inView = 1 - phase(sprite.row, kRows + 1, kRows + 1.5);
        sprite.opacity = inView * (landing.lost() ? 1 - phase(falling, 0.6, 1) : 1);
        frame.sprites.push_back(sprite);
    }
}

void showLink(NazoFrame& frame, const Link& link, double progress) {
    constexpr double kGone = 0.58;
    frame.still = link.before;
    frame.link = &link;
    frame.flash = phase(progress, 0, 0.3);
    frame.shrink = phase(progress, 0.34, kGone);
    const auto change = [&](const std::vector<Cell>& cells, Sprite::Effect effect, Block outcome) {
        for (const Cell cell : cells) {
            if (progress < kGone) {
                frame.sprites.push_back({link.before.at(cell), cell.column, static_cast<double>(cell.row), effect});
            }
            frame.still.set(cell, progress < kGone ? kEmpty : outcome);
        }
    };
    for (const Group& group : link.groups) {
        change(group.cells, Sprite::Effect::Vanishing, kEmpty);
    }
    change(link.clearedGarbage, Sprite::Effect::Vanishing, kEmpty);
    change(link.cracked, Sprite::Effect::Cracking, kGarbage);
    if (progress >= kGone) {
        showFalls(frame, link.falls, phase(progress, kGone, 1));
    }
}

/// Includes the link at `position`.
ChainTally tallyAt(const Run& played, RunPosition position) {
    ChainTally tally;
    for (int index = 0; index <= position.outcome && index < std::ssize(played.steps); ++index) {
        const std::vector<Link>& links = played.steps[index].links;
        const int done = index == position.outcome ? position.link : static_cast<int>(links.size());
        int score = 0;
        for (int link = 0; link < done; ++link) {
            score += links[link].score;
        }
        if (done > 0 || played.steps[index].placement) { // Garbage that follows a chain leaves its length on show.
            tally.links = done;
        }
        tally.score += score;
        tally.garbage += score / blocks::kPointsPerGarbage;
    }
    return tally;
}

} // namespace

RunPosition runPositionOf(const Run& played, int step) {
    RunPosition position{.link = step - 1};
    while (position.outcome < std::ssize(played.steps) &&
           position.link > std::ssize(played.steps[position.outcome].links)) {
        position.link -= static_cast<int>(played.steps[position.outcome++].links.size()) + 1;
    }
    return position;
}

std::array<Sprite, 2> heldPair(Pair pair, Placement placement) {
    const auto row = [](bool upper) { return upper ? kRows + 1.0 : kRows; };
    return {{{pair.axis, placement.column, row(placement.turn == Turn::Down)},
             {pair.child, placement.childColumn(), row(placement.turn == Turn::Up)}}};
}

NazoFrame frameOf(const NazoScene& scene) {
    NazoFrame frame{.still = scene.position().field};
    const Run* played = scene.steps();
    const Moment moment = scene.moment();
    if (played == nullptr || moment.begun() == 0) {
        return frame;
    }
    const RunPosition position = runPositionOf(*played, moment.begun());
    frame.tally = tallyAt(*played, position);
    frame.progress = moment.progress;
    frame.current = position.outcome;
    frame.begun = position.outcome + 1;
    if (position.outcome == std::ssize(played->steps)) {
        const auto halves = heldPair(std::get<Pair>(scene.position().steps[position.outcome]), *played->refused);
        frame.still = played->end.field;
        frame.sprites.assign(halves.begin(), halves.end());
        frame.refused = true;
        return frame;
    }
    const Outcome& outcome = played->steps[position.outcome];
    if (moment.progress > 0) {
        position.link == 0 ? showLanding(frame, outcome, moment.progress)
                           : showLink(frame, outcome.links[position.link - 1], moment.progress);
    } else if (position.link < std::ssize(outcome.links)) {
        frame.still = outcome.links[position.link].before;
    } else {
        frame.still = outcome.after.field;
        frame.tally.allClear = outcome.allClear();
        frame.status = outcome.after.status;
        ++frame.current;
    }
    return frame;
}

} // namespace pw::ui
