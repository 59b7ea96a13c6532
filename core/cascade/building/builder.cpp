// Makes attempts at a long chain until one is long enough or the work budget is spent.
#include "core/cascade/building/filling.h"
#include "core/cascade/building/lid.h"
#include "core/cascade/building/search.h"
#include "core/cascade/walking/walk.h"
#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

#include <set>

namespace pw::cascade {
namespace {

// A grid is easier to read in few letters, and easier to build in more.
constexpr std::size_t kFewColors = 5;
constexpr std::size_t kManyColors = 12;

/// Up to this size, attempts are fast enough to try many, of every kind.
constexpr int kSmallCells = 400;
constexpr int kMaxNoise = 1600;
/// A lid gets this much work even after the budget is spent or a stop, since the chain is lost without it.
constexpr Work kLidWorkPerColumn = 30'000;

/// With this few colours, a walk finds longer chains than a search on all but small grids.
constexpr std::size_t kMaxColorsToWalkFirst = 3;
/// On larger grids, a search in so few colours does not beat a successful walk.
constexpr int kMaxCellsToSearchToo = 5000;
// A walk's units of work take about six times as long as a search's. The first few are not charged to the search.
constexpr Work kWalkBudget = 240'000'000;
constexpr Work kFreeWalkWork = 30'000'000;
constexpr Work kWalkWorkPerCell = 500;
constexpr Work kWalkWorkPerColumn = 100'000; // The passes that must fit the lid are the hardest.
constexpr int kWalkWorkFactor = 6;
/// A walk's beam is this divided by the number of cells, within the limits below.
constexpr int kWalkWidthTimesCells = 100'000;
constexpr int kMinWalkWidth = 4;
constexpr int kMaxWalkWidth = 8;

/// About 60 ms at 13×12, 0.7 s at 100×100 and 7 s at 1000×1000. Most builds meet their bound long before.
Work budgetFor(Size size) {
    const Work cells = std::max(size.cells(), 100);
    return std::min(80'000 * cells, 130'000'000 + 1300 * cells);
}

class Builder {
public:
    /// It ends as soon as it has `goal` steps.
    Builder(const Field& field, int goal, std::uint64_t seed) : field_(field), goal_(goal), random_(seed) {
        if (field_.rules.matchSize == 2) {
            field_.rules.shape = Shape::Line; // The same rule, and the search knows more about lines.
        }
        lidRows_ = lidRowsFor(field_);
    }

    Chain run(const Control& control) {
        if (goal_ == 0 || field_.palette().size() == 1) {
            return fillEmptyCells(field_, {Stacks(field_)}, field_.palette().substr(0, kFewColors), 0, random_, control)
                .chain;
        }
        const bool walks = lidRows_ > 0 && !small() && field_.palette().size() <= kFewColors;
        const bool walksFirst = walks && field_.palette().size() <= kMaxColorsToWalkFirst;
        if (walksFirst) {
            walkUnderLid(kWalkBudget, control.part(0, 0.8));
        }
        if (!walksFirst || field_.size.cells() <= kMaxCellsToSearchToo || best_.length() < goal_ * 3 / 4) {
            searchInRounds(control.part(walksFirst ? 0.8 : 0, 1));
        }
        if (walks && !walksFirst && best_.length() < goal_ * 7 / 8 && !control.stopped()) {
            walkUnderLid(kWalkBudget / 4, control.quiet());
        }
        best_.status = best_.length() < goal_ && control.stopped() ? Status::Stopped : Status::Solved;
        return std::move(best_);
    }

private:
    bool hasGrid() const { return best_.start.size() == field_.size; }
    bool small() const { return field_.size.cells() <= kSmallCells; }

    void searchInRounds(const Control& control) {
        // The number of rounds is unknown, so the first reports most of the progress and each later one less.
        const auto shownBefore = [](int round) { return 1 - 1.0 / (4 * round + 1); };
        for (; !hasGrid() || (best_.length() < goal_ && budget_ > 0 && !control.stopped()); ++round_) {
            runAttempt(nextAttempt(), control.part(shownBefore(round_), shownBefore(round_ + 1)));
        }
    }

    void walkUnderLid(Work maxWork, const Control& control) {
        const WalkPlan plan{
            .rules = field_.rules,
            .colors = field_.palette(),
            .floors = std::vector<int>(field_.size.columns),
            .thickness = thicknessFor(field_.rules),
            .width = std::clamp<int>(kWalkWidthTimesCells / field_.size.cells(), kMinWalkWidth, kMaxWalkWidth),
            .lid = StripedLid(field_.rules, field_.palette()),
            .budget = std::min(maxWork, kFreeWalkWork / 2 + kWalkWorkPerCell * field_.size.cells() +
                                            kWalkWorkPerColumn * field_.size.columns)};
        const GrownChain walked = walk(Stacks(field_), plan, random_, control);
        budget_ -= kWalkWorkFactor * std::max<Work>(0, walked.work - kFreeWalkWork);
        keepIfLonger({replayOf(field_, walked.stacks.blocks())});
    }

    /// Whether a chain that fell a little short under a lid would still beat the best.
    bool lidMayHelp() const {
        const int cells = (field_.size.rows - lidRows_) * field_.size.columns;
        return best_.length() * field_.rules.matchSize < (small() ? cells * 7 / 8 : cells);
    }

    /// Without a spare colour, recolouring the top blocks is reliable only on a small grid. Large ones try it rarely.
    bool shouldFillEveryCell() const {
        return small() ? round_ == 2 && best_.length() < goal_ * 7 / 8 : filledColumns_ > 0 && round_ % 8 != 7;
    }

    /// An attempt without a spare colour gets only part of the budget when another is as likely to succeed.
    int budgetDivisorFor(const SearchPlan& attempt) const {
        if (small()) {
            return 4;
        }
        if (!attempt.fillsEveryCell || lidRows_ == 0) {
            return 1;
        }
        return field_.rules.shape == Shape::Line ? 4 : attempt.colors.size() <= 3 ? 2 : 1;
    }

    SearchPlan nextAttempt() {
        const bool lines = field_.rules.shape == Shape::Line;
        const bool fewColors = round_ == 0 && (small() || !lines);
        SearchPlan attempt{.colors = field_.palette().substr(0, fewColors ? kFewColors : kManyColors),
                           .goal = goal_,
                           .toBeat = best_.length(),
                           .extraNoise = round_ < 2 ? 0 : random_.below(kMaxNoise),
                           .budget = budget_};
        if (attempt.colors == field_.palette() && attempt.colors.size() > kFewColors) {
            attempt.colors.remove_suffix(1); // Keep one spare, to fill the empty cells.
        }
        const bool noSpareColor = attempt.colors == field_.palette();
        attempt.lidRows = noSpareColor && round_ % 2 == 1 && lidMayHelp() ? lidRows_ : 0;
        attempt.fillsEveryCell = noSpareColor && attempt.lidRows == 0 && shouldFillEveryCell();
        attempt.budget /= attempt.fillsEveryCell || attempt.lidRows > 0 ? budgetDivisorFor(attempt) : fewColors ? 4 : 1;
        attempt.leftovers = leftoversFor(attempt);
        return attempt;
    }

    Leftovers leftoversFor(const SearchPlan& attempt) {
        if (small() && round_ > 1 && round_ % 4 != 0 && !attempt.fillsEveryCell && attempt.lidRows == 0) {
            const int matchSize = field_.rules.matchSize;
            const int slack = field_.size.cells() - (attempt.toBeat + 1) * matchSize;
            return scatteredLeftovers(field_, random_.between(0, std::min(slack, matchSize)), random_);
        }
        const Size area{field_.size.rows - attempt.lidRows,
                        attempt.fillsEveryCell ? filledColumns_ : field_.size.columns};
        return plannedLeftovers(field_, area, random_);
    }

    void runAttempt(const SearchPlan& attempt, const Control& control) {
        const GrownChain found = search(field_, attempt, random_, control);
        budget_ -= found.work + 5000 + 4 * field_.size.cells();
        if (attempt.fillsEveryCell) {
            filledColumns_ = affordableColumns(found);
        }
        if (hasGrid() && found.length <= best_.length()) {
            return;
        }
        const Work allowance = attempt.fillsEveryCell || attempt.lidRows > 0 ? 0 : budget_ / 4;
        keepIfLonger(fillEmptyCells(field_, found, attempt.colors, allowance, random_, control));
        if (best_.length() < found.length && lidRows_ > 0 && (attempt.lidRows > 0 || !small())) {
            const Work least = kLidWorkPerColumn * field_.size.columns;
            keepIfLonger(fillWithLid(field_, found.stacks,
                                     control.stopped() ? least : std::max(least, budgetFor(field_.size) / 8), random_));
        }
    }

    void keepIfLonger(FilledGrid filled) {
        budget_ -= filled.work;
        if (!hasGrid() || filled.chain.length() > best_.length()) {
            best_ = std::move(filled.chain);
        }
    }

    /// A grid that is too hard for its colours is built in part: as many columns as the budget allows at the last rate.
    int affordableColumns(const GrownChain& found) const {
        const Work blocks = found.length * field_.rules.matchSize;
        const Work affordable = blocks * std::max<Work>(budget_, 0) / (2 * found.work + 1) / field_.size.rows;
        const int most = found.stacks.room() == 0 ? field_.size.columns : filledColumns_ * 3 / 4;
        return static_cast<int>(std::min<Work>(affordable, most));
    }

    Field field_;
    int goal_;
    Random random_;
    Work budget_ = budgetFor(field_.size);    ///< What remains.
    int filledColumns_ = field_.size.columns; ///< For the next attempt that fills every cell.
    int lidRows_ = 0;
    int round_ = 0;
    Chain best_;
};

/// The same grid in other letters of the palette.
Blocks relettered(const Blocks& blocks, std::string_view palette, Random& random) {
    std::string letters(palette);
    random.shuffle(letters);
    std::vector<std::string> rows = rowsOf(blocks);
    for (std::string& row : rows) {
        std::ranges::transform(row, row.begin(), [&](Block block) { return letters[palette.find(block)]; });
    }
    return blocksFrom(rows);
}

} // namespace

Chain build(const Field& field, std::uint64_t seed, const Control& control) {
    return Builder(field, bound(field), seed).run(control);
}

std::vector<Chain> generate(const Field& field, int count, std::uint64_t seed, const Control& control) {
    constexpr int kMaxDuplicates = 200;
    const double share = 1.0 / (count + 1);
    const Chain reference = build(field, 0, control.part(0, share));
    Random seeds(seed);
    Random letters(~seed);
    std::vector<Chain> chains;
    std::set<std::vector<std::string>> seen;
    int duplicates = 0;
    const auto receive = [&](std::size_t, Chain chain) {
        if (chain.status == Status::Stopped) {
            return false;
        }
        // Tiny grids have few patterns, and at a hard size few seeds match the reference's length.
        if (chain.length() < reference.length() || seen.contains(rowsOf(chain.start))) {
            const Blocks& pattern = chain.length() < reference.length() ? reference.start : chain.start;
            chain = replayOf(field, relettered(pattern, field.palette(), letters));
        }
        if (seen.insert(rowsOf(chain.start)).second) {
            chains.push_back(std::move(chain));
            duplicates = 0;
        } else if (++duplicates == kMaxDuplicates) {
            throw Error(msg("found only {} of {} different {} grids with a chain of {}; ask for fewer, or for a larger "
                            "size or more colours",
                            chains.size(), count, toText(field.size), reference.length()));
        }
        return !control.stopped();
    };
    while (std::ssize(chains) < count && !control.stopped()) {
        std::vector<std::uint64_t> batch(count - chains.size());
        std::ranges::generate(batch, [&seeds] { return seeds.next(); });
        const auto make = [&](std::size_t index, const Control& part) {
            return Builder(field, reference.length(), batch[index]).run(part);
        };
        // The first batch is nearly all of the work; later ones only make up for repeats.
        forEachInOrder(batch.size(), chains.empty() ? control.part(share, 1) : control.quiet(), make, receive);
    }
    return chains;
}

} // namespace pw::cascade
