// Cuts a frame's cells out of a picture as small, square tiles, and compares them.
#pragma once

#include "core/vision/scan.h"

#include <opencv2/core.hpp>

namespace pw::vision {

inline constexpr int kTile = 32; ///< Pixels. The networks were trained on this size.

std::vector<cv::Point2f> outlineOf(const Corners& corners);
/// Maps a place on the grid, in cells from its top left corner, to the picture.
cv::Matx33d projectionOf(const Frame& frame);
cv::Point2d project(const cv::Matx33d& projection, cv::Point2d place);
/// The frame of `cells`, which are in the projection's units.
Frame frameOf(const cv::Matx33d& projection, cv::Rect cells);
double areaOf(const Frame& frame);
/// Whether either frame's middle is inside the other.
bool overlap(const Frame& first, const Frame& second);
/// No larger than the picture, and at most `longestSide` pixels.
cv::Mat reduced(const cv::Mat& picture, int longestSide);

/// A frame's cells and one more on each side, seen straight on.
class Tiles {
public:
    Tiles(const cv::Mat& picture, const Frame& frame);

    Size size() const { return size_; }
    /// All the tiles, with a margin of one more around them.
    const cv::Mat& sheet() const { return sheet_; }
    /// `x` counts columns and `y` rows, from 0 and from the top. `shift` is in pixels.
    cv::Mat at(cv::Point cell, cv::Point shift = {}) const;
    /// Row by row, without the cells outside the frame.
    std::vector<cv::Mat> all(cv::Point shift = {}) const;

private:
    Size size_;
    cv::Mat sheet_;
};

/// The colour near a tile's edges, where a piece seldom reaches.
cv::Vec3b backgroundOf(const cv::Mat& tile);
/// Numbers the tiles so that those which show the same thing, on any background, share a number.
/// Only the pairs of indices that `mayMatch` allows are compared.
std::vector<int> groupLookAlikes(const std::vector<cv::Mat>& tiles, const std::function<bool(int, int)>& mayMatch);

} // namespace pw::vision
