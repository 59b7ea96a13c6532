// The encodings to offer for a file that is not Unicode.
#pragma once

#include "core/common/control.h"

#include <QString>

#include <vector>

namespace pw::ui {

struct EncodingChoice {
    std::string name;
    QString title;
    QString preview; ///< The first line that depends on the choice.
};

/// Those of the usual ones in which the bytes are valid text.
std::vector<EncodingChoice> encodingChoicesFor(const std::string& bytes, const Control& control);

} // namespace pw::ui
