// Finds stacks of coloured blocks by the regular spacing of those that stand alone.
#pragma once

#include "core/vision/classifier.h"

namespace pw::vision {

struct FoundField {
    Frame frame;
    int blocks = 0;
    bool edgesKnown = false;
};

/// The fullest first. With no `size`, a frame just holds its blocks.
std::vector<FoundField> findFields(const cv::Mat& picture, std::optional<Size> size, Classifier& classifier);

} // namespace pw::vision
