#include "core/vision/board_reader.h"

#include "core/vision/board_finder.h"
#include "core/vision/classifier.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace pw::vision {
namespace {

double lightnessOf(cv::Vec3b color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

/// How well a frame's squares go light and dark in turn.
class Chequering {
public:
    Chequering(const cv::Mat& picture, const Frame& frame)
        : tiles_(picture, frame), lightness_(frame.size.rows, frame.size.columns) {
        std::ranges::transform(tiles_.all(), lightness_.begin(),
                               [](const cv::Mat& tile) { return lightnessOf(backgroundOf(tile)); });
        for (int y = 0; y < lightness_.rows; ++y) {
            for (int x = 0; x < lightness_.cols; ++x) {
                for (const cv::Point next : {cv::Point(x + 1, y), cv::Point(x, y + 1)}) {
                    if (next.x < lightness_.cols && next.y < lightness_.rows) {
                        steps_.push_back(signAt({x, y}) * (lightness_(y, x) - lightness_(next)));
                    }
                }
            }
        }
        std::ranges::sort(steps_);
        contrast_ = steps_[steps_.size() / 2];
    }

    /// The share of neighbouring squares that differ as they should.
    double share() const {
        const auto agreeing = std::ranges::count_if(steps_, [this](double step) { return agrees(step); });
        return static_cast<double>(agreeing) / static_cast<double>(steps_.size());
    }

    /// Grows with the board, and falls with each pair of squares that breaks the pattern.
    double score() const { return static_cast<double>(steps_.size()) * (4 * share() - 3); }

    /// The cells that are left without the outer lines that are not chequered.
    cv::Rect chequeredPart() const {
        const std::array<Side, 4> all = sides();
        const auto cut = [&](int side) { return reaches(all[side]) ? 0 : 1; };
        return {cv::Point(cut(0), cut(2)), cv::Point(lightness_.cols - cut(1), lightness_.rows - cut(3))};
    }

    /// The cells, and one more line across an oblong's shorter extent where the pattern goes on.
    cv::Rect squarerPart() const {
        const cv::Rect cells({}, lightness_.size());
        for (const Side& side : sides()) {
            if ((side.outward.x != 0 ? cells.width < cells.height : cells.height < cells.width) && passes(side)) {
                return cells | (cells + side.outward);
            }
        }
        return cells;
    }

    /// Whether the pattern reaches each side of the frame, and goes no further.
    bool endsAtFrame() const {
        return std::ranges::all_of(sides(), [this](const Side& side) { return reaches(side) && !passes(side); });
    }

private:
    struct Side {
        cv::Point first;
        cv::Point along;
        cv::Point outward;
    };

    /// Left, right, top and bottom.
    std::array<Side, 4> sides() const {
        return {{{{0, 0}, {0, 1}, {-1, 0}},
                 {{lightness_.cols - 1, 0}, {0, 1}, {1, 0}},
                 {{0, 0}, {1, 0}, {0, -1}},
                 {{0, lightness_.rows - 1}, {1, 0}, {0, 1}}}};
    }
    static int signAt(cv::Point cell) { return (cell.x + cell.y) % 2 == 0 ? 1 : -1; }
    bool agrees(double step, double least = 0.3) const { return std::abs(contrast_) >= 3 && step / contrast_ > least; }

    /// Just outside the frame, so that a row which is cut off by the picture's edge or by a panel still shows.
    double lightnessBeyond(cv::Point cell, cv::Point outward) const {
        const cv::Rect strip = outward.x != 0 ? cv::Rect(outward.x > 0 ? 3 : kTile - 7, 3, 4, kTile - 6)
                                              : cv::Rect(3, outward.y > 0 ? 3 : kTile - 7, kTile - 6, 4);
        const cv::Scalar color = cv::mean(tiles_.at(cell + outward)(strip));
        return lightnessOf(cv::Vec3d(color[0], color[1], color[2]));
    }

    /// Whether most neighbours along a side differ as the pattern says, by the `least` share of its contrast.
    bool alternates(const Side& side, double least, const std::function<double(cv::Point)>& lightnessAt) const {
        const int pairs = (side.along.x != 0 ? lightness_.cols : lightness_.rows) - 1;
        int agreeing = 0;
        for (cv::Point cell = side.first; cell != side.first + side.along * pairs; cell += side.along) {
            agreeing += agrees(signAt(cell) * (lightnessAt(cell) - lightnessAt(cell + side.along)), least) ? 1 : 0;
        }
        return agreeing > 0.6 * pairs;
    }

    bool reaches(const Side& side) const {
        return alternates(side, 0.3, [this](cv::Point cell) { return lightness_(cell); });
    }

    bool passes(const Side& side) const {
        // Text beside the board can alternate by chance, but only faintly.
        return alternates(side, 0.5, [&](cv::Point cell) { return -lightnessBeyond(cell, side.outward); });
    }

    Tiles tiles_;
    cv::Mat_<double> lightness_;
    std::vector<double> steps_; ///< Between neighbours, signed so that all agree on a chequered board.
    double contrast_ = 0;
};

constexpr double kChequered = 0.8;

/// The size with the most squares that is chequered: every third line of a board's would be chequered too.
std::optional<Size> countSquares(const cv::Mat& picture, const Corners& corners, const Control& control) {
    const std::vector<cv::Point2f> outline = outlineOf(corners);
    const double shape = cv::norm(outline[3] - outline[0]) / cv::norm(outline[1] - outline[0]);
    for (int columns = kMaxBoardSide; columns >= kMinSide; --columns) {
        throwIfStopped(control);
        const Size size{std::clamp(cvRound(columns * shape), kMinSide, kMaxBoardSide), columns};
        if (Chequering(picture, {corners, size}).share() >= 0.9) {
            return size;
        }
    }
    return std::nullopt;
}

/// A square may be cut short by the picture's edge, but not by so much that a piece could be lost.
bool liesInPicture(const Frame& frame, const cv::Mat& picture) {
    const double slack = 0.25 * std::sqrt(areaOf(frame) / frame.size.cells());
    const cv::Rect2d allowed(-slack, -slack, picture.cols + 2 * slack, picture.rows + 2 * slack);
    return std::ranges::all_of(frame.corners, [&](Point corner) { return allowed.contains({corner.x, corner.y}); });
}

/// Chequered, made of squares that the network knows, and with a piece on it.
bool holdsPuzzle(const Tiles& tiles, Classifier& classifier) {
    const Probabilities classes = classifier.classify(tiles.all());
    double surestPiece = 0;
    cv::minMaxLoc(classes.colRange(kFirstPieceClass, classes.cols), nullptr, &surestPiece);
    return cv::mean(classes.col(kNotACellClass))[0] < 0.2 && surestPiece > 0.6;
}

/// The chequered grids, the best first.
std::vector<Frame> rankedGrids(const cv::Mat& picture, const Control& control) {
    constexpr std::size_t kMostTried = 80;
    std::vector<Frame> frames = findChequeredGrids(picture, control);
    // Text and hatching make many grids, but small ones.
    std::ranges::stable_sort(frames, std::greater(), areaOf);
    frames.resize(std::min(frames.size(), kMostTried));
    std::multimap<double, Frame, std::greater<>> ranked;
    for (Frame frame : frames) {
        throwIfStopped(control);
        Chequering chequering(picture, frame);
        // A border or a caption beside the board can pass for one more line of crossings.
        if (const cv::Rect part = chequering.chequeredPart();
            part.area() < frame.size.cells() && std::min(part.width, part.height) >= kMinSide) {
            frame = frameOf(projectionOf(frame), part);
            chequering = Chequering(picture, frame);
        }
        if (chequering.share() >= kChequered) {
            ranked.emplace(chequering.score(), frame);
        }
    }
    frames.clear();
    std::ranges::copy(ranked | std::views::values, std::back_inserter(frames));
    return frames;
}

/// Highlighted squares can hide a line of crossings, and a border can pull the frame aside.
Frame completed(const cv::Mat& picture, Frame frame) {
    for (int round = 0; round < 3; ++round) {
        frame = refitted(picture, frameOf(projectionOf(frame), Chequering(picture, frame).squarerPart()));
    }
    return frame;
}

/// The boards in the picture, largest first.
std::vector<Frame> findBoards(const cv::Mat& picture, std::optional<Size> size, Classifier& classifier,
                              const Control& control) {
    std::vector<Frame> boards;
    for (Frame frame : rankedGrids(picture, control)) {
        const auto overlaps = [&](const Frame& board) { return overlap(board, frame); };
        // Hatching can be chequered too, but then it is far smaller than the board that it is on.
        const auto hides = [&](const Frame& board) { return overlaps(board) && 4 * areaOf(board) > areaOf(frame); };
        if (std::ranges::any_of(boards, hides)) {
            continue;
        }
        frame = frame.size == size ? refitted(picture, frame) : completed(picture, frame);
        if (frame.size == size.value_or(frame.size) && holdsPuzzle(Tiles(picture, frame), classifier)) {
            std::erase_if(boards, overlaps);
            boards.push_back(frame);
        }
    }
    std::ranges::stable_sort(boards, std::greater(), areaOf);
    return boards;
}

ScannedCell pieceFrom(const Probabilities& classes, bool sidesMatter) {
    ScannedCell cell;
    float best = classes(kEmptyClass);
    const int types = static_cast<int>(kPieces.size()) / 2;
    for (int type = 0; type < types; ++type) {
        const float light = classes(kFirstPieceClass + type);
        const float dark = classes(kFirstPieceClass + types + type);
        if (const float probability = sidesMatter ? std::max(light, dark) : light + dark; probability > best) {
            best = probability;
            cell.content = kPieces[light >= dark ? type : types + type];
        }
    }
    cell.doubtful = best < kSure;
    return cell;
}

std::vector<ScannedCell> readPieces(const Tiles& tiles, Classifier& classifier, bool sidesMatter) {
    const Probabilities classes = classifier.classifyCarefully(tiles);
    const std::vector<int> groups = groupLookAlikes(tiles.all(), [&](int first, int second) {
        // Two that the network tells plainly apart differ in some detail, however alike the rest is.
        return std::max(classes(first, kEmptyClass), classes(second, kEmptyClass)) < kSure &&
               classes.row(first).dot(classes.row(second)) > 0.15;
    });
    std::map<int, Probabilities> members;
    for (int index = 0; index < classes.rows; ++index) {
        members[groups[index]].push_back(classes.row(index));
    }
    std::vector<ScannedCell> cells;
    for (int index = 0; index < classes.rows; ++index) {
        Probabilities mean;
        cv::reduce(members[groups[index]], mean, 0, cv::REDUCE_AVG);
        const ScannedCell alone = pieceFrom(classes.row(index), sidesMatter);
        ScannedCell cell = pieceFrom(mean, sidesMatter);
        if (cell.content != alone.content && !alone.doubtful) {
            cell = {alone.content, true};
        }
        cell.group = groups[index];
        cells.push_back(cell);
    }
    return cells;
}

} // namespace

std::optional<Scan> readBoard(const cv::Mat& picture, const Request& request, const Control& control) {
    if (request.size && std::max(request.size->rows, request.size->columns) > kMaxBoardSide) {
        return std::nullopt;
    }
    Classifier classifier(Subject::Board, control);
    Scan scan{Subject::Board};
    if (request.corners) {
        const std::optional<Size> size = request.size ? request.size : countSquares(picture, *request.corners, control);
        if (!size) {
            return std::nullopt;
        }
        scan.frame = {*request.corners, *size};
    } else if (const std::vector<Frame> boards = findBoards(picture, request.size, classifier, control.part(0, 0.7));
               !boards.empty()) {
        scan.frame = boards.front();
        if (boards.size() > 1 && areaOf(boards[1]) > 0.5 * areaOf(boards[0])) {
            scan.frameDoubt = FrameDoubt::Rival;
        }
    } else {
        return std::nullopt;
    }
    const Chequering chequering(picture, scan.frame);
    const bool chequered = chequering.share() >= kChequered;
    if (!request.subject && !chequered) {
        return std::nullopt;
    }
    // Few boards are not square, so one that seems so is more likely to be partly hidden.
    const bool oblong = !request.size && scan.frame.size.rows != scan.frame.size.columns;
    if (oblong || !liesInPicture(scan.frame, picture) || (chequered && !chequering.endsAtFrame())) {
        scan.frameDoubt = FrameDoubt::Edges;
    }
    scan.cells = readPieces(Tiles(picture, scan.frame), classifier, request.sidesMatter);
    return scan;
}

} // namespace pw::vision
