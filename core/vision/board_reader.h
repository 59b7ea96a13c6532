// Chooses the chess board in a picture, and reads its pieces.
#pragma once

#include "core/vision/tiles.h"

namespace pw::vision {

std::optional<Scan> readBoard(const cv::Mat& picture, const Request& request, const Control& control);

} // namespace pw::vision
