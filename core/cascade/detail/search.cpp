#include "core/cascade/detail/search.h"

#include <bit>

namespace pw::cascade::detail {
namespace {

/// How many steps back the untried options are kept.
constexpr int kMemory = 64;

struct Option {
    Placement placement;
    int cost = 0;
};

class Search {
public:
    Search(const Field& field, const Attempt& attempt, Random& random)
        : attempt_(attempt),
          matchSize_(field.rules.matchSize),
          random_(random),
          draft_(field, attempt.colors),
          figures_(figuresOf(field.rules, {draft_.stacks().visible(), attempt.area.columns}, random)),
          route_(attempt.area, draft_.stacks().visible(), attempt.bandRows, matchSize_),
          fronts_{route_.start()} {}

    Found run(const Control& control) {
        layLeftovers();
        int failures = 0;
        while (record() < attempt_.goal && work_ < attempt_.budget && !control.stopped()) {
            const int before = record();
            dive();
            if (record() > before) {
                control.report(static_cast<double>(record()) / attempt_.goal);
                failures = 0;
                concession_ = 1;
                if (!stuck_) {
                    continue;
                }
            } else if (++failures % attempt_.patience == 0 && !concede()) {
                break;
            }
            backOff(failures);
        }
        returnToRecord();
        return {draft_.stacks(), draft_.length(), work_};
    }

private:
    int record() const { return static_cast<int>(best_.size()); }
    int slackAt(int length) const { return attempt_.area.cells() - leftovers_ - length * matchSize_; }
    std::vector<Option>& options() { return options_[draft_.length() % kMemory]; }

    void layLeftovers() {
        for (int count = 0; count < attempt_.leftovers; ++count) {
            const int column = random_.below(std::min(attempt_.area.columns, 3 * matchSize_));
            if (draft_.stacks().height(column) + 1 < attempt_.area.rows) {
                draft_.addLeftover(column, random_);
            }
        }
        leftovers_ = draft_.stacks().blockCount();
    }

    bool affordable(Front front) const {
        if (!route_.inLastBand(front)) {
            return front.waste <= (front.band == allowanceBand_ ? allowance_ : 0);
        }
        const bool nearEnd = attempt_.area.columns - front.first <= 4 * matchSize_;
        const int allowed = (front.band == allowanceBand_ ? allowance_ : 0) + (nearEnd ? slackAt(attempt_.goal) : 0);
        return front.waste <= std::min(allowed, slackAt(attempt_.toBeat + 1));
    }

    bool concede() {
        const Front front = bestFronts_.back();
        if (front.band != allowanceBand_) {
            allowanceBand_ = front.band;
            allowance_ = 0;
        }
        if (allowance_ > slackAt(attempt_.toBeat + 1) ||
            (route_.inLastBand(front) && allowance_ + record() * matchSize_ > attempt_.area.cells())) {
            return false;
        }
        allowance_ += concession_;
        concession_ *= 2;
        return true;
    }

    void listOptions() {
        std::vector<Option>& list = options();
        list.clear();
        const Stacks& stacks = draft_.stacks();
        const Front front = fronts_.back();
        const int floor = route_.floor(front);
        const bool opening = draft_.length() == 0;
        const Placement newest = opening ? Placement{} : draft_.matches().back().placement;
        const int from = opening ? 0 : newest.firstColumn();
        const int to = opening ? route_.lag() : newest.lastColumn();
        for (const Figure& figure : figures_) {
            const int lastCorner = std::min(to, attempt_.area.columns - figure.width());
            for (int corner = std::max(0, from - figure.width() + 1); corner <= lastCorner; ++corner) {
                ++work_;
                Placement placement{&figure, {corner, 0}};
                const std::optional<int> cost = route_.cost(front, stacks, placement);
                if (!cost) {
                    continue;
                }
                int supported = stacks.visible() - figure.height;
                int breaking = opening ? supported : -1;
                for (int column = corner; column <= placement.lastColumn(); ++column) {
                    const int bottom = placement.runIn(column).bottom;
                    supported = std::min(supported, stacks.height(column) - bottom);
                    if (!opening && column >= from && column <= to) {
                        breaking = std::max(breaking, newest.topIn(column).level - bottom);
                    }
                }
                const int highest = std::min(supported, breaking);
                std::uint64_t noise = random_.next();
                for (int level = std::max(0, highest - 4); level <= highest; ++level, noise >>= 8) {
                    placement.corner.level = level;
                    list.push_back({placement, *cost * 64 + std::abs(level - floor) * 32 +
                                                   static_cast<int>(noise & 255) * attempt_.noise / 4});
                }
            }
        }
        work_ += std::ssize(list) + 4;
    }

    bool advance() {
        std::vector<Option>& list = options();
        while (!list.empty()) {
            const auto cheapest = std::ranges::min_element(list, {}, &Option::cost);
            const Placement placement = cheapest->placement;
            *cheapest = list.back();
            list.pop_back();
            work_ += 8 + std::ssize(list) / 8;
            if (!draft_.tryAdd(placement, random_)) {
                continue;
            }
            const Front front = route_.after(fronts_.back(), draft_.stacks(), placement);
            if (affordable(front)) {
                fronts_.push_back(front);
                return true;
            }
            draft_.undo();
        }
        return false;
    }

    void retreat() {
        draft_.undo();
        fronts_.pop_back();
        shared_ = std::min(shared_, draft_.length());
    }

    void keepRecord() {
        best_.resize(shared_);
        best_.insert(best_.end(), draft_.matches().begin() + shared_, draft_.matches().end());
        bestFronts_.resize(shared_ + 1);
        bestFronts_.insert(bestFronts_.end(), fronts_.begin() + shared_ + 1, fronts_.end());
        shared_ = record();
    }

    void returnToRecord() {
        while (draft_.length() > shared_) {
            retreat();
        }
        for (; shared_ < record(); ++shared_) {
            draft_.redo(best_[shared_]);
            fronts_.push_back(bestFronts_[shared_ + 1]);
        }
    }

    void dive() {
        int root = draft_.length();
        int deadEnds = 0;
        stuck_ = true;
        listOptions();
        for (int turn = 0; turn < 1024; ++turn) {
            if (advance()) {
                if (draft_.length() > record()) {
                    keepRecord();
                    deadEnds = 0;
                    if (record() == attempt_.goal) {
                        return;
                    }
                }
                root = std::max(root, draft_.length() - kMemory + 1);
                listOptions();
            } else if (draft_.length() == root || ++deadEnds > 10) {
                return;
            } else {
                retreat();
            }
        }
        stuck_ = false;
    }

    void backOff(int failures) {
        const int reach = 4 << std::countr_zero(static_cast<unsigned>(failures + 1));
        const int length = std::max(0, record() - 1 - random_.below(reach));
        if (draft_.length() < length) {
            returnToRecord();
        }
        work_ += draft_.length() - length;
        while (draft_.length() > length) {
            retreat();
        }
    }

    Attempt attempt_;
    int matchSize_;
    Random& random_;
    Draft draft_;
    std::vector<Figure> figures_;
    Route route_;
    std::vector<Front> fronts_;
    std::array<std::vector<Option>, kMemory> options_;
    std::vector<Match> best_;
    std::vector<Front> bestFronts_{route_.start()};
    int shared_ = 0;
    int leftovers_ = 0;
    int allowance_ = 0;
    int allowanceBand_ = 0;
    int concession_ = 1;
    bool stuck_ = false;
    Work work_ = 0;
};

} // namespace

Found search(const Field& field, const Attempt& attempt, Random& random, const Control& control) {
    return Search(field, attempt, random).run(control);
}

} // namespace pw::cascade::detail
