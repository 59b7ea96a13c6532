#include "core/vision/scan.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/vision/board_reader.h"
#include "core/vision/field_reader.h"

#include <opencv2/imgproc.hpp>

namespace pw::vision {
namespace {

void validate(const Picture& picture, const Request& request) {
    const int highest = request.subject == Subject::Board ? kMaxBoardSide : kMaxFieldSide;
    if (const std::optional<Size> size = request.size;
        size && (std::min(size->rows, size->columns) < kMinSide || std::max(size->rows, size->columns) > highest)) {
        throw Error(msg("expected from {} to {} rows and columns in a picture, but found {}", kMinSide, highest,
                        toText(*size)));
    }
    if (!request.corners) {
        return;
    }
    if (!isFrame(*request.corners)) {
        throw Error(msg("the frame is too small, or its sides cross"));
    }
    const cv::Rect2d allowed(-0.1 * picture.width, -0.1 * picture.height, 1.2 * picture.width, 1.2 * picture.height);
    if (!std::ranges::all_of(outlineOf(*request.corners),
                             [&](cv::Point2d corner) { return allowed.contains(corner); })) {
        throw Error(msg("the frame lies outside the picture, which is {}×{} pixels", picture.width, picture.height));
    }
}

} // namespace

Corners rectangle(double x, double y, double width, double height) {
    return {{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}};
}

bool isFrame(const Corners& corners) {
    constexpr double kLeastArea = 100;
    const std::vector<cv::Point2f> outline = outlineOf(corners);
    return cv::isContourConvex(outline) && cv::contourArea(outline, true) >= kLeastArea;
}

std::optional<Scan> scan(const Picture& picture, const Request& request, const Control& control) {
    validate(picture, request);
    // OpenCV has no read-only matrix. Nothing writes to this one.
    const cv::Mat pixels(picture.height, picture.width, CV_8UC3, const_cast<std::uint8_t*>(picture.pixels),
                         picture.bytesPerRow);
    std::optional<Scan> found;
    if (request.subject != Subject::Field) {
        found = readBoard(pixels, request, control.part(0, request.subject ? 1 : 0.6));
    }
    if (!found && request.subject != Subject::Board) {
        found = readField(pixels, request, control.part(request.subject ? 0 : 0.6, 1));
    }
    return found;
}

std::string describe(FrameDoubt doubt) {
    switch (doubt) {
    case FrameDoubt::Rival:
        return msg("the picture has more than one board, so check that the frame is on yours");
    case FrameDoubt::Edges:
        return msg("the board may not end where the frame does, so check the frame and the size");
    case FrameDoubt::None:
        break;
    }
    return {};
}

} // namespace pw::vision
