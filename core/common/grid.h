// An immutable grid whose copies share their unchanged columns, so that an edit to a large one is cheap.
#pragma once

#include "core/common/geometry.h"

#include <algorithm>
#include <cassert>
#include <memory>
#include <span>
#include <vector>

namespace pw {

template <typename Value>
class Grid {
public:
    /// Row 1 comes first.
    using Column = std::vector<Value>;

    Grid() = default;
    Grid(Size size, Value fill) : size_(size), columns_(size.columns, std::make_shared<Column>(size.rows, fill)) {}

    /// The columns must be equally long.
    explicit Grid(std::vector<Column> columns)
        : size_{columns.empty() ? 0 : static_cast<int>(columns.front().size()), static_cast<int>(columns.size())} {
        columns_.reserve(columns.size());
        for (Column& values : columns) {
            assert(std::ssize(values) == size_.rows);
            columns_.push_back(std::make_shared<Column>(std::move(values)));
        }
    }

    Size size() const { return size_; }
    Value at(Cell cell) const { return column(cell.column)[cell.row - 1]; }
    const Column& column(int number) const { return *columns_[number - 1]; }

    /// Copies a column: for edits, not for loops over a whole grid.
    void set(Cell cell, Value value) {
        Column changed = column(cell.column);
        changed[cell.row - 1] = value;
        setColumn(cell.column, std::move(changed));
    }

    void setColumn(int number, Column values) {
        assert(std::ssize(values) == size_.rows);
        columns_[number - 1] = std::make_shared<Column>(std::move(values));
    }

    /// Keeps what still fits after moving it `rowShift` rows towards the last row.
    Grid resized(Size size, Value fill, int rowShift = 0) const {
        Grid result(size, fill);
        for (int number = 1; number <= std::min(size.columns, size_.columns); ++number) {
            Column values(size.rows, fill);
            for (int row = std::max(0, rowShift); row < std::min(size.rows, size_.rows + rowShift); ++row) {
                values[row] = column(number)[row - rowShift];
            }
            result.setColumn(number, std::move(values));
        }
        return result;
    }

    bool operator==(const Grid& other) const {
        const auto same = [](const auto& left, const auto& right) { return left == right || *left == *right; };
        return size_ == other.size_ && std::ranges::equal(columns_, other.columns_, same);
    }

private:
    Size size_;
    std::vector<std::shared_ptr<const Column>> columns_;
};

} // namespace pw
