// Finds the rows of a grid that was copied from a program: nested lists, a list of strings, or one long string.
#pragma once

#include "core/text/grid/cells.h"

#include <functional>

namespace pw {

struct Array {
    std::string name;  ///< What it was assigned to.
    std::string notes; ///< Comments, and the code round it.
    std::vector<Row> rows;
    std::optional<Error> fault;
};

/// Takes the lines of an array, if one starts there. A row that is complete on its own line is not one.
std::optional<Array> takeArray(Lines& lines, const std::function<bool(std::string_view)>& isCell);

} // namespace pw
