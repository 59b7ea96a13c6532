#include "core/vision/classifier.h"

#include "core/common/embed.h"

PW_EMBED(pieces, PW_MODELS "/pieces.onnx");
PW_EMBED(blocks, PW_MODELS "/blocks.onnx");

namespace pw::vision {

Classifier::Classifier(Subject subject, Control control)
    : network_(subject == Subject::Board ? cv::dnn::readNetFromONNX(piecesBegin, piecesEnd - piecesBegin)
                                         : cv::dnn::readNetFromONNX(blocksBegin, blocksEnd - blocksBegin)),
      control_(std::move(control)) {}

Probabilities Classifier::classify(const std::vector<cv::Mat>& tiles) {
    constexpr std::ptrdiff_t kBatch = 64; // Bounds the network's memory.
    Probabilities result;
    for (std::ptrdiff_t first = 0; first < std::ssize(tiles); first += kBatch) {
        throwIfStopped(control_);
        const std::vector batch(tiles.begin() + first, tiles.begin() + std::min(first + kBatch, std::ssize(tiles)));
        network_.setInput(cv::dnn::blobFromImages(batch, 1.0 / 255, {}, cv::Scalar::all(127.5)));
        result.push_back(network_.forward());
    }
    return result;
}

Probabilities Classifier::classifyCarefully(const Tiles& tiles) {
    const std::array<cv::Point, 3> shifts{{{1, 1}, {-1, 0}, {0, -1}}};
    Probabilities sum = classify(tiles.all());
    for (const cv::Point shift : shifts) {
        std::vector<cv::Mat> moved = tiles.all(shift);
        if (shift.x != 0) {
            for (cv::Mat& tile : moved) {
                cv::Mat mirrored;
                cv::flip(tile, mirrored, 1);
                tile = mirrored;
            }
        }
        sum += classify(moved);
    }
    sum /= shifts.size() + 1.0;
    return sum;
}

} // namespace pw::vision
