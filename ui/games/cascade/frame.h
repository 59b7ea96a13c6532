// Where every block of a cascade stands at one moment of a scene, worked out a column at a time.
#pragma once

#include "ui/board/canvas/drawing.h"
#include "ui/games/cascade/cascade_painter.h"

#include <cmath>

namespace pw::ui {

struct PlacedBlock {
    cascade::Block block = cascade::kEmpty;
    double row = 0; ///< Between two rows while it falls.
    int clearingStep = cascade::kNever;
    bool vanishing = false;
};

class CascadeFrame {
public:
    explicit CascadeFrame(const CascadeScene& scene);

    /// How far the match of this step has flashed, and then shrunk, from 0 to 1.
    double flash() const { return phase(progress_, 0, 0.3); }
    double shrink() const { return phase(progress_, 0.3, 0.55); }
    /// The blocks that a player has still to drop, the next one first.
    std::string_view hand() const { return hand_; }
    int knownSteps() const { return order_ != nullptr ? order_->length() : 0; }

    /// From the bottom up, until `visit` returns false.
    template <typename Visit>
    void forEachBlock(int column, Visit visit) const {
        if (running_) {
            visitRunning(column, visit);
        } else if (resting_) {
            visitResting(column, visit);
        }
    }

private:
    template <typename Visit>
    void visitResting(int column, Visit visit) const {
        const auto& blocks = resting_->column(column);
        // The steps are listed for the grid after it has settled, which keeps the order within a column.
        const int* steps = order_ != nullptr ? order_->clearingStep.column(column).data() : nullptr;
        for (int index = rows_ - 1, settled = index; index >= 0; --index) {
            if (blocks[index] == cascade::kEmpty) {
                continue;
            }
            const double row = index + 1 + (settled - index) * fall_;
            const bool dropping = dropping_ == Cell{index + 1, column};
            if (!visit(PlacedBlock{blocks[index], dropping ? std::lerp(-0.2, row, dropped_) : row,
                                   steps != nullptr ? steps[settled] : cascade::kNever})) {
                return;
            }
            --settled;
        }
    }

    template <typename Visit>
    void visitRunning(int column, Visit visit) const {
        const cascade::Block* blocks = order_->start.column(column).data();
        const int* steps = order_->clearingStep.column(column).data();
        const int vanishingStep = progress_ > 0 ? done_ + 1 : 0;
        const int done = done_;
        double drop = 0;
        for (int index = rows_ - 1, row = rows_; index >= 0 && blocks[index] != cascade::kEmpty; --index) {
            if (steps[index] <= done) {
                continue;
            }
            const bool vanishing = steps[index] == vanishingStep;
            if (!visit(PlacedBlock{blocks[index], row-- + (vanishing ? 0 : drop), steps[index], vanishing})) {
                return;
            }
            if (vanishing) {
                drop += fall_;
            }
        }
    }

    int rows_;
    const cascade::Chain* order_ = nullptr;
    bool running_ = false;
    std::optional<cascade::Blocks> resting_;
    std::string_view hand_;
    std::optional<Cell> dropping_;
    double dropped_ = 0;
    int done_ = 0;
    double progress_ = 0;
    double fall_ = 0;
};

} // namespace pw::ui
