// Reads a field of blocks: a network says which cells are filled, and hue tells the colours apart.
#pragma once

#include "core/vision/tiles.h"

namespace pw::vision {

std::optional<Scan> readField(const cv::Mat& picture, const Request& request, const Control& control);

} // namespace pw::vision
