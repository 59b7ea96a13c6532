// The two small networks that say what a tile shows. training/train.py makes them.
#pragma once

#include "core/vision/tiles.h"

#include <opencv2/dnn.hpp>

namespace pw::vision {

/// The columns of both networks' results. A board's goes on with kPieces, and a field's with garbage and a block.
inline constexpr int kEmptyClass = 0;
inline constexpr int kNotACellClass = 1;
inline constexpr int kFirstPieceClass = 2;
inline constexpr int kGarbageClass = 2;
inline constexpr int kBlockClass = 3;

/// A cell is doubtful below this probability.
inline constexpr float kSure = 0.9F;

/// A row for each tile, and a column for each class.
using Probabilities = cv::Mat_<float>;

class Classifier {
public:
    Classifier(Subject subject, Control control);

    Probabilities classify(const std::vector<cv::Mat>& tiles);
    /// The mean over slightly moved cuts, so that a reading which depends on the exact cut comes out unsure.
    Probabilities classifyCarefully(const Tiles& tiles);

private:
    cv::dnn::Net network_;
    Control control_;
};

} // namespace pw::vision
