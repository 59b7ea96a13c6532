// Finds chequered grids by the points where four squares meet.
#pragma once

#include "core/vision/tiles.h"

namespace pw::vision {

/// Frames that may be boards, in no order. One board is often found several times, at different scales.
std::vector<Frame> findChequeredGrids(const cv::Mat& picture, const Control& control);

} // namespace pw::vision
