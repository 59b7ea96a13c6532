// Finds chequered grids by the points where four squares meet.
#pragma once

#include "core/vision/tiles.h"

namespace pw::vision {

/// Frames that may be boards, in no order. One board is often found several times, at different scales.
std::vector<Frame> findChequeredGrids(const cv::Mat& picture, const Control& control);

/// Fits a frame again to the crossings inside it alone. It stays as it is if too few are found.
Frame refitted(const cv::Mat& picture, const Frame& frame);

} // namespace pw::vision
