#include "core/vision/field_reader.h"

#include "core/vision/field_finder.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <opencv2/imgproc.hpp>

namespace pw::vision {
namespace {

constexpr double kDegree = std::numbers::pi / 180;
/// Of the first of kColors, in degrees.
constexpr std::array<double, kPuyoColors> kHues{355, 115, 215, 45, 285};

double hueDistance(double first, double second) {
    return std::abs(std::remainder(first - second, 360));
}

struct Block {
    int index = 0;
    double hue = 0;
    cv::Vec3d color;
    double chroma = 0; ///< From 0 for grey to 1.
};

/// Vivid pixels near the middle count most, which leaves out eyes, outlines and the background.
Block measureBlock(const cv::Mat& tile, int index) {
    cv::Mat_<cv::Vec3f> colors;
    tile({5, 5, kTile - 10, kTile - 10}).convertTo(colors, CV_32F, 1.0 / 255);
    cv::Mat_<cv::Vec3f> hsv;
    cv::cvtColor(colors, hsv, cv::COLOR_RGB2HSV);
    std::complex<double> hue;
    cv::Vec3d color;
    double total = 1e-9;
    for (int pixel = 0; pixel < hsv.rows * hsv.cols; ++pixel) {
        const double weight = std::pow(hsv(pixel)[1] * hsv(pixel)[2], 2);
        hue += std::polar(weight, hsv(pixel)[0] * kDegree);
        color += cv::Vec3d(colors(pixel)) * weight;
        total += weight;
    }
    color /= total;
    return {index, std::arg(hue) / kDegree, color, std::ranges::max(color.val) - std::ranges::min(color.val)};
}

/// Splits the circle of hues at each wide gap. The largest set comes first, and each is in order of hue.
std::vector<std::vector<Block>> splitByHue(std::vector<Block> blocks) {
    constexpr double kGap = 13;
    std::ranges::sort(blocks, {}, &Block::hue);
    std::vector<std::vector<Block>> sets;
    for (const Block& block : blocks) {
        if (sets.empty() || block.hue - sets.back().back().hue > kGap) {
            sets.emplace_back();
        }
        sets.back().push_back(block);
    }
    if (sets.size() > 1 && hueDistance(blocks.front().hue, blocks.back().hue) <= kGap) {
        std::ranges::copy(sets.front(), std::back_inserter(sets.back()));
        sets.erase(sets.begin());
    }
    std::ranges::stable_sort(sets, std::greater(), &std::vector<Block>::size);
    return sets;
}

void nameColors(const std::vector<Block>& blocks, bool puyo, std::vector<ScannedCell>& cells) {
    std::string used;
    std::size_t spare = kPuyoColors;
    for (const std::vector<Block>& set : splitByHue(blocks)) {
        const Block& typical = set[set.size() / 2];
        const auto* nearest =
            std::ranges::min_element(kHues, {}, [&](double hue) { return hueDistance(hue, typical.hue); });
        char letter = kColors[nearest - kHues.begin()];
        const bool taken = used.find(letter) != std::string::npos;
        if (taken && !puyo && spare < kColors.size()) {
            letter = kColors[spare++];
        }
        used += letter;
        // Puyo's colours are named in its goals, so there a hue between two names is a doubt too.
        const bool unsure = taken || (puyo && hueDistance(*nearest, typical.hue) > 28);
        for (const Block& block : set) {
            ScannedCell& cell = cells[block.index];
            cell.content = letter;
            cell.doubtful = cell.doubtful || unsure || hueDistance(block.hue, typical.hue) > 14 ||
                            cv::norm(block.color - typical.color, cv::NORM_INF) > 0.2;
        }
    }
}

/// Marks the garbage in `cells`. It may be tinted, so it is also told by being far duller than the field's colours.
std::vector<Block> withoutGarbage(const std::vector<Block>& blocks, const Probabilities& classes,
                                  std::vector<ScannedCell>& cells) {
    const double vividest = blocks.empty() ? 0 : std::ranges::max(blocks, {}, &Block::chroma).chroma;
    std::vector<Block> colored;
    for (const Block& block : blocks) {
        const double vividness = block.chroma / std::max(vividest, 0.5);
        const double logOdds =
            std::log((classes(block.index, kGarbageClass) + 0.02) / (classes(block.index, kBlockClass) + 0.02)) +
            std::clamp((0.45 - vividness) / 0.06, -5.0, 5.0);
        ScannedCell& cell = cells[block.index];
        cell.doubtful = cell.doubtful || std::abs(logOdds) < 2;
        if (logOdds > 0) {
            cell.content = kGarbage;
        } else {
            colored.push_back(block);
        }
    }
    return colored;
}

/// No block hangs in mid-air, so a column is filled from the floor to the height that the network finds likeliest.
int topOfColumn(const Probabilities& classes, Size size, int column) {
    int top = size.rows;
    double best = 0;
    double odds = 0;
    for (int row = size.rows - 1; row >= 0; --row) {
        const int index = row * size.columns + column;
        odds += std::log((classes(index, kBlockClass) + classes(index, kGarbageClass) + 0.01) /
                         (classes(index, kEmptyClass) + classes(index, kNotACellClass) + 0.01));
        if (odds > best) {
            best = odds;
            top = row;
        }
    }
    return top;
}

std::vector<ScannedCell> readBlocks(const Tiles& tiles, Classifier& classifier, bool puyo) {
    const Size size = tiles.size();
    const Probabilities classes = classifier.classifyCarefully(tiles);
    const std::vector<cv::Mat> all = tiles.all();
    std::vector<ScannedCell> cells(size.cells());

    std::vector<Block> blocks;
    for (int column = 0; column < size.columns; ++column) {
        const int top = topOfColumn(classes, size, column);
        for (int row = 0; row < size.rows; ++row) {
            const int index = row * size.columns + column;
            const float block = classes(index, kBlockClass);
            const float garbage = classes(index, kGarbageClass);
            ScannedCell& cell = cells[index];
            if (row < top) {
                // Higher up, only a plain block is worth a look: it is falling, or the one below it was missed.
                cell.doubtful = row == top - 1 ? classes(index, kEmptyClass) < 0.8F : block + garbage > kSure;
            } else {
                cell.doubtful = block + garbage < kSure;
                blocks.push_back(measureBlock(all[index], index));
            }
        }
    }
    nameColors(withoutGarbage(blocks, classes, cells), puyo, cells);
    const std::vector<int> groups = groupLookAlikes(all, [&](int first, int second) {
        const auto plainlyEmpty = [&](int index) { return cells[index].content == kEmpty && !cells[index].doubtful; };
        return cells[first].content == cells[second].content && !plainlyEmpty(first) && !plainlyEmpty(second);
    });
    for (int index = 0; index < size.cells(); ++index) {
        cells[index].group = groups[index];
    }
    return cells;
}

/// The size, with about square cells, that cuts the frame into the clearest blocks.
std::optional<Size> countCells(const cv::Mat& picture, const Corners& corners, Classifier& classifier) {
    constexpr int kMostColumns = 16;
    const std::vector<cv::Point2f> outline = outlineOf(corners);
    const double shape = cv::norm(outline[3] - outline[0]) / cv::norm(outline[1] - outline[0]);
    std::optional<Size> best;
    double bestScore = 0;
    for (int columns = kMinSide; columns <= kMostColumns; ++columns) {
        for (int rows = std::max(kMinSide, cvRound(columns * shape));
             rows <= std::min(kMaxFieldSide, cvRound(columns * shape * 1.08)); ++rows) {
            // The floor has the most blocks, and its two rows are enough to judge by.
            const std::vector<cv::Mat> all = Tiles(picture, {corners, {rows, columns}}).all();
            const Probabilities classes = classifier.classify({all.end() - 2 * columns, all.end()});
            const double score =
                cv::mean(classes.col(kBlockClass) + classes.col(kGarbageClass) - classes.col(kNotACellClass))[0];
            if (score > bestScore) {
                bestScore = score;
                best = {rows, columns};
            }
        }
    }
    return best;
}

} // namespace

std::optional<Scan> readField(const cv::Mat& picture, const Request& request, const Control& control) {
    Classifier classifier(Subject::Field, control);
    Scan scan{Subject::Field};
    const std::optional<Size> size = request.puyo ? request.size.value_or(kPuyoSize) : request.size;
    if (request.corners) {
        const std::optional<Size> counted = size ? size : countCells(picture, *request.corners, classifier);
        if (!counted) {
            return std::nullopt;
        }
        scan.frame = {*request.corners, *counted};
        scan.frameDoubt = size ? FrameDoubt::None : FrameDoubt::Edges;
    } else if (const std::vector<FoundField> fields = findFields(picture, size, classifier); !fields.empty()) {
        scan.frame = fields.front().frame;
        const auto elsewhere = [&](const FoundField& field) { return !overlap(field.frame, scan.frame); };
        scan.frameDoubt = std::ranges::any_of(fields, elsewhere) ? FrameDoubt::Rival
                          : fields.front().edgesKnown            ? FrameDoubt::None
                                                                 : FrameDoubt::Edges;
    } else {
        return std::nullopt;
    }
    control.report(0.7);
    scan.cells = readBlocks(Tiles(picture, scan.frame), classifier, request.puyo);
    return scan;
}

} // namespace pw::vision
