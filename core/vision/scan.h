// Reads a chess board or a field of blocks from a picture. It is a library of its own, since it needs OpenCV.
#pragma once

#include "core/common/control.h"
#include "core/common/geometry.h"

#include <array>
#include <cstdint>
#include <vector>

namespace pw::vision {

inline constexpr int kMinSide = 3;
inline constexpr int kMaxBoardSide = 16;
inline constexpr int kMaxFieldSide = 30;
inline constexpr Size kPuyoSize{12, 6};
inline constexpr char kEmpty = '.';
inline constexpr char kGarbage = '#';
inline constexpr std::string_view kPieces = "KQRBNPkqrbnp";
/// The first five are Puyo's. The others are for a cascade with more colours.
inline constexpr std::string_view kColors = "RGBYPACDEF";
inline constexpr std::size_t kPuyoColors = 5;

/// The caller's pixels: red, green and blue bytes.
struct Picture {
    const std::uint8_t* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::size_t bytesPerRow = 0;
};

/// In pixels, from the picture's top left corner.
struct Point {
    double x = 0;
    double y = 0;
};

/// Clockwise from the top left.
using Corners = std::array<Point, 4>;

/// Where a grid of cells lies in a picture.
struct Frame {
    Corners corners;
    Size size;
};

enum class Subject : std::uint8_t { Board, Field };

/// What is unset is found in the picture.
struct Request {
    std::optional<Subject> subject;
    bool puyo = false;       ///< A field has Puyo's size and colours.
    bool sidesMatter = true; ///< Otherwise a piece that could be light or dark is not doubtful for that.
    std::optional<Size> size;
    std::optional<Corners> corners;
};

struct ScannedCell {
    char content = kEmpty; ///< Or one of kPieces, one of kColors, or kGarbage.
    bool doubtful = false;
    int group = 0; ///< Cells that look the same share it. A cell that is plainly empty has its own.
};

enum class FrameDoubt : std::uint8_t { None, Rival, Edges };

struct Scan {
    Subject subject = Subject::Board;
    Frame frame;
    std::vector<ScannedCell> cells; ///< Row by row, from the top.
    FrameDoubt frameDoubt = FrameDoubt::None;
};

Corners rectangle(double x, double y, double width, double height);
/// Whether they go clockwise around a convex shape that is large enough to read.
bool isFrame(const Corners& corners);
/// Nothing if no board or field is found. Throws Error for a size or corners that cannot be a frame's.
std::optional<Scan> scan(const Picture& picture, const Request& request, const Control& control = {});
/// A sentence for the user, or nothing for FrameDoubt::None.
std::string describe(FrameDoubt doubt);

} // namespace pw::vision
