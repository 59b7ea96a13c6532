#include "core/vision/tiles.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace pw::vision {
namespace {

/// Without the edges, where coordinates and the next square may show.
const cv::Rect kCompared(3, 3, kTile - 6, kTile - 6);

/// A tile, blurred so that hatching and noise do not count.
struct Look {
    explicit Look(const cv::Mat& tile) : background(backgroundOf(tile)) {
        cv::GaussianBlur(tile.clone(), pixels, {}, 0.9);
        contrast = cv::norm(pixels(kCompared) - cv::Scalar(background), cv::NORM_INF);
        contrast = std::max(contrast, cv::norm(cv::Scalar(background) - pixels(kCompared), cv::NORM_INF));
    }

    cv::Mat_<cv::Vec3b> pixels;
    cv::Vec3b background;
    double contrast = 0; ///< The most that a channel differs from the background.
};

/// What is left of a difference in colour, apart from some share of the difference between the two backgrounds.
double unexplained(const cv::Vec3d& difference, const cv::Vec3d& backgrounds) {
    const double share =
        std::clamp(difference.dot(backgrounds) / std::max(1.0, backgrounds.dot(backgrounds)), 0.0, 1.0);
    return cv::norm(difference - share * backgrounds, cv::NORM_INF);
}

bool alikeAt(const Look& first, const Look& second, cv::Point shift) {
    const double tolerance = std::clamp(0.2 * std::min(first.contrast, second.contrast), 6.0, 28.0);
    int allowed = 8;
    const cv::Vec3d backgrounds = cv::Vec3d(first.background) - cv::Vec3d(second.background);
    for (int y = kCompared.y; y < kCompared.br().y; ++y) {
        for (int x = kCompared.x; x < kCompared.br().x; ++x) {
            const cv::Vec3d difference =
                cv::Vec3d(first.pixels(y, x)) - cv::Vec3d(second.pixels(y + shift.y, x + shift.x));
            if (unexplained(difference, backgrounds) > tolerance && --allowed < 0) {
                return false;
            }
        }
    }
    return true;
}

bool alike(const Look& first, const Look& second) {
    for (const int y : {0, -1, 1}) {
        for (const int x : {0, -1, 1}) {
            if (alikeAt(first, second, {x, y})) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::vector<cv::Point2f> outlineOf(const Corners& corners) {
    std::vector<cv::Point2f> outline;
    for (const Point& corner : corners) {
        outline.emplace_back(corner.x, corner.y);
    }
    return outline;
}

cv::Matx33d projectionOf(const Frame& frame) {
    return cv::getPerspectiveTransform(outlineOf(rectangle(0, 0, frame.size.columns, frame.size.rows)),
                                       outlineOf(frame.corners));
}

cv::Point2d project(const cv::Matx33d& projection, cv::Point2d place) {
    const cv::Vec3d point = projection * cv::Vec3d(place.x, place.y, 1);
    return {point[0] / point[2], point[1] / point[2]};
}

Frame frameOf(const cv::Matx33d& projection, cv::Rect cells) {
    Frame frame{rectangle(cells.x, cells.y, cells.width, cells.height), {cells.height, cells.width}};
    for (Point& corner : frame.corners) {
        const cv::Point2d point = project(projection, {corner.x, corner.y});
        corner = {point.x, point.y};
    }
    return frame;
}

double areaOf(const Frame& frame) {
    return cv::contourArea(outlineOf(frame.corners));
}

bool overlap(const Frame& first, const Frame& second) {
    const auto holdsMiddleOf = [](const Frame& outer, const Frame& inner) {
        const std::vector<cv::Point2f> outline = outlineOf(inner.corners);
        return cv::pointPolygonTest(outlineOf(outer.corners), (outline[0] + outline[2]) / 2, false) >= 0;
    };
    return holdsMiddleOf(first, second) || holdsMiddleOf(second, first);
}

cv::Mat reduced(const cv::Mat& picture, int longestSide) {
    const double scale = static_cast<double>(longestSide) / std::max(picture.cols, picture.rows);
    if (scale >= 1) {
        return picture;
    }
    cv::Mat small;
    cv::resize(picture, small, {std::max(1, cvRound(picture.cols * scale)), std::max(1, cvRound(picture.rows * scale))},
               0, 0, cv::INTER_AREA);
    return small;
}

Tiles::Tiles(const cv::Mat& picture, const Frame& frame) : size_(frame.size) {
    // Warping only samples, so it is done at about the picture's own resolution and then averaged down.
    const int factor = std::clamp(cvCeil(std::sqrt(areaOf(frame) / size_.cells()) / kTile), 2, 8);
    const double step = 1.0 / (factor * kTile);
    const cv::Matx33d toGrid(step, 0, step / 2 - 1, 0, step, step / 2 - 1, 0, 0, 1);
    const cv::Matx33d toPixelCentres(1, 0, -0.5, 0, 1, -0.5, 0, 0, 1);
    const cv::Size size = cv::Size(size_.columns + 2, size_.rows + 2) * kTile;
    cv::Mat warped;
    cv::warpPerspective(picture, warped, toPixelCentres * projectionOf(frame) * toGrid, size * factor,
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    cv::resize(warped, sheet_, size, 0, 0, cv::INTER_AREA);
}

cv::Mat Tiles::at(cv::Point cell, cv::Point shift) const {
    return sheet_({(cell + cv::Point(1, 1)) * kTile + shift, cv::Size(kTile, kTile)});
}

std::vector<cv::Mat> Tiles::all(cv::Point shift) const {
    std::vector<cv::Mat> tiles;
    for (int y = 0; y < size_.rows; ++y) {
        for (int x = 0; x < size_.columns; ++x) {
            tiles.push_back(at({x, y}, shift));
        }
    }
    return tiles;
}

cv::Vec3b backgroundOf(const cv::Mat& tile) {
    constexpr std::array<std::pair<int, int>, 7> kPatches{
        {{2, 2}, {25, 2}, {2, 25}, {25, 25}, {2, 9}, {25, 9}, {2, 16}}};
    std::vector<cv::Scalar> colors;
    colors.reserve(kPatches.size());
    for (const auto& [x, y] : kPatches) {
        colors.push_back(cv::mean(tile({x, y, 5, 5})));
    }
    std::ranges::sort(colors, {}, [](const cv::Scalar& color) { return color[0] + color[1] + color[2]; });
    const cv::Scalar median = colors[colors.size() / 2];
    return cv::Vec3d(median[0], median[1], median[2]);
}

std::vector<int> groupLookAlikes(const std::vector<cv::Mat>& tiles, const std::function<bool(int, int)>& mayMatch) {
    const std::vector<Look> looks(tiles.begin(), tiles.end());
    std::vector<int> groups;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        int first = 0;
        while (first < index &&
               !(groups[first] == first && mayMatch(first, index) && alike(looks[first], looks[index]))) {
            ++first;
        }
        groups.push_back(first);
    }
    return groups;
}

} // namespace pw::vision
