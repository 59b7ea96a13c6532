#include "ui/games/cascade/frame.h"

namespace pw::ui {

using namespace cascade;

namespace {

double accelerated(double progress) {
    return progress * progress;
}

} // namespace

CascadeFrame::CascadeFrame(const CascadeScene& scene) : rows_(scene.position().size.rows) {
    const auto& field = scene.position();
    const auto* run = scene.steps();
    const Moment moment = scene.moment();
    if (run == nullptr) {
        const auto* analysed = scene.details();
        order_ = analysed != nullptr && (!analysed->built || field.built) ? &*analysed->chain : nullptr;
        resting_ = field.blocks;
        return;
    }
    const auto drops = static_cast<int>(run->drops.size());
    if (const auto* setup = setupOf(scene); setup != nullptr && (moment.step < drops || !run->chain)) {
        const int begun = moment.begun();
        resting_ = setup->field.blocks;
        for (int index = 0; index < begun; ++index) {
            resting_->set(run->drops[index], setup->hand[index]);
        }
        hand_ = std::string_view(setup->hand).substr(begun);
        dropping_ = moment.progress > 0 ? std::optional(run->drops[moment.step]) : std::nullopt;
        dropped_ = accelerated(phase(moment.progress, 0, 0.7));
        return;
    }
    order_ = &*run->chain;
    done_ = moment.step - drops;
    progress_ = moment.progress;
    // Blocks that start in mid-air fall in the opening part of the first step.
    constexpr double kSettling = 0.3;
    if (done_ == 0 && drops == 0 && scene.timeline.steps > 0 && !run->built && field.blocks &&
        *field.blocks != order_->start) {
        if (progress_ < kSettling) {
            resting_ = field.blocks;
            fall_ = accelerated(progress_ / kSettling);
            progress_ = 0;
            return;
        }
        progress_ = phase(progress_, kSettling, 1);
    }
    running_ = true;
    fall_ = accelerated(phase(progress_, 0.55, 0.95));
}

} // namespace pw::ui
