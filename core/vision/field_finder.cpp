#include "core/vision/field_finder.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <opencv2/imgproc.hpp>

namespace pw::vision {
namespace {

using Blobs = std::vector<cv::Rect2d>;

/// Compact patches of one vivid hue.
Blobs findBlobs(const cv::Mat& picture) {
    constexpr std::size_t kMostBlobs = 3000;
    // OpenCV's hues go to 180. These are the borders between red, yellow, green, blue and purple.
    constexpr std::array kBorders{168, 9, 35, 85, 126, 168};
    const cv::Mat small = reduced(picture, 1000);
    const double scale = 1.0 * picture.cols / small.cols;
    cv::Mat hsv;
    cv::cvtColor(small, hsv, cv::COLOR_RGB2HSV);
    Blobs blobs;
    for (std::size_t band = 0; band + 1 < kBorders.size(); ++band) {
        const auto between = [&](int low, int high) {
            cv::Mat mask;
            cv::inRange(hsv, cv::Scalar(low, 80, 120), cv::Scalar(high - 1, 255, 255), mask);
            return mask;
        };
        const int low = kBorders[band];
        const int high = kBorders[band + 1];
        std::vector<std::vector<cv::Point>> outlines;
        cv::findContours(low < high ? between(low, high) : between(low, 181) | between(0, high), outlines,
                         cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
        for (const std::vector<cv::Point>& outline : outlines) {
            const cv::Rect box = cv::boundingRect(outline);
            const bool outer = cv::contourArea(outline, true) < 0;
            if (outer && box.width >= 9 && box.width < 1.45 * box.height && box.height < 1.25 * box.width &&
                cv::contourArea(outline) > 0.35 * box.area() && blobs.size() < kMostBlobs) {
                blobs.emplace_back(box.x * scale, box.y * scale, box.width * scale, box.height * scale);
            }
        }
    }
    return blobs;
}

cv::Point2d middleOf(const cv::Rect2d& box) {
    return (box.tl() + box.br()) / 2;
}

/// Sets of blobs of about one size that lie near each other, the largest set first.
std::vector<Blobs> clustersOf(Blobs blobs) {
    std::vector<Blobs> clusters;
    while (!blobs.empty()) {
        Blobs cluster{blobs.back()};
        blobs.pop_back();
        for (std::size_t next = 0; next < cluster.size(); ++next) {
            const cv::Rect2d from = cluster[next];
            const auto apart = [&](const cv::Rect2d& blob) {
                return std::abs(std::log(blob.width / from.width)) > 0.17 ||
                       cv::norm(middleOf(blob) - middleOf(from)) > 2.9 * from.width;
            };
            const auto near = std::ranges::partition(blobs, apart);
            cluster.insert(cluster.end(), near.begin(), near.end());
            blobs.erase(near.begin(), near.end());
        }
        if (cluster.size() >= 3) {
            clusters.push_back(std::move(cluster));
        }
    }
    std::ranges::stable_sort(clusters, std::greater(), &Blobs::size);
    return clusters;
}

struct Spacing {
    double pitch = 0;
    double edge = 0; ///< Of the first blob's cell.
};

/// The pitch, from `lowest` to `highest`, at which the blobs' middles repeat best along one axis.
Spacing spacingOf(const Blobs& blobs, double cv::Point2d::* axis, double lowest, double highest) {
    constexpr double kTurn = 2 * std::numbers::pi;
    constexpr int kSteps = 200;
    const double origin = middleOf(blobs.front()).*axis;
    Spacing best;
    double bestFit = -1;
    for (int step = 0; step <= kSteps; ++step) {
        const double pitch = std::lerp(lowest, highest, 1.0 * step / kSteps);
        std::complex<double> sum;
        for (const cv::Rect2d& blob : blobs) {
            sum += std::polar(1.0, kTurn * (middleOf(blob).*axis - origin) / pitch);
        }
        if (std::abs(sum) > bestFit) {
            bestFit = std::abs(sum);
            best = {pitch, origin + pitch * (std::arg(sum) / kTurn - 0.5)};
        }
    }
    return best;
}

/// The largest stack in a grid of the cells' probabilities of holding a block, as a mask.
cv::Mat largestStack(const cv::Mat_<float>& filled) {
    cv::Mat labels;
    cv::Mat_<int> statistics;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(filled > 0.7, labels, statistics, centres, 4);
    int largest = 1;
    for (int label = 2; label < count; ++label) {
        largest = statistics(label, cv::CC_STAT_AREA) > statistics(largest, cv::CC_STAT_AREA) ? label : largest;
    }
    return labels == largest;
}

std::optional<FoundField> fieldAround(const cv::Mat& picture, Blobs blobs, std::optional<Size> size,
                                      Classifier& classifier) {
    std::ranges::sort(blobs, {}, &cv::Rect2d::width);
    const double width = blobs[blobs.size() / 2].width;
    const Spacing across = spacingOf(blobs, &cv::Point2d::x, 0.95 * width, 1.45 * width);
    const Spacing down = spacingOf(blobs, &cv::Point2d::y, 0.85 * across.pitch, 1.1 * across.pitch);
    const cv::Matx33d projection(across.pitch, 0, across.edge, 0, down.pitch, down.edge, 0, 0, 1);
    cv::Rect area;
    for (const cv::Rect2d& blob : blobs) {
        const cv::Point2d place = project(projection.inv(), middleOf(blob));
        area |= cv::Rect(cvFloor(place.x) - 3, cvFloor(place.y) - 4, 7, 8);
    }
    if (std::max(area.width, area.height) > kMaxFieldSide + 8) {
        return std::nullopt;
    }
    const Probabilities classes = classifier.classify(Tiles(picture, frameOf(projection, area)).all());
    const cv::Mat_<float> filled =
        cv::Mat(classes.col(kBlockClass) + classes.col(kGarbageClass)).reshape(1, area.height);
    const cv::Mat stack = largestStack(filled);
    // Blocks rest on the floor, so no row has more of them. What lies below it is a score or a border.
    int floor = 0;
    for (int row = 1; row < stack.rows; ++row) {
        floor = cv::countNonZero(stack.row(row)) >= cv::countNonZero(stack.row(floor)) ? row : floor;
    }
    const cv::Rect cells = cv::boundingRect(stack.rowRange(0, floor + 1));
    const int blocks = cells.empty() ? 0 : cv::countNonZero(stack(cells));
    if (blocks < 6 || cells.width < kMinSide || std::max(cells.width, cells.height) > kMaxFieldSide) {
        return std::nullopt;
    }
    const Size wanted = size.value_or(Size{std::max(cells.height, kMinSide), cells.width});
    // Another stack on the same floor may belong to the same field.
    const bool alone = cv::countNonZero(filled.row(cells.br().y - 1) > 0.3) == cells.width;
    const bool whole =
        cv::countNonZero(stack) == blocks && (cells & cv::Rect(1, 1, area.width - 2, area.height - 2)) == cells;
    const cv::Rect frame(area.x + cells.x, area.y + cells.br().y - wanted.rows, wanted.columns, wanted.rows);
    return FoundField{frameOf(projection, frame), blocks, size && alone && whole && cells.width == wanted.columns};
}

} // namespace

std::vector<FoundField> findFields(const cv::Mat& picture, std::optional<Size> size, Classifier& classifier) {
    constexpr std::size_t kMostTried = 6;
    std::vector<Blobs> clusters = clustersOf(findBlobs(picture));
    clusters.resize(std::min(clusters.size(), kMostTried));
    std::vector<FoundField> fields;
    for (const Blobs& cluster : clusters) {
        if (const std::optional<FoundField> field = fieldAround(picture, cluster, size, classifier)) {
            fields.push_back(*field);
        }
    }
    std::ranges::stable_sort(fields, std::greater(), &FoundField::blocks);
    return fields;
}

} // namespace pw::vision
