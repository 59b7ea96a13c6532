#include "core/vision/board_finder.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace pw::vision {
namespace {

// The picture is searched at ever smaller scales, each for squares of this many pixels. Hatching blurs to grey there.
constexpr double kSmallestSquare = 9;
constexpr double kLargestSquare = 26;
constexpr float kLeastContrast = 5;
constexpr std::size_t kMostSeeds = 3000;

/// A point where four squares meet.
struct Crossing {
    cv::Point2d place;
    float contrast = 0; ///< Positive if the top left and bottom right squares are the light ones.
};

/// For each pixel, by how much one diagonal pair of its quadrants is lighter than both of the other pair.
cv::Mat_<float> crossingContrast(const cv::Mat& gray) {
    cv::Mat_<std::uint8_t> mean;
    cv::blur(gray, mean, {3, 3});
    cv::Mat_<float> contrast(gray.size(), 0);
    for (int y = 2; y < gray.rows - 2; ++y) {
        const std::uint8_t* above = mean[y - 2];
        const std::uint8_t* below = mean[y + 2];
        for (int x = 2; x < gray.cols - 2; ++x) {
            const auto [fallingLow, fallingHigh] = std::minmax(above[x - 2], below[x + 2]);
            const auto [risingLow, risingHigh] = std::minmax(above[x + 2], below[x - 2]);
            contrast(y, x) =
                static_cast<float>(std::max(0, fallingLow - risingHigh) - std::max(0, risingLow - fallingHigh));
        }
    }
    cv::GaussianBlur(contrast, contrast, {3, 3}, 0);
    return contrast;
}

/// The strongest crossing within `reach` of a place, if it has a fair share of the `expected` contrast.
std::optional<Crossing> crossingNear(const cv::Mat_<float>& contrast, cv::Point2d place, double reach, float expected) {
    if (!cv::Rect2d(2, 2, contrast.cols - 5, contrast.rows - 5).contains(place)) {
        return std::nullopt;
    }
    const int radius = std::clamp(cvRound(reach), 1, 5);
    const cv::Rect window =
        cv::Rect(cvRound(place.x) - radius, cvRound(place.y) - radius, 2 * radius + 1, 2 * radius + 1) &
        cv::Rect(2, 2, contrast.cols - 4, contrast.rows - 4);
    cv::Point peak;
    float best = 0;
    for (int y = window.y; y < window.br().y; ++y) {
        for (int x = window.x; x < window.br().x; ++x) {
            if (contrast(y, x) / expected > best) {
                best = contrast(y, x) / expected;
                peak = {x, y};
            }
        }
    }
    if (best < 0.3F) {
        return std::nullopt;
    }
    cv::Point2d sum;
    double total = 0;
    for (int y = peak.y - 2; y <= peak.y + 2; ++y) {
        for (int x = peak.x - 2; x <= peak.x + 2; ++x) {
            const double weight = std::max(0.0, contrast(y, x) / expected - best * 0.4);
            sum += cv::Point2d(x, y) * weight;
            total += weight;
        }
    }
    return Crossing{sum / total, best * expected};
}

/// The local peaks, strongest first.
std::vector<Crossing> seedsIn(const cv::Mat_<float>& contrast) {
    const cv::Mat_<float> strength(cv::abs(contrast));
    cv::Mat_<float> peaks;
    cv::dilate(strength, peaks, cv::Mat::ones(5, 5, CV_8U));
    std::vector<Crossing> seeds;
    for (int y = 0; y < contrast.rows; ++y) {
        for (int x = 0; x < contrast.cols; ++x) {
            if (strength(y, x) >= kLeastContrast && strength(y, x) == peaks(y, x)) {
                seeds.push_back({cv::Point2d(x, y), contrast(y, x)});
            }
        }
    }
    std::ranges::stable_sort(seeds, std::greater(), [](const Crossing& seed) { return std::abs(seed.contrast); });
    seeds.resize(std::min(seeds.size(), kMostSeeds));
    return seeds;
}

/// The picture at one scale.
struct Level {
    explicit Level(const cv::Mat& gray) : contrast(crossingContrast(gray)) { cv::blur(gray, lightness, {7, 7}); }

    cv::Mat_<float> contrast;
    cv::Mat_<std::uint8_t> lightness; ///< The mean around each pixel.
};

/// A rectangle of crossings, which grows a line at a time.
class Lattice {
public:
    /// Starts from the four crossings around one square, if they are there.
    static std::optional<Lattice> around(const Level& level, const Crossing& seed, cv::Point2d right) {
        Lattice lattice(level, seed.contrast);
        lattice.projection_ = {right.x, -right.y, seed.place.x, right.y, right.x, seed.place.y, 0, 0, 1};
        return lattice.addIfFound({0, 0, 2, 2}, 1, 0.2) ? std::optional(lattice) : std::nullopt;
    }

    /// The crossings of a board that is seen straight on, and has a margin of one square.
    static std::optional<Lattice> ofSheet(const Level& level, Size size, int square) {
        const cv::Rect indices(0, 0, size.columns - 1, size.rows - 1);
        float sum = 0;
        for (int y = 0; y < indices.height; ++y) {
            for (int x = 0; x < indices.width; ++x) {
                sum += level.contrast((y + 2) * square, (x + 2) * square) * ((x + y) % 2 == 0 ? 1.0F : -1.0F);
            }
        }
        Lattice lattice(level, sum / static_cast<float>(indices.area()));
        const double first = 2 * square - 0.5;
        lattice.projection_ = cv::Matx33d(square, 0, first, 0, square, first, 0, 0, 1);
        return sum != 0 && lattice.addIfFound(indices, 0.8, 0.15) ? std::optional(lattice) : std::nullopt;
    }

    void grow() {
        for (bool grew = true; grew && std::max(extent_.width, extent_.height) <= kMaxBoardSide;) {
            grew = false;
            for (int side = 0; side < 4; ++side) {
                const cv::Rect now = extent_;
                const std::array<cv::Rect, 4> lines{{{now.br().x, now.y, 1, now.height},
                                                     {now.x, now.br().y, now.width, 1},
                                                     {now.x - 1, now.y, 1, now.height},
                                                     {now.x, now.y - 1, now.width, 1}}};
                grew = addIfFound(lines[side], 0.65, 0.15) || grew;
            }
        }
    }

    /// The squares, which reach one further than the crossings.
    Frame frame(const cv::Matx33d& toPicture) const {
        const cv::Matx33d fromPixelCentres(1, 0, 0.5, 0, 1, 0.5, 0, 0, 1);
        return frameOf(toPicture * fromPixelCentres * projection_,
                       {extent_.x - 1, extent_.y - 1, extent_.width + 1, extent_.height + 1});
    }

    const std::vector<cv::Point2d>& places() const { return places_; }

private:
    Lattice(const Level& level, float first) : level_(&level), first_(first) {}

    /// All of a board's crossings join the same two colours, though the light may change slowly across it.
    bool matchesNeighbour(cv::Point2d place) const {
        const auto nearest =
            std::ranges::min_element(places_, {}, [&](cv::Point2d other) { return cv::norm(other - place); });
        return nearest == places_.end() ||
               std::abs(level_->lightness(cv::Point(place)) - level_->lightness(cv::Point(*nearest))) <
                   15 + 0.3 * std::abs(first_);
    }

    /// Adds the crossings at `indices`, if that share of them is within `tolerance` squares of where it should be.
    bool addIfFound(cv::Rect indices, double share, double tolerance) {
        const std::size_t before = places_.size();
        for (int y = indices.y; y < indices.br().y; ++y) {
            for (int x = indices.x; x < indices.br().x; ++x) {
                const cv::Point2d expected = project(projection_, cv::Point(x, y));
                const double square = cv::norm(project(projection_, cv::Point(x + 1, y)) - expected);
                const float contrast = (x + y) % 2 == 0 ? first_ : -first_;
                if (const auto found = crossingNear(level_->contrast, expected, square * tolerance, contrast);
                    found && matchesNeighbour(found->place)) {
                    indices_.emplace_back(x, y);
                    places_.push_back(found->place);
                }
            }
        }
        if (static_cast<double>(places_.size() - before) < share * indices.area()) {
            indices_.resize(before);
            places_.resize(before);
            return false;
        }
        extent_ |= indices;
        fit();
        return true;
    }

    /// By least squares. A few crossings would make too much of their errors as perspective, so they get none.
    void fit() {
        const int unknowns = std::min(extent_.width, extent_.height) >= 3 ? 8 : 6;
        cv::Mat_<double> terms(0, 8);
        cv::Mat_<double> results(0, 1);
        for (std::size_t index = 0; index < places_.size(); ++index) {
            const cv::Point2d from = indices_[index];
            const cv::Point2d to = places_[index];
            terms.push_back(
                cv::Mat(cv::Matx<double, 1, 8>(from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x)));
            terms.push_back(
                cv::Mat(cv::Matx<double, 1, 8>(0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y)));
            results.push_back(to.x);
            results.push_back(to.y);
        }
        cv::Mat_<double> solution;
        cv::solve(terms.colRange(0, unknowns), results, solution, cv::DECOMP_NORMAL | cv::DECOMP_LU);
        projection_ = cv::Matx33d::eye();
        std::ranges::copy(solution, projection_.val);
    }

    const Level* level_;
    float first_; ///< The contrast at the index (0, 0).
    cv::Rect extent_;
    std::vector<cv::Point> indices_;
    std::vector<cv::Point2d> places_;
    cv::Matx33d projection_;
};

/// The steps to the nearest few seeds that could be the next crossing to the right.
std::vector<cv::Point2d> stepsRight(const Crossing& from, const std::vector<Crossing>& seeds) {
    std::vector<cv::Point2d> steps;
    for (const Crossing& seed : seeds) {
        const cv::Point2d step = seed.place - from.place;
        if (step.x >= kSmallestSquare && step.x <= kLargestSquare && std::abs(step.y) < step.x * 0.5 &&
            seed.contrast / from.contrast < -0.5F) {
            steps.push_back(step);
        }
    }
    std::ranges::stable_sort(steps, {}, &cv::Point2d::x);
    steps.resize(std::min<std::size_t>(steps.size(), 2));
    return steps;
}

void addGrids(const cv::Mat& gray, cv::Size2d scale, std::vector<Frame>& frames) {
    const Level level(gray);
    const std::vector<Crossing> seeds = seedsIn(level.contrast);
    cv::Mat_<std::uint8_t> used(gray.size(), 0);
    for (const Crossing& seed : seeds) {
        if (used(cv::Point(seed.place)) != 0) {
            continue;
        }
        for (const cv::Point2d step : stepsRight(seed, seeds)) {
            if (std::optional<Lattice> lattice = Lattice::around(level, seed, step)) {
                lattice->grow();
                frames.push_back(lattice->frame(cv::Matx33d::diag({scale.width, scale.height, 1})));
                for (const cv::Point2d place : lattice->places()) {
                    cv::circle(used, place, 2, 1, cv::FILLED);
                }
            }
        }
    }
}

} // namespace

Frame refitted(const cv::Mat& picture, const Frame& frame) {
    constexpr int kSquare = 20;
    cv::Mat gray;
    cv::cvtColor(Tiles(picture, frame).sheet(), gray, cv::COLOR_RGB2GRAY);
    const Level level(reduced(gray, std::max(gray.cols, gray.rows) / kTile * kSquare));
    const std::optional<Lattice> lattice = Lattice::ofSheet(level, frame.size, kSquare);
    const cv::Matx33d toGrid(1.0 / kSquare, 0, -1, 0, 1.0 / kSquare, -1, 0, 0, 1);
    return lattice ? lattice->frame(projectionOf(frame) * toGrid) : frame;
}

std::vector<Frame> findChequeredGrids(const cv::Mat& picture, const Control& control) {
    constexpr int kLongestSearched = 2000;
    constexpr double kStep = 1.45;
    cv::Mat gray;
    cv::cvtColor(reduced(picture, kLongestSearched), gray, cv::COLOR_RGB2GRAY);
    std::vector<Frame> frames;
    for (double left = 1; std::min(gray.cols, gray.rows) >= kMinSide * kSmallestSquare; left /= kStep * kStep) {
        throwIfStopped(control);
        control.report(1 - left);
        addGrids(gray, {1.0 * picture.cols / gray.cols, 1.0 * picture.rows / gray.rows}, frames);
        gray = reduced(gray, cvRound(std::max(gray.cols, gray.rows) / kStep));
    }
    std::erase_if(frames, [](const Frame& frame) {
        return std::max(frame.size.rows, frame.size.columns) > kMaxBoardSide ||
               !cv::isContourConvex(outlineOf(frame.corners));
    });
    return frames;
}

} // namespace pw::vision
